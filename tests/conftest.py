import asyncio
import logging
import os

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser import CHROMIUM, FEWER_PROCESSES, App, ForkedApp, Screens, patience
from tests.forking import CAN_FORK
from tests.sampling import SAMPLE_EXAMPLES, SOAK_EXAMPLES

QuickApp = ForkedApp if CAN_FORK else App
# The tests start Wartable many times, and each start would compile it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run whole sweeps, and every Hypothesis example")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: runs only with --soak")
    examples = SOAK_EXAMPLES if config.getoption("soak") else SAMPLE_EXAMPLES
    settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=examples, database=None)
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("soak"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]


class Raising(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


# In play a fault in wording costs only its line. Here it fails the test.
logging.getLogger("wartable.core.wording").addHandler(Raising())


@pytest.fixture(scope="session")
def _screens_and_loop():
    """Playwright leaves its event loop running, which would stop other tests from calling `asyncio.run`."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FEWER_PROCESSES)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield Screens(browser), loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def screens(_screens_and_loop):
    screens, loop = _screens_and_loop
    screens.errors.clear()
    expect.set_options(timeout=patience())
    asyncio._set_running_loop(loop)
    yield screens
    screens.close()
    asyncio._set_running_loop(None)
    assert screens.errors == []


@pytest.fixture
def serve(tmp_path):
    """Starts the app: `serve()`, or `serve("--lan")`. With `kind=App` it starts just as a GM's does."""
    apps = []
    yield lambda *arguments, kind=QuickApp: apps.append(kind(tmp_path / "data", *arguments)) or apps[-1]
    for app in apps:
        app.stop()


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    """One app for a module's tests that do not mind sharing it."""
    app = QuickApp(tmp_path_factory.mktemp("data"))
    yield app
    app.stop()


@pytest.fixture(scope="module")
def lan_app(tmp_path_factory):
    app = QuickApp(tmp_path_factory.mktemp("data"), "--lan")
    yield app
    app.stop()

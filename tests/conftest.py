import logging
import os

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser import CHROMIUM, App, Screens

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=60_000)
# The tests start Wartable many times, and each start would compile it afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Raising(logging.Handler):
    def emit(self, record):
        raise record.exc_info[1]


# In play a fault in wording costs only its line. Here it fails the test.
logging.getLogger("wartable.core.wording").addHandler(Raising())


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def screens(chromium):
    screens = Screens(chromium)
    yield screens
    screens.close()
    assert screens.errors == []


@pytest.fixture
def serve(tmp_path):
    """Starts the app: `serve()`, or `serve("--lan")`."""
    apps = []
    yield lambda *arguments: apps.append(App(tmp_path / "data", *arguments)) or apps[-1]
    for app in apps:
        app.stop()


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    """One app for a module's tests that do not mind sharing it."""
    app = App(tmp_path_factory.mktemp("data"))
    yield app
    app.stop()


@pytest.fixture(scope="module")
def lan_app(tmp_path_factory):
    app = App(tmp_path_factory.mktemp("data"), "--lan")
    yield app
    app.stop()

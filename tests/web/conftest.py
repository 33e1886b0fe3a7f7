import json

import pytest

from tests.browser import App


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


@pytest.fixture
def lan(lan_app):
    """The same with `--lan`, and an empty table for each test."""
    yield lan_app
    lan_app.http.post("/app/stage", json={"blank": False, "control": True})
    for device in json.loads((lan_app.data / "table.json").read_text())["devices"]:
        lan_app.http.delete(f"/app/devices/{device}")

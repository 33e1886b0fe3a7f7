import json

import pytest


@pytest.fixture
def lan(lan_app):
    """The same with `--lan`, and an empty table for each test."""
    yield lan_app
    lan_app.http.post("/app/stage", json={"blank": False, "control": True})
    for device in json.loads((lan_app.data / "table.json").read_text())["devices"]:
        lan_app.http.delete(f"/app/devices/{device}")

"""Starting the app, and what stops it from starting."""

import psutil
from fastapi.testclient import TestClient

from tests.support import cli
from wartable.record.data_folder import DataFolder
from wartable.web import static_files
from wartable.web.app import create_app
from wartable.web.table import GameTable


def refusal(*arguments):
    result = cli("serve", "--no-browser", *arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Traceback" not in result.stderr
    return result.stderr


def test_by_default_only_this_computer_can_reach_it(local):
    sockets = psutil.Process(local.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


def test_a_port_in_use_is_named(local, tmp_path):
    assert f"Port {local.port} is in use" in refusal("--data", tmp_path, "--port", local.port)


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write in" in refusal("--data", tmp_path / "file" / "data")


def test_a_faulty_file_is_reported_before_anything_starts(tmp_path):
    (tmp_path / "bad.yaml").write_text("system: flashpionts")
    assert "bad.yaml:1:" in refusal(tmp_path / "bad.yaml", "--data", tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_scripts_are_kept_by_the_browser_until_one_of_them_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(static_files, "STATIC", folder := tmp_path / "static")
    folder.mkdir()
    (folder / "index.html").write_text("/static/main.js")
    (folder / "main.js").write_text("old")
    http = TestClient(create_app(GameTable(DataFolder(tmp_path))), base_url="http://127.0.0.1")
    address = http.get("/").text
    assert http.get("/").text == address
    assert "immutable" in http.get(address).headers["cache-control"]
    assert "no-cache" in http.get("/static/main.js").headers["cache-control"]
    (folder / "main.js").write_text("changed")
    assert http.get("/").text != address
    assert http.get(http.get("/").text).text == "changed"

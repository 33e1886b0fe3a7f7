"""What works, and what is refused, when not one more byte can be written."""

from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

from tests.pictures import BLUE, plain
from tests.record.duel import DUEL
from wartable.copies import what_if
from wartable.record.battle_file import BattleFile
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError
from wartable.web.app import create_app
from wartable.web.table import GameTable

resource = pytest.importorskip("resource")


@contextmanager
def no_room():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_looking_printing_exporting_and_deleting_work_and_the_rest_is_refused(table, folder):
    table.end_turn()
    table.close()
    http = TestClient(create_app(GameTable(folder)), base_url="http://127.0.0.1")
    battle, backup = f"/app/battles/{table.id}", folder.backups(table.id)[0].id
    ground = {**DUEL["map"], "picture": {"name": folder.pictures.add(plain()), "width": 5}}
    order = {"draft": {**DUEL, "map": ground}, "options": {"for": "players"}}
    before = set(folder.path.rglob("*"))
    with no_room():
        DataFolder(folder.path)
        refused = [
            http.post(f"{battle}/backups/{backup}/restore"),
            http.post("/app/uploads/battle", content=folder.export(table.id)),
            http.post("/app/uploads/picture", content=plain(color=BLUE)),
            http.post("/app/files", json={"draft": DUEL}),
            http.put("/app/party", json={"party": [{"name": "Ada"}]}),
        ]
        left = {path for path in folder.path.rglob("*") if path.is_file()} - before
        done = [
            *map(http.get, ("/api/battles", "/app/deleted", f"{battle}/backups", f"{battle}/export")),
            *(http.post("/app/downloads/make", json={**order, "format": each}) for each in ("pdf", "png")),
            http.delete(battle),
            http.delete(f"/app/deleted/{table.id}"),
        ]
    assert ([each.status_code for each in refused], left) == ([507] * 5, set())
    assert not any("--data" in each.text for each in refused)
    assert [each.status_code for each in done] == [200] * 8


def test_a_disk_that_fills_while_a_copy_is_made_is_not_called_damage(table, folder, monkeypatch):
    def cut(*arguments, sound=BattleFile.cut):
        with no_room():
            sound(*arguments)

    monkeypatch.setattr(BattleFile, "cut", cut)
    with pytest.raises(RecordError, match="room"):
        what_if(folder, table.id, 0)

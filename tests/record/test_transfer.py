from contextlib import closing
from random import Random

import pytest

from tests.pictures import plain
from tests.record.duel import DUEL, query, reopened, sql
from tests.support import ScriptedBattle
from wartable import Refusal, resume
from wartable.copies import import_battle
from wartable.record import battle_file, transfer
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee

PNG, JPEG, WEBP = map(plain, ("png", "jpeg", "webp"))


@pytest.fixture
def elsewhere(tmp_path):
    return DataFolder(tmp_path / "elsewhere")


@pytest.fixture
def tampered(table, folder, tmp_path):
    """An export of a short battle, after some SQL has been run on it."""

    def tamper(script):
        table.move(who="Pikes", to="A1")
        file = tmp_path / "export"
        file.write_bytes(folder.export(table.id))
        sql(file, script)
        return file.read_bytes()

    return tamper


def test_a_battle_travels_with_its_whole_history(table, folder, elsewhere):
    last = [table.end_turn() for _ in range(3)][-1]
    here = table.undo()
    with resume(import_battle(elsewhere, folder.export(table.id)), data=elsewhere.path) as battle:
        assert battle.view() == here
        assert battle.do({"do": "redo"}) == last
        assert battle.do({"do": "end_turn"}) == (table.redo() and table.end_turn())


def test_importing_never_replaces_a_battle(table, folder):
    data = folder.export(table.id)
    table.end_turn()
    assert reopened(folder, import_battle(folder, data))["turn"] == 1
    assert reopened(folder, table.id)["turn"] == 2


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM battle",
        "INSERT INTO battle SELECT * FROM battle",
        "UPDATE battle SET position = 7",
        "UPDATE battle SET position = -1",
        "UPDATE battle SET line = 7",
        "UPDATE battle SET scenario = '[]'",
        "UPDATE battle SET scenario = replace(scenario, 'flashpoints', 'chess')",
        "UPDATE battle SET scenario = replace(scenario, 'C1', 'B1')",
        "UPDATE steps SET events = replace(events, 'moved', 'exploded')",
        "UPDATE steps SET events = replace(events, 'Pikes', 'Nobody'); UPDATE battle SET position = 0",
        "UPDATE steps SET events = printf('%.*c', 100000, '[')",
        "PRAGMA ignore_check_constraints = ON; UPDATE steps SET parent = id",
        "ALTER TABLE steps RENAME TO real; CREATE VIEW steps AS SELECT * FROM real",
        "ALTER TABLE steps ADD COLUMN huge AS (zeroblob(900000000))",
        "INSERT INTO pictures VALUES ('a.png', CAST('<script>' AS BLOB))",
        f"INSERT INTO pictures VALUES ('../a.png', x'{PNG.hex()}')",
    ],
)
def test_a_tampered_file_is_refused_and_leaves_nothing_behind(tampered, elsewhere, script):
    with pytest.raises(Refusal):
        import_battle(elsewhere, tampered(script))
    assert list((elsewhere.path / "battles").iterdir()) == []


def test_a_strangers_trigger_is_left_behind(tampered, elsewhere):
    data = tampered("CREATE TRIGGER wipe AFTER UPDATE ON battle BEGIN DELETE FROM steps; END")
    path = elsewhere.battle(import_battle(elsewhere, data))
    assert query(path, "SELECT count(*) FROM sqlite_master WHERE type = 'trigger'") == 0
    assert reopened(elsewhere)["step"] == 1


def test_a_file_with_random_damage_is_refused_or_else_opens(table, folder, elsewhere):
    table.end_turn()
    sound, rng, refused = folder.export(table.id), Random(1), 0
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(60):
        data = bytearray(sound)
        data[rng.choice(used)] = rng.randrange(256)
        try:
            battle_id = import_battle(elsewhere, bytes(data))
        except Refusal:
            refused += 1
        else:
            assert reopened(elsewhere, battle_id)["system"] == "flashpoints"
    assert refused


@pytest.mark.parametrize("data", [b"", b"system: flashpoints", PNG])
def test_a_file_of_another_kind_is_refused_as_such(folder, data):
    with pytest.raises(Refusal, match="not a battle"):
        import_battle(folder, data)


def test_a_file_cut_short_or_past_the_limit_is_refused(table, folder, monkeypatch):
    data = folder.export(table.id)
    with pytest.raises(Refusal, match="damaged"):
        import_battle(folder, data[: len(data) // 2])
    monkeypatch.setattr(transfer, "MAX_IMPORT_BYTES", len(data) - 1)
    with pytest.raises(Refusal, match="may be up to"):
        import_battle(folder, data)


def test_a_picture_is_found_by_its_name_and_never_by_a_path(folder):
    name = folder.pictures.add(PNG)
    with pytest.raises(Refusal, match="no picture"):
        folder.pictures.read(f"../pictures/{name}")


def test_the_pictures_that_a_scenario_or_a_command_names_travel_with_the_battle(folder, elsewhere):
    first, second, unused = map(folder.pictures.add, (PNG, JPEG, WEBP))
    with ScriptedBattle({**DUEL, "notes": f"See {first}."}, folder=folder) as table:
        table.dress(side="Red", row=1, notes=second)
    battle_id = import_battle(elsewhere, folder.export(table.id))
    with closing(Referee.open(elsewhere.battle(battle_id))) as referee:
        assert (referee.file.picture(first), referee.file.picture(second)) == (PNG, JPEG)
        with pytest.raises(Refusal, match="no picture"):
            referee.file.picture(unused)


def test_a_battle_takes_in_no_more_pictures_than_can_be_imported_again(table, folder, monkeypatch):
    monkeypatch.setattr(battle_file, "MAX_BYTES_IN_A_BATTLE", len(PNG))
    table.dress(side="Red", row=1, notes=folder.pictures.add(PNG))
    assert "in all" in table.refuses("dress", side="Red", row=2, notes=folder.pictures.add(JPEG))
    assert reopened(folder) == table.view()

import shutil
import time

import pytest

from tests.record.duel import query, reopened, sql
from wartable import Refusal, resume
from wartable.copies import import_battle
from wartable.record import backups, schema


def progress(folder, battle_id):
    return [each.progress for each in folder.backups(battle_id)]


def test_a_battle_is_backed_up_as_a_sitting_starts_and_ends_but_not_at_every_command(table, folder):
    for _ in range(4):
        table.end_turn()
    table.close()
    assert len(progress(folder, table.id)) == 2
    assert progress(folder, table.id)[0] == "Turn 5"


def test_looking_at_a_battle_makes_no_backup(table, folder):
    reopened(folder)
    assert folder.backups(table.id) == []


def test_the_recent_backups_are_kept_and_the_last_of_each_earlier_day(table, folder, monkeypatch):
    monkeypatch.setattr(backups, "EVERY_SECONDS", 0)
    shelf = folder.path / "backups" / table.id
    shelf.mkdir(parents=True)
    noon = time.mktime((2020, 1, 1, 12, 0, 0, 0, 0, -1))
    earlier = [noon + day * 86400 + minute * 60 for day in range(7) for minute in (0, 1)]
    for moment in earlier:
        shutil.copy(folder.newest(), shelf / f"{moment * 1000:.0f}-automatic.wartable")
    for _ in range(backups.RECENT + 2):
        table.end_turn()
    table.close()
    kept = folder.backups(table.id)
    assert kept[0].progress == "Turn 9"
    assert [each.time for each in kept[backups.RECENT :]] == earlier[::-2][: backups.DAYS - 1]


def test_restoring_a_backup_leaves_the_present_battle_as_it_is(table, folder):
    early = table.end_turn()
    table.close()
    (backup,) = folder.backups(table.id)
    with resume(data=folder.path) as battle:
        late = battle.do({"do": "end_turn"})
    restored = folder.restore(table.id, backup.id)
    assert (reopened(folder, restored), reopened(folder, table.id)) == (early, late)
    listed = folder.battles()
    assert list(listed) == [table.id, restored]
    assert listed[restored].title.startswith(f"{listed[table.id].title} (backup of ")


def test_a_backup_that_lacks_nothing_is_listed_below_its_original_until_it_is_played(table, folder):
    table.end_turn()
    table.close()
    restored = folder.restore(table.id, folder.backups(table.id)[0].id)
    assert folder.newest().stem == table.id
    with resume(restored, data=folder.path) as battle:
        battle.do({"do": "end_turn"})
    assert folder.newest().stem == restored
    again = folder.restore(restored, folder.backups(restored)[0].id)
    assert folder.battles()[again].title.count("backup of") == 1


def test_a_damaged_battle_can_be_restored(table, folder):
    view = table.end_turn()
    table.close()
    folder.battle(table.id).write_bytes(b"eaten by moths")
    assert reopened(folder, folder.restore(table.id, folder.backups(table.id)[0].id)) == view


def test_a_backup_is_found_by_its_id_and_never_by_a_path(table, folder):
    with pytest.raises(Refusal, match="no backup"):
        folder.restore(table.id, f"../../battles/{table.id}")


def test_a_battle_with_a_damaged_page_is_not_backed_up(table, folder):
    path = folder.newest()
    page, data = (
        query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'pictures'"),
        bytearray(path.read_bytes()),
    )
    data[(page - 1) * query(path, "PRAGMA page_size")] = 0xFF
    path.write_bytes(data)
    table.end_turn()
    table.close()
    assert folder.backups(table.id) == []


def test_play_goes_on_when_no_backup_can_be_made(table, folder, caplog):
    (folder.path / "backups").touch()
    view = table.end_turn()
    table.close()
    assert reopened(folder) == view
    assert "No backup was made" in caplog.text


@pytest.fixture
def upgrade(table, monkeypatch):
    """Makes this a later Wartable, with one more migration than the one that stored `table`."""
    table.end_turn()
    table.close()
    return lambda script: monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])


def test_an_older_file_is_backed_up_and_then_migrated_once(upgrade, table, folder):
    old = query(folder.newest(), "PRAGMA user_version")
    upgrade("CREATE TABLE weather (kind TEXT)")
    assert reopened(folder)["turn"] == reopened(folder)["turn"] == 2
    assert query(folder.newest(), "PRAGMA user_version") == old + 1
    assert query(folder.newest(), "SELECT count(*) FROM weather") == 0
    (before,) = (folder.path / "backups" / table.id).glob("*-before-an-upgrade.wartable")
    assert query(before, "PRAGMA user_version") == old
    assert folder.backups(table.id)[0].reason == "before an upgrade"


def test_a_migration_that_fails_changes_nothing(upgrade, folder):
    before = folder.newest().read_bytes()
    upgrade("DELETE FROM steps; SELECT nonsense")
    with pytest.raises(Refusal):
        reopened(folder)
    assert folder.newest().read_bytes() == before


def test_there_is_no_migration_without_its_backup(upgrade, folder):
    before = folder.newest().read_bytes()
    shutil.rmtree(folder.path / "backups")
    (folder.path / "backups").touch()
    upgrade("CREATE TABLE weather (kind TEXT)")
    with pytest.raises(Refusal, match="cannot write"):
        reopened(folder)
    assert folder.newest().read_bytes() == before


def test_an_older_export_is_migrated_as_it_is_imported(upgrade, table, folder):
    data = folder.export(table.id)
    upgrade("ALTER TABLE steps RENAME COLUMN time TO played_at")
    assert query(folder.battle(import_battle(folder, data)), "SELECT count(played_at) FROM steps") == 1


def test_a_file_from_a_newer_version_is_refused_untouched(table, folder):
    path = folder.newest()
    sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    for attempt in (lambda: reopened(folder), lambda: import_battle(folder, before)):
        with pytest.raises(Refusal, match="newer Wartable"):
            attempt()
    assert path.read_bytes() == before

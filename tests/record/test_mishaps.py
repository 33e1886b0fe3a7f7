"""A full disk, a read-only folder, a damaged file and a killed process."""

import asyncio
import errno
import json
import logging
import os
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from tests.record.duel import DUEL, reopened
from tests.record.killing import survive_kills
from tests.sampling import sweep
from tests.support import ScriptedBattle
from wartable import Refusal, resume
from wartable.core.wording import UNWORDED
from wartable.record.data_folder import DataFolder
from wartable.systems.flashpoints.rules.events.turn import TurnBegan
from wartable.web.messages import for_tv
from wartable.web.table import GameTable


def test_a_full_disk_refuses_the_command_and_play_goes_on_once_there_is_room(table, folder):
    db, long_note = table.referee.file._db, {"side": "Red", "row": 1, "notes": "x" * 20_000}
    db.execute("PRAGMA max_page_count = 1")
    assert "The disk is full" in table.refuses("dress", **long_note)
    db.execute("PRAGMA max_page_count = 10000")
    assert table.dress(**long_note) == reopened(folder)


def test_a_full_disk_leaves_no_half_made_battle_and_spoils_no_small_file(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    folder.write("party.json", b"old")
    monkeypatch.setattr(os, "fsync", full)
    for attempt in (lambda: ScriptedBattle(DUEL, folder=folder), lambda: folder.write("party.json", b"new")):
        with pytest.raises(Refusal, match="The disk is full"):
            attempt()
    assert [path.read_bytes() for path in folder.path.rglob("*") if path.is_file()] == [b"old"]


@contextmanager
def read_only(folder):
    """Permissions do not bind root, so root does without its powers meanwhile."""
    user = os.geteuid()
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_battle_in_a_read_only_folder_can_be_seen_but_not_changed():
    with TemporaryDirectory() as data:
        folder = DataFolder(data)
        with ScriptedBattle(DUEL, folder=folder) as table:
            view = table.end_turn()
        with read_only(Path(data)), resume(data=data) as battle:
            for verb in ("next", "undo"):
                with pytest.raises(Refusal, match="read-only"):
                    battle.do({"do": verb})
                assert battle.view() == view
            with pytest.raises(Refusal, match="cannot write in"):
                ScriptedBattle(DUEL, folder=folder)


def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="Use --data"):
        DataFolder(tmp_path / "file")


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"moths" * 999, lambda data: data[:5000]])
def test_a_damaged_file_is_named_and_left_alone_and_the_others_still_open(table, folder, damage):
    path = folder.newest().with_stem("eaten")
    path.write_bytes(data := damage(folder.newest().read_bytes()))
    with pytest.raises(Refusal, match=r"eaten\.wartable is damaged"):
        reopened(folder, "eaten")
    assert "damaged" in str(folder.battles()["eaten"])
    assert (path.read_bytes(), reopened(folder, table.id)) == (data, table.view())


@pytest.mark.skipif(os.name != "posix", reason="elsewhere an open file cannot be moved")
def test_a_command_is_not_acknowledged_into_a_file_that_has_gone(table, folder):
    folder.newest().unlink()
    assert "moved or deleted" in table.refuses("next")


@pytest.mark.parametrize("put", [shutil.copyfile, os.replace])
def test_a_file_that_a_sync_tool_replaces_is_read_afresh_even_at_the_same_revision(
    table, folder, tmp_path, put
):
    elsewhere = DataFolder(tmp_path / "elsewhere")
    copy = shutil.copy(folder.newest(), elsewhere.path / "battles")
    table.narrate(text="Here")
    with resume(data=elsewhere.path) as other:
        other.do({"do": "narrate", "text": "There"})
    put(copy, folder.newest())
    assert [line["text"] for line in table.narrate(text="On")["log"]] == ["There", "On"]
    assert reopened(folder) == table.view()


def test_a_file_that_is_half_replaced_is_refused_until_it_is_whole(table, folder):
    view, data = table.end_turn(), (path := folder.newest()).read_bytes()
    table.referee.file._backups.close()
    path.write_bytes(data[:5000])
    with pytest.raises(Refusal, match="damaged"):
        table.view()
    path.write_bytes(data)
    assert table.view() == view


def test_a_fault_in_wording_costs_its_line_and_nothing_else(table, folder, monkeypatch):
    monkeypatch.setattr(logging.getLogger("wartable.core.wording"), "handlers", [])
    monkeypatch.setattr(TurnBegan, "line", lambda self, state: 1 / 0)
    view = table.end_turn()
    assert (view["turn"], view["log"][-1]["text"]) == (2, UNWORDED)
    assert reopened(folder) == view
    assert UNWORDED not in str(table.view("players"))


def test_on_a_full_disk_the_app_shows_any_battle_and_blanks_the_tv(table, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    room = GameTable(folder)
    room.show(table.id)
    assert json.loads(asyncio.run(for_tv(room)))["view"]["title"] == DUEL["title"]
    room.access.change(blank=True)
    assert json.loads(asyncio.run(for_tv(room))) == {"view": None}
    with pytest.raises(Refusal, match="disk is full"):
        room.access.remove("a phone")
    asyncio.run(room.battles.close_all())


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_stopping_the_app_makes_a_closing_backup(serve, name):
    app = serve()
    battle = app.new_battle(DUEL)
    for _ in range(3):
        app.do(battle, "end_turn")
    app.process.send_signal(getattr(signal, name))
    app.process.wait(30)
    assert DataFolder(app.data).backups(battle)[0].progress == "Turn 4"


def test_a_file_that_another_program_holds_is_refused_until_it_lets_go(table, folder):
    table.referee.file._db.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(folder.newest())) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program" in table.refuses("next")
    assert table.next() == reopened(folder)


@pytest.mark.parametrize("kills", sweep((2, 20), 2))
def test_every_acknowledged_command_survives_a_kill(tmp_path, kills):
    assert survive_kills(tmp_path, kills, Random(1)).acknowledged >= kills

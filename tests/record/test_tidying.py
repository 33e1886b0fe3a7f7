"""Deleting for good, and what a killed program leaves behind."""

import os
import shutil
import time

import pytest

from tests.pictures import plain
from tests.record.duel import DUEL
from tests.support import ScriptedBattle
from wartable import Refusal
from wartable.record.data_folder import DataFolder
from wartable.record.disk import ABANDONED_SECONDS, write_whole


def test_a_deleted_battle_is_dated_and_can_be_erased_with_its_backups_alone(table, folder):
    with ScriptedBattle(DUEL, folder=folder) as other:
        other.end_turn()
    table.end_turn()
    table.close()
    with pytest.raises(Refusal, match="no deleted battle"):
        folder.erase(table.id)
    os.utime(folder.battle(table.id), (0, 0))
    began = time.time()
    folder.delete(table.id)
    assert folder.deletion_times()[table.id] > began - 5
    folder.erase(table.id)
    assert list(folder.path.rglob(f"{table.id}*")) == []
    assert folder.backups(other.id)


def test_erasing_spares_the_backups_of_a_copy_that_was_put_back_by_hand(table, folder):
    table.end_turn()
    table.close()
    path = folder.battle(table.id)
    folder.delete(table.id)
    shutil.copy(folder.path / "deleted" / path.name, path)
    folder.erase(table.id)
    assert (folder.deleted(), len(folder.backups(table.id))) == ({}, 1)


def test_erasing_removes_only_the_pictures_that_nothing_else_may_need(folder):
    names = [folder.pictures.add(plain(size=(side, side))) for side in range(1, 5)]
    at_start, its_own, shared, in_a_file = names
    scenario = {
        "system": "control-points",
        "objectives": [{"name": "Gate", "threshold": 2}],
        "roster": [{"name": "Ann", "cp": 1, "portrait": at_start}],
    }
    with ScriptedBattle(scenario, folder=folder) as table, ScriptedBattle(scenario, folder=folder) as other:
        for name in (its_own, shared, in_a_file):
            table.add_ally(name=name[:8], cp=1, portrait=name)
        other.add_ally(name="Bo", cp=1, portrait=shared)
    folder.write("scenarios/next.yaml", f"portrait: {in_a_file}".encode())
    folder.pictures.remove(in_a_file)  # as when the battle has come from another computer
    folder.delete(table.id)
    assert folder.picture(in_a_file)
    folder.erase(table.id)
    assert [name for name in names if folder.pictures.find(name)] == [at_start, shared, in_a_file]


def left(path, age=ABANDONED_SECONDS + 60):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    os.utime(path, (time.time() - age,) * 2)
    return path


def test_abandoned_drafts_are_removed_and_nothing_else_is(folder, tmp_path):
    draft = f".{'a' * 16}.draft"
    for place in ("", "battles", "pictures", "scenarios", "backups/duel-1234"):
        left(folder.path / place / draft)
    left(folder.path / "battles" / f"{draft}-journal")
    spared = {left(folder.path / f".{'b' * 16}.draft", age=5), left(folder.path / ".my-novel.draft")}
    DataFolder(folder.path)
    assert {path for path in folder.path.rglob("*") if path.is_file()} == spared

    beside = left(tmp_path / "campaign" / draft)
    write_whole(beside.with_name("ford.yaml"), b"")
    assert not beside.exists()

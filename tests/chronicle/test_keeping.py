"""Branching a "what if", and the chronicle on the command line."""

import pytest

from tests.chronicle.battles import bundled
from tests.support import cli
from wartable import Refusal, resume
from wartable.copies import what_if
from wartable.record.data_folder import DataFolder


@pytest.fixture
def stored(tmp_path):
    with bundled("night-of-the-barricades", folder=DataFolder(tmp_path)) as table:
        table.open(opener=table.view()["openers"][0]["name"])
        table.narrate(text="Ça ira.")
        table.narrate(text="A spy follows.", secret=True)
        table.call(dead=True)
        yield table


@pytest.mark.parametrize("step", [0, 2])
def test_a_what_if_is_the_battle_up_to_a_step_and_leaves_the_original_whole(stored, tmp_path, step):
    folder, whole = DataFolder(tmp_path), stored.view()
    original = folder.export(stored.id)
    with resume(branch := what_if(folder, stored.id, step), data=tmp_path) as other:
        assert not folder.battles()[branch].is_over
        view = other.view()
        assert other.do({"do": "narrate", "text": "It rains."})["steps"] == step + 1
    assert (folder.export(stored.id), stored.view()) == (original, whole)
    assert view == {**stored.rewind(step=step), "title": "Night of the Barricades (what if)", "steps": step}
    twig = what_if(folder, branch, 0)
    assert folder.battles()[twig].title == "Night of the Barricades (what if)"


@pytest.mark.parametrize("step", [-1, 5])
def test_a_what_if_needs_a_step_of_the_log(stored, tmp_path, step):
    with pytest.raises(Refusal, match="runs from 0, the start, to 4"):
        what_if(DataFolder(tmp_path), stored.id, step)
    assert list(DataFolder(tmp_path).battles()) == [stored.id]


def test_the_command_prints_the_last_battle_or_writes_an_exported_one(stored, tmp_path):
    printed = cli("chronicle", "--data", tmp_path).stdout
    assert printed.startswith("# Night of the Barricades\n") and "Ça ira." in printed and "A spy" in printed
    (exported := tmp_path / "night.wartable").write_bytes(DataFolder(tmp_path).export(stored.id))
    assert cli("chronicle", exported, "--for", "players", "-o", tmp_path / "night.HTML").returncode == 0
    page = (tmp_path / "night.HTML").read_text(encoding="utf-8")
    assert page.startswith("<!doctype html>") and "Ça ira." in page and "A spy" not in page


def test_the_command_says_what_is_wrong(stored, tmp_path):
    slip = cli("chronicle", "Night of the Baricades", "--data", tmp_path)
    assert slip.returncode == 1 and "Did you mean 'Night of the Barricades'?" in slip.stderr
    assert cli("chronicle", "--data", tmp_path, "-o", tmp_path / "night.pdf").returncode == 2

import pytest

from tests.record.duel import DUEL, query, reopened
from tests.support import ScriptedBattle
from wartable import Refusal, resume, start
from wartable.record.errors import Overtaken


def test_a_command_is_on_disk_before_it_is_acknowledged(table, folder):
    assert table.end_turn() == reopened(folder)


def test_a_battle_is_written_so_as_to_outlast_a_power_cut(table):
    """No test can cut the power, and killing the process leaves the system's buffers whole."""
    extra = 3
    assert table.referee.file._db.execute("PRAGMA synchronous").fetchone() == (extra,)
    assert table.referee.file._db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_undo_redo_rewind_and_overrides_work_after_a_restart(table, folder):
    views = [table.view(), table.end_turn(), table.set_unit(who="Axes", power=5), table.end_turn()]
    table.undo()
    for command, step in [
        ({"do": "redo"}, 3),
        ({"do": "rewind", "step": 1}, 1),
        ({"do": "undo"}, 0),
        ({"do": "rewind", "step": 2}, 2),
    ]:
        with resume(data=folder.path) as again:
            assert again.do(command) == {**views[step], "steps": 3}
    assert reopened(folder)["log"][-1]["override"]


def test_there_is_nothing_before_the_start_or_after_the_end(table):
    assert "nothing to undo" in table.refuses("undo")
    assert "nothing to redo" in table.refuses("redo")
    assert "no step 1" in table.refuses("rewind", step=1)


def test_undo_passes_over_views_refusals_and_commands_that_changed_nothing(table):
    table.next()
    table.view("players")
    table.refuses("move", who="Pikes", to="A1")
    table.set_unit(who="Axes", power=100)
    assert table.undo()["phase"] == "unit_movement"


def test_a_new_step_replaces_the_undone_ones_but_the_file_keeps_them(table, folder):
    table.end_turn()
    table.undo()
    table.next()
    assert "nothing to redo" in table.refuses("redo")
    assert query(folder.newest(), "SELECT count(*) FROM steps") == 2


def test_an_undone_roll_comes_up_the_same_until_the_gm_asks_for_new_dice(table, folder):
    first = table.end_turn()["log"]
    table.undo()
    assert table.end_turn()["log"] == first
    table.undo()
    table.new_dice()
    with resume(data=folder.path) as again:
        assert again.do({"do": "end_turn"})["log"] != first


def test_the_gm_is_told_when_an_undo_takes_back_what_players_saw(table):
    table.move(who="Pikes", to="A1")
    table.set_unit(who="Axes", orders="hold")
    assert "warning" not in table.referee.do({"do": "undo"})
    assert "Pikes moved from B1 to A1" in table.referee.do({"do": "undo"})["warning"]


def test_going_back_through_a_long_battle_gives_each_earlier_view():
    table = ScriptedBattle({**DUEL, "victory": {"turn_limit": 100}})
    views = [table.view()] + [table.end_turn() for _ in range(70)]
    for step in (69, 33, 34, 0, 70, 40):
        assert table.rewind(step=step) == {**views[step], "steps": 70}


def test_an_edited_scenario_file_does_not_change_a_stored_battle(tmp_path, folder):
    file = tmp_path / "duel.yaml"
    file.write_text(str(DUEL), encoding="utf-8")
    with start(file, data=folder.path) as battle:
        view = battle.do({"do": "end_turn"})
    file.unlink()
    assert reopened(folder) == view


def test_two_programs_take_turns_on_one_battle(table, folder):
    with resume(data=folder.path) as other:
        other.do({"do": "end_turn"})
        assert table.end_turn()["turn"] == 3
        assert other.view()["turn"] == 3


def test_a_write_that_builds_on_an_overtaken_state_is_refused(table, folder):
    with resume(data=folder.path) as other:
        other.do({"do": "end_turn"})
    with pytest.raises(Overtaken):
        table.referee.file.move_to(0, "Turn 1", False)
    assert reopened(folder)["turn"] == 2


def test_battles_are_listed_by_readable_names_with_the_last_played_first(table, folder):
    with ScriptedBattle({**DUEL, "title": "../Канны"}, folder=folder) as second:
        assert list(folder.battles()) == [second.id, table.id]
    table.end_turn()
    assert [(name[:-9], each.progress) for name, each in folder.battles().items()] == [
        ("duel-at-asgard", "Turn 2"),
        ("battle", "Turn 1"),
    ]


def test_a_battle_is_found_by_its_id_and_never_by_a_path(table, folder):
    with pytest.raises(Refusal, match="no stored battle"):
        folder.battle(f"../battles/{table.id}")


def test_a_deleted_battle_comes_back_whole(table, folder):
    view = table.end_turn()
    table.close()
    folder.delete(table.id)
    assert (list(folder.battles()), list(folder.deleted())) == ([], [table.id])
    folder.undelete(table.id)
    assert (reopened(folder), folder.deleted()) == (view, {})
    with pytest.raises(Refusal, match="no deleted battle"):
        folder.undelete(table.id)

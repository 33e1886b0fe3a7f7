"""No line of play is dropped: going back, setting aside and taking up."""

from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.record.duel import DUEL, query, reopened
from tests.support import ScriptedBattle
from wartable import resume, start
from wartable.copies import what_if
from wartable.record.data_folder import DataFolder

PIT = {"system": "moshpit", "objective": "The gate", "openers": ["Ogre", "Levies"], "table": ["Rats"]}


def say(table, *texts):
    return [table.narrate(text=text) for text in texts][-1]


def story(view):
    return [line["text"] for line in view["log"]]


def test_undone_steps_are_set_aside_aloud_and_taken_up_after_a_restart(table, folder):
    end = [table.end_turn() for _ in range(6)][-1]
    table.rewind(step=1)
    reply = table.referee.do({"do": "narrate", "text": "A second thought"})
    (line,) = reply["view"]["set_aside"]
    assert "5 steps" in reply["warning"]
    assert (line["steps"], "Turn 2 to Turn 7" in line["words"]) == (5, True)
    with resume(data=folder.path) as again:
        assert again.view()["set_aside"] == [line]
        taken = again.do({"do": "take_up", "id": line["id"]})
    assert {**taken, "set_aside": []} == end
    (left,) = reopened(folder)["set_aside"]
    assert "A second thought" in left["words"]
    assert story(table.take_up(id=left["id"])) == story(reply["view"])
    assert "set_aside" not in table.view("players")


def test_a_slip_is_not_listed_even_on_a_line_that_is_set_aside(table):
    say(table, "a", "b", "c", "slip")
    table.undo()
    assert "warning" not in table.referee.do({"do": "narrate", "text": "d"})
    assert table.view()["set_aside"] == []
    table.rewind(step=0)
    assert [line["steps"] for line in say(table, "e")["set_aside"]] == [4]


def test_only_a_listed_line_can_be_taken_up(table):
    say(table, "a")
    assert "set aside" in table.refuses("take_up", id=1)


@given(st.lists(st.tuples(st.sampled_from(["say", "say", "rewind", "take_up"]), st.integers(0, 99))))
def test_all_but_a_slip_of_every_line_can_be_reached_again(moves):
    table, lines = ScriptedBattle(DUEL), []
    for number, (move, choice) in enumerate(moves):
        view = table.view()
        if move == "say":
            lines.append(story(say(table, f"line {number}")))
        elif move == "rewind":
            table.rewind(step=choice % (view["steps"] + 1))
        elif listed := view["set_aside"]:
            after = table.take_up(id=listed[choice % len(listed)]["id"])
            assert len(after["set_aside"]) >= len(listed)
    reached = [story(table.rewind(step=table.view()["steps"]))]
    reached += [story(table.take_up(id=line["id"])) for line in table.view()["set_aside"]]
    for line in lines:
        assert any(each[: len(line[:-2])] == line[:-2] for each in reached)


def test_a_what_if_takes_no_other_line_with_it(table, folder):
    say(table, *"abcdef")
    assert reopened(folder, what_if(folder, table.id, 1))["set_aside"] == []


def test_a_vote_leaves_the_redo_and_every_other_line_as_they_were(folder):
    with ScriptedBattle(PIT, folder=folder) as table:
        say(table, *"abcd")
        table.rewind(step=1)
        table.open(opener="Ogre")
        end = table.end_encounter(rounds=2)
        table.rewind(step=0)
        for who in ("Ash", "Bryn"):
            voted = table.prefer(who=who, opener="Levies")
        assert voted == reopened(folder)
        assert (voted["step"], voted["steps"], len(voted["set_aside"])) == (2, 5, 1)
        assert [table.redo() for _ in range(3)][-1]["encounters_left"] == end["encounters_left"]
        assert story(table.take_up(id=end["set_aside"][0]["id"])) == list("abcd")


def test_votes_do_not_pile_up_copies_of_what_is_undone(folder):
    with ScriptedBattle(PIT, folder=folder) as table:
        say(table, *"abcd")
        table.rewind(step=0)
        for who in "ABC":
            table.prefer(who=who, opener="Ogre")
    assert query(folder.newest(), "SELECT count(*) FROM steps") == 7


@pytest.mark.parametrize("verb", ["play_out", "skip_ahead"])
def test_one_undo_takes_back_a_long_command_and_one_redo_brings_it_back(verb):
    with TemporaryDirectory() as data, start("cannae", seed=1, data=data) as battle:
        before, after = battle.view(), battle.do({"do": verb})
        assert after["step"] > 1
        with resume(data=data) as again:
            assert again.do({"do": "undo"}) == {**before, "steps": after["steps"]}
            assert again.do({"do": "redo"}) == after
        assert DataFolder(data).battles()[battle.id].progress == f"Turn {after['turn']}"


def test_going_back_into_a_long_command_lands_on_the_phase_of_the_line_and_plays_on_alike():
    with start("first-battle", seed=2) as battle:
        battle.do({"do": "play_out"})
        end = battle.do({"do": "view", "lines": 10_000})
        began = [line for line in end["log"] if line["text"].endswith("began.")]
        assert len(began) > 1
        for turn, line in enumerate(began, 2):
            before, after = (battle.do({"do": "rewind", "step": line["step"] - back}) for back in (1, 0))
            assert (before["turn"], before["phase"]) == (turn - 1, "aftermath")
            assert (after["turn"], after["phase"]) == (turn, "unit_movement")
        for step in range(end["step"] - 1, -1, -1):
            battle.do({"do": "rewind", "step": step})
            assert battle.do({"do": "play_out"})["units"] == end["units"]


def test_going_back_says_where_the_lines_begin_that_the_players_had_seen(table):
    table.end_turn()
    kept, step = table.view("players")["log_length"], table.view()["step"]
    table.end_turn()
    first, *others = table.view("players")["log"][kept:]
    warning = table.referee.do({"do": "rewind", "step": step})["warning"]
    assert others and first["text"] in warning and str(len(others)) in warning.rpartition("”")[2]

"""What holds in every system, under random play.

Each system has a module `tests/systems/<system>/trial.py` with three functions:

scenario(rng, secret)   a random scenario, as a dict. All that players may not know, words and numbers alike,
                        follows from `secret`, which is 0 or 1. Secret words hold the mark SECRET.
command(view, rng)      a command that is likely to be legal, given the GM's view.
revealed(view)          whether play has by now shown the players something that follows from `secret`.
"""

import json
from importlib import import_module
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.support import ScriptedBattle
from wartable import Refusal, resume
from wartable.core.catalog import SYSTEMS
from wartable.record.data_folder import DataFolder

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
seeds = given(seed=st.integers(0, 2**32))
COMMANDS = 60


def trial_for(system):
    return import_module(f"tests.systems.{SYSTEMS[system].folder.name}.trial")


def accepts(table, command):
    try:
        table.do(command)
    except Refusal:
        return False
    return True


def seen(table):
    """Both views, less what can be redone or taken up."""
    return {**table.view(), "steps": None, "set_aside": None}, table.view("players")


def random_play(system, seed, folder=None):
    """A table, and the commands to try at it."""
    trial, rng = trial_for(system), Random(seed)
    table = ScriptedBattle(trial.scenario(rng, 0), seed, folder)
    return table, (trial.command(table.view(), rng) for _ in range(COMMANDS))


@seeds
@examples(10)
def test_replaying_the_record_gives_the_same_state(system, seed):
    with TemporaryDirectory() as data:
        table, commands = random_play(system, seed, DataFolder(data))
        with table:
            assert sum(accepts(table, command) for command in commands)
            with resume(data=data) as again:
                assert seen(again) == seen(table)
                assert again._referee.state == table.referee.state


@seeds
@examples(16)
def test_a_refused_command_changes_nothing_and_any_other_is_undone_and_done_again_exactly(system, seed):
    table, commands = random_play(system, seed)
    after = seen(table)
    for command in commands:
        before, state = after, table.referee.state
        is_accepted, after = accepts(table, command), seen(table)
        if not is_accepted:
            assert (after, table.referee.state) == (before, state)
        elif after != before:
            table.undo()
            assert (seen(table), table.referee.state) == (before, state)
            table.do(command if seed % 2 else {"do": "redo"})
            assert seen(table) == after


@seeds
@examples(12)
def test_a_garbled_command_is_refused_or_carried_out_but_never_crashes(system, seed):
    table, commands = random_play(system, seed)
    rng, junk = Random(seed), [None, "", -1, 0, 10**30, 1.5, True, [], [[]], {}, "\x00", "\ud800", "é" * 300]
    for command in commands:
        accepts(table, {**command, rng.choice(list(command)): rng.choice(junk)})
        accepts(table, command)
        view = json.loads(json.dumps(table.view(), allow_nan=False))
        assert (*view["within"], view)[0]["system"] == system


@seeds
@examples(20)
def test_changing_a_secret_changes_nothing_that_players_receive_until_play_reveals_it(system, seed):
    trial, rng = trial_for(system), Random(seed)
    ours, twin = (ScriptedBattle(trial.scenario(Random(seed), secret), seed) for secret in (0, 1))
    assert ours.referee.scenario != twin.referee.scenario
    for _ in range(COMMANDS):
        views = {table: table.view() for table in (ours, twin)}
        if any(map(trial.revealed, views.values())):
            break
        received = ours.view("players")
        assert received == twin.view("players")
        assert "SECRET" not in json.dumps(received)
        command = trial.command(views[ours], rng)
        done = [table for table in views if accepts(table, command)]
        if len(done) == 1:  # a secret stood in the way at one table, as only its GM was told
            done[0].rewind(step=views[done[0]]["step"])

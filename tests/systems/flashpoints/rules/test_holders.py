import pickle
from random import Random

import pytest

from tests.support import ScriptedBattle
from tests.systems.flashpoints import trial
from wartable.systems.flashpoints.rules.fighting import targets_for, why_no_shot
from wartable.systems.flashpoints.rules.hexes import Hex


@pytest.mark.parametrize("seed", range(3))
def test_who_holds_each_hex_is_the_same_whether_kept_or_found_afresh(seed):
    rng = Random(seed)
    table = ScriptedBattle(trial.scenario(rng, 0))
    for _ in range(80):
        command = dict(trial.command(table.view(), rng))
        table.accepts(command.pop("do"), **command)
        state = table.referee.state
        assert {at: unit for at in state.field if (unit := state.holder(at))} == state.holders


def test_a_state_is_pickled_whole_though_its_caches_fill_meanwhile():
    state = ScriptedBattle(trial.scenario(Random(0), 0)).referee.state.but()
    unit = next(iter(state.units.values()))
    for each, cache in ((state, "numbers"), (unit, "kinds")):
        vars(each).pop(cache, None)
        taken = each.__reduce_ex__(pickle.DEFAULT_PROTOCOL)[2]
        assert getattr(each, cache) is not None and cache not in taken
    assert pickle.loads(pickle.dumps(state)).with_now().holders == state.holders


@pytest.mark.parametrize("hexes", ["flat", "pointy"])
def test_shooters_in_a_large_battle_find_all_that_is_in_range(hexes):
    places = Random(1).sample([Hex(column, row) for column in range(24) for row in range(24)], 60)
    units = [{"name": str(at), "type": "archers", "at": str(at)} for at in places]
    sides = [{"name": "Red", "units": units[:30]}, {"name": "Blue", "units": units[30:]}]
    source = {"system": "flashpoints", "map": {"hexes": hexes, "grid": ["." * 24] * 24}, "sides": sides}
    state = ScriptedBattle(source).referee.state
    found = [targets_for(state, unit) for unit in state.units.values()]
    assert any(found)
    assert found == [
        [other for other in state.units.values() if not why_no_shot(state, unit, other)]
        for unit in state.units.values()
    ]

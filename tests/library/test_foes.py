"""Every bundled fight has foes of its own, which fit each game at the levels that its battle suits."""

import re

import pytest

from tests.sampling import sweep
from wartable.core.catalog import SYSTEMS
from wartable.dice.notation import dice_in, parse
from wartable.files.scenario_file import read_scenario
from wartable.foes.fight import Foes
from wartable.foes.fitting import fit, mean_of, real_danger
from wartable.foes.game import STOCK_GAMES, stock_game
from wartable.foes.keys import Role, Win
from wartable.library import bundled, starter
from wartable.systems.flashpoints.paper.scenes import tables_in_play
from wartable.systems.flashpoints.rules import fights as scenes
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.moshpit.rules import fights as rows

SHELF = {**bundled(), **{f"{system} starter": starter(system) for system in SYSTEMS}}
SMALL_FRY = re.compile(r"goblin|levy|skeleton|boy|urchin|hen|sheep|rat|looter|student|citizen$", re.I)


def fights_in(scenario):
    """What is written of each fight, at any depth, with its plan."""
    if scenario.system == "flashpoints":
        for enemy, table in tables_in_play(setup(scenario)).items():
            yield from ((scene, scenes.plan_of(scene, enemy)) for scene in table)
    elif scenario.system == "moshpit":
        yield from ((opener, rows.plan_of(opener, opener.name)) for opener in scenario.openers)
        for place, row in enumerate(scenario.table):
            if not row.event:
                yield row, rows.plan_of(row, row.name, rows.usual_danger(place, len(scenario.table)))
        if scenario.final_fight:
            yield scenario.final_fight, rows.plan_of_piece(scenario.final_fight)
    for _, battle in scenario.battles_within():
        yield from fights_in(battle)


def suited(scenario):
    low, high = map(int, scenario.suits.split("-"))
    return range(low, high + 1)


@pytest.mark.parametrize("name", SHELF)
def test_every_fight_has_foes_that_agree_with_its_text(name):
    for written, _ in fights_in(read_scenario(SHELF[name])):
        assert written.foes, written.name
        counts = [parse(foe.count) for foe in written.foes if foe.count]
        assert all(dice.expression in counts for dice in dice_in(written.name)), written.name
        assert written.win is not Win.BOSS or Role.BOSS in {foe.role for foe in written.foes}, written.name
        assert written.win is not Win.HOLD or written.rounds, written.name
        assert not re.search(r"match for the party|stat them|your game has", written.notes), written.name
        for foe in written.foes:
            assert foe.role is Role.MINION or not SMALL_FRY.fullmatch(foe.name.split()[-1]), foe.name


@pytest.mark.parametrize("span", sweep(["ends", "whole"], "ends"))
@pytest.mark.parametrize("name", sweep(bundled(), "first-battle", "hastings", "breach-at-harrowgate"))
def test_every_fight_fits_every_game_at_the_levels_that_its_battle_suits(name, span):
    scenario = read_scenario(name)
    levels, fights = suited(scenario), list(fights_in(scenario))
    levels = levels if span == "whole" else (levels[0], levels[-1])
    for game in map(stock_game, STOCK_GAMES):
        for level in levels if game.has_numbers else [1]:
            foes, party = Foes(chosen=game, level=level), (level,) * 4
            for written, plan in fights:
                lineup, where = fit(foes, plan, party, mean_of), (written.name, game.name, level)
                assert lineup.creatures, where
                assert not lineup.remarks, where
                is_a_fight = any(foe.role is not Role.MINION for foe in plan.foes)
                assert not is_a_fight or real_danger(foes, lineup, party) != "trivial", where

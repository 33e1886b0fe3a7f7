"""The nearest foe in a great host, against a look at every one."""

from itertools import product
from random import Random

import pytest

from tests.support import scenario_from
from tests.systems.flashpoints.forecast.battles import battle, unit
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.tactics.board import Board
from wartable.systems.flashpoints.rules.tactics.ground import distance_squared
from wartable.systems.flashpoints.rules.tactics.layout import Layout
from wartable.systems.flashpoints.rules.tactics.nearest_foe import FEW, list_foes, nearest_foe
from wartable.systems.flashpoints.rules.tactics.random_numbers import shuffle_units


@pytest.mark.parametrize("hexes", ["flat", "pointy"])
@pytest.mark.parametrize("ground", [range(1, 40), range(14, 28)])
def test_filing_foes_by_row_finds_the_same_one_as_looking_at_all(hexes, ground):
    places = Random(1).sample(list(product(ground, ground)), FEW + 1)
    host = [unit(f"Foe {column} {row}", str(Hex(column, row))) for column, row in places]
    field = {"hexes": hexes, "grid": ["." * 40] * 40}
    state = setup(scenario_from(battle(None, [unit("Us", "A1")], host, map=field)))
    layout = Layout(state, board := Board())
    shuffle_units(board, 1)
    list_foes(board, 0)
    for cell in map(layout.cell, state.field):
        nearest = min(board.foe[: board.foes], key=lambda foe: distance_squared(board, cell, board.at[foe]))
        assert nearest_foe(board, cell) == nearest

"""Reach and routes, against a brute force that knows hexes only as points on paper."""

import math
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.systems.flashpoints.field import Field, troops
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted
from wartable.systems.flashpoints.rules.movement import Pathfinder

SIZE = 6
CELLS = [Hex(*cell) for cell in product(range(SIZE), repeat=2)]
LAYOUTS = list(product(("flat", "pointy"), ("even", "odd")))


def point(at, hexes, shifted):
    line, along = at if hexes == "flat" else at[::-1]
    is_shifted = (line + 1) % 2 == (0 if shifted == "even" else 1)
    return complex(line * math.sqrt(3) / 2, along + is_shifted / 2)


def neighbours(hexes, shifted):
    points = {at: point(at, hexes, shifted) for at in CELLS}
    return {at: [to for to in CELLS if math.isclose(abs(points[at] - points[to]), 1)] for at in CELLS}


class BruteForce:
    def __init__(self, layout, ground, friends, foes, speed, abilities, zones):
        self.layout, self.beside, self.speed, self.charges = (
            layout,
            neighbours(*layout),
            speed,
            "charge" in abilities,
        )
        barred = "x" + ("" if "flying" in abilities else "#" if "riverwalk" in abilities else "#~")
        slow = "m" if "treestride" in abilities else "mf"
        self.friends = set(friends)
        self.blocked = {at for at in CELLS if ground[at] in barred or at in foes}
        self.halts = {
            at for at in CELLS if ground[at] in slow or (zones and set(foes) & set(self.beside[at]))
        }

    def allows(self, walk):
        steps = [point(b, *self.layout) - point(a, *self.layout) for a, b in pairwise(walk)]
        is_straight = all(abs(step - steps[0]) < 1e-9 for step in steps)
        return (
            0 < len(steps) <= self.speed + (self.charges and is_straight)
            and all(b in self.beside[a] for a, b in pairwise(walk))
            and not self.blocked.intersection(walk[1:])
            and not self.halts.intersection(walk[1:-1])
            and walk[-1] not in self.friends
        )

    def reach(self, start):
        walks, found = [(start,)], set()
        for _ in range(self.speed + 1):
            walks = [(*walk, to) for walk in walks for to in self.beside[walk[-1]] if to not in walk]
            found |= {walk[-1] for walk in walks if walk[-1] not in found and self.allows(walk)}
        return found

    def turns(self, start):
        """How many turns it takes to get to each hex."""
        turns, queue = {start: 0}, [start]
        for at in queue:
            for to in self.reach(at) - turns.keys():
                turns[to] = turns[at] + 1
                queue.append(to)
        return turns


@st.composite
def positions(draw, fastest):
    rng = draw(st.randoms(use_true_random=True))
    start, *others = rng.sample(CELLS, 8)
    friends, foes, layout = others[:5], others[5:], rng.choice(LAYOUTS)
    ground = {at: rng.choice("..fm" if at in (start, *others) else "........fm~~#x") for at in CELLS}
    abilities = [each for each in ("charge", "riverwalk", "treestride", "flying") if rng.random() < 0.4]
    speed, zones = rng.randint(1, fastest), rng.random() < 0.4
    field = Field(
        "\n".join("".join(ground[column, row] for column in range(SIZE)) for row in range(SIZE)),
        {
            "Ours": troops(str(start), speed=speed, abilities=abilities),
            **{str(at): str(at) for at in friends},
        },
        {str(at): str(at) for at in foes},
        map=dict(zip(("hexes", "shifted"), layout, strict=True)),
        house_rules={"zones_of_control": zones},
    )
    ways = Pathfinder(field.referee.state, field.referee.state.units["Ours"])
    return ways, BruteForce(layout, ground, friends, foes, speed, abilities, zones), start


@given(positions(fastest=4))
def test_a_unit_reaches_just_the_hexes_that_some_lawful_walk_ends_on(position):
    ways, brute, start = position
    assert set(ways.reach()) == brute.reach(start)
    assert all(path[-1] == to and brute.allows((start, *path)) for to, path in ways.reach().items())


@given(positions(fastest=2))
def test_a_route_is_made_of_lawful_moves_and_takes_the_fewest_turns(position):
    ways, brute, start = position
    turns = brute.turns(start)
    for to in CELLS[::3]:
        at, route = start, ways.route(to)
        assert len(route) == turns.get(to, 0)
        for path in route:
            assert brute.allows((at, *path))
            at = path[-1]
        assert at == (to if route else start)


@pytest.mark.parametrize(("hexes", "shifted"), LAYOUTS)
def test_distance_is_the_fewest_steps(hexes, shifted):
    geometry, beside = Geometry(Hexes(hexes), Shifted(shifted)), neighbours(hexes, shifted)
    for start in CELLS:
        within = {start}
        for steps in range(2 * SIZE):
            assert within == {at for at in CELLS if geometry.distance(start, at) <= steps}
            within |= {to for at in within for to in beside[at]}


@pytest.mark.parametrize(
    ("name", "column", "row"), [("A1", 0, 0), ("Z9", 25, 8), ("AA10", 26, 9), ("DP120", 119, 119)]
)
def test_after_z_comes_aa(name, column, row):
    assert (Hex.parse(name), str(Hex(column, row))) == ((column, row), name)

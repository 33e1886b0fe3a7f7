"""A generated field is what it is called, and can be fought over."""

from hypothesis import given
from hypothesis import strategies as st

from wartable.systems.flashpoints.maps.landscapes import MIN_SIDE, Landscape, landscape
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted
from wartable.systems.flashpoints.rules.terrain import stock_terrain

BLOCKS = {each.name: each.impassable for each in stock_terrain()}
SIDES = st.integers(MIN_SIDE, 26)
GEOMETRIES = st.builds(Geometry, st.sampled_from(Hexes), st.sampled_from(Shifted))
FIELDS = st.tuples(SIDES, SIDES, GEOMETRIES, st.integers(0, 9999))


class Made:
    def __init__(self, kind, field):
        self.columns, _, self.geometry, _ = field
        rows = landscape(kind, *field)
        self.ground = {Hex(x, y): name for y, row in enumerate(rows) for x, name in enumerate(row)}

    def of(self, *names):
        return {at for at, name in self.ground.items() if name in names}

    def from_the_west(self, closed=()):
        free = {at for at, name in self.ground.items() if not BLOCKS[name]} - set(closed)
        reached = edge = {at for at in free if at.column == 0}
        while edge := {each for at in edge for each in self.geometry.around(at)} & free - reached:
            reached = reached | edge
        return reached

    def can_be_crossed(self, closed=()):
        return any(at.column == self.columns - 1 for at in self.from_the_west(closed))


@given(FIELDS)
def test_a_river_is_crossed_only_by_its_bridge_or_its_ford(field):
    made = Made(Landscape.RIVER_CROSSING, field)
    assert made.can_be_crossed(closed=made.of("ford"))
    assert made.can_be_crossed(closed=made.of("bridge"))
    assert not made.can_be_crossed(closed=made.of("bridge", "ford"))


@given(FIELDS)
def test_a_hill_has_a_top_and_slopes(field):
    made = Made(Landscape.HILL, field)
    assert 0 < len(made.of("peak")) < len(made.of("hill"))
    assert made.can_be_crossed()


@given(FIELDS)
def test_a_pass_is_the_only_low_way_through_the_ridge(field):
    made = Made(Landscape.PASS, field)
    assert made.can_be_crossed(closed=made.of("peak", "hill"))
    middle = round((made.columns - 1) / 2)
    low = sorted(at.row for at in made.of("road", "open", "forest") if at.column == middle)
    assert low == list(range(low[0], low[-1] + 1))
    assert len(low) <= field[1] * 0.45


@given(FIELDS, st.sampled_from([("forest", "forest"), ("streets", "town"), ("shore", "sea")]))
def test_woods_streets_and_a_shore_have_their_ground_and_a_way_through(field, kind_and_ground):
    made = Made(Landscape(kind_and_ground[0]), field)
    assert len(made.of(kind_and_ground[1])) >= 4
    assert made.can_be_crossed(closed=made.of("forest", "marsh", "rubble"))


def test_a_seed_gives_one_field_and_another_seed_another():
    for kind in Landscape:
        first, again, other = (landscape(kind, 14, 9, Geometry(), seed) for seed in (1, 1, 2))
        assert first == again != other

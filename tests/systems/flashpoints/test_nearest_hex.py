from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from wartable.systems.flashpoints.chronicle.places import distance_to_nearest
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted

HEXES = st.builds(Hex, st.integers(0, 12), st.integers(0, 12))


@examples(60)
@given(st.sampled_from(Hexes), st.sampled_from(Shifted), st.lists(HEXES, max_size=20))
def test_the_distance_to_the_nearest_is_the_least_of_all(hexes, shifted, others):
    geometry = Geometry(hexes, shifted)
    distance = distance_to_nearest(geometry, others)
    for at in (Hex(column, row) for column in range(0, 13, 3) for row in range(13)):
        assert distance(at) == min((geometry.distance(at, other) for other in others), default=0)

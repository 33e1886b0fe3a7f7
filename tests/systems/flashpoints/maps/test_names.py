"""Names on the map cover nothing, and each touches its own unit."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from wartable.systems.flashpoints.maps.names import Sign, Token, place_names

BOX = (-100, -100, 700, 700)
NAMES = st.sampled_from(["Ram", "Worg riders", "The Duke of Bedford's longbowmen", "長弓兵", "W" * 60])
SPOTS = st.tuples(st.integers(0, 4), st.integers(0, 4)).map(
    lambda at: (at[0] * 87, at[1] * 100 + at[0] % 2 * 50)
)
SIGNS = st.builds(lambda name, at: Sign(name, *at), NAMES, SPOTS)


def meet(one, other):
    return (
        abs(one[0] - other[0]) < (one[2] + other[2]) / 2 and abs(one[1] - other[1]) < (one[3] + other[3]) / 2
    )


def boxes(signs, plates):
    return [(s.x + p.dx, s.y + p.dy, p.width, p.height) for s, p in zip(signs, plates, strict=True) if p]


@given(
    st.lists(SIGNS, unique_by=lambda sign: sign[1:]), st.lists(SIGNS, max_size=6), st.lists(SPOTS, max_size=3)
)
def test_no_name_meets_another_a_power_or_a_token(units, places, spots):
    tokens = tuple(Token(x, y - 50, 20) for x, y in spots)
    placed = place_names(tuple(units), tuple(places), tokens, BOX)
    names = boxes(units, placed.units) + boxes(places, placed.places)
    others = [(x, y + 10, 54, 32) for _, x, y in units] + [(x, y, 40, 40) for x, y, _ in tokens]
    assert not any(meet(*pair) for pair in combinations(names, 2))
    assert not any(meet(name, other) for name in names for other in others)
    for unit, plate in zip(units, placed.units, strict=True):
        has_pcs = any(meet((x, y, 40, 40), (unit.x, unit.y - 62, 40, 20)) for x, y, _ in tokens)
        assert not plate or meet(*boxes([unit], [plate]), (unit.x, unit.y, 80, 150 if has_pcs else 80))


def test_in_a_solid_block_every_name_lies_across_its_own_foot():
    units = tuple(Sign("Worg riders", x * 87, y * 100 + x % 2 * 50) for x in range(5) for y in range(5))
    placed = place_names(units, (), (), BOX)
    inner = [
        plate for unit, plate in zip(units, placed.units, strict=True) if 0 < unit.x < 340 and unit.y > 50
    ]
    assert all(placed.units)
    assert {(plate.towards, plate.dx) for plate in inner[:3]} == {("up", 0)}


def test_a_unit_that_is_hemmed_in_is_named_above_its_pcs_or_else_in_short():
    units = tuple(Sign("Servilius's Legions", x, 200) for x in (100, 200, 300))
    pcs, clash = (Token(179, 154, 20), Token(221, 154, 20)), Token(175, 243, 15)
    plate = place_names(units, (), (*pcs, clash), BOX).units[1]
    assert " ".join(plate.lines) == "Servilius's Legions" and plate.dy < -70
    walls = (Token(200, 100, 70), Token(150, 243, 15), Token(250, 243, 15))
    (short,) = place_names(units, (), walls, BOX).units[1].lines
    assert short.startswith("Serv") and short.endswith("…")


def test_two_places_in_one_hex_are_both_named():
    assert all(place_names((), (Sign("The Ford", 200, 200), Sign("Old Mill", 200, 200)), (), BOX).places)

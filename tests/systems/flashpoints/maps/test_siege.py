"""A generated siege is a sound battle, in a town that has one way in."""

from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.systems.flashpoints.maps.test_landscapes import FIELDS
from wartable.systems.flashpoints.maps.counters import unit_svg
from wartable.systems.flashpoints.maps.siege import siege
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.units import Emblem


@examples(100)
@given(FIELDS, st.booleans())
def test_a_siege_is_sound_and_its_gate_is_the_only_way_in_on_foot(field, party_defends):
    made, geometry = siege(*field, party_defends=party_defends), field[2]
    symbols = dict(zip({name for row in made["ground"] for name in row}, "abcdegijkl", strict=False))
    ground = {
        "hexes": geometry.hexes,
        "shifted": geometry.shifted,
        "grid": "\n".join("".join(map(symbols.get, row)) for row in made["ground"]),
        "legend": {symbol: name for name, symbol in symbols.items()},
    }
    party = [{"name": "Ann", "at": made["party_at"]}]
    written = {"system": "flashpoints", "title": "Siege", "map": ground, "party": party}
    scenario = FlashpointsScenario.model_validate(written | {key: made[key] for key in ("sides", "victory")})
    assert not list(scenario.faults())
    assert [side.party for side in scenario.sides] == [party_defends, not party_defends]
    state = setup(scenario)
    ram, gate, keep = state.units["Ram"], state.units["The Gate"].at, state.units["Castellan"].at

    def reach(*closed):
        reached = edge = {ram.at}
        while edge:
            beside = {each for at in edge for each in state.field.beside(at)} - reached - set(closed)
            edge = {at for at in beside if ram.can_enter(state.field[at])}
            reached = reached | edge
        return reached

    assert keep in reach()
    assert keep not in reach(gate)
    assert state.field[state.units["Wall Archers"].at].fortified


def test_a_structure_cracks_as_it_loses_power_and_troops_show_ladders_and_battlements():
    style = "#336699", 0
    drawn = [
        unit_svg(6, *style, each, structure_of=start)
        for start in (6, 7, 10, 20)
        for each in (Emblem.GATE, Emblem.STAR)
    ]
    drawn += [
        unit_svg(6, *style, Emblem.GATE, **marks) for marks in ({}, {"climbs": True}, {"on_rampart": True})
    ]
    assert len(set(drawn)) == len(drawn)

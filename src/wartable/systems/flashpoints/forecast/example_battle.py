"""One of the forecast's battles, turn by turn, for the screen to step through."""

from wartable.systems.flashpoints.forecast.figures import ExampleBattle, ExampleTurn
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.tactics.board import (
    ARRIVED,
    FOUGHT,
    HAPPENED,
    MOVED,
    OVERRAN,
    POWER_SET,
    RETREATED,
    TERRAIN_SET,
    TURN_BEGAN,
    TURNED_COAT,
    WITHDREW,
)


def _empty_turn(number: int) -> ExampleTurn:
    return {
        "turn": number,
        "events": [],
        "arrivals": {},
        "withdrawals": [],
        "turncoats": {},
        "terrain": {},
        "moves": {},
        "combats": [],
        "powers": {},
        "steps": {},
    }


def describe_battle(sampler: Sampler, run: int) -> ExampleBattle:
    (lines, ending), layout = sampler.record(run), sampler.layout
    turns: list[ExampleTurn] = []
    for what, subject, mark, *_ in lines:
        if what == TURN_BEGAN:
            turns.append(_empty_turn(subject))
        elif what == HAPPENED:
            turns[-1]["events"].append(layout.state.scenario.events[subject].name)
        elif what == ARRIVED:
            turns[-1]["arrivals"][layout.units[subject].name] = str(layout.hex(mark))
        elif what == WITHDREW:
            turns[-1]["withdrawals"].append(layout.units[subject].name)
        elif what == TURNED_COAT:
            turns[-1]["turncoats"][layout.units[subject].name] = list(layout.state.coalitions)[mark]
        elif what == TERRAIN_SET:
            turns[-1]["terrain"][str(layout.hex(subject))] = layout.terrains[mark].name
        elif what in (MOVED, RETREATED, OVERRAN):
            places = turns[-1]["moves"] if what == MOVED else turns[-1]["steps"]
            places[layout.units[subject].name] = str(layout.hex(mark))
        elif what == FOUGHT:
            turns[-1]["combats"].append([layout.units[subject].name, layout.units[mark].name])
        elif what == POWER_SET:
            turns[-1]["powers"][layout.units[subject].name] = mark
    return {"winners": layout.sides_of(ending.winners[0]), "turns": turns}

"""One of the forecast's battles, turn by turn, for the screen to step through."""

from wartable.systems.flashpoints.forecast.figures import ExampleBattle, ExampleTurn
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.tactics.board import (
    FOUGHT,
    MOVED,
    OVERRAN,
    POWER_SET,
    RETREATED,
    TURN_BEGAN,
)


def describe_battle(sampler: Sampler, run: int) -> ExampleBattle:
    (lines, ending), layout = sampler.record(run), sampler.layout
    turns: list[ExampleTurn] = []
    for what, subject, mark, *_ in lines:
        if what == TURN_BEGAN:
            turns.append({"turn": subject, "moves": {}, "combats": [], "powers": {}, "steps": {}})
        elif what in (MOVED, RETREATED, OVERRAN):
            places = turns[-1]["moves"] if what == MOVED else turns[-1]["steps"]
            places[layout.units[subject].name] = str(layout.hex(mark))
        elif what == FOUGHT:
            turns[-1]["combats"].append([layout.units[subject].name, layout.units[mark].name])
        elif what == POWER_SET:
            turns[-1]["powers"][layout.units[subject].name] = mark
    return {"winners": layout.sides_of(ending.winners[0]), "turns": turns}

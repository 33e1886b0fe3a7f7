"""One of the forecast's battles, as pictures of the field to step through."""

from wartable.core.system import Json
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.tactics.board import (
    FOUGHT,
    MOVED,
    OVERRAN,
    POWER_SET,
    RETREATED,
    TURN_BEGAN,
)


def retell(sampler: Sampler, run: int) -> Json:
    """For each turn: who moved where, who fought, whose Power changed, and who then stepped where."""
    (lines, ending), layout = sampler.record(run), sampler.layout
    turns: list[Json] = []
    for what, subject, mark, *_ in lines:
        if what == TURN_BEGAN:
            turns.append({"turn": subject, "moves": {}, "combats": [], "powers": {}, "steps": {}})
        elif what in (MOVED, RETREATED, OVERRAN):
            turns[-1]["moves" if what == MOVED else "steps"][layout.units[subject].name] = str(
                layout.hex(mark)
            )
        elif what == FOUGHT:
            turns[-1]["combats"].append([layout.units[subject].name, layout.units[mark].name])
        elif what == POWER_SET:
            turns[-1]["powers"][layout.units[subject].name] = mark
    return {"winners": layout.sides_of(ending.winners[0]), "turns": turns}

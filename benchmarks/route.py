"""A PC's route from corner to corner of the largest map, in processor time."""

from functools import partial
from time import process_time

from benchmarks.paper import rolling_country
from benchmarks.timing import baseline, median_seconds, show
from tests.support import scenario_from
from wartable.systems.flashpoints.rules.field import MAX_SIDE
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.state import setup

GRIDS = {
    "open ground": ["." * MAX_SIDE] * MAX_SIDE,
    "woods, hills and a river": list(rolling_country(MAX_SIDE, MAX_SIDE).grid),
}

if __name__ == "__main__":
    baseline(process_time)
    sides = [{"name": at, "units": [{"name": at, "type": "pikemen", "at": at}]} for at in ("A5", "A9")]
    for what, grid in GRIDS.items():
        party = [{"name": "Ash", "at": "A1"}]
        state = setup(
            scenario_from({"system": "flashpoints", "map": {"grid": grid}, "sides": sides, "party": party})
        )
        route = partial(Pathfinder(state, state.party["Ash"]).route, Hex(MAX_SIDE - 1, MAX_SIDE - 1))
        show(f"{what}: {len(route())} turns", median_seconds(route, 7, process_time), 0.05)

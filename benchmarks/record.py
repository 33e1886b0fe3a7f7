"""How quickly the command line answers, a command is stored, and a long battle reopens."""

import os
from contextlib import closing, suppress
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks.timing import baseline, median_seconds, show
from tests.support import scenario_from, wartable
from wartable import Refusal
from wartable.files.scenario_file import read_scenario
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee
from wartable.systems.flashpoints.rules.commands.orders import FollowOrders
from wartable.systems.flashpoints.rules.commands.turn import Next

EVENTS = 10_000


def two_lines(units):
    """On 60 by 46 hexes, with the front ranks in contact."""

    def side(name, front, back):
        places = (f"{front + back * (n // 44):02}{n % 44 + 2:02}" for n in range(units // 2))
        return {
            "name": name,
            "units": [{"name": f"{name} {at}", "power": 6, "speed": 2, "at": at} for at in places],
        }

    sides = [side("West", 30, -1), side("East", 31, 1)]
    return scenario_from({"system": "flashpoints", "map": {"grid": ["." * 60] * 46}, "sides": sides})


def long_battle(scenario, folder):
    """The armies follow their orders, with Power enough to fight on for 10,000 events."""
    sides = [side.but(units=tuple(unit.but(power=1000) for unit in side.units)) for side in scenario.sides]
    endless = scenario.but(sides=tuple(sides), victory=scenario.victory.but(turn_limit=1000, conditions=()))
    with closing(Referee.start(endless, 1, folder)) as referee:
        while sum(len(step.events) for step in referee.timeline.steps) < EVENTS:
            for phase in ("aftermath", "unit_movement"):
                with suppress(Refusal):  # they may all stay where they are
                    referee.carry_out(FollowOrders())
                referee.carry_out(Next(until=phase))
        return referee.file.path


def time_battle(scenario, folder):
    path, units = long_battle(scenario, folder), sum(len(side.units) for side in scenario.sides)

    def reopen():
        with closing(Referee.open(path)) as referee:
            referee.view()

    show(f"reopen {EVENTS:,} events, {units} units", median_seconds(reopen), 1)
    with closing(Referee.open(path)) as referee:
        speech = {"do": "modify", "who": next(iter(referee.state.units)), "by": 1}
        show("  the first command, which starts a backup", median_seconds(lambda: referee.do(speech), 1))
        show("  a later command, on disk and viewed", median_seconds(lambda: referee.do(speech), 15))
        show("  undo", median_seconds(lambda: referee.do({"do": "undo"}), 15))


def main():
    baseline()
    with TemporaryDirectory() as data:
        # An installed copy keeps its bytecode, whatever this shell says.
        env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": data}
        for call in (("check", "cannae"), ("odds", "d8", "d6")):
            show(
                f"wartable {' '.join(call)}",
                median_seconds(partial(wartable, *call, check=True, env=env), 7),
                1,
            )
        for scenario in (read_scenario("cannae"), two_lines(240)):
            time_battle(scenario, DataFolder(data))


if __name__ == "__main__":
    main()

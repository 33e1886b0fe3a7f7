"""The two lines of `line_up`. A quarter of the units shoot, and one hex in seven is a hill or a forest."""

from random import Random

from benchmarks import line_up
from wartable.files.scenario_file import parse_scenario
from wartable.referee import Referee


def text(count):
    plain = line_up.scenario(count).replace("power: 8,", "power: 8, abilities: [Ranged],")
    return "".join(
        Random(index).choice("fh" + "." * 12) if each == "." else each for index, each in enumerate(plain)
    )


def played_out(count, folder=None):
    """Its referee, and the number of its events."""
    referee = Referee.start(parse_scenario(text(count).encode(), "line-up"), 1, folder)
    referee.do({"do": "play_out"})
    return referee, sum(len(step.events) for step in referee.timeline.steps)

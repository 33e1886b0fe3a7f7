"""How the work of a Flashpoints turn grows when the armies and their field are ten times the size."""

from random import Random

from benchmarks import line_up
from benchmarks.timing import baseline, median_seconds
from wartable.core.play import Play
from wartable.dice.rolling import Dice
from wartable.files.scenario_file import parse_scenario
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.commands.orders import FollowOrders
from wartable.systems.flashpoints.rules.commands.turn import EndTurn
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.views import gm_view

BATTLES = {240: 300, 2400: 6}


def after(state, command):
    command.resolve(play := Play(state, Dice(1)))
    return play.state


def measure(count):
    """A quarter of the units shoot, and about one hex in seven is a hill or a forest."""
    text = line_up.scenario(count).replace("power: 8,", "power: 8, abilities: [Ranged],")
    text = "".join(
        Random(index).choice("fh" + "." * 12) if each == "." else each for index, each in enumerate(text)
    )
    state = start = setup(parse_scenario(text.encode(), "line-up"))
    for command in (FollowOrders(), EndTurn()) * 2:
        state = after(state, command)
    moved, sampler, runs = after(state, FollowOrders()), Sampler(start), range(BATTLES[count])
    turns = sum(sampler.battles(runs).turns)
    return {
        "read the scenario": median_seconds(lambda: parse_scenario(text.encode(), "line-up")),
        "make the GM's view": median_seconds(lambda: gm_view(moved)),
        "move all by orders": median_seconds(lambda: after(state, FollowOrders())),
        "fight and end the turn": median_seconds(lambda: after(moved, EndTurn())),
        "a turn in the forecast": median_seconds(lambda: sampler.battles(runs)) / turns,
    }


if __name__ == "__main__":
    baseline()
    usual, large = map(measure, BATTLES)
    for what in usual:
        times = f"{usual[what] * 1000:10.3f} ms{large[what] * 1000:10.3f} ms"
        print(f"{what:24}{times}{large[what] / usual[what]:6.0f} times")

"""How the work of a Flashpoints turn grows when the armies and their field are ten times the size."""

from time import process_time

from benchmarks import varied_battle
from benchmarks.timing import baseline, median_seconds
from wartable.core.play import Play
from wartable.core.requests import Undo
from wartable.dice.rolling import Dice
from wartable.files.scenario_file import parse_scenario
from wartable.referee import Referee
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.commands.orders import FollowOrders, SkipAhead
from wartable.systems.flashpoints.rules.commands.turn import EndTurn
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.views import gm_view

BATTLES = {240: 300, 2400: 6}


def after(state, command):
    command.resolve(play := Play(state, Dice(1)))
    return play.state


def skip_ahead(text):
    """Through ten turns, and into the log. The PC is too far off to reach a flashpoint."""
    text += "party: [{name: Ash, at: A1}]\nvictory: {turn_limit: 10}\n"
    referee = Referee.start(parse_scenario(text.encode(), "line-up"), 1)

    def skip_and_undo():
        referee.carry_out(SkipAhead())
        assert referee.state.turn == 10
        referee.carry_out(Undo())

    return median_seconds(skip_and_undo, 3, process_time)


def measure(count):
    text = varied_battle.text(count)
    state = start = setup(parse_scenario(text.encode(), "line-up"))
    for command in (FollowOrders(), EndTurn()) * 2:
        state = after(state, command)
    moved, sampler, runs = after(state, FollowOrders()), Sampler(start), range(BATTLES[count])
    turns = sum(sampler.battles(runs).turns)
    return {
        "read the scenario": median_seconds(
            lambda: parse_scenario(text.encode(), "line-up"), 3, process_time
        ),
        "make the GM's view": median_seconds(lambda: gm_view(moved), 5, process_time),
        "move all, in turn 1": median_seconds(lambda: after(start, FollowOrders()), 5, process_time),
        "move all, in turn 3": median_seconds(lambda: after(state, FollowOrders()), 5, process_time),
        "fight and end the turn": median_seconds(lambda: after(moved, EndTurn()), 5, process_time),
        "skip ahead": skip_ahead(text),
        "a turn in the forecast": median_seconds(lambda: sampler.battles(runs)) / turns,
    }


if __name__ == "__main__":
    baseline()
    usual, large = map(measure, BATTLES)
    for what in usual:
        times = f"{usual[what] * 1000:10.3f} ms{large[what] * 1000:10.3f} ms"
        print(f"{what:24}{times}{large[what] / usual[what]:6.0f} times")

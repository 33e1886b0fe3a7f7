"""Judging a battle's state by the rules of victory, and saying why it is over (F3)."""

from dataclasses import dataclass
from itertools import accumulate

from wartable.core.words import listing
from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.victory import GOING_ON, UNDECIDED, VictoryTable, judge
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.victory import VictoryCondition


@dataclass(frozen=True, slots=True)
class Verdict:
    breaking: list[str]
    """The sides that break with this turn."""
    winners: tuple[str, ...] | None
    """None if the battle goes on."""
    reason: str = ""


def strength(state: State, side: str) -> tuple[int, int]:
    """A side's Power now, and at the start."""
    units = [unit for unit in state.units.values() if unit.side == side]
    return sum(unit.power for unit in units), sum(unit.start_power for unit in units)


def breaking_point(state: State, side: str) -> int | None:
    """The Power at or below which a side breaks, if it can."""
    shares = [c.breaks_at for c in state.victory.conditions if c.breaks_at and state.side(c.side) == side]
    # The margin keeps a share such as 0.3, which no float holds exactly, on the right side of a whole number.
    return int(strength(state, side)[1] * (1 - min(shares)) + 1e-9) if shares else None


def fill_victory_table(table: VictoryTable, state: State) -> list[VictoryCondition]:
    """Fill all but `holder` and `held`, whose cells the caller numbers. Returns the table's conditions."""
    sides, teams, units = list(state.coalitions), state.teams, state.units.values()
    conditions = [each for each in state.victory.conditions if not each.breaks_at]
    table.turn, table.turn_limit = state.turn, state.victory.turn_limit
    table.power, table.side = [unit.power for unit in units], [sides.index(unit.side) for unit in units]
    table.teams, table.sides, table.conditions = len(teams), len(sides), len(conditions)
    table.team_of_side = [teams.index(state.coalitions[side]) for side in sides]
    table.strength = [strength(state, side)[0] for side in sides]
    table.breaking_point = [breaking_point(state, side) or 0 for side in sides]
    table.broken = sum(1 << sides.index(side) for side in state.broken)
    table.condition_side = [sides.index(state.side(each.side)) for each in conditions]
    table.destroys = [
        list(state.units).index(state.unit(each.destroys).name) if each.destroys else NOBODY
        for each in conditions
    ]
    table.survives_until = [each.survives_until or 0 for each in conditions]
    table.holds_in_turn = [each.turn or 0 for each in conditions]
    table.first_held = [0, *accumulate(len(each.holds) for each in conditions)]
    table.condition_met = [len(conditions)] * len(teams)
    return conditions


def verdict(state: State) -> Verdict:
    """What the end of this turn brings."""
    conditions = fill_victory_table(table := VictoryTable(), state)
    holders = [state.holder(at) for each in conditions for at in each.holds]
    numbers = {name: number for number, name in enumerate(state.units)}
    table.holder = [numbers[unit.name] if unit else NOBODY for unit in holders]
    table.held = list(range(len(holders)))
    team, sides = judge(table), list(enumerate(state.coalitions))
    breaking = [side for number, side in sides if table.breaking >> number & 1]
    if team == GOING_ON:
        return Verdict(breaking, None)
    broken = [side for _, side in sides if side in state.broken or side in breaking]
    reasons = [_reason(state, each) for each in conditions]
    reasons.append(f"{listing(broken)} broke." if broken else "No enemy is left fighting.")
    met = sorted(each for number, each in enumerate(table.condition_met) if table.winning >> number & 1)
    reason = " ".join(reasons[each] for each in met)
    if team != UNDECIDED:
        return Verdict(breaking, tuple(side for _, side in sides if side in state.teams[team]), reason)
    if met:
        return Verdict(breaking, (), f"Enemies won at the same moment. {reason}")
    if table.standing:
        return Verdict(breaking, (), f"Nobody had won by the end of turn {state.turn}.")
    others = "" if len(broken) == len(sides) else ", and no other side is left"
    return Verdict(
        breaking, (), f"{listing(broken)} broke{others}." if broken else "Nobody is left fighting."
    )


def _reason(state: State, condition: VictoryCondition) -> str:
    side = state.side(condition.side)
    if condition.destroys:
        return f"{state.unit(condition.destroys).name} was destroyed."
    if condition.holds:
        return f"{side} held {listing(map(str, condition.holds))} at the end of turn {state.turn}."
    return f"{side} lasted to the end of turn {state.turn}."

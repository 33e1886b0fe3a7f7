"""Judging a battle's state by the rules of victory, and saying why it is over (F3)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import accumulate

from wartable.core.words import find, listing
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.victory import (
    GOING_ON,
    UNDECIDED,
    WHOLE,
    VictoryTable,
    beaten_sides,
    judge,
    strength_left,
)
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Status
from wartable.systems.flashpoints.rules.victory import VictoryCondition


@dataclass(frozen=True, slots=True)
class Verdict:
    breaking: list[str]
    """The sides that break with this turn."""
    winners: tuple[str, ...] | None
    """None if the battle goes on."""
    reason: str = ""
    beaten: Collection[str] = ()
    """The sides that are out of a battle that goes on."""


def strength(state: State, side: str, *, with_hidden: bool = True) -> tuple[int, int]:
    """A side's Power now, and if it had lost nothing. Those who withdrew count, and structures do not."""
    counted = {name: unit for name, unit in state.units.items() if with_hidden or not unit.hidden}
    units = [unit for unit in counted.values() if unit.side == side and not unit.is_structure]
    deserted = sum(each.power for each in state.desertions if each.side == side and each.unit in counted)
    return sum(unit.power for unit in units), sum(unit.start_power for unit in units) + deserted


def as_parts(share: float) -> int:
    return round(share * WHOLE)


def _breaks_at(state: State, side: str) -> float | None:
    shares = (c.breaks_at for c in state.victory.conditions if c.breaks_at and state.side(c.side) == side)
    return min(shares, default=None)


def breaking_point(state: State, side: str) -> int | None:
    """The Power at or below which a side breaks, if it can."""
    share = _breaks_at(state, side)
    return strength_left(strength(state, side)[1], as_parts(share)) if share else None


def awaited_sides(state: State) -> set[str]:
    """Those to which an event brings troops, and which have had none yet (E3)."""
    promised = {unit.side for unit in state.arrivals.values() if not unit.is_structure}
    promised |= {state.side(each.to) for event in state.scenario.events for each in event.turncoats}
    fielded = {unit.side for unit in state.units.values() if not unit.is_structure}
    return promised - fielded - {each.side for each in state.desertions if each.power}


def side_bits(state: State, sides: Collection[str]) -> int:
    return sum(1 << number for number, side in enumerate(state.coalitions) if side in sides)


def holders_of(state: State, hexes: Iterable[Hex]) -> list[int]:
    return [state.numbers[unit.name] if unit else NOBODY for unit in map(state.holder, hexes)]


def fill_victory_table(table: VictoryTable, state: State) -> list[VictoryCondition]:
    """Fill all but `holder` and `held`, whose cells the caller numbers. Returns the table's conditions."""
    sides, teams, units = list(state.coalitions), state.teams, state.roster.values()
    conditions = [each for each in state.victory.conditions if not each.breaks_at]
    table.turn, table.turn_limit = state.turn, state.victory.turn_limit
    table.power = [unit.power * unit.is_fighting for unit in units]
    table.side = [sides.index(unit.side) for unit in units]
    table.is_away = [int(unit.status is Status.WITHDRAWN) for unit in units]
    table.teams, table.sides, table.conditions = len(teams), len(sides), len(conditions)
    table.team_of_side = [teams.index(state.coalitions[side]) for side in sides]
    strengths = [strength(state, side) for side in sides]
    table.strength, table.full_strength = [now for now, _ in strengths], [full for _, full in strengths]
    gone = [
        unit for unit in state.units.values() if unit.status is Status.WITHDRAWN and not unit.is_structure
    ]
    table.withdrawn = [sum(unit.power for unit in gone if unit.side == side) for side in sides]
    table.breaks_at = [as_parts(_breaks_at(state, side) or 1) for side in sides]
    table.broken, table.awaited = side_bits(state, state.broken), side_bits(state, awaited_sides(state))
    table.condition_side = [sides.index(state.side(each.side)) for each in conditions]
    table.destroys = [
        list(state.roster).index(find(each.destroys, state.roster, "unit").name) if each.destroys else NOBODY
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
    table.holder = holders_of(state, (at for each in conditions for at in each.holds))
    table.held = list(range(len(table.holder)))
    team, sides = judge(table), list(enumerate(state.coalitions))
    breaking = [side for number, side in sides if table.breaking >> number & 1]
    if team == GOING_ON:
        beaten = beaten_sides(table)
        return Verdict(breaking, None, beaten=[side for number, side in sides if beaten >> number & 1])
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
        return f"It ended with {find(condition.destroys, state.roster, 'unit').name} destroyed."
    if condition.holds:
        return f"{side} held {listing(map(str, condition.holds))} at the end of turn {state.turn}."
    return f"{side} lasted to the end of turn {state.turn}."

"""Whether anyone has won (F3)."""

from dataclasses import dataclass

from wartable.core.words import listing
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.victory import VictoryCondition


@dataclass(frozen=True, slots=True)
class Verdict:
    winners: tuple[str, ...]
    reason: str


def strength(state: State, side: str) -> tuple[int, int]:
    """A side's Power now, and at the start."""
    units = [unit for unit in state.units.values() if unit.side == side]
    return sum(unit.power for unit in units), sum(unit.start_power for unit in units)


def breaking_point(state: State, side: str) -> int | None:
    """The Power at or below which a side breaks, if it can."""
    shares = [c.breaks_at for c in state.victory.conditions if c.breaks_at and state.side(c.side) == side]
    # The margin keeps a share such as 0.3, which no float holds exactly, on the right side of a whole number.
    return int(strength(state, side)[1] * (1 - min(shares)) + 1e-9) if shares else None


def breaking(state: State) -> list[str]:
    """The sides that break at the end of this turn."""
    points = {side: breaking_point(state, side) for side in state.coalitions if side not in state.broken}
    return [
        side for side, point in points.items() if point is not None and 0 < strength(state, side)[0] <= point
    ]


def verdict(state: State) -> Verdict | None:
    """How the battle ends with this turn, if it does. Sides that have broken count as gone."""
    standing = {unit.side for unit in state.holders.values()} - state.broken
    coalitions = {state.coalitions[side] for side in standing}
    claims = {
        state.coalitions[state.side(condition.side)]: reason
        for condition in state.victory.conditions
        if (reason := _met(state, condition, standing))
    }
    broken = [side for side in state.coalitions if side in state.broken]
    if len(coalitions) == 1:
        reason = f"{listing(broken)} broke." if broken else "No enemy is left fighting."
        claims.setdefault(coalitions.pop(), reason)
    # Lasting out is the weakest claim: a town whose keep falls at dawn has not lasted until dawn.
    claims = claims or {
        state.coalitions[side]: f"{side} lasted to the end of turn {state.turn}."
        for condition in state.victory.conditions
        if condition.survives_until == state.turn and (side := state.side(condition.side)) in standing
    }
    if len(claims) == 1:
        (winners, reason), *_ = claims.items()
        return Verdict(tuple(side for side in state.coalitions if side in winners), reason)
    if claims:
        return Verdict((), f"Enemies won at the same moment. {' '.join(claims.values())}")
    if not standing and broken:
        others = "" if len(broken) == len(state.coalitions) else ", and no other side is left"
        return Verdict((), f"{listing(broken)} broke{others}.")
    if not standing:
        return Verdict((), "Nobody is left fighting.")
    if state.turn >= state.victory.turn_limit:
        return Verdict((), f"Nobody had won by the end of turn {state.turn}.")
    return None


def _met(state: State, condition: VictoryCondition, standing: set[str]) -> str | None:
    side = state.side(condition.side)
    if condition.destroys and not (unit := state.unit(condition.destroys)).is_fighting:
        return f"{unit.name} was destroyed."
    friends, holders = state.coalitions[side] & standing, map(state.holders.get, condition.holds)
    if condition.turn == state.turn and all(unit and unit.side in friends for unit in holders):
        return f"{side} held {listing(map(str, condition.holds))} at the end of turn {state.turn}."
    return None

"""Whose turn it is: by sides, or by initiative once anybody has one."""

from typing import NamedTuple

from wartable.core.words import listing
from wartable.foes.fight import Creature, Fight

THE_PARTY = "The party"
THE_FOES = "The foes"
_MOST_NAMED = 3


class Turn(NamedTuple):
    """One place in the order. Foes of one kind with the same initiative share one."""

    name: str
    ids: tuple[str, ...]
    who: tuple[str, ...]
    is_foes: bool
    initiative: int | None = None


def has_initiative(fight: Fight) -> bool:
    return bool(fight.initiative) or any(each.initiative is not None for each in fight.arrived)


def turn_order(fight: Fight) -> list[Turn]:
    """The party wins ties. A foe with no initiative goes with its kind, and anybody else last."""
    standing = [each for each in fight.arrived if not fight.is_down(each)]
    if not has_initiative(fight):
        foes = Turn(THE_FOES, (THE_FOES,), tuple(each.name for each in standing), True)
        return [Turn(THE_PARTY, (THE_PARTY,), fight.pcs, False), *([foes] if standing else [])]
    turns = [
        Turn(pc, (f"pc/{pc}",), (pc,), False, fight.initiative.get(pc)) for pc in fight.pcs or [THE_PARTY]
    ]
    kinds = {each.id: fight.kind(each) for each in fight.creatures}
    rolled = (each for each in reversed(fight.creatures) if each.initiative is not None)
    of_kind = {kinds[each.id]: each.initiative for each in rolled}
    groups: dict[tuple[str, int | None], list[Creature]] = {}
    for each in standing:
        initiative = of_kind.get(kinds[each.id]) if each.initiative is None else each.initiative
        groups.setdefault((kinds[each.id], initiative), []).append(each)
    for (_, initiative), group in groups.items():
        ids, names = zip(*((each.id, each.name) for each in group), strict=True)
        name = listing(names) if len(names) <= _MOST_NAMED else f"{names[0]} and {len(names) - 1} more"
        turns.append(Turn(name, ids, names, True, initiative))
    return sorted(turns, key=lambda turn: (turn.initiative is None, -(turn.initiative or 0)))


def turns_left(fight: Fight) -> list[Turn]:
    """The present one and those after it. The last lasts until the round is counted, whoever falls."""
    order = turn_order(fight)
    return [turn for turn in order if not fight.acted.issuperset(turn.ids)] or order[-1:]

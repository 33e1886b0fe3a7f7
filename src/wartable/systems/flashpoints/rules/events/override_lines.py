"""What the log says of the GM's overrides. The past tense suits the name of one and the name of many."""

from collections.abc import Iterable, Iterator

from wartable.core.words import listing, sentence
from wartable.systems.flashpoints.rules.house_rules import HouseRules, RaiseDeadOn, Resolution, Ties
from wartable.systems.flashpoints.rules.units import Load, Mover, Pc, Status, Unit
from wartable.systems.flashpoints.rules.victory import Victory

_FATES = {
    Status.FIGHTING: "came back into the fight",
    Status.FLEEING: "took to flight",
    Status.DESTROYED: "fell",
    Status.WITHDRAWN: "withdrew from the field",
}
_LOADS = {
    Load.MOUNTED: "mounted up",
    Load.LIGHT: "went on foot with a light load",
    Load.ENCUMBERED: "went on foot with a heavy load",
    Load.MORBID: "went on foot with a crushing load",
}
_TIES = {
    Ties.STALEMATE: "A tie does nothing.",
    Ties.REROLL: "A tie is rolled again.",
    Ties.BOTH_LOSE: "A tie hurts both units.",
}


def unit_line(before: Unit, after: Unit) -> str | None:
    return _line(after, _unit_changes(before, after))


def pc_line(before: Pc, after: Pc) -> str | None:
    return _line(after, _pc_changes(before, after))


def _line(mover: Mover, changes: Iterable[str]) -> str | None:
    return sentence(f"{mover.name} {told}") if (told := listing(changes)) else None


def _unit_changes(before: Unit, after: Unit) -> Iterator[str]:
    if after.status is not before.status:
        yield _FATES[after.status] + (f" at {after.at}" if after.at else "")
    else:
        yield from _moves(before, after)
    if after.side != before.side:
        yield f"went over to {after.side}"
    if after.power and after.power != before.power:
        verb = "rose" if after.power > before.power else "dropped"
        yield (
            f"{verb} from Power {before.power} to {after.power}"
            if before.power
            else f"had Power {after.power}"
        )
    if after.speed != before.speed:
        yield f"{'sped up' if after.speed > before.speed else 'slowed'} to Speed {after.speed}"
    yield from _abilities(before, after)
    if after.hidden != before.hidden:
        yield "went into hiding" if after.hidden else "came into view"
    if after.orders != before.orders:
        yield f"got new orders: {after.orders}"


def _pc_changes(before: Pc, after: Pc) -> Iterator[str]:
    if after.down != before.down:
        yield "went down" if after.down else "got up again"
    yield from _moves(before, after)
    if after.load is not before.load:
        yield _LOADS[after.load]
    yield from _abilities(before, after)


def _moves(before: Mover, after: Mover) -> Iterator[str]:
    if before.at and after.at and before.at != after.at:
        yield f"moved from {before.at} to {after.at}"
    elif before.at != after.at:
        yield f"arrived at {after.at}" if after.at else "left the map"


def _abilities(before: Mover, after: Mover) -> Iterator[str]:
    had, has = ([each.name.replace("_", " ") for each in mover.abilities] for mover in (before, after))
    for verb, these, those in (("gained", has, had), ("lost", had, has)):
        if changed := [name for name in these if name not in those]:
            yield f"{verb} {listing(changed)}"


def rules_line(rules: HouseRules, victory: Victory, new_rules: HouseRules, new_victory: Victory) -> str:
    before = _in_words(rules, victory)
    changes = [rule for rule in _in_words(new_rules, new_victory) if rule not in before]
    changes += ["There are new ways to win."] * (victory.conditions != new_victory.conditions)
    return " ".join(["The rules changed.", *changes])


def _in_words(rules: HouseRules, victory: Victory) -> list[str]:
    gains_by = "any win" if rules.raise_dead_on is RaiseDeadOn.WIN else "destroying a unit"
    land = "one combat at a time" if rules.resolution is Resolution.SEQUENTIAL else "all together"
    return [
        f"No die is larger than a d{rules.largest_die}."
        if rules.largest_die
        else "A die may be of any size.",
        f"Raise Dead gains by {gains_by}.",
        f"A move {'ends' if rules.zones_of_control else 'need not end'} next to an enemy.",
        f"Shooting has {'' if rules.ranged_flashpoints else 'no '}flashpoints.",
        f"A melee {'keeps its flashpoint' if rules.flashpoints_persist else 'changes flashpoint each turn'}.",
        f"The dice {'make' if rules.scene_difficulty else 'do not make'} a scene easier or harder.",
        _TIES[rules.ties],
        f"Losses land {land}.",
        f"A scene that was played {'is passed over' if rules.avoid_repeats else 'may come up again'}.",
        f"The battle ends with turn {victory.turn_limit} at the latest.",
    ]

"""What an earlier battle changes in a scenario (W3)."""

from collections.abc import Iterator

from wartable.core.links import Inheritance, notes_with
from wartable.core.outcome import Carried, Kind
from wartable.core.system import Json
from wartable.core.words import fold, listing, unused_name
from wartable.foes.scenario import Pc
from wartable.systems.control_points.rules.scenario import (
    MAX_CP,
    MAX_OPPONENTS,
    MAX_THRESHOLD,
    MAX_UNITS,
    ControlPoints,
    Objective,
    Opponent,
    Status,
    Unit,
)

_OUR_EDGE = "The upper hand"
_THEIR_EDGE = "Time to prepare"


def details_of(unit: Unit) -> Json:
    """All that it takes to write a card in a battle that has never heard of it."""
    return unit.model_dump(include={"cp", "about", "portrait", "resource", "notes"})


def inherit(scenario: ControlPoints, inheritance: Inheritance) -> tuple[ControlPoints, list[str]]:
    changes: list[str] = []
    roster = tuple(_roster(scenario, inheritance, changes))[:MAX_UNITS]
    objectives = [_without_the_gone(each, inheritance, changes) for each in scenario.objectives]
    objectives = _with_returning(objectives, inheritance, changes)
    steps = max(-inheritance.advantage, 0)
    for place, objective in enumerate(objectives[:steps]):
        more = len(range(place, steps, len(objectives))) * scenario.cp_per_step
        objectives[place] = _harder(objective, more)
        changes.append(f"{objective.name} will need {more} CP more.")
    own = {fold(pc.name): pc for pc in scenario.party}
    party = tuple(own.get(fold(each.name)) or Pc(name=each.name) for each in inheritance.party)
    made = scenario.but(
        roster=roster,
        objectives=tuple(objectives),
        expected_roster=tuple(
            each for each in scenario.expected_roster if not _is_missing(each, inheritance)
        ),
        party=party or scenario.party,
    )
    return made, changes


def _is_missing(entry: Unit | Opponent, inheritance: Inheritance) -> bool:
    return entry.carries_over and inheritance.is_missing(entry.name, ours=isinstance(entry, Unit))


def _roster(scenario: ControlPoints, inheritance: Inheritance, changes: list[str]) -> Iterator[Unit]:
    carried = inheritance.of_kind(Kind.UNIT, Kind.ALLY)
    friends = {key: each for key, each in carried.items() if each.ours and not each.secret}
    for unit in scenario.roster:
        if _is_missing(unit, inheritance):
            changes.append(f"{unit.name} cannot come.")
        elif unit.carries_over and (friend := friends.pop(fold(unit.name), None)):
            cp = min(friend.cp, MAX_CP)
            if (unit.status, unit.cp) != (Status.AVAILABLE, cp):
                changes.append(f"{unit.name} will be available, at {cp} CP.")
            blanks = {key: getattr(unit, key) or friend.details.get(key, "") for key in ("about", "portrait")}
            yield unit.but(status=Status.AVAILABLE, cp=cp, notes=notes_with(unit.notes, friend), **blanks)
        else:
            yield unit
    taken = {fold(unit.name) for unit in scenario.roster}
    cards = [
        _card(each)
        for key, each in friends.items()
        if inheritance.newcomers and key not in taken and not each.details.get("structure")
    ]
    if inheritance.advantage > 0:
        cp = min(inheritance.advantage * scenario.cp_per_step, MAX_CP)
        name = unused_name(_OUR_EDGE, {*taken, *friends})
        about = "Earned before the battle began."
        cards.append(Unit(name=name, cp=cp, resource=True, about=about, carries_over=False))
    if cards:
        changes.append(f"The roster gains {listing(f'{card.name} ({card.cp} CP)' for card in cards)}.")
    yield from cards


def _card(friend: Carried) -> Unit:
    details = {key: friend.details.get(key) for key in ("about", "portrait", "resource", "notes")}
    if friend.kind is Kind.UNIT and not details["about"]:
        details["about"] = "They have fought beside you before."
    return Unit.model_validate({**details, "name": friend.name, "cp": min(friend.cp, MAX_CP)})


def _without_the_gone(objective: Objective, inheritance: Inheritance, changes: list[str]) -> Objective:
    if not (gone := [foe.name for foe in objective.opposition if _is_missing(foe, inheritance)]):
        return objective
    changes.append(f"{objective.name} will be held without {listing(gone)}.")
    left = tuple(foe for foe in objective.opposition if foe.name not in gone)
    return objective.but(opposition=left, threshold=None if left else 0)


def _with_returning(
    objectives: list[Objective], inheritance: Inheritance, changes: list[str]
) -> list[Objective]:
    """Foes who got away join the opposition, at each objective in turn."""
    named, joined = {fold(foe.name) for each in objectives for foe in each.opposition}, list(objectives)
    for turn, line in enumerate(each for each in inheritance.returning if fold(each.name) not in named):
        objective = joined[place := turn % len(joined)]
        if len(objective.opposition) == MAX_OPPONENTS or (objective.threshold or 0) > MAX_CP:
            changes.append(f"There is no room for {line.name}.")
            continue
        foe = Opponent(name=line.name[:200], cp=min(line.cp, MAX_CP), notes=line.details.get("notes", ""))
        others = Opponent(name="Its defenders", cp=objective.threshold or 0, carries_over=False)
        held = objective.opposition or ((others,) if others.cp else ())
        joined[place] = objective.but(threshold=None, opposition=(foe, *held))
        changes.append(f"{objective.name} will be held by {foe.name} too, for {foe.cp} CP more.")
    return joined


def _harder(objective: Objective, more: int) -> Objective:
    if objective.threshold is not None:
        return objective.but(threshold=min(objective.threshold + more, MAX_THRESHOLD))
    if len(objective.opposition) == MAX_OPPONENTS:
        *others, last = objective.opposition
        return objective.but(opposition=(*others, last.but(cp=min(last.cp + more, MAX_CP))))
    edge = Opponent(name=_THEIR_EDGE, cp=more, carries_over=False)
    return objective.but(opposition=(*objective.opposition, edge))

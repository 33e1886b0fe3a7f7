"""What an earlier battle changes in a scenario (W3)."""

from collections.abc import Iterator

from wartable.core.links import Inheritance
from wartable.core.outcome import Carried, Kind
from wartable.core.scenario import Named
from wartable.core.words import fold, listing, unused_name
from wartable.systems.control_points.scenario import (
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
EARNED = "Earned before the battle began."
"""The line that tells the card for an advantage, which lasts for one battle, from a GM's of the same name."""
THEIR_EDGE = "Time to prepare"
"""The opponent that stands for a disadvantage."""


def inherit(scenario: ControlPoints, inheritance: Inheritance) -> tuple[ControlPoints, list[str]]:
    changes: list[str] = []
    roster = tuple(_roster(scenario, inheritance, changes))[:MAX_UNITS]
    objectives = [_without_the_gone(each, inheritance, changes) for each in scenario.objectives]
    steps = max(-inheritance.advantage, 0)
    for place, objective in enumerate(objectives[:steps]):
        more = len(range(place, steps, len(objectives))) * scenario.cp_per_step
        objectives[place] = _harder(objective, more)
        changes.append(f"{objective.name} will need {more} CP more.")
    own = {fold(pc.name): pc for pc in scenario.party}
    party = tuple(own.get(fold(each.name)) or Named(name=each.name) for each in inheritance.party)
    made = scenario.but(
        roster=roster,
        objectives=tuple(objectives),
        expected_roster=tuple(
            each for each in scenario.expected_roster if not inheritance.is_gone(each.name)
        ),
        party=party or scenario.party,
    )
    return made, changes


def _roster(scenario: ControlPoints, inheritance: Inheritance, changes: list[str]) -> Iterator[Unit]:
    carried = inheritance.of_kind(Kind.UNIT, Kind.ALLY)
    friends = {key: each for key, each in carried.items() if each.ours and not each.secret}
    for unit in scenario.roster:
        if inheritance.is_gone(unit.name):
            changes.append(f"{unit.name} cannot come.")
        elif friend := friends.pop(fold(unit.name), None):
            cp = min(friend.cp, MAX_CP)
            if (unit.status, unit.cp) != (Status.AVAILABLE, cp):
                changes.append(f"{unit.name} will be available, at {cp} CP.")
            yield unit.but(status=Status.AVAILABLE, cp=cp)
        else:
            yield unit
    taken = {fold(unit.name) for unit in scenario.roster}
    cards = [_card(each) for key, each in friends.items() if inheritance.newcomers and key not in taken]
    if inheritance.advantage > 0:
        cp = min(inheritance.advantage * scenario.cp_per_step, MAX_CP)
        name = unused_name(_OUR_EDGE, {*taken, *friends})
        cards.append(Unit(name=name, cp=cp, resource=True, about=EARNED))
    if cards:
        changes.append(f"The roster gains {listing(f'{card.name} ({card.cp} CP)' for card in cards)}.")
    yield from cards


def _card(friend: Carried) -> Unit:
    details = {key: friend.details.get(key) for key in ("about", "portrait", "resource")}
    if friend.kind is Kind.UNIT:
        details["about"] = "They have fought beside you before."
    return Unit.model_validate({**details, "name": friend.name, "cp": min(friend.cp, MAX_CP)})


def _without_the_gone(objective: Objective, inheritance: Inheritance, changes: list[str]) -> Objective:
    if not (gone := [foe.name for foe in objective.opposition if inheritance.is_gone(foe.name)]):
        return objective
    changes.append(f"{objective.name} will be held without {listing(gone)}.")
    left = tuple(foe for foe in objective.opposition if foe.name not in gone)
    return objective.but(opposition=left, threshold=None if left else 0)


def _harder(objective: Objective, more: int) -> Objective:
    if objective.threshold is not None:
        return objective.but(threshold=min(objective.threshold + more, MAX_THRESHOLD))
    if len(objective.opposition) == MAX_OPPONENTS:
        *others, last = objective.opposition
        return objective.but(opposition=(*others, last.but(cp=min(last.cp + more, MAX_CP))))
    return objective.but(opposition=(*objective.opposition, Opponent(name=THEIR_EDGE, cp=more)))

"""Dealing a Control Points battle from a pack and a place, with thresholds that give the odds asked for."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Annotated, NamedTuple

from pydantic import Field

from wartable.core.model import Model, Name, Text, Whole
from wartable.core.outcome import cp_for
from wartable.core.scenario import Entry
from wartable.core.system import Json
from wartable.core.words import count, fold, listing
from wartable.dealing.dealer import Dealer, Dealt, Progress
from wartable.dealing.inputs import DealInputs, Part, joined, written
from wartable.dealing.pack import Choices, Troop, Twist, TwistKind
from wartable.files.draft import scenario_from_draft
from wartable.systems.control_points.forecast.best import Aim, best_for
from wartable.systems.control_points.forecast.solver import Solver
from wartable.systems.control_points.forecast.tuner import expected_units, shared_out
from wartable.systems.control_points.rules.die import Die, notation
from wartable.systems.control_points.rules.scenario import Blurb, ControlPoints, Hint, Story, Unit
from wartable.systems.control_points.rules.state import setup

OBJECTIVES = {30: 3, 45: 4, 60: 5, 90: 6}
"""For each length in minutes."""
NEAR_ENOUGH = 0.04
_DICE = ((0, 1, 2, 3), (0, 0, 1, 1, 2, 3), (0, 0, 1, 1, 2, 2))
_LAST_DIE = (0, 1, 1, 2, 2, 2, 2, 3)
"""It is awkward to read, so it is used only for odds that the others miss."""
_MEAN_THRESHOLD = 3.5
_TWIST_FALLS_ON = {TwistKind.DREAD: 0, TwistKind.AMBUSH: -2, TwistKind.FURY: -1}
"""The objective that it makes harder. The other kinds bring an ally."""


class Objective(Entry):
    """An objective without its threshold, which the dealer sets."""

    about: Blurb = ""
    hint: Hint = ""
    weight: Annotated[Whole, Field(ge=1, le=10)] = 2
    """Its share of the thresholds: 1 for an easy one, 3 for a hard one."""
    setbacks: Choices[Story] = ()


class PlaceSection(Model):
    objectives: Choices[Objective] = ()
    titles: Choices[Name] = ()
    """Titles for the battle."""
    pitch: Text = ""
    ending: Text = ""
    """What happens if nobody rallies the allies."""


class PackSection(PlaceSection):
    roster: Choices[Unit] = ()
    """People and things, to go with the pack's `allies`."""
    prompts: Choices[Story] = ()


PointsInputs = DealInputs[PackSection, PlaceSection]


class _Trial(NamedTuple):
    miss: float
    chance: float
    die: Die
    thresholds: list[int]


def deal(inputs: PointsInputs, progress: Progress) -> Dealt:
    objectives, troops = _objectives(inputs), inputs.shuffled(Part.FORCES, inputs.pack.troops)[:5]
    draft = inputs.story(
        (*inputs.pack_section.titles, *inputs.place_section.titles),
        inputs.place_section.pitch,
        inputs.place_section.ending,
    ) | {
        "notes": joined(
            "When the teams are nearly settled, read out the twist.",
            f"“{inputs.twist.read_aloud}”" if inputs.twist.read_aloud else f"{inputs.twist.name}.",
            _twist_rule(inputs.twist, objectives),
        )
        + f"\n\nThe teams may run into {listing(each.name for each in troops)}.",
        "die": "none",
        "feel": f"{inputs.odds:.0%}",
        "party": list(inputs.pack.heroes),
        "objectives": objectives,
        **_rosters(inputs, len(objectives)),
        "prompts": list(inputs.pack_section.prompts),
    }
    draft, chance = _balanced(inputs, inputs.campaign.bring(inputs.filled(draft)))
    names = [each["name"] for each in (*draft["roster"], *(draft["expected_roster"] or ()))]
    parts = {
        Part.GOAL: (
            count(len(objectives), "objective"),
            "; ".join(each["name"] for each in objectives) + ".",
        ),
        Part.GROUND: ("$place", inputs.place.about),
        Part.FORCES: ("$friends", listing(["Your cast"] * inputs.campaign.has_cast + names) + "."),
    }
    return Dealt(draft=draft, chance=chance, parts=parts)


def _objectives(inputs: PointsInputs) -> list[Json]:
    """The leader's comes last, to be revealed last. Its numbers are only shares, until it is balanced."""
    number, leader = OBJECTIVES[inputs.minutes], inputs.leader
    here = inputs.shuffled(Part.GROUND, inputs.place_section.objectives, "objectives")[: 1 + (number > 4)]
    theirs = inputs.shuffled(Part.GOAL, inputs.pack_section.objectives)[: number - 1 - len(here)]
    objectives = [
        written(each, "weight") | {"worth": 1 + (each.weight > 2), "threshold": each.weight}
        for each in (*here, *theirs)
    ]
    won, lost = leader.success and f"Won: {leader.success}", leader.failure and f"Lost: {leader.failure}"
    last = {
        "name": leader.title or "$leader",
        "about": leader.hook[:500],
        "hint": "the heart of it",
        "worth": 3,
        "threshold": 3,
        "notes": "\n".join(filter(None, (leader.notes, won, lost))),
    }
    objectives.append(last)
    if (at := _TWIST_FALLS_ON.get(inputs.twist.kind)) is not None:
        objectives[at]["threshold"] += 1
    return objectives


def _twist_rule(twist: Twist, objectives: Sequence[Json]) -> str:
    if twist.who is None or twist.kind in _TWIST_FALLS_ON:
        harder = objectives[_TWIST_FALLS_ON[twist.kind]]["name"]
        return f"It falls on “{harder}”, whose threshold counts it. Say so."
    return f"Then offer them one more ally: {twist.who.name}. The odds count on it."


def _rosters(inputs: PointsInputs, objectives: int) -> Json:
    """People and troops by turns, until there is CP enough. A GM's own cast takes the place of most."""
    taken = inputs.campaign.gone | {fold(each.name) for each in inputs.veterans}
    known = [each for each in inputs.pack_section.roster if fold(each.name) not in taken]
    people = [written(each) for each in inputs.shuffled(Part.FORCES, known, "people")]
    troops = [_card(each) for each in inputs.allies(len(inputs.pack.allies))]
    by_turns = sorted((*enumerate(people), *enumerate(troops)), key=lambda pair: pair[0])
    wanted = (2 if inputs.campaign.has_cast else _MEAN_THRESHOLD + 2) * objectives
    about = "They have fought beside you before."
    roster: list[Json] = [{"name": e.name, "cp": cp_for(e.power), "about": about} for e in inputs.veterans]
    for unit in {fold(unit["name"]): unit for _, unit in by_turns}.values():
        if sum(each.get("cp", 1) for each in roster) < wanted:
            roster.append(unit)
    twist, expected = inputs.twist, list[Json]()
    if twist.who and twist.kind not in _TWIST_FALLS_ON:
        status = {"status": "to_recruit"} if twist.kind is TwistKind.TURNCOATS else {}
        expected.append(_card(twist.who) | status)
    return {"roster": roster, "expected_roster": expected or None}


def _card(troop: Troop) -> Json:
    return {"name": troop.name, "cp": min(troop.power // 2 - 1, 2), "about": troop.about or None}


def _balanced(inputs: PointsInputs, draft: Json) -> tuple[Json, float]:
    """With the die and the thresholds that bring the best teams nearest to the odds."""
    scenario, solver, trials = scenario_from_draft(draft), Solver(), list[_Trial]()
    assert isinstance(scenario, ControlPoints)
    start, number = setup(scenario), len(scenario.objectives)
    allies, weights = expected_units(start), list(map(start.threshold, start.objectives))
    dice = [*inputs.shuffled(Part.GOAL, _DICE, "die"), _LAST_DIE]
    for die, short in _likeliest(dice, number, inputs.odds):
        spare = sum(each.cp for each in allies) + short - (max(die) + 1) * number
        thresholds = [1 + share for share in shared_out(max(spare, 0), weights)]
        objectives = {
            e.name: e.but(threshold=n) for e, n in zip(scenario.objectives, thresholds, strict=True)
        }
        chance = best_for(start.but(die=die, objectives=objectives), allies, Aim.SWEEP, solver)[0]
        trials.append(_Trial(abs(chance - inputs.odds), chance, die, thresholds))
        if trials[-1].miss <= NEAR_ENOUGH:
            break
    best = min(trials)
    *others, last = (e | {"threshold": n} for e, n in zip(draft["objectives"], best.thresholds, strict=True))
    tuned = {"die": notation(best.die), "objectives": [*others, _held_by_the_leader(inputs, last)]}
    return draft | tuned, best.chance


def _held_by_the_leader(inputs: PointsInputs, objective: Json) -> Json:
    """The leader and the guard may come again in a campaign, so they are worth no more than their like."""
    total = objective["threshold"]
    leader = min((total + 1) // 2, 3)
    guard = min(total - leader, cp_for(inputs.guard.power))
    foes: list[Json] = [
        {"name": "$leader", "cp": leader},
        {"name": inputs.guard.name, "cp": guard},
        {"name": "Other $folk", "cp": total - leader - guard, "carries_over": False},
    ]
    return objective | {"threshold": None, "opposition": inputs.filled([each for each in foes if each["cp"]])}


def _likeliest(dice: Sequence[Die], objectives: int, odds: float) -> Iterator[tuple[Die, int]]:
    """Dice, each with how far short of certainty to leave the allies, supposing that CP divide freely."""

    def miss(choice: tuple[Die, int]) -> float:
        die, short = choice
        shares = (short // objectives + (at < short % objectives) for at in range(objectives))
        chance = prod(sum(face <= max(die) - share for face in die) / len(die) for share in shares)
        return max(abs(chance - odds), NEAR_ENOUGH)

    yield from sorted(product(dice, range(3 * objectives)), key=miss)[:6]


DEALER = Dealer(
    pack_section=PackSection,
    place_section=PlaceSection,
    deal=deal,
    lengths=tuple(OBJECTIVES),
    odds=(0.75, 0.5, 0.3, 0.15),
    chance_of="to win every objective, with the best teams",
)

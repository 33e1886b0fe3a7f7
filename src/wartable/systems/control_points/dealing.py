"""Dealing a Control Points battle from a pack and a place, with thresholds that give the odds asked for."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Annotated

from pydantic import Field

from wartable.core.model import Model, Name, Text, Whole
from wartable.core.scenario import Entry
from wartable.core.system import Json
from wartable.core.words import count, fold, listing
from wartable.dealing.dealer import Dealer, Dealt, Waiting
from wartable.dealing.hand import Hand, Part, joined, written
from wartable.dealing.pack import Choices, Troop, TwistKind
from wartable.files.draft import scenario_from_draft
from wartable.systems.control_points.forecast.best import Aim, best_for
from wartable.systems.control_points.forecast.solver import Solver
from wartable.systems.control_points.forecast.tuner import expected_units, shared_out
from wartable.systems.control_points.rules.die import notation
from wartable.systems.control_points.rules.scenario import Blurb, ControlPoints, Hint, Story, Unit
from wartable.systems.control_points.rules.state import State, setup

OBJECTIVES = {30: 3, 45: 4, 60: 5, 90: 6}
"""For each length in minutes."""
NEAR_ENOUGH = 0.04
_DICE = ((0, 1, 2, 3), (0, 0, 1, 1, 2, 3), (0, 0, 1, 1, 2, 2), (0, 1, 1, 2, 2, 2, 2, 3))
_MEAN_THRESHOLD = 3.5


class Objective(Entry):
    """An objective without its threshold, which the dealer sets."""

    about: Blurb = ""
    hint: Hint = ""
    weight: Annotated[Whole, Field(ge=1, le=10)] = 2
    """Its share of the thresholds: 1 for an easy one, 3 for a hard one."""
    setbacks: Choices[Story] = ()


class InPlace(Model):
    objectives: Choices[Objective] = ()
    titles: Choices[Name] = ()
    """Titles for the battle."""
    ending: Text = ""
    """What happens if nobody rallies the allies."""


class InPack(InPlace):
    roster: Choices[Unit] = ()
    """People and things, to go with the pack's `allies`."""
    prompts: Choices[Story] = ()


PointsHand = Hand[InPack, InPlace]


def deal(hand: PointsHand, waiting: Waiting) -> Dealt:
    objectives, troops = _objectives(hand), hand.shuffled(Part.FORCES, hand.pack.troops)[:5]
    draft = hand.story(
        (*hand.in_pack.titles, *hand.in_place.titles),
        "At $place, everything must go right at once, and you cannot be everywhere. Whom will you send?",
        hand.in_place.ending,
    ) | {
        "notes": joined(
            "When the teams are nearly settled, read out the twist.",
            f"“{hand.twist.read_aloud}”" if hand.twist.read_aloud else f"{hand.twist.name}.",
            _twist_rule(hand, objectives),
        )
        + f"\n\nThe teams may run into {listing(each.name for each in troops)}.",
        "die": "none",
        "house_rules": {"thresholds": "hinted"},
        "party": list(hand.pack.heroes),
        "objectives": objectives,
        **_rosters(hand, len(objectives)),
        "prompts": list(hand.in_pack.prompts),
    }
    draft, chance = _balanced(hand.company.bring(hand.filled(draft)), hand.odds)
    names = [each["name"] for each in (*draft["roster"], *(draft["expected_roster"] or ()))]
    parts = {
        Part.GOAL: (
            count(len(objectives), "objective"),
            "; ".join(each["name"] for each in objectives) + ".",
        ),
        Part.GROUND: ("$place", hand.place.about),
        Part.FORCES: ("$friends", listing(["Your cast"] * hand.company.has_cast + names) + "."),
    }
    return Dealt(draft=draft, chance=chance, parts=parts)


def _cp(troop: Troop) -> int:
    return min(troop.power // 2 - 1, 3)


def _objectives(hand: PointsHand) -> list[Json]:
    """The leader's comes last, to be revealed last. Its numbers are only shares, until it is balanced."""
    number, leader = OBJECTIVES[hand.minutes], hand.leader
    here = hand.shuffled(Part.GROUND, hand.in_place.objectives, "objectives")[: 1 + (number > 4)]
    theirs = hand.shuffled(Part.GOAL, hand.in_pack.objectives)[: number - 1 - len(here)]
    objectives = [
        written(each, "weight") | {"worth": 1 + (each.weight > 2), "threshold": each.weight}
        for each in (*here, *theirs)
    ]
    objectives[-1]["threshold"] += hand.twist.kind is TwistKind.AMBUSH
    last = {
        "name": "$leader",
        "about": leader.hook[:500],
        "hint": "the heart of it",
        "worth": 3,
        "opposition": [{"name": "$leader", "cp": 2}, {"name": hand.guard.name, "cp": 1}],
        "notes": joined(
            leader.notes,
            leader.success and f"Won: {leader.success}",
            leader.failure and f"Lost: {leader.failure}",
        ),
    }
    return [*objectives, last]


def _twist_rule(hand: PointsHand, objectives: Sequence[Json]) -> str:
    twist = hand.twist
    if twist.who is None:
        return "It is why the die is rolled. Let it colour every high roll."
    if twist.kind is TwistKind.AMBUSH:
        return f"It falls on “{objectives[-2]['name']}”, whose threshold counts it. Say so."
    return f"Then offer them one more ally, from the expected roster: {twist.who.name}. The odds count on it."


def _rosters(hand: PointsHand, objectives: int) -> Json:
    """People and troops by turns, until there is CP enough. A GM's own cast takes the place of most."""
    people = [written(each) for each in hand.shuffled(Part.FORCES, hand.in_pack.roster, "people")]
    troops = [_card(each) for each in hand.allies(len(hand.pack.allies))]
    by_turns = sorted((*enumerate(people), *enumerate(troops)), key=lambda pair: pair[0])
    wanted, roster = (2 if hand.company.has_cast else _MEAN_THRESHOLD + 2) * objectives, list[Json]()
    for unit in {fold(unit["name"]): unit for _, unit in by_turns}.values():
        if sum(each.get("cp", 1) for each in roster) < wanted:
            roster.append(unit)
    twist, expected = hand.twist, list[Json]()
    if twist.who and twist.kind is not TwistKind.AMBUSH:
        status = {"status": "to_recruit"} if twist.kind is TwistKind.TURNCOATS else {}
        expected.append(_card(twist.who) | status)
    return {"roster": roster, "expected_roster": expected or None}


def _card(troop: Troop) -> Json:
    return {"name": troop.name, "cp": min(_cp(troop), 2), "about": troop.about or None}


def _balanced(draft: Json, odds: float) -> tuple[Json, float]:
    """With the die and the thresholds that bring the best teams' chance of winning all nearest to `odds`."""
    cp, solver, best = sum(unit.cp for unit in expected_units(_start(draft))), Solver(), (2.0, 0.0, draft)
    for die, short in _likeliest(len(draft["objectives"]), odds):
        tried = _with_thresholds(draft, cp - max(die) * len(draft["objectives"]) + short)
        tried["die"] = notation(die)
        state = _start(tried)
        chance = best_for(state, expected_units(state), Aim.SWEEP, solver)[0]
        best = min(best, (abs(chance - odds), chance, tried), key=lambda trial: trial[0])
        if best[0] <= NEAR_ENOUGH:
            break
    return best[2], best[1]


def _likeliest(objectives: int, odds: float) -> Iterator[tuple[tuple[int, ...], int]]:
    """Dice, each with how far short of certainty to leave the allies, supposing that CP divide freely."""

    def miss(choice: tuple[tuple[int, ...], int]) -> float:
        die, short = choice
        shares = (short // objectives + (at < short % objectives) for at in range(objectives))
        chance = prod(sum(face <= max(die) - share for face in die) / len(die) for share in shares)
        return max(abs(chance - odds), NEAR_ENOUGH)

    yield from sorted(product(_DICE, range(3 * objectives)), key=miss)[:6]


def _with_thresholds(draft: Json, total: int) -> Json:
    """The thresholds add up to `total`, in proportion to what they were, and each part is at least 1."""
    *others, last = draft["objectives"]
    foes = last.get("opposition") or ()
    weights = [each["threshold"] for each in others] + ([foe["cp"] for foe in foes] or [last["threshold"]])
    shares = (1 + share for share in shared_out(max(total - len(weights), 0), weights))
    others = [each | {"threshold": next(shares)} for each in others]
    last = last | (
        {"opposition": [foe | {"cp": next(shares)} for foe in foes]} if foes else {"threshold": next(shares)}
    )
    return draft | {"objectives": [*others, last]}


def _start(draft: Json) -> State:
    scenario = scenario_from_draft(draft)
    assert isinstance(scenario, ControlPoints)
    return setup(scenario)


DEALER = Dealer(
    in_pack=InPack,
    in_place=InPlace,
    deal=deal,
    lengths=tuple(OBJECTIVES),
    odds=(0.75, 0.5, 0.3, 0.15),
    chance_of="to win every objective, with the best teams",
)

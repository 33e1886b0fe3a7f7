"""Dealing a Flashpoints battle from a pack and a place, with armies that give the odds asked for."""

from collections.abc import Sequence
from functools import partial

from wartable.core.system import Json
from wartable.core.words import listing
from wartable.dealing.dealer import Dealer, Dealt, Waiting
from wartable.dealing.hand import Part, joined
from wartable.systems.flashpoints.dealing.balancing import balanced
from wartable.systems.flashpoints.dealing.battlefield import Battlefield, battlefield
from wartable.systems.flashpoints.dealing.drafting import draft_of_battle
from wartable.systems.flashpoints.dealing.sections import (
    SIZES,
    Aim,
    FieldHand,
    Goal,
    InPack,
    InPlace,
    goal_of,
)
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import with_stock


def deal(hand: FieldHand, waiting: Waiting) -> Dealt:
    goal, field = goal_of(hand), battlefield(hand)
    draft, chance = balanced(partial(draft_of_battle, hand, goal, field), hand.odds, waiting)
    if chance > 0.45:
        outlook = "Your side probably wins, at a price." if chance > 0.55 else "It could go either way."
        draft["without_the_party"] = joined(
            outlook, "This is how it may go wrong.", draft["without_the_party"]
        )
    ours, theirs = (listing(unit["name"] for unit in side["units"]) for side in draft["sides"])
    parts = {
        Part.GOAL: (_in_brief(goal, field), f"It is settled by the end of turn {SIZES[hand.minutes].turns}."),
        Part.GROUND: ("$place", hand.place.about),
        Part.FORCES: ("$friends against $enemy", f"{ours}.\nAgainst them: {theirs}."),
    }
    return Dealt(draft=hand.company.bring(draft), chance=chance, parts=parts)


def _in_brief(goal: Goal, field: Battlefield) -> str:
    verb, _, gate = goal.aim.partition("_")
    if goal.aim is Aim.BEHEAD:
        return "Bring down $leader."
    return (
        f"{verb.title()} {goal.who.name if goal.who else 'the keep' if field.keep and not gate else '$mark'}."
    )


def _of_army(units: Sequence[Json]) -> Json:
    """The abilities that are not stock ones."""
    stock = with_stock((), Ability, "abilities")
    own = {each["name"]: each for unit in units for each in unit.get("abilities", ())}
    abilities = [each for each in own.values() if Ability.model_validate(each) not in stock]
    return {"abilities": abilities} if abilities else {}


DEALER = Dealer(
    in_pack=InPack,
    in_place=InPlace,
    deal=deal,
    lengths=tuple(SIZES),
    odds=(0.6, 0.4, 0.25, 0.1),
    chance_of="to win without the party",
    of_army=_of_army,
    is_slow=True,
)

"""Dealing a Flashpoints battle from a pack and a place, with armies that give the odds asked for."""

import re
from collections.abc import Sequence
from functools import partial

from wartable.core.system import Json
from wartable.core.words import listing
from wartable.dealing.dealer import Dealer, Dealt, Progress
from wartable.dealing.inputs import Part, joined
from wartable.dealing.pack import Veteran
from wartable.systems.flashpoints.dealing.balancing import balanced
from wartable.systems.flashpoints.dealing.battlefield import Battlefield, battlefield
from wartable.systems.flashpoints.dealing.drafting import draft_of_battle
from wartable.systems.flashpoints.dealing.sections import (
    SIZES,
    Aim,
    FieldInputs,
    Goal,
    PackSection,
    PlaceSection,
    goal_of,
)
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import with_stock


def deal(inputs: FieldInputs, progress: Progress) -> Dealt:
    goal, field = goal_of(inputs), battlefield(inputs)
    fixed = {each.name for each in inputs.campaign.veterans}
    draft, chance = balanced(partial(draft_of_battle, inputs, goal, field), inputs.odds, fixed, progress)
    if chance > 0.45:
        outlook = "Your side probably wins, at a price." if chance > 0.55 else "It could go either way."
        draft["without_the_party"] = joined(
            outlook, "This is how it may go wrong.", draft["without_the_party"]
        )
    ours, theirs = (listing(unit["name"] for unit in side["units"]) for side in draft["sides"])
    parts = {
        Part.GOAL: (
            _in_brief(goal, field),
            f"It is settled by the end of turn {SIZES[inputs.minutes].turns}.",
        ),
        Part.GROUND: ("$place", inputs.place.about),
        Part.FORCES: ("$friends against $enemy", f"{ours}.\nAgainst them: {theirs}."),
    }
    return Dealt(draft=inputs.campaign.bring(draft), chance=chance, parts=parts)


def _in_brief(goal: Goal, field: Battlefield) -> str:
    verb, _, gate = goal.aim.partition("_")
    if goal.aim is Aim.BEHEAD:
        return "Bring down $leader."
    what = goal.who.name if goal.who else "the keep" if field.keep and not gate else "$mark"
    return f"{verb.title()} {re.sub('^The ', 'the ', what)}."


def _of_army(units: Sequence[Veteran]) -> Json:
    """The abilities that are not stock ones."""
    stock = with_stock((), Ability, "abilities")
    own = {each["name"]: each for unit in units for each in unit.details.get("abilities", ())}
    abilities = [each for each in own.values() if Ability.model_validate(each) not in stock]
    return {"abilities": abilities} if abilities else {}


DEALER = Dealer(
    pack_section=PackSection,
    place_section=PlaceSection,
    deal=deal,
    lengths=tuple(SIZES),
    odds=(0.6, 0.4, 0.25, 0.1),
    chance_of="to win without the party",
    of_army=_of_army,
    is_slow=True,
)

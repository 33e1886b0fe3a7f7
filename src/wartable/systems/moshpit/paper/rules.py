"""The rules on one page, as this battle plays them."""

from wartable.dice.notation import parse, sizes_in
from wartable.paper.blocks import Block, house_rule, rules_card
from wartable.paper.real_dice import dice_to_bring
from wartable.systems.moshpit.rules.house_rules import RoadAppliesTo, TougherChoice, chance_on_a_die
from wartable.systems.moshpit.rules.state import State
from wartable.systems.moshpit.rules.table import DIE

_TOUGHER = {
    TougherChoice.NO: "",
    TougherChoice.YES: house_rule(
        "After the roll the PCs may take any tougher row. It clears one more encounter."
    ),
    TougherChoice.PER_ROW: house_rule(
        "After the roll the PCs may take any tougher row. It clears one more encounter for each row climbed."
    ),
}


def card(state: State) -> Block:
    rules, extra = state.rules, state.scenario.extra_encounters
    road = rules.road_applies_to if any(opener.road for opener in state.openers) else None
    sections = {
        "The opener": [
            "Offer the openers. Play the one that the party chooses, and count its rounds.",
            "That count is the number of encounters between them and the objective. Only the opener sets it.",
            house_rule(f"Add {extra:+} to that number, which stays at least 1.") * bool(extra),
            house_rule("Add the opener's road to that number, which stays at least 1.")
            * (road in (RoadAppliesTo.COUNT, RoadAppliesTo.BOTH)),
            house_rule(
                f"Divide every fight's rounds by {rules.round_divisor:g}, rounding up, before they count."
                " The clock keeps real rounds."
            )
            * (rules.round_divisor != 1),
        ],
        "Encounters": [
            f"Roll a d{DIE}, add the rounds that the last fight took, and read the table."
            " A total past either end uses the end row. Roll any dice in the row.",
            house_rule("Add the opener's road to every roll.")
            * (road in (RoadAppliesTo.TOUGHNESS, RoadAppliesTo.BOTH)),
            _TOUGHER[rules.tougher_choice],
            "An event takes one round, so an easy fight follows it.",
            "A unique row, once defeated or captured, gives way to the next lower one that is left,"
            " or else the next higher." * any(row.unique for row in state.table.rows),
        ],
        "Each round": [
            "Cross a round off the clock.",
            house_rule(f"Stray fire, {rules.stray_fire}: it hits a random PC, with no attack roll.")
            * bool(rules.stray_fire),
            house_rule(
                f"The objective must be reached by the end of round {rules.deadline}, the opener included."
                " If it is not, you decide what follows."
            )
            * bool(rules.deadline),
        ],
        "Clearing": [
            "An encounter is cleared when it is defeated, evaded, parleyed with or captured.",
            "If the party falls back, nothing is cleared. Its rounds are spent, and add to the next roll.",
        ],
        "The end": [
            "It ends when the PCs are through or dead. If they change their objective, start again from the"
            " openers; the clock runs on."
        ],
        "Dice": dice_to_bring(_die_sizes(state)),
    }
    return rules_card("Moshpit: how it runs", sections)


def _die_sizes(state: State) -> list[int]:
    sizes = [DIE]
    for foe in (*state.openers, *state.table.rows):
        sizes += [*sizes_in(foe.name), *(parse(foe.ransom).sizes if foe.ransom else ())]
    if chance := state.rules.stray_fire:
        strays = state.scenario.stray_table
        sizes += [chance_on_a_die(chance)[1], len(strays), len(state.party) or 1]
        sizes += [size for each in strays for size in sizes_in(each)]
    return sizes

"""The rules on one page, as this battle plays them."""

from wartable.core.words import count
from wartable.paper.blocks import Block, house_rule, rules_card
from wartable.paper.real_dice import dice_to_bring
from wartable.systems.flashpoints.paper.scenes import tables_in_play
from wartable.systems.flashpoints.rules.house_rules import RaiseDeadOn, Resolution, Ties
from wartable.systems.flashpoints.rules.integer.codes import NO_LIMIT
from wartable.systems.flashpoints.rules.integer.dice import HIGH_GROUND, SMALLEST_DIE, die_size
from wartable.systems.flashpoints.rules.integer.losses import LOSS, is_destroyed
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import LEAST_POWER

_TIES = {
    Ties.STALEMATE: "On a tie, nothing happens.",
    Ties.REROLL: house_rule("On a tie, roll again."),
    Ties.BOTH_LOSE: house_rule("On a tie both lose, and nobody gains, advances or retreats."),
}
_RESOLUTIONS = {
    Resolution.SIMULTANEOUS: "Roll every combat with the Power that units had before any. Then add up the"
    " losses, remove the destroyed, and give gains.",
    Resolution.SEQUENTIAL: house_rule(
        "Settle combats one at a time, in your order. Each loss lands at once."
    ),
}


def card(state: State) -> Block:
    rules = state.rules
    sections = {
        "1. Units move": [
            "In any order, each once, up to its Speed. One unit to a hex; through friends,"
            " never through enemies. Entering slow ground ends the move.",
            house_rule("Entering a hex next to an enemy ends the move.")
            if rules.zones_of_control
            else "Anyone may walk past an enemy, or leave a melee.",
            "A unit with a range and no enemy beside it may aim at one target. It needs no line of sight.",
        ],
        "2. Flashpoints": [
            "Every pair of adjacent enemies is a combat, and so is every shot. Roll a flashpoint for each,"
            " in secret.",
            house_rule("Shooting has no flashpoint.") * (not rules.ranged_flashpoints),
            house_rule("A melee keeps its flashpoint until the PCs play it.") * rules.flashpoints_persist,
            house_rule("Roll again for one already played, while others are left.") * rules.avoid_repeats,
        ],
        "3. PCs move": [
            "Mounted 4 hexes, lightly encumbered 3, encumbered 2, morbidly encumbered 1. Terrain binds them;"
            " units do not. A PC on the hex of a unit in melee, or of one that is shot at,"
            " learns its flashpoint.",
            "A hidden unit shows when it fights, or when a PC ends a move on or beside it."
            * any(unit.hidden for unit in state.units.values()),
        ],
        "4. Scenes": [
            "Each PC may join one. Success wins that combat for the unit they help. Failure, or leaving,"
            " loses it.",
            house_rule("The larger the ally's die against the enemy's, the easier the scene.")
            * rules.scene_difficulty,
        ],
        "5. Combat": [
            "In every other combat each unit rolls a die the size of its Power, and the higher roll wins."
            " A unit in several combats rolls its full die in each.",
            f"Standing higher gives +{HIGH_GROUND}. Modifiers add up and change only the die,"
            f" never below a d{SMALLEST_DIE}.",
            house_rule(f"No die is larger than a d{rules.largest_die}.") * bool(rules.largest_die),
            _TIES[rules.ties],
            f"The loser loses {LOSS} Power, and is destroyed if that takes it below {LEAST_POWER}."
            " A shooter is hurt only by a target that can shoot as far.",
            _RESOLUTIONS[rules.resolution],
        ],
        "Afterwards": [
            "A unit that lost may retreat one hex. One that was destroyed may flee to a free hex beside"
            " it, and never fights again.",
            house_rule("Abilities that gain Power do so on any win.")
            if rules.raise_dead_on is RaiseDeadOn.WIN
            else "Abilities that gain Power do so on destroying a unit.",
        ],
        "Victory": [
            "A side wins when no enemy has a fighting unit left."
            f" After {count(state.victory.turn_limit, 'turn')} it is undecided.",
            "This battle's own conditions are on the first sheet." * bool(state.victory.conditions),
        ],
        "Dice": dice_to_bring([*die_sizes(state), *map(len, tables_in_play(state).values())]),
    }
    return rules_card("Flashpoints: a turn", sections)


def die_sizes(state: State) -> set[int]:
    """Every die that a combat may call for, allowing each unit two gains of Power."""
    abilities = {ability for unit in state.units.values() for ability in unit.abilities}
    losses = {LOSS} | {each.inflicts for each in abilities if each.inflicts}
    heights = {state.field.legend[symbol].height for symbol in set("".join(state.field.grid))}
    sizes = set[int]()
    for power, own in {(unit.power, unit.abilities) for unit in state.units.values()}:
        gain = sum(each.gain for each in own)
        powers = {power, power + gain, power + 2 * gain}
        for each in range(max(powers), LEAST_POWER, -1):
            if each in powers:
                powers |= {each - loss for loss in losses if not is_destroyed(each, loss)}
        for by in [*(each.power for each in own), HIGH_GROUND * (len(heights) > 1)]:
            powers |= {each + by for each in powers}
        sizes |= powers
    return {die_size(size, 0, state.rules.largest_die or NO_LIMIT) for size in sizes}

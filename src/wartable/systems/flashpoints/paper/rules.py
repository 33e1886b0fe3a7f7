"""The rules on one page, as this battle plays them."""

from wartable.core.words import count, find
from wartable.paper.blocks import Block, house_rule, rules_card
from wartable.paper.real_dice import dice_to_bring
from wartable.systems.flashpoints.paper.scenes import rolled, tables_in_play
from wartable.systems.flashpoints.paper.timetable import ground_to_come
from wartable.systems.flashpoints.rules.house_rules import RaiseDeadOn, Resolution, Ties
from wartable.systems.flashpoints.rules.integer.codes import NO_LIMIT
from wartable.systems.flashpoints.rules.integer.dice import HIGH_GROUND, SMALLEST_DIE, die_size
from wartable.systems.flashpoints.rules.integer.losses import LOSS, is_destroyed
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.terrain import Terrain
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
    tables, events = tables_in_play(state).values(), state.scenario.events
    rows = [row for table in tables for row in table]
    chance_dice = [event.when.chance.die for event in events if event.when.chance]
    sections = {
        "Events": [
            "As a turn begins, go down the list. Each happens once, when all that it waits for holds."
            * bool(events),
            "A unit arrives on its hex, or the nearest free one, and may move at once."
            * bool(state.arrivals),
            "A unit that withdraws is no loss to its side. A turncoat is."
            * any(event.withdraw or event.turncoats for event in events),
        ],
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
            "A scene with a unit or a place is not rolled: one such combat has it, until it has been played."
            * any(row.is_placed for row in rows),
            house_rule("Shooting has no flashpoint.") * (not rules.ranged_flashpoints),
            house_rule("A melee keeps its flashpoint until the PCs play it.") * rules.flashpoints_persist,
            house_rule("Roll again for one already played, while others are left.") * rules.avoid_repeats,
        ],
        "3. PCs move": [
            "Mounted 4 hexes, lightly encumbered 3, encumbered 2, morbidly encumbered 1. Terrain binds them;"
            " units do not. A PC on the hex of a unit in melee, or of one that is shot at,"
            " learns its flashpoint.",
            "A hidden unit shows when it fights, or when a PC ends a move on or beside it."
            * any(unit.hidden for unit in state.roster.values()),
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
        "Sieges": _siege_rules(state),
        "Victory": [
            "A side wins when no enemy has a fighting unit left."
            f" After {count(state.victory.turn_limit, 'turn')} it is undecided.",
            "This battle's own conditions are on the first sheet." * bool(state.victory.conditions),
        ],
        "Dice": dice_to_bring([*die_sizes(state), *(len(rolled(table)) for table in tables), *chance_dice]),
    }
    return rules_card("Flashpoints: a turn", sections)


def _siege_rules(state: State) -> list[str]:
    has_structures = any(unit.is_structure for unit in state.roster.values())
    has_ramparts = any(each.fortified for each in _terrains(state))
    return [
        "A structure never moves, does no harm, and is not counted in its side’s Power. Friends pass through"
        " it, however slow; enemies, PCs too, cannot. Ordinary shooting cannot hurt it. It leaves rubble."
        * has_structures,
        "A garrison can enter ramparts. Others need to fly, or ladders, which end the move. A PC can always"
        " enter, but an enemy’s ends the move. A unit on one has no melee with an enemy who could not enter"
        " it, though either may shoot." * has_ramparts,
    ]


def _terrains(state: State) -> list[Terrain]:
    return [
        *(state.field.legend[symbol] for symbol in set("".join(state.field.grid))),
        *ground_to_come(state),
    ]


def die_sizes(state: State) -> set[int]:
    """Every die that a combat may call for, allowing each unit two gains of Power."""
    abilities = {ability for unit in state.roster.values() for ability in unit.abilities}
    losses = {LOSS} | {each.inflicts for each in abilities if each.inflicts}
    heights = {each.height for each in _terrains(state)}
    units = {(unit.power, unit.abilities) for unit in state.roster.values()}
    for shift in (shift for event in state.scenario.events for shift in event.power):
        shifted = (find(name, state.roster, "unit") for name in shift.who)
        units |= {(max(unit.power + shift.by, LEAST_POWER), unit.abilities) for unit in shifted}
    sizes = set[int]()
    for power, own in units:
        gain = sum(each.gain for each in own)
        powers = {power, power + gain, power + 2 * gain}
        for each in range(max(powers), LEAST_POWER, -1):
            if each in powers:
                powers |= {each - loss for loss in losses if not is_destroyed(each, loss)}
        for by in [*(each.power for each in own), HIGH_GROUND * (len(heights) > 1)]:
            powers |= {each + by for each in powers}
        sizes |= powers
    return {die_size(size, 0, state.rules.largest_die or NO_LIMIT) for size in sizes}

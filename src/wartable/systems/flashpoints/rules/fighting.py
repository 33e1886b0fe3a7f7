"""Who fights whom, with which die, and for what stakes (F12-F14, F17, F19, F25, F26, F33-F36, G1-G3)."""

from collections.abc import Iterable, Iterator
from itertools import product

from wartable.core.words import agreeing
from wartable.systems.flashpoints.rules.abilities import Ability, CombatKind, Situation
from wartable.systems.flashpoints.rules.combats import Combat, Die, Pair, pair_of
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.integer.codes import KIND_CODES, NO_LIMIT
from wartable.systems.flashpoints.rules.integer.dice import die_size, high_ground
from wartable.systems.flashpoints.rules.integer.losses import USUAL_LOSS, is_exposed, loss_size
from wartable.systems.flashpoints.rules.integer.sieges import can_shoot_at, have_melee
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Unit


def melees_of(state: State, unit: Unit) -> list[Unit]:
    """The enemies beside a unit, but for those that a rampart keeps apart from it."""

    def is_walled_off(one: Unit, other: Unit) -> bool:
        return (ground := state.field[one.place]).fortified and not other.can_enter(ground)

    return [
        enemy
        for enemy in state.enemies_beside(unit)
        if have_melee(
            unit.is_structure + enemy.is_structure, is_walled_off(unit, enemy) or is_walled_off(enemy, unit)
        )
    ]


def why_no_shot(state: State, shooter: Unit, target: Unit) -> str | None:
    if shooter.range < 2:
        return f"{shooter.name} cannot shoot: that takes an ability with a range, such as Ranged."
    for unit in (shooter, target):
        if not unit.is_fighting:
            return f"{agreeing(unit.name, 'is')} out of the fight."
    if not state.are_enemies(shooter, target):
        return f"{target.name} and {shooter.name} are not enemies."
    if not can_shoot_at(shooter.shoots_structures, target.is_structure):
        return f"{target.name} is a structure, which ordinary shooting does not hurt. That takes a catapult."
    if enemies := melees_of(state, shooter):
        return f"{shooter.name} cannot shoot with {enemies[0].name} next to them."
    if (distance := state.field.distance(shooter.place, target.place)) > shooter.range:
        return f"It is {distance} hexes to {target.name}, and {shooter.name} can shoot {shooter.range}."
    return None


def targets_for(state: State, shooter: Unit) -> list[Unit]:
    if shooter.range < 2 or not shooter.is_fighting or melees_of(state, shooter):
        return []
    enemies = (unit for unit in _units_around(state, shooter) if state.are_enemies(shooter, unit))
    near = (unit for unit in enemies if state.field.distance(shooter.place, unit.place) <= shooter.range)
    targets = (unit for unit in near if can_shoot_at(shooter.shoots_structures, unit.is_structure))
    return sorted(targets, key=lambda unit: state.numbers[unit.name])


def _units_around(state: State, shooter: Unit) -> Iterable[Unit]:
    """Those in the square of columns and rows that holds its range, or all if that is quicker."""
    if (2 * shooter.range + 1) ** 2 >= len(state.holders):
        return state.holders.values()
    spans = (range(middle - shooter.range, middle + shooter.range + 1) for middle in shooter.place)
    return filter(None, map(state.holders.get, product(*spans)))  # type: ignore[arg-type]  # a hex is a pair


def clashes(state: State) -> dict[Pair, Combat]:
    """The combats that the units' places and aims give rise to."""
    found: dict[Pair, Combat] = {}
    for unit in state.holders.values():
        for enemy in melees_of(state, unit):
            found.setdefault(
                pair_of(unit.name, enemy.name), Combat((unit.name, enemy.name), CombatKind.MELEE)
            )
    for shooter, target in state.now.targets.items():
        if not why_no_shot(state, state.units[shooter], state.units[target]):
            found.setdefault(pair_of(shooter, target), Combat((shooter, target), CombatKind.SHOOTING))
    return found


def can_be_hurt(state: State, combat: Combat, name: str) -> bool:
    unit, enemy = state.units[name], state.units[combat.other(name)]
    far = 1 if combat.kind is CombatKind.MELEE else state.field.distance(unit.place, enemy.place)
    return is_exposed(KIND_CODES[combat.kind], combat.units.index(name), far, enemy.range)


def scene_hexes(state: State, combat: Combat) -> list[Hex]:
    """Where a PC must stand to reach a combat's flashpoint."""
    if combat.scene is None or combat.result:
        return []
    return [state.units[name].place for name in combat.units if can_be_hurt(state, combat, name)]


def abilities_in_play(state: State, combat: Combat, name: str) -> Iterator[Ability]:
    """The abilities of one of a combat's units whose conditions hold."""
    unit, enemy = state.units[name], state.units[combat.other(name)]
    if unit.abilities:
        situation = Situation(combat.kind, enemy.kinds, state.field[unit.place], state.field[enemy.place])
        yield from (ability for ability in unit.abilities if ability.when.holds(situation))


def die_for(state: State, combat: Combat, name: str) -> Die:
    unit, enemy = state.units[name], state.units[combat.other(name)]
    modifiers = [(each.power, each.name) for each in abilities_in_play(state, combat, name) if each.power]
    if by := high_ground(state.field[unit.place].height, state.field[enemy.place].height):
        modifiers.append((by, "high ground"))
    modifiers += [
        (b.by, b.reason) for b in state.now.bonuses if b.who == name and b.against in (None, enemy.name)
    ]
    total = sum(by for by, _ in modifiers)
    size = die_size(unit.power, total, state.rules.largest_die or NO_LIMIT)
    why = [f"Power {unit.power}", *(f"{by:+} {reason}" for by, reason in modifiers)]
    if size != unit.power + total:
        why.append(f"never below a d{size}" if size > unit.power + total else f"the largest die is a d{size}")
    return Die(size, ", ".join(why))


def dice_for(state: State, combat: Combat) -> tuple[Die, Die]:
    if combat.result:
        return combat.result.dice
    return die_for(state, combat, combat.units[0]), die_for(state, combat, combat.units[1])


def die_gap(state: State, combat: Combat, name: str) -> int:
    """How much larger a unit's die is than its enemy's."""
    first, second = dice_for(state, combat)
    return first.size - second.size if name == combat.units[0] else second.size - first.size


def loss_for(state: State, combat: Combat, loser: str) -> int:
    """The Power that a unit loses if it is beaten in this combat."""
    if not can_be_hurt(state, combat, loser):
        return 0
    abilities = abilities_in_play(state, combat, combat.other(loser))
    inflicted = (each.inflicts for each in abilities if each.inflicts is not None)
    return loss_size(max(inflicted, default=USUAL_LOSS), state.units[combat.other(loser)].is_structure)

"""From results to losses, gains and the right to move (F11, F14, F31, F33-F39, G1)."""

from collections import Counter
from collections.abc import Sequence

from wartable.core.play import Play
from wartable.systems.flashpoints.rules.combats import Combat, Result, SettledBy, pair_of
from wartable.systems.flashpoints.rules.events.combat import (
    CalledOff,
    Destroyed,
    Landed,
    PowerChanged,
    Settled,
    Tied,
)
from wartable.systems.flashpoints.rules.events.overrides import TerrainSet
from wartable.systems.flashpoints.rules.fighting import abilities_in_play, can_be_hurt, dice_for, loss_for
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import RaiseDeadOn, Resolution
from wartable.systems.flashpoints.rules.integer.codes import (
    KIND_CODES,
    TIE,
    TIES_CODES,
    UNSETTLED,
    result_code,
)
from wartable.systems.flashpoints.rules.integer.dice import roll_result
from wartable.systems.flashpoints.rules.integer.losses import (
    earns_gain,
    earns_overrun,
    is_destroyed,
    power_after,
    takes_loss,
)
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Status, Unit


def roll(play: Play[State], combat: Combat, typed: Sequence[int] | None = None) -> None:
    """Roll a combat. Where ties are rerolled the program rolls on, and a typed tie leaves it open."""
    dice, key = dice_for(play.state, combat), pair_of(*combat.units)
    while True:
        purpose = f"combat/{play.state.turn}/{key}/{play.state.now.combats[key].ties}"
        ours, theirs = play.roll([die.size for die in dice], purpose, typed)
        if (result := roll_result(ours, theirs, TIES_CODES[play.state.rules.ties])) != UNSETTLED:
            winner = None if result == TIE else combat.units[result]
            return settle(play, combat, Result(SettledBy.DICE, winner, dice, (ours, theirs)))
        play.emit(Tied(units=combat.units, face=ours))
        if typed:
            return None


def roll_the_rest(play: Play[State]) -> None:
    for key in list(play.state.now.combats):
        combat = play.state.now.combats.get(key)
        if combat and combat.result is None:
            roll(play, combat)


def settle(play: Play[State], combat: Combat, result: Result) -> None:
    play.emit(Settled(units=combat.units, result=result))
    if play.state.rules.resolution is Resolution.SEQUENTIAL:
        land(play)


def land(play: Play[State]) -> None:
    """Take the losses of every settled combat together; then destroy, then gain."""
    before = play.state
    combats = [each for each in before.now.combats.values() if each.result and not each.has_landed]
    losses: Counter[str] = Counter()
    wins: list[tuple[Combat, Unit, Unit]] = []
    for combat in combats:
        result = result_code(combat)
        for place, name in enumerate(combat.units):
            if takes_loss(place, result, TIES_CODES[before.rules.ties]) and can_be_hurt(before, combat, name):
                losses[name] += loss_for(before, combat, name)
                if result != TIE:
                    wins.append((combat, before.units[combat.other(name)], before.units[name]))
    dead = {name for name, loss in losses.items() if is_destroyed(before.units[name].power, loss)}
    standing = [(combat, winner, loser) for combat, winner, loser in wins if winner.name not in dead]
    claims = [
        (winner.name, loser.place)
        for combat, winner, loser in standing
        if earns_overrun(winner.can_advance, KIND_CODES[combat.kind], loser.name in dead)
    ]
    beaten = dict.fromkeys(
        loser.name for _, _, loser in wins if loser.name not in dead and not loser.is_structure
    )
    if combats:
        keys = tuple(pair_of(*combat.units) for combat in combats)
        play.emit(Landed(combats=keys, may_retreat=tuple(beaten), claims=tuple(claims)))
    for name, loss in (+losses).items():
        if power := power_after(before.units[name].power, loss, 0):
            play.emit(PowerChanged(who=name, power=power))
        else:
            destroy(play, before.units[name])
    for combat, victor, loser in standing:
        if earns_gain(before.rules.raise_dead_on is RaiseDeadOn.WIN, loser.name in dead):
            for ability in abilities_in_play(before, combat, victor.name):
                if ability.gain:
                    power = power_after(play.state.units[victor.name].power, 0, ability.gain)
                    play.emit(PowerChanged(who=victor.name, power=power, cause=ability.name))
    for combat in play.state.now.combats.values():
        if combat.result is None and dead.intersection(combat.units):
            play.emit(CalledOff(units=combat.units))


def destroy(play: Play[State], unit: Unit) -> None:
    play.emit(Destroyed(who=unit.name))
    leave_rubble(play, unit)


def leave_rubble(play: Play[State], unit: Unit) -> None:
    """Where a unit stood, if it was a structure."""
    if unit.is_structure and play.state.field[unit.place] != (rubble := play.state.field.rubble):
        play.emit(TerrainSet(at=unit.place, terrain=rubble))


def retreats(state: State, unit: Unit) -> list[Hex]:
    if unit.is_fighting and unit.name in state.now.may_retreat:
        return Pathfinder(state, unit).free_hexes_beside(unit.place)
    return []


def overruns(state: State, unit: Unit) -> list[Hex]:
    claimed = sorted(at for name, at in state.now.claims if name == unit.name and unit.is_fighting)
    return [at for at in claimed if at in Pathfinder(state, unit).free_hexes_beside(unit.place)]


def flights(state: State, unit: Unit) -> list[Hex]:
    if unit.status is Status.DESTROYED and unit.name in state.now.fallen and not unit.is_structure:
        return Pathfinder(state, unit).free_hexes_beside(state.now.fallen[unit.name])
    return []


def safest(state: State, unit: Unit, hexes: Sequence[Hex]) -> Hex:
    """Of some hexes, the one beside the fewest enemies, then the highest, then the farthest from them."""
    enemies = [at for at, other in state.holders.items() if state.are_enemies(unit, other)]

    def safety(at: Hex) -> tuple[int, int, list[int]]:
        distances = sorted(state.field.distance(at, enemy) for enemy in enemies)
        return -distances.count(1), state.field[at].height, distances

    return max(hexes, key=safety)

"""How combats get their flashpoints, and how the PCs come to know them (F4, F25-F29)."""

from wartable.core.play import Play
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.combats import Combat, Scene, SettledBy, pair_of
from wartable.systems.flashpoints.rules.events.combat import CalledOff, CombatArose
from wartable.systems.flashpoints.rules.events.movement import Revealed
from wartable.systems.flashpoints.rules.events.scenes import SceneReached
from wartable.systems.flashpoints.rules.fighting import clashes, scene_hexes
from wartable.systems.flashpoints.rules.integer.codes import KIND_CODES, NOBODY
from wartable.systems.flashpoints.rules.integer.scenes import finds_hidden_unit, has_scene, helped_place
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc


def fix_combats(play: Play[State]) -> None:
    """Bring the turn's combats into line with the field. Those whose losses have landed stay as they are."""
    wanted = clashes(play.state)
    for key, combat in play.state.now.combats.items():
        if not combat.has_landed and (key not in wanted or wanted[key].kind is not combat.kind):
            play.emit(CalledOff(units=combat.units))
    for key, combat in wanted.items():
        for name in combat.units:
            if play.state.units[name].hidden:
                play.emit(Revealed(who=name))
        if key not in play.state.now.combats:
            play.emit(CombatArose(units=combat.units, kind=combat.kind, scene=_scene_for(play, combat)))


def enemy_in(state: State, combat: Combat) -> str:
    """The side whose table a combat uses: the one that the PCs would fight, or else the one listed last."""
    sides = {state.units[name].side for name in combat.units}
    return max(
        reversed([side for side in state.coalitions if side in sides]), key=lambda s: not state.is_partys(s)
    )


def partys_unit_in(state: State, combat: Combat) -> str | None:
    """The unit that the PCs help unless they say otherwise."""
    place = helped_place(*(state.is_partys(state.units[name].side) for name in combat.units))
    return None if place == NOBODY else combat.units[place]


def draw_scene(play: Play[State], combat: Combat) -> Scene:
    state = play.state
    enemy = enemy_in(state, combat)
    table = state.tables[enemy]
    rows = list(range(1, len(table) + 1))
    rows = [row for row in rows if Scene(enemy, row) != combat.scene] or rows
    if state.rules.avoid_repeats:
        rows = [row for row in rows if table[row - 1].called not in state.played] or rows
    draw = combat.draws + (combat.scene is not None)
    (face,) = play.roll([len(rows)], f"flashpoint/{state.turn}/{pair_of(*combat.units)}/{draw}")
    return Scene(enemy, rows[face - 1])


def look_around(play: Play[State], pc: Pc) -> None:
    """A PC who ends a move finds the hidden units on and beside their hex."""
    for unit in play.state.units.values():
        if unit.hidden and unit.at and finds_hidden_unit(play.state.field.distance(unit.at, pc.place)):
            play.emit(Revealed(who=unit.name))
    learn_scenes(play, pc)


def learn_scenes(play: Play[State], pc: Pc) -> None:
    for combat in play.state.now.combats.values():
        if not combat.is_known and has_reached(play.state, pc, combat):
            play.emit(SceneReached(units=combat.units, by=pc.name))


def has_reached(state: State, pc: Pc, combat: Combat) -> bool:
    return pc.can_act and pc.at in scene_hexes(state, combat)


def joined_by(state: State, pc: Pc) -> Combat | None:
    return next((combat for combat in state.now.combats.values() if pc.name in combat.joined), None)


def may_join(state: State, combat: Combat) -> list[str]:
    """The PCs who are at a combat's flashpoint, and have joined none this turn."""
    here = scene_hexes(state, combat)
    return [
        pc.name for pc in state.party.values() if pc.can_act and pc.at in here and not joined_by(state, pc)
    ]


def _scene_for(play: Play[State], combat: Combat) -> Scene | None:
    rules = play.state.rules
    if not has_scene(KIND_CODES[combat.kind], rules.ranged_flashpoints):
        return None
    persists = rules.flashpoints_persist and combat.kind is CombatKind.MELEE
    for last in play.state.last_combats if persists else ():
        was_played = last.result and last.result.by is SettledBy.SCENE
        if set(last.units) == set(combat.units) and last.kind is CombatKind.MELEE and not was_played:
            return last.scene
    return draw_scene(play, combat)

"""How combats get their flashpoints, and how the PCs come to know them (F4, F25-F29)."""

from collections import defaultdict

from wartable.core.play import Play
from wartable.core.words import fold
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.combats import Combat, Pair, Scene, SettledBy, pair_of
from wartable.systems.flashpoints.rules.events.combat import CalledOff, CombatArose
from wartable.systems.flashpoints.rules.events.movement import Revealed
from wartable.systems.flashpoints.rules.events.scenes import SceneReached
from wartable.systems.flashpoints.rules.fighting import can_be_hurt, clashes, scene_hexes
from wartable.systems.flashpoints.rules.integer.codes import KIND_CODES, NOBODY
from wartable.systems.flashpoints.rules.integer.scenes import finds_hidden_unit, has_scene, helped_place
from wartable.systems.flashpoints.rules.scenes import Flashpoint
from wartable.systems.flashpoints.rules.state import RowKey, State
from wartable.systems.flashpoints.rules.units import Pc


def fix_combats(play: Play[State]) -> None:
    """Bring the turn's combats into line with the field. Those whose losses have landed stay as they are."""
    wanted = clashes(play.state)
    for key, combat in play.state.now.combats.items():
        if not combat.has_landed and (key not in wanted or wanted[key].kind is not combat.kind):
            play.emit(CalledOff(units=combat.units))
    placed = _placed_scenes(
        play.state, [each for key, each in wanted.items() if key not in play.state.now.combats]
    )
    for key, combat in wanted.items():
        for name in combat.units:
            if play.state.units[name].hidden:
                play.emit(Revealed(who=name))
        if key not in play.state.now.combats:
            scene = placed.get(combat.units) or _scene_for(play, combat)
            play.emit(CombatArose(units=combat.units, kind=combat.kind, scene=scene))


def enemy_in(state: State, combat: Combat) -> str:
    """The side whose table a combat uses: the one that the PCs would fight, or else the one listed last."""
    sides = sorted((state.units[name].side for name in combat.units), key=list(state.coalitions).index)
    return sides[0] if state.is_partys(sides[1]) and not state.is_partys(sides[0]) else sides[1]


def partys_unit_in(state: State, combat: Combat) -> str | None:
    """The unit that the PCs help unless they say otherwise."""
    place = helped_place(*(state.is_partys(state.units[name].side) for name in combat.units))
    return None if place == NOBODY else combat.units[place]


def draw_scene(play: Play[State], combat: Combat) -> Scene:
    state = play.state
    enemy = enemy_in(state, combat)
    table = state.tables[enemy]
    rows = [row for row in range(1, len(table) + 1) if _can_be_rolled(state, Scene(enemy, row), combat)]
    rows = [row for row in rows if row <= state.own_rows[enemy]] or rows
    rows = [row for row in rows if Scene(enemy, row) != combat.scene] or rows
    if state.rules.avoid_repeats:
        rows = [row for row in rows if table[row - 1].called not in state.played] or rows
    draw = combat.draws + (combat.scene is not None)
    (face,) = play.roll([len(rows)], f"flashpoint/{state.turn}/{pair_of(*combat.units)}/{draw}")
    return Scene(enemy, rows[face - 1])


def _is_spent(state: State, scene: Scene) -> bool:
    """For a row that comes up once: whether it has been played, or another combat has it."""
    key, dealt = state.key_of(scene), {each.scene for each in state.now.combats.values() if each.scene}
    return key in state.rows_played or key in map(state.key_of, dealt)


def _can_be_rolled(state: State, scene: Scene, combat: Combat) -> bool:
    row = state.flashpoint_of(scene)
    return row.suits(combat.kind) and not row.is_placed and not (row.once and _is_spent(state, scene))


def _placed_scenes(state: State, combats: list[Combat]) -> dict[Pair, Scene]:
    """One of the new combats for each row that has a unit or a place, and has yet to be played."""
    waiting = {
        side: [
            Scene(side, number)
            for number, row in enumerate(table, 1)
            if row.is_placed and not _is_spent(state, Scene(side, number))
        ]
        for side, table in state.tables.items()
    }
    if not any(waiting.values()):
        return {}
    choices: dict[RowKey, dict[Pair, Scene]] = defaultdict(dict)
    # The party's combats come first, and melees before shots.
    for combat in sorted(combats, key=lambda each: not partys_unit_in(state, each)):
        sides = dict.fromkeys([enemy_in(state, combat), *(state.units[name].side for name in combat.units)])
        for scene in (scene for side in sides for scene in waiting[side]):
            if _belongs_to(state, state.flashpoint_of(scene), combat):
                choices[state.key_of(scene)].setdefault(combat.units, scene)
    placed: dict[Pair, Scene] = {}
    # A row with few combats to choose from chooses first.
    for scenes in sorted(choices.values(), key=len):
        if free := next((pair for pair in scenes if pair not in placed), None):
            placed[free] = scenes[free]
    return placed


def _belongs_to(state: State, row: Flashpoint, combat: Combat) -> bool:
    hexes = (state.units[name].at for name in combat.units if can_be_hurt(state, combat, name))
    return (
        has_scene(KIND_CODES[combat.kind], state.rules.ranged_flashpoints)
        and row.suits(combat.kind)
        and (not row.with_unit or fold(row.with_unit) in map(fold, combat.units))
        and (not row.at or any(at in row.at for at in hexes))
    )


def look_around(play: Play[State], pc: Pc) -> None:
    """A PC who ends a move finds the hidden units on and beside their hex."""
    for unit in play.state.units.values():
        if unit.hidden and unit.at and finds_hidden_unit(play.state.field.distance(unit.at, pc.place)):
            play.emit(Revealed(who=unit.name))
    learn_scenes(play, pc)


def learn_scenes(play: Play[State], pc: Pc) -> None:
    for combat in play.state.now.combats.values():
        if not combat.is_known and pc.can_act and pc.at in scene_hexes(play.state, combat):
            play.emit(SceneReached(units=combat.units, by=pc.name))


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
    if persists and (last := play.state.last_combats.get(pair_of(*combat.units))):
        was_played = last.result and last.result.by is SettledBy.SCENE
        goes_on = last.kind is CombatKind.MELEE and not was_played
        if goes_on and last.scene and _can_be_rolled(play.state, last.scene, combat):
            return last.scene
    return draw_scene(play, combat)

"""Builds the players' view from a list of what they may see, and the GM's by adding to that."""

from wartable.core.model import COLORS
from wartable.foes.views import gm_fights, players_fights
from wartable.systems.flashpoints.rules import view_types as types
from wartable.systems.flashpoints.rules.combat_odds import CombatOdds
from wartable.systems.flashpoints.rules.combats import Combat, SettledBy
from wartable.systems.flashpoints.rules.event_views import gm_events, players_events
from wartable.systems.flashpoints.rules.field import Label
from wartable.systems.flashpoints.rules.fighting import die_gap, scene_hexes, why_no_shot
from wartable.systems.flashpoints.rules.fights import FIGHTS
from wartable.systems.flashpoints.rules.flashpoints import may_join, partys_unit_in
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.judging import breaking_point, strength
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenes import Flashpoint
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.units import Mover, Pc, Unit


def players_view(state: State) -> types.PlayersView:
    odds = CombatOdds(state)
    return {
        **_battle(state, with_secrets=False),
        **players_fights(FIGHTS, state),
        "sides": [_side(state, side) for side in state.known_sides],
        "units": [_unit(state, unit) for unit in state.units.values() if not unit.hidden],
        "party": [_pc(state, pc) for pc in state.party.values()],
        "events": players_events(state),
        "combats": [_players_combat(state, combat, odds) for combat in state.now.combats.values()],
    }


def gm_view(state: State) -> types.GmView:
    odds = CombatOdds(state)
    lessons = {(each.turn, each.phase): each.text for each in state.scenario.lessons}
    return {
        **_battle(state, with_secrets=True),
        **gm_fights(FIGHTS, state),
        "ending": state.ending or None,
        "lesson": lessons.get((state.turn, state.phase), lessons.get((None, state.phase))),
        "house_rules": state.rules.model_dump(mode="json"),
        "turn_limit": state.victory.turn_limit,
        "victory": [condition.in_words for condition in state.victory.conditions],
        "aims": [
            {"holds": list(map(str, each.holds)), "turn": each.turn or each.survives_until}
            for each in state.victory.conditions
        ],
        "sides": [_gm_side(state, side.name, side.notes) for side in state.scenario.sides],
        "units": [_gm_unit(state, unit) for unit in state.units.values()],
        "party": [{**_pc(state, pc), "notes": pc.notes} for pc in state.party.values()],
        "events": gm_events(state),
        "combats": [_gm_combat(state, combat, odds) for combat in state.now.combats.values()],
    }


def side_color(state: State, name: str) -> str:
    """The colour that a side asks for, or else the first that no other has."""
    spare = (color for color in COLORS.values() if all(side.color != color for side in state.scenario.sides))
    return {side.name: side.color or next(spare) for side in state.scenario.sides}[name]


def orders_view(orders: Orders) -> list[types.OrderView]:
    return [
        {"order": each.verb.value, "at": _hex(each.at), "unit": each.unit, "until": each.until}
        for each in orders.stages
    ]


def _hex(at: Hex | None) -> str | None:
    return str(at) if at else None


def _battle(state: State, *, with_secrets: bool) -> types.BattleFields:
    return {
        "pitch": state.scenario.pitch,
        "phase": state.phase.value,
        "turn": state.turn,
        "winners": None if state.winners is None else list(state.winners),
        "scale": {"hex": state.scenario.scale.hex, "turn": state.scenario.scale.turn},
        "map": _map(state, with_secrets),
    }


def _map(state: State, with_secrets: bool) -> types.MapView:
    field, used, own = state.field, set("".join(state.field.grid)), state.scenario.map.picture
    labels = [label for label in state.scenario.map.labels if with_secrets or not label.hidden]
    return {
        "hexes": field.geometry.hexes.value,
        "shifted": field.geometry.shifted.value,
        "grid": list(field.grid),
        "legend": {key: _terrain(each, with_secrets) for key, each in field.legend.items() if key in used},
        "labels": [_label(label, with_secrets) for label in labels],
        "picture": {"name": own.name, "width": own.width, "x": own.x, "y": own.y} if own else None,
    }


def _terrain(terrain: Terrain, with_secrets: bool) -> types.TerrainView:
    view: types.TerrainView = {
        "name": terrain.name,
        "slow": terrain.slow,
        "height": terrain.height,
        "impassable": terrain.impassable,
        "fortified": terrain.fortified,
        "hole": terrain.hole,
        "color": terrain.color,
        "look": terrain.drawn_as.value,
        "effects": terrain.effects,
    }
    return {**view, "notes": terrain.notes} if with_secrets else view


def _label(label: Label, with_secrets: bool) -> types.LabelView:
    view: types.LabelView = {"name": label.name, "at": str(label.at)}
    return {**view, "hidden": label.hidden, "notes": label.notes} if with_secrets else view


def _side(state: State, name: str) -> types.SideView:
    power, start_power = strength(state, name, with_hidden=False)
    return {
        "name": name,
        "color": side_color(state, name),
        "pattern": list(state.coalitions).index(name),
        "party": state.is_partys(name),
        "power": power,
        "start_power": start_power,
        "broken": name in state.broken,
        "garrison": name in state.muster.garrisons,
    }


def _gm_side(state: State, name: str, notes: str) -> types.GmSideView:
    power, start_power = strength(state, name)
    return {
        **_side(state, name),
        "power": power,
        "start_power": start_power,
        "breaks_at": breaking_point(state, name),
        "allies": [side for side in state.coalitions if side in state.coalitions[name] - {name}],
        "notes": notes,
    }


def _mover(mover: Mover) -> types.MoverView:
    return {"name": mover.name, "at": _hex(mover.at), "abilities": [each.name for each in mover.abilities]}


def _unit(state: State, unit: Unit) -> types.UnitView:
    return {
        **_mover(unit),
        "side": unit.side,
        "type": unit.type,
        "emblem": unit.emblem.value,
        "power": unit.power,
        "start_power": unit.start_power,
        "speed": unit.speed,
        "status": unit.status.value,
        "structure": unit.is_structure,
        "climbs": unit.climbs,
        "fell_at": _hex(state.now.fallen.get(unit.name)),
    }


def _gm_unit(state: State, unit: Unit) -> types.GmUnitView:
    target = state.now.targets.get(unit.name)
    lapsed = target and state.phase is Phase.UNIT_MOVEMENT and why_no_shot(state, unit, state.units[target])
    return {
        **_unit(state, unit),
        "tags": list(unit.tags),
        "hidden": unit.hidden,
        "orders": str(unit.orders),
        "plan": orders_view(unit.orders),
        "notes": unit.notes,
        "moved": unit.name in state.now.moved,
        "target": None if lapsed else target,
    }


def _pc(state: State, pc: Pc) -> types.PcView:
    moved = pc.name in state.now.pcs_moved
    return {**_mover(pc), "load": pc.load.value, "speed": pc.speed, "down": pc.down, "moved": moved}


def _combat(state: State, combat: Combat, odds: CombatOdds) -> types.CombatFields:
    dice, result = odds.dice[combat.units], combat.result
    return {
        "units": list(combat.units),
        "kind": combat.kind.value,
        "die_sizes": [die.size for die in dice],
        "reasons": [die.why for die in dice],
        "stakes": [odds.stake(combat, name) for name in combat.units],
        "destroyed_if_it_loses": [odds.is_destroyed_by_loss(combat, name) for name in combat.units],
        "flashpoint_at": list(map(str, scene_hexes(state, combat))),
        "may_join": may_join(state, combat),
        "joined": list(combat.joined),
        "declined": list(combat.declined),
        "helping": combat.helping or partys_unit_in(state, combat),
        "result": {"by": result.by.value, "winner": result.winner, "dice": list(result.faces)}
        if result
        else None,
    }


def _players_combat(state: State, combat: Combat, odds: CombatOdds) -> types.CombatView:
    flashpoint = state.flashpoint(combat) if combat.is_known else None
    scene = _scene(state, combat, flashpoint) if flashpoint else None
    return {**_combat(state, combat, odds), "scene": scene}


def _gm_combat(state: State, combat: Combat, odds: CombatOdds) -> types.GmCombatView:
    win, tie, loss = map(float, odds.of(combat))
    return {
        **_combat(state, combat, odds),
        "scene": _gm_scene(state, combat),
        "odds": {"win": win, "tie": tie, "loss": loss},
        "doom_elsewhere": [odds.chance_destroyed_elsewhere(combat, name) for name in combat.units],
        "warning": _warning(combat),
    }


def _scene(state: State, combat: Combat, flashpoint: Flashpoint) -> types.SceneView:
    was_played = combat.result and combat.result.by is SettledBy.SCENE
    was_won = combat.result and combat.result.winner == combat.helping
    return {
        "name": flashpoint.called,
        "hook": flashpoint.hook,
        "goal": flashpoint.goal,
        "rounds": flashpoint.rounds,
        "round": combat.round,
        "difficulty": _difficulty(state, combat),
        "outcome": (flashpoint.success if was_won else flashpoint.failure) if was_played else None,
    }


def _gm_scene(state: State, combat: Combat) -> types.GmSceneView | None:
    if combat.scene is None:
        return None
    flashpoint = state.flashpoint_of(combat.scene)
    return {
        **_scene(state, combat, flashpoint),
        "success": flashpoint.success,
        "failure": flashpoint.failure,
        "notes": flashpoint.notes,
        "side": combat.scene.enemy,
        "row": combat.scene.row,
        "known": combat.is_known,
    }


def _difficulty(state: State, combat: Combat) -> types.Difficulty | None:
    """F32, for the unit that the PCs would help."""
    helping = combat.helping or partys_unit_in(state, combat)
    if not state.rules.scene_difficulty or helping is None:
        return None
    gap = die_gap(state, combat, helping)
    if abs(gap) >= 4:
        return "much easier" if gap > 0 else "much harder"
    return "easier" if gap > 0 else "harder" if gap else "even"


def _warning(combat: Combat) -> str | None:
    """F30."""
    if combat.awaits_scene and not 2 <= len(combat.joined) <= 8:
        return f"A scene suits two to eight characters, and this one has {len(combat.joined)}."
    return None

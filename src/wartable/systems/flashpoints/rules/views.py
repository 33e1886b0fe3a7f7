"""What the players see, listed part by part, and what the GM sees besides."""

from wartable.core.model import COLORS
from wartable.core.system import Json
from wartable.systems.flashpoints.rules.combat_odds import Prospects
from wartable.systems.flashpoints.rules.combats import Combat, SettledBy
from wartable.systems.flashpoints.rules.fighting import scene_hexes, why_no_shot
from wartable.systems.flashpoints.rules.flashpoints import may_join, partys_unit_in
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.judging import breaking_point, strength
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Mover, Pc, Unit


def players_view(state: State) -> Json:
    prospects = Prospects(state)
    return {
        **_battle(state),
        "map": _map(state, with_secrets=False),
        "sides": [_side(state, side) for side in state.known_sides],
        "units": [_unit(state, unit) for unit in state.units.values() if not unit.hidden],
        "party": [_pc(state, pc) for pc in state.party.values()],
        "combats": [_combat(state, combat, prospects) for combat in state.now.combats.values()],
    }


def gm_view(state: State) -> Json:
    prospects = Prospects(state)
    lessons = {(each.turn, each.phase): each.text for each in state.scenario.lessons}
    return {
        **_battle(state),
        "ending": state.ending or None,
        "lesson": lessons.get((state.turn, state.phase), lessons.get((None, state.phase))),
        "house_rules": state.rules.model_dump(mode="json"),
        "turn_limit": state.victory.turn_limit,
        "victory": [condition.in_words for condition in state.victory.conditions],
        "map": _map(state, with_secrets=True),
        "sides": [_gm_side(state, side.name) | {"notes": side.notes} for side in state.scenario.sides],
        "units": [_gm_unit(state, unit) for unit in state.units.values()],
        "party": [_pc(state, pc) | {"notes": pc.notes} for pc in state.party.values()],
        "combats": [_gm_combat(state, combat, prospects) for combat in state.now.combats.values()],
    }


def side_color(state: State, name: str) -> str:
    """The colour that a side asks for, or else the first that no other has."""
    spare = (color for color in COLORS.values() if all(side.color != color for side in state.scenario.sides))
    return {side.name: side.color or next(spare) for side in state.scenario.sides}[name]


def _hex(at: Hex | None) -> str | None:
    return str(at) if at else None


def _battle(state: State) -> Json:
    return {
        "phase": state.phase.value,
        "turn": state.turn,
        "winners": None if state.winners is None else list(state.winners),
        "scale": {"hex": state.scenario.scale.hex, "turn": state.scenario.scale.turn},
    }


def _map(state: State, *, with_secrets: bool) -> Json:
    field, used = state.field, set("".join(state.field.grid))
    legend = {
        symbol: each.model_dump(
            mode="json", include={"name", "slow", "height", "impassable", "hole", "color"}
        )
        | {"look": each.drawn_as.value, "effects": each.effects}
        | ({"notes": each.notes} if with_secrets else {})
        for symbol, each in field.legend.items()
        if symbol in used
    }
    labels = [
        {"name": label.name, "at": str(label.at)}
        | ({"hidden": label.hidden, "notes": label.notes} if with_secrets else {})
        for label in state.scenario.map.labels
        if with_secrets or not label.hidden
    ]
    shape = {"hexes": field.geometry.hexes.value, "shifted": field.geometry.shifted.value}
    picture = state.scenario.map.picture and state.scenario.map.picture.model_dump()
    return {**shape, "grid": list(field.grid), "legend": legend, "labels": labels, "picture": picture}


def _side(state: State, name: str) -> Json:
    seen = [unit for unit in state.units.values() if unit.side == name and not unit.hidden]
    return {
        "name": name,
        "color": side_color(state, name),
        "pattern": list(state.coalitions).index(name),
        "party": state.is_partys(name),
        "power": sum(unit.power for unit in seen),
        "start_power": sum(unit.start_power for unit in seen),
        "broken": name in state.broken,
    }


def _gm_side(state: State, name: str) -> Json:
    power, start_power = strength(state, name)
    allies = [side for side in state.coalitions if side in state.coalitions[name] - {name}]
    secrets = {"power": power, "start_power": start_power, "breaks_at": breaking_point(state, name)}
    return {**_side(state, name), **secrets, "allies": allies}


def _mover(mover: Mover) -> Json:
    return {"name": mover.name, "at": _hex(mover.at), "abilities": [each.name for each in mover.abilities]}


def _unit(state: State, unit: Unit) -> Json:
    return {
        **_mover(unit),
        "side": unit.side,
        "type": unit.type,
        "emblem": unit.emblem.value,
        "power": unit.power,
        "start_power": unit.start_power,
        "speed": unit.speed,
        "status": unit.status.value,
        "fell_at": _hex(state.now.fallen.get(unit.name)),
    }


def _gm_unit(state: State, unit: Unit) -> Json:
    target = state.now.targets.get(unit.name)
    lapsed = target and state.phase is Phase.UNIT_MOVEMENT and why_no_shot(state, unit, state.units[target])
    return {
        **_unit(state, unit),
        "tags": list(unit.tags),
        "hidden": unit.hidden,
        "orders": str(unit.orders),
        "plan": unit.orders.as_json(),
        "notes": unit.notes,
        "moved": unit.name in state.now.moved,
        "target": None if lapsed else target,
    }


def _pc(state: State, pc: Pc) -> Json:
    moved = pc.name in state.now.pcs_moved
    return {**_mover(pc), "load": pc.load.value, "speed": pc.speed, "down": pc.down, "moved": moved}


def _combat(state: State, combat: Combat, prospects: Prospects) -> Json:
    dice, result = prospects.dice[combat.units], combat.result
    return {
        "units": list(combat.units),
        "kind": combat.kind.value,
        "die_sizes": [die.size for die in dice],
        "reasons": [die.why for die in dice],
        "stakes": [prospects.stake(combat, name) for name in combat.units],
        "destroyed_if_it_loses": [prospects.is_mortal(combat, name) for name in combat.units],
        "flashpoint_at": list(map(str, scene_hexes(state, combat))),
        "scene": _scene(state, combat, prospects) if combat.is_known else None,
        "may_join": may_join(state, combat),
        "joined": list(combat.joined),
        "declined": list(combat.declined),
        "helping": combat.helping or partys_unit_in(state, combat),
        "result": result and {"by": result.by.value, "winner": result.winner, "dice": list(result.faces)},
    }


def _scene(state: State, combat: Combat, prospects: Prospects) -> Json | None:
    if (flashpoint := state.flashpoint(combat)) is None:
        return None
    was_played = combat.result and combat.result.by is SettledBy.SCENE
    was_won = combat.result and combat.result.winner == combat.helping
    return {
        "name": flashpoint.called,
        "hook": flashpoint.hook,
        "goal": flashpoint.goal,
        "rounds": flashpoint.rounds,
        "round": combat.round,
        "difficulty": _difficulty(state, combat, prospects),
        "outcome": (flashpoint.success if was_won else flashpoint.failure) if was_played else None,
    }


def _difficulty(state: State, combat: Combat, prospects: Prospects) -> str | None:
    """F32, for the unit that the PCs would help."""
    helping = combat.helping or partys_unit_in(state, combat)
    if not state.rules.scene_difficulty or helping is None:
        return None
    sizes = {name: die.size for name, die in zip(combat.units, prospects.dice[combat.units], strict=True)}
    gap = sizes[helping] - sizes[combat.other(helping)]
    return f"{'much ' * (abs(gap) >= 4)}{'easier' if gap > 0 else 'harder'}" if gap else "even"


def _gm_combat(state: State, combat: Combat, prospects: Prospects) -> Json:
    view = _combat(state, combat, prospects)
    if combat.scene and (flashpoint := state.flashpoint(combat)):
        secrets = {"success": flashpoint.success, "failure": flashpoint.failure, "notes": flashpoint.notes}
        table = {"side": combat.scene.enemy, "row": combat.scene.row, "known": combat.is_known}
        view["scene"] = {**(_scene(state, combat, prospects) or {}), **secrets, **table}
    return {
        **view,
        "odds": prospects.odds(combat).as_floats(),
        "doom_elsewhere": [prospects.doom_elsewhere(combat, name) for name in combat.units],
        "warning": _warning(combat),
    }


def _warning(combat: Combat) -> str | None:
    """F30."""
    if combat.awaits_scene and not 2 <= len(combat.joined) <= 8:
        return f"A scene suits two to eight characters, and this one has {len(combat.joined)}."
    return None

"""The fights of the scenes that PCs have joined (S1, S7)."""

from wartable.foes.fight import Plan, Wanted
from wartable.foes.keys import Danger
from wartable.foes.names import is_plural
from wartable.foes.rules import FightRules
from wartable.foes.situation import Ending, Situation
from wartable.systems.flashpoints.rules.combats import Combat, SettledBy
from wartable.systems.flashpoints.rules.fighting import die_gap, loss_for
from wartable.systems.flashpoints.rules.integer.losses import is_destroyed
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenes import Flashpoint
from wartable.systems.flashpoints.rules.state import State


def plan_of(flashpoint: Flashpoint, enemy: str) -> Plan:
    """One that gives no foes has a band of the enemy unit."""
    if flashpoint.foes is None:
        name = enemy.removeprefix("The ") if is_plural(enemy) else "Enemy soldiers"
        foes: tuple[Wanted, ...] = (Wanted(name=name, band=True),)
    else:
        foes = tuple(map(Wanted.of, flashpoint.foes))
    return Plan(scene=flashpoint.name, foes=foes, danger=flashpoint.danger or Danger.FAIR)


def danger_of(state: State, combat: Combat, flashpoint: Flashpoint) -> Danger:
    """With `scene_difficulty`, a step easier or harder if the two dice differ (F32)."""
    danger = flashpoint.danger or Danger.FAIR
    if not state.rules.scene_difficulty or not combat.helping:
        return danger
    gap = die_gap(state, combat, combat.helping)
    return Danger.at(danger.step + (gap < 0) - (gap > 0))


def fight_id(state: State, combat: Combat) -> str:
    return f"{combat}, turn {state.turn}" + (f", draw {combat.draws + 1}" if combat.draws else "")


def _situations(state: State) -> list[Situation]:
    return [
        _situation(state, combat, flashpoint, combat.helping)
        for combat in (state.now.combats.values() if state.phase is Phase.SCENES else ())
        if combat.awaits_scene and combat.helping and (flashpoint := state.flashpoint(combat))
    ]


def _situation(state: State, combat: Combat, flashpoint: Flashpoint, helping: str) -> Situation:
    enemy, units = combat.other(helping), list(combat.units)
    there = tuple(name for name in combat.joined if name not in combat.declined)
    up = tuple(name for name in there if not state.party[name].down)
    assert combat.scene
    scene, danger = f"{combat.scene.enemy}/{combat.scene.row}", danger_of(state, combat, flashpoint)

    def ending(result: str, loser: str, story: str) -> Ending:
        loss = loss_for(state, combat, loser)
        fatal = ", and that is the end of them" * is_destroyed(state.units[loser].power, loss)
        effect = f"takes {loss} Power from {loser}{fatal}" if loss else f"costs {loser} nothing"
        return Ending(
            {"do": "scene", "combat": units, "result": result}, f"{result.title()} {effect}.", story
        )

    return Situation(
        id=fight_id(state, combat),
        name=flashpoint.called,
        title=flashpoint.called,
        plan=plan_of(flashpoint, enemy).model_copy(update={"scene": scene, "danger": danger}),
        keys=flashpoint,
        pcs=up or there,
        is_party_down=not up,
        round=combat.round + 1,
        rounds=flashpoint.rounds,
        read_aloud=flashpoint.hook,
        goal=flashpoint.goal,
        notes=flashpoint.notes,
        next_round={"do": "count_round", "combat": units},
        success=ending("success", enemy, flashpoint.success),
        failure=ending("failure", helping, flashpoint.failure),
    )


def _was_won(state: State, fight: str) -> bool:
    return any(
        fight_id(state, combat) == fight and result.by is SettledBy.SCENE and result.winner == combat.helping
        for combat in state.now.combats.values()
        if (result := combat.result)
    )


FIGHTS = FightRules[State](_situations, _was_won)

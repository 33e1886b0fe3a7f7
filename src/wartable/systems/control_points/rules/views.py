"""What the GM sees, and what the players see. The GM's view adds to the players', never the reverse."""

from wartable.core.system import Pending
from wartable.core.words import count, fold, listing
from wartable.foes.rules import NO_FIGHTS
from wartable.foes.views import gm_fights, players_fights
from wartable.systems.control_points.rules.die import describe, notation
from wartable.systems.control_points.rules.hints import hint_for
from wartable.systems.control_points.rules.remembering import face_down, might_be
from wartable.systems.control_points.rules.revealing import Roll
from wartable.systems.control_points.rules.roster import Recruit
from wartable.systems.control_points.rules.scenario import Status, Thresholds, Unit
from wartable.systems.control_points.rules.state import Phase, State
from wartable.systems.control_points.rules.teams import Lock
from wartable.systems.control_points.rules.view_types import (
    CardView,
    DieView,
    GmCardView,
    GmObjectiveView,
    GmView,
    ObjectiveView,
    PlayersView,
)


def players_view(state: State) -> PlayersView:
    return {
        "phase": state.phase,
        "die": _die(state.die),
        "thresholds": state.thresholds,
        "objectives": [_objective(state, name) for name in state.objectives],
        "roster": [_card(state, unit) for unit in state.units.values()],
        "proposals": [{"name": each.name, "about": each.about, "by": each.by} for each in state.proposals],
        "has_cast": bool(state.cast),
        "remembered": [{"name": name, "by": by} for name, by in state.remembered.items()],
        "party": [{"name": name} for name in state.party],
        "revealed": list(state.reveals),
        "won": [objective.name for objective in state.won],
        "worth_won": sum(objective.worth for objective in state.won),
        "worth": sum(objective.worth for objective in state.objectives.values()),
        **players_fights(NO_FIGHTS, state),
    }


def gm_view(state: State) -> GmView:
    return {
        **players_view(state),
        **gm_fights(NO_FIGHTS, state),
        "objectives": [_gm_objective(state, name) for name in state.objectives],
        "roster": [_gm_card(state, unit) for unit in state.units.values()],
        "proposals": [
            {"name": each.name, "about": each.about, "by": each.by, "might_be": might_be(state, each.name)}
            for each in state.proposals
        ],
        "expected_roster": [_gm_card(state, unit) for unit in state.still_expected],
        "feel": state.feel,
        "bands": {"failure": state.bands.failure, "disaster": state.bands.disaster},
    }


def _die(faces: tuple[int, ...]) -> DieView:
    return {"written": notation(faces), "words": describe(faces), "faces": list(faces)}


def _card(state: State, unit: Unit) -> CardView:
    return {
        "name": unit.name,
        "cp": unit.cp,
        "about": unit.about,
        "portrait": unit.portrait or None,
        "resource": unit.resource,
        "status": unit.status,
        "fate": state.fates.get(unit.name),
        "team": unit.team,
        "tied_to": list(unit.tied_to),
        "barred_from": list(unit.barred_from),
    }


def _gm_card(state: State, unit: Unit) -> GmCardView:
    member = state.cast.get(fold(unit.name))
    return {
        **_card(state, unit),
        "notes": unit.notes,
        "also_called": list(member.also_called) if member else [],
        "face_down": member is not None and unit.name not in state.units,
    }


def _objective(state: State, name: str) -> ObjectiveView:
    objective, reveal = state.objectives[name], state.reveals.get(name)
    is_shown = reveal is not None or state.thresholds is Thresholds.SHOWN
    return {
        "name": name,
        "about": objective.about,
        "worth": objective.worth,
        "die": _die(state.die_for(name)),
        "team": [unit.name for unit in state.team(name)],
        "bonuses": [{"cp": bonus.cp, "why": bonus.why} for bonus in state.bonuses.get(name, ())],
        "cp": state.cp(name),
        "hint": hint_for(state, name) if state.thresholds is Thresholds.HINTED else None,
        "threshold": state.threshold(name) if is_shown else None,
        "range": _range(state, name) if is_shown else None,
        "opposition": [{"name": e.name, "cp": e.cp} for e in objective.opposition] if is_shown else None,
        "face": reveal.face if reveal else None,
        "added": reveal.added if reveal else None,
        "margin": reveal.margin if reveal else None,
        "band": reveal.band if reveal else None,
        "result": reveal.result if reveal else None,
        "won": reveal.result.is_won if reveal else None,
        "last_word": reveal.last_word if reveal else None,
        "prompt": reveal.prompt if reveal else None,
    }


def _range(state: State, name: str) -> list[int]:
    finals = state.final_thresholds(name)
    return [min(finals), max(finals)]


def _gm_objective(state: State, name: str) -> GmObjectiveView:
    objective, reveal = state.objectives[name], state.reveals.get(name)
    return {
        **_objective(state, name),
        "threshold": state.threshold(name),
        "range": _range(state, name),
        "opposition": [{"name": foe.name, "cp": foe.cp, "notes": foe.notes} for foe in objective.opposition],
        "notes": objective.notes,
        "setback": (reveal.setback or None) if reveal else None,
    }


def pending(state: State) -> Pending:
    if state.phase is Phase.OVER:
        won = f"{len(state.won)} of {count(len(state.objectives), 'objective')} won"
        return Pending(f"It is over: {won}. You may still rule on any result.")
    if state.phase is Phase.REVEALING:
        left = [name for name in state.objectives if name not in state.reveals]
        text = f"{count(len(left), 'objective')} left to reveal, in any order."
        return Pending(text, f"Reveal {left[0]}", Roll(objective=left[0]))
    if recruits := state.pencilled_recruits:
        text = f"{listing(recruits)} must be won over or dropped before the lock."
        return Pending(text, f"Won over: {recruits[0]}", Recruit(who=recruits[0]))
    idle = sum(unit.team is None and unit.status is Status.AVAILABLE for unit in state.units.values())
    empty = [name for name in state.objectives if not state.team(name)]
    needed = sum(min(state.final_thresholds(name)) for name in state.objectives)
    if state.proposals:
        text = f"Rule on {count(len(state.proposals), 'proposal')} from the players."
    elif not state.units:
        text = f"Announce {describe(state.die)}, then ask the players whom they can call on."
    elif len(empty) == len(state.objectives):
        text = f"Announce {describe(state.die)}, then let the players make their teams."
    elif idle:
        text = f"The players have {count(idle, 'ally', 'allies')} left to send."
    elif needed > sum(map(state.cp, state.objectives)) and (unmet := sum(e.cp for _, e in face_down(state))):
        text = f"{unmet} CP still lie face down. Turn those cards over, or tune the thresholds without them."
    elif empty:
        text = f"Nobody is going to {listing(empty, 'or')}. An objective with no team fails."
    else:
        text = "Every team is made. Lock them when the players are sure."
    return Pending(text, "Lock the teams", Lock())


def progress(state: State) -> str:
    if state.phase is Phase.ASSIGNING:
        return "Making teams"
    if state.phase is Phase.REVEALING:
        return f"{len(state.reveals)} of {len(state.objectives)} revealed"
    return f"{len(state.won)} of {len(state.objectives)} won"

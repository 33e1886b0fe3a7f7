"""Control Points among other battles: its objectives played out (W2), and what it hands on (W3)."""

from collections.abc import Iterator

from wartable.core.links import Force, Inheritance, Links, Part
from wartable.core.outcome import Carried, Kind, Member, Outcome, Result
from wartable.core.play import Play
from wartable.core.scenario import MAX_ADVANTAGE
from wartable.core.words import count, fold
from wartable.systems.control_points.rules import results
from wartable.systems.control_points.rules.improvised import improvise
from wartable.systems.control_points.rules.inheriting import details_of, inherit
from wartable.systems.control_points.rules.revealing import Settle
from wartable.systems.control_points.rules.scenario import Status
from wartable.systems.control_points.rules.state import Fate, Phase, State

_AS_AN_OBJECTIVE = {
    Result.VICTORY: results.Result.SUCCESS,
    Result.DRAW: results.Result.SETBACK,
    Result.DEFEAT: results.Result.FAILURE,
}


def result_of(won: float, worth: float) -> Result:
    """More than half of the worth is a victory, and just half a draw."""
    lead = round(2 * won - worth, 9)
    return Result.VICTORY if lead > 0 else Result.DEFEAT if lead < 0 else Result.DRAW


def outcome(state: State) -> Outcome:
    result = result_of(sum(each.worth for each in state.won), sum(e.worth for e in state.objectives.values()))
    return Outcome(
        result=result if state.phase is Phase.OVER else Result.DRAW,
        words=f"{len(state.won)} of {count(len(state.objectives), 'objective')} won.",
        carried=tuple(_carried(state)),
        party=tuple(Member(name=name) for name in state.party),
    )


def _carried(state: State) -> Iterator[Carried]:
    friends = set[str]()
    for unit in (each for each in state.units.values() if each.carries_over):
        reveal, fate = state.reveals.get(unit.team or ""), state.fates.get(unit.name)
        served = {"place": unit.team, "won": reveal.result.is_won} if reveal else None
        if_gone = {Fate.CAPTURED: "captured", Fate.LOST: "gone", None: "away"}[fate]
        details = details_of(unit) | {"served": served, "fate": if_gone}
        if former := state.former_names.get(unit.name):
            details["formerly"] = list(former)
        ally = Carried(name=unit.name, kind=Kind.ALLY, value=unit.cp, details=details)
        if fate:
            yield ally.but(kind=Kind.GONE, value=0, why=f"{fate.capitalize()} at {unit.team}")
        elif unit.status is Status.AVAILABLE:
            friends.add(fold(unit.name))
            yield ally
        elif unit.name in state.recruits:
            yield ally.but(kind=Kind.GONE, value=0, why="Never won over")
    for objective in state.won:
        for foe in state.opposition.get(objective.name, ()):
            # A foe who shares a name with one of the party's allies is somebody else.
            if foe.carries_over and fold(foe.name) not in friends:
                why, details = f"Beaten at {objective.name}", {"cp": foe.cp}
                yield Carried(name=foe.name, kind=Kind.GONE, ours=False, why=why, details=details)


def escaped(state: State) -> Iterator[Carried]:
    for name in (name for name, reveal in state.reveals.items() if not reveal.result.is_won):
        for foe in (each for each in state.opposition.get(name, ()) if each.carries_over):
            details = {"cp": foe.cp, "notes": foe.notes}
            yield Carried(
                name=foe.name, kind=Kind.FOE, value=foe.cp, ours=False, why=f"Held {name}", details=details
            )


def parts(state: State) -> list[Part]:
    waiting = [name for name in state.objectives if state.locked and name not in state.reveals]
    return [_part(state, name) for name in waiting if state.team(name)]


def _part(state: State, name: str) -> Part:
    objective, cp, threshold = state.objectives[name], state.cp(name), state.threshold(name)
    steps = min(max(int((cp - threshold) / state.cp_per_step), -MAX_ADVANTAGE), MAX_ADVANTAGE)
    margin = f"{threshold - cp} short" if cp < threshold else f"{cp - threshold} to spare"
    return Part(
        name=name,
        title=name,
        systems=("flashpoints", "moshpit"),
        purpose=name,
        listed_as=(name,),
        inheritance=Inheritance(party=tuple(Member(name=pc) for pc in state.party), advantage=steps),
        why=f"{cp} CP against {threshold}: {margin}, at {state.cp_per_step} CP to a step",
        goal=objective.about,
        notes=objective.notes,
        friends=tuple(Force(unit.name, unit.cp, unit.carries_over) for unit in state.team(name)),
        foes=tuple(Force(foe.name, foe.cp, foe.carries_over) for foe in state.opposition.get(name, ())),
    )


def settle(play: Play[State], part: str, came: Outcome) -> None:
    Settle(objective=part, result=_AS_AN_OBJECTIVE[came.result], last_word=came.words[:500]).resolve(play)


LINKS = Links[State](
    outcome=outcome,
    inherit=inherit,
    improvise=improvise,
    parts=parts,
    part_names=lambda scenario: [objective.name for objective in scenario.objectives],
    settle=settle,
    escaped=escaped,
    part_results={came: f"The objective is a {result.words}." for came, result in _AS_AN_OBJECTIVE.items()},
)

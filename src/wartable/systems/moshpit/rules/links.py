"""A Moshpit among other battles: what it hands on, and what it takes in (W1 to W3)."""

from collections.abc import Iterator

from wartable.core.links import Inheritance, Links
from wartable.core.outcome import Carried, Kind, Member, Outcome, Result, numbered
from wartable.core.pace import Measure
from wartable.core.play import Event
from wartable.core.words import count, fold, listing
from wartable.foes.keys import MAX_ENTRIES, FoeEntry, Role, SetPiece
from wartable.foes.scenario import Pc
from wartable.systems.moshpit.rules.events import EncounterEnded
from wartable.systems.moshpit.rules.improvised import improvise
from wartable.systems.moshpit.rules.scenario import (
    MAX_EXTRA,
    MAX_LINE,
    MAX_PARTY,
    MAX_PRISONERS,
    Captive,
    Moshpit,
    Opener,
    Row,
)
from wartable.systems.moshpit.rules.state import Custody, How, Phase, State

_STRAGGLERS = "d4+1 stragglers"
"""They take the place of a table, or of openers, of which nothing is left."""


def outcome(state: State) -> Outcome:
    if state.dead:
        result, words = Result.DEFEAT, "The party has fallen."
    elif state.late or state.was_late:
        result, words = Result.DEFEAT, "The party was too late."
    elif state.reached:
        result, words = Result.VICTORY, f"The party got through in {count(state.round, 'round')}."
    else:
        result = Result.DEFEAT if state.phase is Phase.OVER else Result.DRAW
        words = "The party did not get through."
    prisoners = list(_prisoners(state))
    return Outcome(
        result=result,
        words=words,
        carried=(
            *(each for each, status in prisoners if status is Custody.HELD),
            *_fallen(state),
            *state.foes.carried(),
        ),
        released=tuple(each.id for each, status in prisoners if status is not Custody.HELD),
        party=tuple(Member(name=name) for name in state.party),
    )


def _identities(scenario: Moshpit) -> list[str]:
    """Of those held from the start. One that has no other goes by the name that it was written with."""
    names = numbered(each.name for each in scenario.prisoners)
    return [each.id or name for each, name in zip(scenario.prisoners, names, strict=True)]


def _prisoners(state: State) -> Iterator[tuple[Carried, Custody]]:
    at_first, names = iter(_identities(state.scenario)), numbered(each.name for each in state.prisoners)
    for each, name in zip(state.prisoners, names, strict=True):
        identity = next(at_first, each.id or name)
        yield Carried(name=name, id=identity, kind=Kind.PRISONER, value=each.ransom, ours=False), each.status


def _fallen(state: State) -> Iterator[Carried]:
    for place in sorted(state.gone):
        if (row := state.table.rows[place]).unique:
            secret = place not in state.met
            yield Carried(name=row.name, kind=Kind.GONE, ours=False, why="Beaten", secret=secret)


def _captives(scenario: Moshpit, inheritance: Inheritance) -> Iterator[Captive]:
    """One that the scenario writes is the one that the party holds under that name, or once did."""
    held = [each for each in inheritance.carried if each.kind is Kind.PRISONER]
    known = {fold(word): each for each in held for word in (each.id or each.name, each.name)}
    for written, identity in zip(scenario.prisoners, _identities(scenario), strict=True):
        if (same := known.get(fold(identity))) is None:
            yield written
        elif not inheritance.newcomers:
            yield _captive(same)
    yield from map(_captive, held if inheritance.newcomers else ())


def _captive(line: Carried) -> Captive:
    return Captive(name=line.name[:MAX_LINE], ransom=line.value, id=line.id or line.name)


def inherit(scenario: Moshpit, inheritance: Inheritance) -> tuple[Moshpit, list[str]]:
    """A step of advantage is one encounter fewer."""
    table = tuple(row for row in scenario.table if not inheritance.is_missing(row.name, ours=False))
    openers = tuple(each for each in scenario.openers if not inheritance.is_missing(each.name, ours=False))
    left = {each.name for each in (*table, *openers)}
    changes = [
        f"{name} will not be met."
        for name in dict.fromkeys(each.name for each in (*scenario.openers, *scenario.table))
        if name not in left
    ]
    if not (table and openers):
        changes.append("Stragglers take their place.")
    if inheritance.newcomers and (held := sum(each.kind is Kind.PRISONER for each in inheritance.carried)):
        changes.append(f"The party brings {count(held, 'prisoner')}.")
    if steps := inheritance.advantage:
        changes.append(f"The way is {count(abs(steps), 'encounter')} {'shorter' if steps > 0 else 'longer'}.")
    own = {fold(pc.name): pc for pc in scenario.party}
    party = tuple(own.get(fold(each.name)) or Pc(name=each.name) for each in inheritance.party[:MAX_PARTY])
    made = scenario.but(
        table=table or (Row(name=_STRAGGLERS),),
        openers=openers or (Opener(name=_STRAGGLERS),),
        prisoners=tuple(_captives(scenario, inheritance))[:MAX_PRISONERS],
        party=party or scenario.party,
        final_fight=_with_returning(scenario, inheritance, changes),
        last_encounter=scenario.last_encounter or (inheritance.fight and SetPiece(**inheritance.fight)),
        extra_encounters=min(max(scenario.extra_encounters - steps, -MAX_EXTRA), MAX_EXTRA),
    )
    return made, changes


def _with_returning(scenario: Moshpit, inheritance: Inheritance, changes: list[str]) -> SetPiece | None:
    """Foes who got away wait at the objective, unless the battle has them already."""
    named = {fold(each.name) for each in (*scenario.table, *scenario.openers, *scenario.wanted())}
    piece, foes = (
        scenario.final_fight,
        [each for each in inheritance.returning if fold(each.name) not in named],
    )
    if not foes:
        return piece
    changes.append(f"Waiting at the objective: {listing(each.name for each in foes)}.")
    entries = (
        FoeEntry(name=each.name[:200], role=Role.BOSS, notes=each.details.get("notes", "")) for each in foes
    )
    piece = piece or SetPiece(name="Unfinished business")
    return piece.but(foes=(*entries, *(piece.foes or ()))[:MAX_ENTRIES])


def measure(state: State, event: Event[State]) -> Measure | None:
    if not isinstance(event, EncounterEnded) or event.how not in (How.DEFEATED, How.CAPTURED):
        return None
    return None if state.fight().event else Measure(None, event.rounds)


LINKS = Links[State](outcome=outcome, inherit=inherit, improvise=improvise, measure=measure)

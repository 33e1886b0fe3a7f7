"""A Moshpit among other battles: what it hands on, and what it takes in (W1 to W3)."""

from collections import Counter
from collections.abc import Iterator

from wartable.core.links import Inheritance, Links
from wartable.core.outcome import Carried, Kind, Member, Outcome, Result
from wartable.core.words import count, fold
from wartable.systems.moshpit.improvised import improvise
from wartable.systems.moshpit.scenario import MAX_EXTRA, MAX_PARTY, MAX_PRISONERS, Captive, Moshpit, Pc
from wartable.systems.moshpit.state import Custody, Phase, State


def outcome(state: State) -> Outcome:
    if state.dead:
        result, words = Result.DEFEAT, "The party has fallen."
    elif state.late:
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
        carried=(*(each for each, status in prisoners if status is Custody.HELD), *_fallen(state)),
        released=tuple(each.name for each, status in prisoners if status is not Custody.HELD),
        party=tuple(Member(name=name) for name in state.party),
    )


def _prisoners(state: State) -> Iterator[tuple[Carried, Custody]]:
    seen = Counter[str]()
    for each in state.prisoners:
        seen[fold(each.name)] += 1
        name = each.name if seen[fold(each.name)] == 1 else f"{each.name} ({seen[fold(each.name)]})"
        yield Carried(name=name, kind=Kind.PRISONER, value=each.ransom, ours=False), each.status


def _fallen(state: State) -> Iterator[Carried]:
    for place in sorted(state.gone):
        if (row := state.table.rows[place]).unique:
            secret = place not in state.met
            yield Carried(name=row.name, kind=Kind.GONE, ours=False, why="Beaten", secret=secret)


def inherit(scenario: Moshpit, inheritance: Inheritance) -> tuple[Moshpit, list[str]]:
    """A step of advantage is one encounter fewer. A list that would be left empty stays as it is."""
    table = tuple(row for row in scenario.table if not inheritance.is_gone(row.name)) or scenario.table
    openers = tuple(each for each in scenario.openers if not inheritance.is_gone(each.name))
    openers = openers or scenario.openers
    left = {each.name for each in (*table, *openers)}
    changes = [
        f"{name} will not be met."
        for name in dict.fromkeys(each.name for each in (*scenario.openers, *scenario.table))
        if name not in left
    ]
    held = inheritance.of_kind(Kind.PRISONER) if inheritance.newcomers else {}
    prisoners = (
        *(each for each in scenario.prisoners if fold(each.name) not in held),
        *(Captive(name=each.name[:1000], ransom=each.value) for each in held.values()),
    )
    if held:
        changes.append(f"The party brings {count(len(held), 'prisoner')}.")
    if steps := inheritance.advantage:
        changes.append(f"The way is {count(abs(steps), 'encounter')} {'shorter' if steps > 0 else 'longer'}.")
    own = {fold(pc.name): pc for pc in scenario.party}
    party = tuple(own.get(fold(each.name)) or Pc(name=each.name) for each in inheritance.party[:MAX_PARTY])
    made = scenario.but(
        table=table,
        openers=openers,
        prisoners=prisoners[:MAX_PRISONERS],
        party=party or scenario.party,
        extra_encounters=min(max(scenario.extra_encounters - steps, -MAX_EXTRA), MAX_EXTRA),
    )
    return made, changes


LINKS = Links[State](outcome=outcome, inherit=inherit, improvise=improvise)

"""What each PC did and suffered in a Moshpit, as far as the record knows."""

from collections.abc import Iterator, Sequence

from wartable.chronicle.prose import counted, in_words, paragraph, times, within
from wartable.core.words import sentence
from wartable.systems.moshpit.chronicle.encounters import EncounterLog, encounter_at
from wartable.systems.moshpit.chronicle.types import Account, LoggedEvent
from wartable.systems.moshpit.rules.choices import TookTougher
from wartable.systems.moshpit.rules.events import EncounterEnded, Opened
from wartable.systems.moshpit.rules.overrides import PcSet
from wartable.systems.moshpit.rules.stray_fire import StrayFireLanded

_MOST_HITS_TOLD = 2


def actions_of(name: str, account: Account, sections: Sequence[EncounterLog]) -> str:
    log = [
        (logged, within(in_words(each.foe)))
        for each in sections
        for logged in each.log
        if each.took_tougher or not isinstance(logged.event, TookTougher)
    ]
    hits = sum(isinstance(logged.event, StrayFireLanded) and logged.event.who == name for logged, _ in log)
    told = [
        sentence(action)
        for logged, foe in log
        for action in _actions(name, logged, foe, hits <= _MOST_HITS_TOLD)
    ]
    if hits > _MOST_HITS_TOLD:
        told.append(f"Hit {times(hits)} by stray fire.")
    passed = sum(isinstance(logged.event, EncounterEnded) and _is_up(name, logged) for logged, _ in log)
    if account.end.view["dead"]:
        told.append("Fell with the rest.")
    elif passed:
        told.append(f"Came through {counted(passed, 'encounter')} standing.")
    return paragraph(*told)


def _is_up(name: str, logged: LoggedEvent) -> bool:
    return {"name": name, "down": False} in logged.before.view["party"]


def _actions(name: str, logged: LoggedEvent, foe: str, tells_hits: bool) -> Iterator[str]:
    match event := logged.event:
        case Opened():
            for opener in logged.before.view["openers"]:
                if name in opener["preferred_by"]:
                    won = opener["name"] == event.encounter.name
                    yield f"Spoke for going in against {foe}" if won else f"Would not have chosen {foe}"
        case TookTougher():
            view, taken = logged.before.view, encounter_at(logged.after)["row"]
            if any(name in each["preferred_by"] and each["row"] == taken for each in view["tougher"]):
                yield f"Urged the party on against {foe}"
            elif name in encounter_at(logged.before)["preferred_by"]:
                yield f"Warned against taking on {foe}"
        case StrayFireLanded() if event.who == name and tells_hits:
            yield f"Hit in round {event.round}: {within(event.what)}"
        case PcSet() if event.who == name and event.down:
            yield f"Went down facing {foe}"
        case PcSet() if event.who == name:
            was_there = any(pc["name"] == name for pc in logged.before.view["party"])
            yield "Got up again" if was_there else "Caught up with the party"

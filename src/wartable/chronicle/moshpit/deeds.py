"""What each PC did and suffered in a Moshpit, as far as the record knows."""

from collections.abc import Iterator, Sequence

from wartable.chronicle.beats import Account, Beat
from wartable.chronicle.moshpit.stretches import Stretch
from wartable.chronicle.prose import counted, in_words, paragraph, times, within
from wartable.core.words import sentence
from wartable.systems.moshpit.choices import TookTougher
from wartable.systems.moshpit.events import EncounterEnded, Opened
from wartable.systems.moshpit.overrides import PcSet
from wartable.systems.moshpit.stray_fire import StrayFireLanded

_MOST_HITS_TOLD = 2


def deeds_of(name: str, account: Account, stretches: Sequence[Stretch]) -> str:
    beats = [
        (beat, within(in_words(each.foe)))
        for each in stretches
        for beat in each.beats
        if each.took_tougher or not isinstance(beat.event, TookTougher)
    ]
    hits = sum(isinstance(beat.event, StrayFireLanded) and beat.event.who == name for beat, _ in beats)
    told = [
        sentence(deed) for beat, foe in beats for deed in _deeds(name, beat, foe, hits <= _MOST_HITS_TOLD)
    ]
    if hits > _MOST_HITS_TOLD:
        told.append(f"Hit {times(hits)} by stray fire.")
    passed = sum(isinstance(beat.event, EncounterEnded) and _is_up(name, beat) for beat, _ in beats)
    if account.end.view["dead"]:
        told.append("Fell with the rest.")
    elif passed:
        told.append(f"Came through {counted(passed, 'encounter')} standing.")
    return paragraph(*told)


def _is_up(name: str, beat: Beat) -> bool:
    return {"name": name, "down": False} in beat.before.view["party"]


def _deeds(name: str, beat: Beat, foe: str, tells_hits: bool) -> Iterator[str]:
    match event := beat.event:
        case Opened():
            for opener in beat.before.view["openers"]:
                if name in opener["preferred_by"]:
                    won = opener["name"] == event.encounter.name
                    yield f"Spoke for going in against {foe}" if won else f"Would not have chosen {foe}"
        case TookTougher():
            view, taken = beat.before.view, beat.after.view["encounter"]["row"]
            if any(name in each["preferred_by"] and each["row"] == taken for each in view["tougher"]):
                yield f"Urged the party on against {foe}"
            elif name in view["encounter"]["preferred_by"]:
                yield f"Warned against taking on {foe}"
        case StrayFireLanded() if event.who == name and tells_hits:
            yield f"Hit in round {event.round}: {within(event.what)}"
        case PcSet() if event.who == name and event.down:
            yield f"Went down facing {foe}"
        case PcSet() if event.who == name:
            was_there = any(pc["name"] == name for pc in beat.before.view["party"])
            yield "Got up again" if was_there else "Caught up with the party"

"""What the GM later put right: the words of an objective, the clock, the ledger of prisoners."""

from dataclasses import replace

from wartable.chronicle.beats import Account, Beat, Sight
from wartable.systems.moshpit.events import DeadlineMissed, ObjectiveSet
from wartable.systems.moshpit.prisoners import PrisonerEntered


def last_sight_of_objective(account: Account, beat: Beat | None = None) -> Sight:
    """The last moment of the objective that held after a beat, or else of the first."""
    later = (each for each in account.beats if beat is None or each.number > beat.number)
    return next((each.before for each in later if isinstance(each.event, ObjectiveSet)), account.end)


def corrected(account: Account) -> Account:
    """Without the missed deadlines and the prisoners' fates that did not stand."""
    missed: dict[Sight, Beat] = {}
    fates: dict[int, Beat] = {}
    revisable = set[Beat]()
    for beat in account.beats:
        match event := beat.event:
            case DeadlineMissed():
                revisable.add(beat)
                if (end := last_sight_of_objective(account, beat)).view["late"]:
                    missed[end] = beat
            case PrisonerEntered() if event.number <= len(ledger := beat.before.view["prisoners"]):
                revisable.add(beat)
                if event.prisoner.status != ledger[event.number - 1]["status"]:
                    fates[event.number] = beat
    void = revisable.difference(missed.values(), fates.values())
    return replace(account, beats=[beat for beat in account.beats if beat not in void])

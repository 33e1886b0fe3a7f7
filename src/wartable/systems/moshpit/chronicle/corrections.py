"""What the GM later put right: the words of an objective, the clock, the ledger of prisoners."""

from dataclasses import replace

from wartable.systems.moshpit.chronicle.types import Account, LoggedEvent, Moment
from wartable.systems.moshpit.rules.events import DeadlineMissed, ObjectiveSet
from wartable.systems.moshpit.rules.prisoners import PrisonerEntered


def end_of_objective(account: Account, logged: LoggedEvent | None = None) -> Moment:
    """The last moment of the objective that held after an event, or else of the first."""
    later = (each for each in account.log if logged is None or each.number > logged.number)
    return next((each.before for each in later if isinstance(each.event, ObjectiveSet)), account.end)


def corrected(account: Account) -> Account:
    """Without the missed deadlines and the prisoners' fates that did not stand."""
    missed: dict[Moment, LoggedEvent] = {}
    fates: dict[int, LoggedEvent] = {}
    revisable = set[LoggedEvent]()
    for logged in account.log:
        match event := logged.event:
            case DeadlineMissed():
                revisable.add(logged)
                if (end := end_of_objective(account, logged)).view["late"]:
                    missed[end] = logged
            case PrisonerEntered() if event.number <= len(ledger := logged.before.view["prisoners"]):
                revisable.add(logged)
                if event.prisoner.status != ledger[event.number - 1]["status"]:
                    fates[event.number] = logged
    void = revisable.difference(missed.values(), fates.values())
    return replace(account, log=[logged for logged in account.log if logged not in void])

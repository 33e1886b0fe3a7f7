"""A campaign as the lines of a carry-over, and back again."""

from collections.abc import Iterable, Mapping, Sequence

from wartable.campaign.model import Campaign, Combatant, Fate, Person, Troop
from wartable.core.carry_over import MAX_WORTH, RULED
from wartable.core.cast import MAX_HISTORY, Service
from wartable.core.outcome import LEAST_POWER, Carried, Kind, Outcome, cp_for, ledger_after, party_after
from wartable.core.words import fold

_ON_A_CARD = ("about", "portrait", "resource", "notes")
_OF_ONE_BATTLE = ("army", "fate", "served", "power", "formerly")


def line_for(entry: Person | Troop) -> Carried:
    """A foe who is free comes as one who returns."""
    if isinstance(entry, Troop):
        kind, value, details = Kind.UNIT, entry.power, entry.details | {"power": entry.power}
    else:
        kind, value, details = Kind.ALLY, entry.cp, entry.model_dump(include={"cp", *_ON_A_CARD})
    details |= {"formerly": list(entry.formerly)}
    line = Carried(name=entry.name, kind=kind, value=value, ours=entry.ours, details=details)
    line = line.but(secret=isinstance(entry, Troop) and entry.secret)
    if not entry.fate.is_free:
        return line.but(kind=Kind.GONE, value=0)
    return (
        line if entry.ours else line.but(kind=Kind.FOE, value=cp_for(value) if kind is Kind.UNIT else value)
    )


def with_outcome(
    campaign: Campaign, came: Outcome, title: str, served: Mapping[str, Sequence[Service]]
) -> Campaign:
    """`served` has the history that the battle adds, by folded name."""
    cast = {fold(each.name): each for each in campaign.cast}
    troops = {fold(each.name): each for each in campaign.troops}
    for line in (each for each in came.carried if each.kind is not Kind.PRISONER):
        key, is_unit = fold(line.name[:200]), line.kind is Kind.UNIT
        # A unit that has served as a card, or been met as a foe, is still a unit.
        # But a foe of the cast who has been on a map is still a person.
        is_foe = key in cast and not cast[key].ours
        if key in troops or (not is_foe and (is_unit or (line.kind is Kind.GONE and "army" in line.details))):
            troop = _troop(troops.get(key), line)
            troops[key] = troop.but(**_fate(troop, line, title, served.get(key, ())))
        if key in cast or key not in troops or (line.kind is Kind.ALLY and "army" in line.details):
            person = _person(cast.get(key), line)
            cast[key] = person.but(**_fate(person, line, title, served.get(key, ())))
    held = (each for each in ledger_after(campaign.prisoners, came) if each.kind is Kind.PRISONER)
    known = {fold(pc.name) for pc in campaign.party}
    return campaign.but(
        cast=tuple(cast.values()),
        troops=tuple(troops.values()),
        prisoners=tuple(held),
        party=party_after(campaign.party, (pc for pc in came.party if fold(pc.name) in known)),
    )


def _fate(before: Combatant, line: Carried, title: str, served: Iterable[Service]) -> dict[str, object]:
    fate, became = Fate.WELL, "" if before.fate is not Fate.WELL else before.became
    if line.kind is Kind.GONE:
        fate = Fate.GONE if line.why == RULED else Fate(line.details.get("fate", Fate.GONE))
    if line.kind in (Kind.GONE, Kind.FOE):
        became = f"{line.why or 'Lost'} ({title})"[:500]
    history = tuple(dict.fromkeys((*before.history, *served)))[-MAX_HISTORY:]
    return {"ours": line.ours, "fate": fate, "became": became, "history": history}


def _troop(before: Troop | None, line: Carried) -> Troop:
    details = {key: value for key, value in line.details.items() if key not in _OF_ONE_BATTLE}
    army = line.details.get("army") if not line.changed_sides else None
    if before and before.ours == line.ours:
        army = before.army
    # One that has fled rallies at the least Power.
    usual = before.power if before and line.kind is not Kind.GONE else LEAST_POWER
    return (before or Troop(name=line.name[:200], army=line.name[:200])).but(
        army=army or ("Our troops" if line.ours else "The enemy"),
        power=min(max(line.value, LEAST_POWER), MAX_WORTH) if line.kind is Kind.UNIT else usual,
        secret=line.secret,
        details=details if "army" in line.details or not before else before.details,
    )


def _person(before: Person | None, line: Carried) -> Person:
    """What the GM has written in the campaign stands. The battle fills in its blanks, and gives the CP."""
    person = before or Person(name=line.name[:200], cp=line.details.get("cp", 1))
    blanks = {
        key: line.details[key] for key in _ON_A_CARD if line.details.get(key) and not getattr(person, key)
    }
    if (notes := line.details.get("notes", "")) and before and before.notes in notes:
        blanks["notes"] = notes
    return person.but(**blanks, cp=line.value if line.kind in (Kind.ALLY, Kind.FOE) else person.cp)

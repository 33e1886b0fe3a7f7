"""Following a unit, an ally or a foe through a change of name, by the former names in its carry-over."""

from collections.abc import Iterator, Sequence

from wartable.core.outcome import Carried, Kind, Outcome, ledger_after
from wartable.core.scenario import Scenario
from wartable.core.words import fold, unused_name

MAX_FORMER = 20


def former_names(line: Carried) -> tuple[str, ...]:
    """The earliest first."""
    return tuple(line.details.get("formerly", ()))


def with_former_names(line: Carried, names: Sequence[str]) -> Carried:
    return line.but(details=line.details | {"formerly": list(names)})


def new_names(known: Sequence[Carried], lines: Sequence[Carried]) -> tuple[dict[str, str], list[Carried]]:
    """What a battle's `lines` rename among the `known`, by folded name, and those lines under present names.

    A new name that another already has is numbered, so that the two stay apart.
    """
    present = {fold(each.name): each for each in known if each.kind is not Kind.PRISONER}
    things = [each for each in lines if each.kind is not Kind.PRISONER]
    # A line that was renamed in the battle is about whoever had its former name, then or since.
    absent = present.keys() - {fold(each.name) for each in things if not former_names(each)}
    owners = {fold(name): key for key in sorted(absent) for name in former_names(present[key])}
    owners |= {key: key for key in absent}
    matched: dict[str, Carried] = {}
    for line in sorted(things, key=lambda each: not former_names(each)):
        if former_names(line) or fold(line.name) not in present:
            keys = (owners.get(fold(name)) for name in (*former_names(line), line.name))
            if key := next((each for each in keys if each and each not in matched), None):
                matched[key] = line
    renamed = [key for key, line in matched.items() if _is_news(line, present[key])]
    taken, renames = present.keys() - renamed, dict[str, str]()
    for key in renamed:
        renames[key] = unused_name(matched[key].name, taken)
        taken.add(fold(renames[key]))
    names = {line.name: renames.get(key, present[key].name) for key, line in matched.items()}
    return renames, [
        each if each.kind is Kind.PRISONER else _as(each, names.get(each.name)) for each in lines
    ]


def _is_news(line: Carried, known: Carried) -> bool:
    """Whether a line has a new name, and not one that has been changed again since."""
    former = set(map(fold, former_names(line)))
    is_outdated = fold(line.name) in map(fold, former_names(known))
    return fold(known.name) in former or (bool(former) and not is_outdated)


def _as(line: Carried, name: str | None) -> Carried:
    if name in (None, line.name):
        return line
    return with_former_names(line, [*former_names(line), line.name]).but(name=name)


def carried_on(ledger: Sequence[Carried], came: Outcome) -> tuple[Carried, ...]:
    """A war's ledger with one more battle in it, and one line for each thing whatever it has been called."""
    if not any(map(former_names, (*ledger, *came.carried))):
        return ledger_after(ledger, came)
    renames, lines = new_names(ledger, came.carried)
    ledger = [e if e.kind is Kind.PRISONER else _as(e, renames.get(fold(e.name))) for e in ledger]
    earlier = {each.key: former_names(each) for each in ledger}
    for at, line in enumerate(lines):
        if names := list(dict.fromkeys((*earlier.get(line.key, ()), *former_names(line)))):
            lines[at] = with_former_names(line, names[-MAX_FORMER:])
    return ledger_after(ledger, came.but(carried=tuple(lines)))


def as_written(lines: Sequence[Carried], scenario: Scenario) -> tuple[Carried, ...]:
    """Each line under the name that a battle knows it by, which may be a former one."""
    if not any(map(former_names, lines)):
        return tuple(lines)
    written = set(map(fold, _names_in(scenario.model_dump(mode="json"))))
    unclaimed = written - {fold(each.name) for each in lines}

    def name_of(line: Carried) -> str:
        former = (name for name in reversed(former_names(line)) if fold(name) in unclaimed)
        return line.name if fold(line.name) in written else next(former, line.name)

    return tuple(each.but(name=name_of(each)) for each in lines)


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        yield value["name"]
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _names_in(each)

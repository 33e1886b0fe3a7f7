"""Knowing those who were brought from the campaign, whatever a scenario has since called them."""

from collections.abc import Collection, Iterator
from typing import cast

from wartable.core.model import Model
from wartable.core.outcome import Lasting
from wartable.core.scenario import Scenario
from wartable.core.words import fold


def marked_as_brought(scenario: Scenario, names: Collection[str]) -> Scenario:
    """With `brought_as` on each entry that has one of the folded `names`."""

    def marked(part: object) -> object:
        if type(part) is tuple:
            return tuple(map(marked, part))
        if not isinstance(part, Model):
            return part
        changes = {key: now for key, value in part if (now := marked(value)) != value}
        if isinstance(part, Lasting) and part.carries_over and fold(name := dict(part)["name"]) in names:
            changes["brought_as"] = part.brought_as or name
        return part.but(**changes)

    return cast(Scenario, marked(scenario))


def renamed_since_brought(scenario: Scenario) -> dict[str, str]:
    """Present names, by those that they were brought as. A copy does not take its original's place."""
    entries = [(each.brought_as, dict(each)["name"]) for each in _lasting_in(scenario)]
    present = {fold(name) for _, name in entries}
    return {was: name for was, name in reversed(entries) if was and fold(was) not in present}


def _lasting_in(part: object) -> Iterator[Lasting]:
    if isinstance(part, Lasting) and part.carries_over:
        yield part
    for each in dict(part).values() if isinstance(part, Model) else part if isinstance(part, tuple) else ():
        yield from _lasting_in(each)

"""What the scenarios of all systems have in common."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from wartable.core.errors import Fault, Location
from wartable.core.model import Model, Name, Text, Whole
from wartable.core.words import fold, quote

FORMAT = 1


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"this is format {version}, from a newer Wartable. Update Wartable to open it.")
    return version


class Entry(Model):
    """A named thing in a scenario."""

    name: Name
    notes: Text = ""
    """For the GM's eyes only."""


class Scenario(Model):
    format: Annotated[Whole, Field(ge=1), AfterValidator(_known_format)] = FORMAT
    system: Name
    title: Name = "Untitled battle"
    pitch: Text = ""
    """A line or two that sells the battle, on the home page."""
    minutes: Annotated[Whole, Field(ge=1, le=10_000)] | None = None
    """About how long it takes to play."""
    without_the_party: Text = ""
    """How it ends if the PCs stay out. For the GM's eyes only."""
    notes: Text = ""
    """For the GM's eyes only."""

    def faults(self) -> Iterable[Fault]:
        """What is wrong between its parts, each of which is sound by itself."""
        return ()


def repeated_names(entries: Iterable[tuple[Location, Entry]], what: str) -> Iterator[Fault]:
    """A fault for each entry that is named like an earlier one."""
    seen: set[str] = set()
    for location, entry in entries:
        if fold(entry.name) in seen:
            message = f"There is already {what} called {quote(entry.name)}. Give each its own name."
            yield Fault((*location, "name"), message)
        seen.add(fold(entry.name))


def located(entries: Iterable[Entry], *location: str | int) -> Iterator[tuple[Location, Entry]]:
    """The entries of the list at `location`, each with its own."""
    return (((*location, index), entry) for index, entry in enumerate(entries))

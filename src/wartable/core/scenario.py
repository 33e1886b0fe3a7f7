"""What the scenarios of all systems have in common."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny, WithJsonSchema

from wartable.core.cast import MAX_BROUGHT, CastMember
from wartable.core.catalog import package_named, system_named
from wartable.core.errors import Fault, Location, Refusal, ScenarioError
from wartable.core.model import Model, Name, Text, Whole
from wartable.core.pace import Pace
from wartable.core.words import fold, match, quote, suggest

FORMAT = 1
MAX_NESTING = 5
"""How many battles can lie one within another, a war included."""
MAX_WITHIN = 100
"""How many battles one scenario can hold, at all depths."""
MAX_ADVANTAGE = 20
UNTITLED = "Untitled battle"


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"this is format {version}, from a newer Wartable. Update Wartable to open it.")
    return version


class Entry(Model):
    """A named thing in a scenario."""

    name: Name
    notes: Text = ""
    """For the GM's eyes only."""


class Named(Entry):
    """An entry that may be written as its name alone."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


def _of_its_system(value: Any) -> Any:
    if isinstance(value, Scenario):
        return value
    key = match("system", map(str, value)) if isinstance(value, Mapping) else None
    if key is None or not isinstance(value[key], str):
        raise ValueError("name a battle, or write one out, starting with its 'system'.")
    try:
        system = system_named(value[key])
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return system.scenario.model_validate({**value, key: system.name})


def _not_a_war(scenario: "Scenario") -> "Scenario":
    # The stand-in for a battle that could not be read has no system.
    if scenario.system and package_named(scenario.system).is_war:
        raise ValueError("a war cannot lie within another, or within a battle. Name a single battle.")
    return scenario


class InnerBattle(Model):
    """A battle that is ready in case a scene or an objective is played out (W1, W2)."""

    name: Name
    """The scene or the objective."""
    battle: "AnyBattle"
    """The name of a bundled battle or of a file beside this one, or a whole scenario."""
    notes: Text = ""


class Scenario(Model):
    format: Annotated[Whole, Field(ge=1), AfterValidator(_known_format)] = FORMAT
    """The version of the file format."""
    system: Name
    """The rule system. Each has more keys of its own."""
    title: Name = UNTITLED
    """By default, the file's name."""
    pitch: Text = ""
    """A line or two that sells the battle, on the home page."""
    minutes: Annotated[Whole, Field(ge=1, le=10_000)] | None = None
    """About how long it takes to play."""
    without_the_party: Text = ""
    """How it ends if the PCs stay out. For the GM's eyes only."""
    notes: Text = ""
    """Anything else for the GM alone. Every named entry can have `notes` too."""
    inner_battles: Annotated[tuple[InnerBattle, ...], Field(max_length=30)] = ()
    """Battles that are prepared in case a scene or an objective is played out."""
    cast: Annotated[tuple[CastMember, ...], Field(max_length=MAX_BROUGHT)] = ()
    """Cards that lie face down until a player remembers them, here and in the battles within this one."""
    pace: Pace | None = None
    """For forecasts. Without it, the app uses the table's own."""

    def battles_within(self) -> Iterator[tuple[Location, "Scenario"]]:
        for index, each in enumerate(self.inner_battles):
            yield ("inner_battles", index, "battle"), each.battle

    def faults(self) -> Iterable[Fault]:
        """What is wrong between its parts, each of which is sound by itself."""
        return ()

    def warnings(self) -> Iterable[Fault]:
        """What can be played, but is probably not what its GM meant."""
        return ()


AnyScenario = Annotated[
    SerializeAsAny[Scenario], BeforeValidator(_of_its_system), WithJsonSchema({"type": ["object", "string"]})
]
"""A whole scenario of any system, within another or within an event."""
AnyBattle = Annotated[AnyScenario, AfterValidator(_not_a_war)]
InnerBattle.model_rebuild()


def all_faults(scenario: Scenario, depth: int = 1) -> Iterator[Fault]:
    """Those of a scenario, and of every battle within it."""
    if depth == 1 and next(islice(_every_battle_within(scenario), MAX_WITHIN, None), None):
        yield Fault((), f"A scenario can hold up to {MAX_WITHIN} battles in all. Take some out.")
        return
    yield from scenario.faults()
    yield from repeated_names(located(scenario.cast, "cast"), "a member of the cast")
    yield from _unmatched(scenario) if scenario.inner_battles else ()
    for location, battle in scenario.battles_within():
        if depth >= MAX_NESTING:
            yield Fault(location, f"Battles can lie {MAX_NESTING} deep at most. Take this one out.")
            continue
        for fault in all_faults(battle, depth + 1):
            yield replace(fault, location=(*location, *fault.location))


def all_warnings(scenario: Scenario) -> Iterator[Fault]:
    """Those of a sound scenario, and of every battle within it."""
    yield from scenario.warnings()
    for location, battle in scenario.battles_within():
        yield from (replace(each, location=(*location, *each.location)) for each in all_warnings(battle))


def _every_battle_within(scenario: Scenario) -> Iterator[Scenario]:
    for _, battle in scenario.battles_within():
        yield battle
        yield from _every_battle_within(battle)


def _unmatched(scenario: Scenario) -> Iterator[Fault]:
    names, seen = sorted(system_named(scenario.system).links.part_names(scenario)), set[tuple[str, str]]()
    for index, each in enumerate(scenario.inner_battles):
        where = ("inner_battles", index, "name")
        if unknown := list(unknown_name(each.name, names, "scene or objective", where)):
            yield from unknown
        elif (key := (fold(each.name), each.battle.system)) in seen:
            yield Fault(where, f"{each.name} already has an inner battle of that system. Keep one.")
        else:
            seen.add(key)


def require_sound(scenario: Scenario) -> Scenario:
    if faults := [fault.message for fault in all_faults(scenario)]:
        raise ScenarioError(faults[:20])
    return scenario


def packed(scenario: Scenario) -> Scenario:
    """With a copy of all the stock data that it and its inner battles use, as the record keeps it."""
    inner = tuple(each.but(battle=packed(each.battle)) for each in scenario.inner_battles)
    return system_named(scenario.system).pack(scenario).but(inner_battles=inner)


def unknown_name(name: str, known: Collection[str], what: str, where: Location) -> Iterator[Fault]:
    """A fault, unless `name` is among the `known`."""
    if fold(name) not in map(fold, known):
        yield Fault(where, f"There is no {what} called {quote(name)}. {suggest(name, known)}", missing=name)


def repeated_names(entries: Iterable[tuple[Location, Entry | CastMember]], what: str) -> Iterator[Fault]:
    """A fault for each entry that is named like an earlier one."""
    seen: set[str] = set()
    for location, entry in entries:
        if fold(entry.name) in seen:
            message = f"There is already {what} called {quote(entry.name)}. Give each its own name."
            yield Fault((*location, "name"), message)
        seen.add(fold(entry.name))


def located(
    entries: Iterable[Entry | CastMember], *location: str | int
) -> Iterator[tuple[Location, Entry | CastMember]]:
    """The entries of the list at `location`, each with its own."""
    return (((*location, index), entry) for index, entry in enumerate(entries))

"""A draft: a scenario as plain JSON values, which the editors work on and the HTTP API takes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

from wartable.core.catalog import system_named
from wartable.core.errors import Fault, Location, Refusal, ScenarioError
from wartable.core.explain import explain, explain_on_screen
from wartable.core.scenario import Scenario
from wartable.files.scenario_file import battles_in
from wartable.files.validation import validate
from wartable.files.yaml_tree import MAX_DEPTH, MAX_VALUES, Node

Draft: TypeAlias = dict[str, Any]
"""It may have any fault, so it has no stricter type until it is checked."""


def draft_of(scenario: Scenario) -> Draft:
    """With every key in its one proper spelling, and none that the file left out."""
    return scenario.model_dump(mode="json", exclude_unset=True)


def check_draft(
    draft: Any, folders: Sequence[Path] = (), *, naming_keys: bool = False
) -> tuple[Scenario | None, list[Fault]]:
    """The scenario, if all of it could be built, and every fault. An empty text counts as left out.

    The battles that it names are bundled ones, or files in `folders`. The faults are worded for an editor's
    fields, or with `naming_keys` for a script.
    """
    if not isinstance(draft, dict) or not isinstance(draft.get("system"), str):
        raise Refusal(
            'A scenario is an object that names its system, such as {"system": "flashpoints", ...}.'
        )
    system = system_named(draft["system"])
    locations: list[Location] = []

    def node(value: Any, location: Location) -> Node:
        """A draft has no lines, so each node's is its place in `locations`."""
        if len(location) > MAX_DEPTH or len(locations) > MAX_VALUES:
            raise Refusal(f"A scenario may hold up to {MAX_VALUES:,} values, nested up to {MAX_DEPTH} deep.")
        made = Node(len(locations), None)
        locations.append(location)
        if isinstance(value, dict):
            made.value = {str(key): node(each, (*location, key)) for key, each in value.items()}
        elif isinstance(value, list):
            made.value = [node(each, (*location, index)) for index, each in enumerate(value)]
        elif value not in (None, ""):
            made.value = str(value).lower() if isinstance(value, bool) else str(value)
        return made

    scenario, faults = validate(
        node({**draft, "system": system.name}, ()),
        system.scenario,
        battles_in(folders),
        explain if naming_keys else explain_on_screen,
    )
    return scenario, [Fault(locations[line], message) for line, message in dict.fromkeys(faults)]


def scenario_from_draft(draft: Any, folders: Sequence[Path] = ()) -> Scenario:
    scenario, faults = check_draft(draft, folders, naming_keys=True)
    if scenario is None or faults:
        raise ScenarioError([fault.message for fault in faults])
    return scenario

"""Finds the fields of a scenario that some battles never vary, by walking its models."""

from collections import defaultdict
from dataclasses import is_dataclass
from enum import Enum
from typing import get_args, get_type_hints

from pydantic import BaseModel

from wartable.foes.scenario import ScenarioWithFoes
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario

NOT_RULES = {
    *ScenarioWithFoes.model_fields,
    *("scale", "lessons", "labels", "picture", "look", "color", "emblem"),  # only shown
    *("flashpoints", "dressing"),  # which scene comes up has no bearing on the kernel
    *("known", "read_aloud"),  # what players are told of an event
    "locked",  # matters only to the tuner
    *("carries_over", "brought_as"),  # matter only after the battle
}
"""Every other field is taken for a rule, so a new one must be generated or else listed here."""


def _fields(kind):
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items()}
    return get_type_hints(kind) if isinstance(kind, type) and is_dataclass(kind) else {}


def _types_in(hint):
    yield hint
    for part in get_args(hint):
        yield from _types_in(part)


def _rule_fields(kind):
    """Each as its model, its name, and the members of the enums that it can hold."""
    for name, hint in _fields(kind).items():
        if name not in NOT_RULES:
            types = [each for each in _types_in(hint) if isinstance(each, type)]
            yield kind, name, {member for each in types if issubclass(each, Enum) for member in each}
            for each in types:
                yield from _rule_fields(each)


def _collect(value, seen):
    for name in _fields(type(value)):
        seen[type(value), name].append(getattr(value, name))
        _collect(getattr(value, name), seen)
    if isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            _collect(each, seen)


def _in_play(state):
    """The scenario with just the abilities, types and terrain that are on the field, stock ones included."""
    units, symbols = state.units.values(), set("".join(state.field.grid))
    return state.scenario.but(
        abilities=tuple(each for unit in units for each in unit.abilities),
        unit_types=tuple(t for t in state.muster.types.values() if any(t.name == u.type for u in units)),
        map=state.scenario.map.but(legend={symbol: state.field.legend[symbol] for symbol in symbols}),
    )


def never_varied(states):
    """The rules' fields that have one value in all of these battles, or never have one of their choices."""
    seen = defaultdict(list)
    for state in states:
        _collect(_in_play(state), seen)
    return {
        f"{kind.__name__}.{name}"
        for kind, name, choices in _rule_fields(FlashpointsScenario)
        if all(value == seen[kind, name][0] for value in seen[kind, name])
        or any(choice not in seen[kind, name] for choice in choices)
    }

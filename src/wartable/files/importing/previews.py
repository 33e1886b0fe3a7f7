"""What the app shows of an import before the GM takes it."""

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.files.draft import draft_of, scenario_from_draft
from wartable.files.importing.drafts import Choices, draft, reach_of
from wartable.files.importing.findings import KINDS, Finding, summary
from wartable.files.tables.roll_table import RollTable
from wartable.systems.flashpoints.importing.armies import Armies
from wartable.systems.flashpoints.importing.maps.conversion import Palette, meanings_for, terrains
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap, Stack
from wartable.systems.flashpoints.rules.hexes import Hex

MAX_DRAWN = 3600
"""A map of more hexes than this is sketched in plain colours, which is quicker."""


def described(found: Finding) -> Json:
    """The part that no choice changes."""
    about = {"kind": KINDS[type(found)], "title": found.title, "summary": summary(found)}
    match found:
        case ForeignMap():
            return about | _map(found)
        case RollTable():
            return about | {
                "entries": [{"words": r.words, "numbers": str(r.numbers or "")} for r in found.rows]
            }
        case Armies():
            return about | {"sides": [{"name": name, "units": units} for name, units in found.sides.items()]}
        case _:
            return about


def previewed(found: Finding, choices: Choices) -> Json:
    """The `draft` that the choices make, or else the `refusal`. A map has its `looks` either way."""
    reply: Json = {}
    if isinstance(found, ForeignMap):
        palette = Palette(meanings_for(found, choices.terrain))
        reply["looks"] = [palette.look_of(seen + secret * choices.reveal) for seen, secret in _stacks(found)]
        reply["colors"] = palette.colors
        reply["crop"] = choices.crop and list(map(str, choices.crop))
    try:
        drafted = draft(found, choices)
        reply["draft"] = draft_of(scenario_from_draft(drafted.scenario))
    except Refusal as refusal:
        return reply | {"refusal": str(refusal)}
    reply |= {"remarks": drafted.remarks, "warning": drafted.warning}
    if "table" in drafted.scenario:
        reply["reach"] = reach_of(drafted.scenario["table"])[1]
    if isinstance(found, ForeignMap):
        reply["is_drawn"] = len("".join(drafted.scenario["map"]["grid"].split())) <= MAX_DRAWN
    return reply


def _stacks(found: ForeignMap) -> dict[tuple[Stack, Stack], int]:
    """A number for each different hex: what all may see of it, and what is secret."""
    different = dict.fromkeys((seen, found.secrets.get(at, ())) for at, seen in found.hexes.items())
    return {each: number for number, each in enumerate(different)}


def _map(found: ForeignMap) -> Json:
    stacks, last, hexes = _stacks(found), found.corner, found.kinds()

    def number(at: Hex) -> int:
        return stacks[found.hexes[at], found.secrets.get(at, ())] if at in found.hexes else -1

    return {
        "hexes": found.geometry.hexes,
        "shifted": found.geometry.shifted,
        "cells": [[number(Hex(c, r)) for c in range(last.column + 1)] for r in range(last.row + 1)],
        "stacks": [seen + secret for seen, secret in stacks],
        "kinds": [
            {"name": k, "hexes": hexes[k], "guess": ours} for k, ours in meanings_for(found, {}).items()
        ],
        "terrains": terrains(),
        "has_secrets": bool(found.secrets),
    }

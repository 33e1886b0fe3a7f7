"""A table's rows as the entries of a scenario: a Moshpit's encounters, or flashpoints."""

import re
from collections.abc import Iterable, Mapping
from textwrap import shorten
from typing import Any

from pydantic import ValidationError

from wartable.core.model import Model
from wartable.core.words import fold, match
from wartable.dice.notation import BadDice, dice_in
from wartable.files.tables.roll_table import Row
from wartable.systems.moshpit.rules import scenario as moshpit

MAX_NAME = 190
"""Leaves room for the number that tells a repeated name from the first."""
MAX_NOTES = 20_000


def moshpit_entries(rows: Iterable[Row]) -> list[dict[str, Any]]:
    return named_apart(
        _entry(row, moshpit.Row, _rollable(_cut(row.words, moshpit.MAX_LINE - 10))) for row in rows
    )


def flashpoint_entries(rows: Iterable[Row]) -> list[dict[str, Any]]:
    from wartable.systems.flashpoints.rules.scenes import Flashpoint

    return named_apart(_entry(row, Flashpoint, _cut(row.words, MAX_NAME)) for row in rows)


def named_apart(entries: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Names must differ, so the second `Wolves` becomes `Wolves (2)`."""
    copies, named = dict[str, int](), []
    for entry in entries:
        name, key = entry["name"], fold(entry["name"])
        while fold(name) in copies:
            copies[key] += 1
            name = f"{entry['name']} ({copies[key]})"
        copies[fold(name)] = 1
        named.append({**entry, "name": name})
    return named


def _entry(row: Row, model: type[Model], name: str) -> dict[str, Any]:
    """A column that is headed like one of the entry's keys fills it. The others go into its notes."""
    entry, notes = dict[str, Any](name=name), [row.words] * (name != row.words)
    for heading, cell in row.details:
        key = match(heading, model.model_fields.keys() - {"name", "notes"})
        if key and (value := _as_value(model, key, cell)) is not None:
            entry |= {key: value} if value else {}
        else:
            is_plain = fold(heading).rstrip("s") in ("", "note", "description", "detail")
            notes.append(cell if is_plain else f"{heading}: {cell}")
    return entry | ({"notes": "\n".join(notes)[:MAX_NOTES]} if notes else {})


def _as_value(model: type[Model], key: str, cell: str) -> Any:
    try:
        return getattr(model.model_validate({"name": "any", key: cell}), key)
    except ValidationError:
        return None


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else shorten(words, most, placeholder="…").lstrip("…") or words[:most]


def _rollable(words: str) -> str:
    """Dice that cannot be rolled, such as 500d6, would make the row a fault."""
    try:
        dice_in(words)
    except BadDice:
        return _cut(re.sub(r"(?i)(?<![^\W_])\d*d(?:\d+|%)", "some", words), len(words))
    return words

"""Fills the manual's tables from the Python types: `python -m scripts.reference [PAGE...]`.

A table stands between a marker and `<!-- end -->`. docs/contributing.md lists the markers.
"""

import inspect
import json
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from scripts.shapes import Schema, returned_by, schemas_of
from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.play import Request
from wartable.core.requests import COMMON
from wartable.core.scenario import Scenario
from wartable.foes.keys import FightKeys
from wartable.foes.scenario import ScenarioWithFoes
from wartable.foes.view_types import GmFights

DOCS = Path(__file__).parent.parent / "docs"
MARKED = re.compile(r"^<!-- (keys|view|fields|commands) (\S+)(.*?) -->\n(.*?)^<!-- end -->", re.M | re.S)
Row = tuple[str, ...]
OF_FOES = {
    "keys": {*ScenarioWithFoes.__annotations__, *FightKeys.model_fields},
    "view": set(GmFights.__annotations__),
}
"""What every system has, and docs/foes-reference.md tells of once."""


def _code(words: Iterable[object]) -> str:
    return ", ".join(f"`{word if isinstance(word, str) else json.dumps(word)}`" for word in words)


def _sentences(*parts: str) -> str:
    return " ".join(" ".join(parts).split())


def _table(header: Row, rows: Iterable[Row]) -> str:
    lines = [" | ".join(("", *(cell.replace("|", r"\|") for cell in row), "")) for row in (header, *rows)]
    lines.insert(1, "|" + "---|" * len(header))
    return "".join(f"{line.strip().replace('|  |', '| |').replace('|  |', '| |')}\n" for line in lines)


def _forms(schema: Schema, definitions: Schema) -> Iterator[Schema]:
    """All that a value may be, and all that it may hold if it is a list or a mapping."""
    yield schema
    parts = [definitions.get(schema.get("$ref", "")), schema.get("items"), schema.get("additionalProperties")]
    for part in (*parts, *schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("prefixItems", ())):
        if isinstance(part, dict):
            yield from _forms(part, definitions)


def _values(schema: Schema, definitions: Schema) -> str:
    """Its choices and bounds, in words. Choices that its docstring names are not repeated."""
    words = []
    for form in _forms(schema, definitions):
        if "minimum" in form and "maximum" in form:
            words.append(f"From {form['minimum']:,} to {form['maximum']:,}.")
        if any(_code([each]) not in schema.get("description", "") for each in form.get("enum", ())):
            words.append(" or ".join(_code(form["enum"]).rsplit(", ", 1)) + ".")
    return _sentences(*dict.fromkeys(words))


@dataclass(frozen=True)
class Place:
    """The objects at one path of a scenario or a view."""

    path: str
    objects: list[Schema]
    public: list[Schema]
    """In a view, the same for the players. Empty where they see nothing."""
    definitions: Schema

    @property
    def fields(self) -> dict[str, Schema]:
        found: dict[str, Schema] = {}
        for each in (*self.public, *self.objects):
            for key, schema in each["properties"].items():
                found[key] = found.get(key, {}) | schema
        return found

    def within(self, key: str) -> "Place":
        objects, public = (
            _objects([each["properties"].get(key, {}) for each in around], self.definitions)
            for around in (self.objects, self.public)
        )
        return Place(f"{self.path}.{key}".lstrip("."), objects, public, self.definitions)

    def at(self, path: str) -> "Place":
        key, _, rest = path.partition(".")
        if key and not self.within(key).objects:
            raise ValueError(f"There are no fields in '{key}'. Try one of {', '.join(self.fields)}.")
        return self.within(key).at(rest) if key else self

    def is_like(self, other: "Place") -> bool:
        return self.objects == other.objects

    def meaning(self, key: str) -> str:
        schema = self.fields[key]
        is_secret = self.public and all(key not in each["properties"] for each in self.public)
        told = schema.get("description", ""), _values(schema, self.definitions)
        return _sentences("GM only." if is_secret else "", *told)

    def default(self, key: str) -> str:
        if all(key in each.get("required", ()) for each in self.objects):
            return "required"
        is_told = "By default" in self.fields[key].get("description", "")
        value = None if is_told else self.fields[key].get("default")
        return "" if value in (None, "") or isinstance(value, list | dict) else _code([value])


def _objects(schemas: list[Schema], definitions: Schema) -> list[Schema]:
    return [form for schema in schemas for form in _forms(schema, definitions) if "properties" in form]


@cache
def _root(kind: str, subject: str) -> Place:
    if subject not in SYSTEMS:
        types = [pkgutil.resolve_name(name) for name in subject.split(",")]
    elif kind == "keys":
        types = [system_named(subject).scenario]
    else:
        types = [returned_by(system_named(subject).gm_view), returned_by(system_named(subject).players_view)]
    schemas, definitions = schemas_of(
        (each, "validation" if kind == "keys" else "serialization") for each in types
    )
    return Place("", _objects(schemas[:1], definitions), _objects(schemas[1:], definitions), definitions)


@dataclass
class Tree:
    """The tables of one scenario or view on one page. An object has one, where marked or first met."""

    kind: str
    subject: str
    shown: list[Place]

    def keys_at(self, place: Place) -> list[str]:
        """Without those that docs/scenarios.md gives for every system."""
        if self.kind != "keys" or self.subject not in SYSTEMS:
            return list(place.fields)
        common = ["notes"] * ("name" in place.fields) if place.path else Scenario.model_fields
        return [key for key in place.fields if key not in common]

    def tables(self, place: Place) -> Iterator[str]:
        below: list[Place] = []
        rows = []
        for key in self.keys_at(place):
            if self.subject in SYSTEMS and key in OF_FOES.get(self.kind, ()):
                rows.append((key, "See [foes](foes-reference.md)."))
                continue
            told, inner = place.meaning(key), place.within(key)
            told = _sentences(told, self._contents(inner, told, below))
            rows.append((key, told or ("See below." if inner.objects else "")))
        where = f"in `{place.path}`" if place.path else "key" if self.kind == "keys" else "field"
        if self.kind == "keys":
            yield _table(
                (where, "holds", "default"), _joined([(*row, place.default(row[0])) for row in rows])
            )
        else:
            rows.sort(key=lambda row: (row[1].startswith("GM only."), row[1] not in ("", "GM only.")))
            yield _table((where, "holds"), _joined(rows))
        for each in below:
            yield from self.tables(each)

    def _contents(self, inner: Place, told: str, below: list[Place]) -> str:
        """Names the fields that speak for themselves, unless `told` does. Others get a table `below`."""
        if not inner.objects:
            return ""
        if first := next(filter(inner.is_like, self.shown), None):
            return (
                ""
                if first.path == inner.path
                else f"As in {_code([first.path]) if first.path else 'the whole'}."
            )
        keys = self.keys_at(inner)
        if not any(
            inner.meaning(key) or inner.within(key).objects or "`" in inner.default(key) for key in keys
        ):
            return "" if all(_code([key]) in told for key in keys) else f"With {_code(keys)}."
        self.shown.append(inner)
        below.append(inner)
        return ""


def _joined(rows: Iterable[Row]) -> Iterator[Row]:
    """Neighbours of which the same is said share a row."""
    for told, alike in groupby(rows, lambda row: row[1:]):
        yield (_code(row[0] for row in alike), *told)


def _command(command: type[Request]) -> Row:
    (schema,), definitions = schemas_of([(command, "validation")])
    (shape,) = _objects([schema], definitions)
    required = shape.get("required", [])
    optional = [key for key in shape["properties"] if key not in required]
    told = [inspect.cleandoc(command.__doc__ or "").partition("\n\n")[0]]
    # What it takes from a scenario's entry is told of there.
    own = {name for kind in command.__mro__ if issubclass(kind, Request) for name in kind.__annotations__}
    for name, field in command.model_fields.items():
        each = shape["properties"][key := field.alias or name]
        choices = [form for form in _forms(each, definitions) if "enum" in form]
        words = _sentences(each.get("description", ""), _values(each, definitions) if choices else "")
        if words and name in own:
            told.append(f"`{key}`: {re.sub(r'^[A-Z](?![A-Z0-9])', lambda first: first[0].lower(), words)}")
    fields = ", ".join(filter(None, (_code(required), optional and f"[{_code(optional)}]")))
    return _code([command.verb]), fields, _sentences(*told)


def filled(page: str) -> str:
    """The page with its tables as the types now have them."""
    named: dict[tuple[str, str], list[str]] = {}
    for kind, subject, words, _ in MARKED.findall(page):
        named.setdefault((kind, subject), []).extend(words.split() or [""])
    trees = {
        key: Tree(*key, [_root(*key).at(path) for path in paths])
        for key, paths in named.items()
        if key[0] != "commands"
    }

    def fill(marked: re.Match[str]) -> str:
        kind, subject, words, _ = marked.groups()
        if kind == "commands":
            verbs = COMMON if subject == "common" else system_named(subject).verbs
            own = (verb for verb, each in verbs.items() if not each.__module__.startswith("wartable.foes"))
            chosen = words.split() or [verb for verb in own if verb not in named[kind, subject]]
            tables = [_table(("command", "fields", "does"), (_command(verbs[verb]) for verb in chosen))]
        else:
            places = [_root(kind, subject).at(path) for path in words.split() or [""]]
            tables = [table for place in places for table in trees[kind, subject].tables(place)]
        return "\n".join((f"<!-- {kind} {subject}{words} -->\n", *tables, "<!-- end -->"))

    return MARKED.sub(fill, page)


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or DOCS.glob("*.md"):
        path.write_text(filled(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")

"""Telling the format of each file, and handing its creatures to that format's reader."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from ftfy import guess_bytes

from wartable.bestiary.formats import fantasy_statblocks, fivetools, foundry_5e, foundry_pf2e, open5e, text
from wartable.bestiary.formats.creature import Creature, Reader, Unread
from wartable.bestiary.formats.fields import Fields, at, mapping, words
from wartable.bestiary.store import MAX_ENTRIES
from wartable.core.errors import Refusal
from wartable.files import yaml_tree

MAX_FILE_BYTES = 50_000_000
MAX_TEXT_LENGTH = 5_000_000
"""Of Markdown, plain text or YAML, which are slower to read than JSON."""
_MAX_DEPTH = 4


@dataclass(frozen=True)
class MonsterFile:
    path: str
    """Empty for pasted text."""
    data: bytes
    is_from_folder: bool = False

    @property
    def source(self) -> str:
        return self.path.encode(errors="replace").decode()

    @property
    def name(self) -> str:
        return re.split(r"[/\\]", self.source)[-1]

    @property
    def label(self) -> str:
        return self.name or "The pasted text"


def read_files(files: list[MonsterFile]) -> list[tuple[MonsterFile, list[Creature | Unread]]]:
    batch = _Batch()
    readers = [batch.readers_for(file) for file in files]
    if sum(map(len, readers)) > MAX_ENTRIES:
        raise Refusal(f"These files hold over {MAX_ENTRIES:,} monsters, which is more than a bestiary can.")
    return [(file, list(map(_result, each))) for file, each in zip(files, readers, strict=True)]


def _result(reader: Reader | Unread) -> Creature | Unread:
    try:
        return reader if isinstance(reader, Unread) else reader()
    except Unread as unread:
        return unread
    except RecursionError:
        return Unread("", "A creature in it is nested too deep to be read.")


class _Batch:
    def __init__(self) -> None:
        self._fivetools = fivetools.Library()
        self._notes = fantasy_statblocks.Library()

    def readers_for(self, file: MonsterFile) -> list[Reader | Unread]:
        try:
            return list(self._readers(file))
        except Unread as unread:
            return [unread]

    def _readers(self, file: MonsterFile) -> Iterator[Reader | Unread]:
        if len(file.data) > MAX_FILE_BYTES:
            raise Unread("", f"It is over {MAX_FILE_BYTES // 10**6} MB, which is the most that can be read.")
        try:
            content = re.sub(r"\r\n?", "\n", guess_bytes(file.data)[0].lstrip("\ufeff"))
        except UnicodeDecodeError:
            raise Unread("", "Its text is cut short or spoilt. Save it again.") from None
        if "\0" in content:
            raise Unread("", "It is not text. Copy the stat block out of it, and paste that.")
        unfenced = content.strip().removeprefix("```json").removeprefix("```").removesuffix("```")
        title, _, ending = file.name.rpartition(".")
        if ending.lower() == "json" or re.match(r'\s*(?:\[\s*)?\{\s*"', unfenced):
            yield from self._records(_json(unfenced))
        elif len(content) > MAX_TEXT_LENGTH:
            raise Unread("", f"It has over {MAX_TEXT_LENGTH:,} characters of text. Split it.")
        elif ending.lower() in ("yml", "yaml"):
            yield from self._records(_yaml(content))
        else:
            yield from self._notes.readers_for(content, title) or text.readers_for(content, title)

    def _records(self, value: Any, depth: int = 0) -> Iterator[Reader | Unread]:
        """The creatures in a list, in an object of lists such as `monster` or `results`, or on their own."""
        if isinstance(value, dict) and (reader := self._reader(value)):
            yield reader
        elif isinstance(value, dict | list) and depth < _MAX_DEPTH and not at(value, "system"):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                if key == "monster" and isinstance(inner, list):
                    yield from (self._fivetools.reader_for(each) for each in inner if isinstance(each, dict))
                elif key not in fivetools.OTHER_LISTS:
                    yield from self._records(inner, depth + 1)

    def _reader(self, record: Fields) -> Reader | Unread | None:
        system = record.get("system") or record.get("data")
        if at(system, "attributes.hp") is not None:
            if (kind := words(record.get("type")).lower() or "npc") != "npc":
                return Unread(
                    words(record.get("name")), f"It is a Foundry actor of the type {kind}, not an NPC."
                )
            is_pathfinder = at(system, "saves.fortitude") or at(system, "details.level.value") is not None
            return partial((foundry_pf2e if is_pathfinder else foundry_5e).read, record)
        if not words(record.get("name")) and "challenge_rating" not in record:
            return None
        if record.keys() & {"challenge_rating", "challenge_rating_text"} or (
            "armor_class" in record and "hit_points" in record
        ):
            return partial(open5e.read, record)
        is_fivetools = mapping(record.get("hp")).keys() & {"average", "formula", "special"}
        if is_fivetools or "_copy" in record or {"str", "cr"} <= record.keys():
            return self._fivetools.reader_for(record)
        if isinstance(record.get("hp"), dict) and "ac" in record:
            return Unread(words(record["name"]), "It is in a format that Wartable does not read.")
        if {"hp", "ac"} <= record.keys() and record.keys() & {"stats", "actions", "cr", "level", "hit_dice"}:
            return self._notes.reader_for(record)
        if words(record.get("index")) and "/monsters/" in words(record.get("url")):
            return Unread(words(record["name"]), "This is only an index. Save the creature's own page.")
        return None


def _json(content: str) -> list[Any]:
    """One value, or one to a line as in a Foundry pack."""
    decoder, space, values = json.JSONDecoder(strict=False), re.compile(r"\s*"), []
    end = len(content) - len(content.lstrip())
    try:
        while end < len(content):
            value, end = decoder.raw_decode(content, end)
            values.append(value)
            end = gap.end() if (gap := space.match(content, end)) else end
    except json.JSONDecodeError as error:
        raise Unread("", f"Its JSON cannot be read at line {error.lineno}. Export it again.") from None
    except (RecursionError, ValueError):
        raise Unread("", "Its JSON is nested too deep, or has a number too long, to be read.") from None
    return values


def _yaml(content: str) -> Any:
    try:
        return yaml_tree.parse(content)[0].plain()
    except yaml_tree.NotYaml as error:
        raise Unread("", f"Its YAML cannot be read at line {error.line}.") from None

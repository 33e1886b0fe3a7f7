"""A file that another program made, and the limits within which it is read."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, Self

from ftfy import guess_bytes

from wartable.core.errors import Refusal
from wartable.core.words import capital

MAX_BYTES = 10_000_000
MAX_UNPACKED = 40_000_000
MAX_OBJECTS = 60_000
MAX_LINES = 300_000
TOO_BIG_UNPACKED = f"It unpacks to over {MAX_UNPACKED // 10**6} MB, which is the most that can be imported."


def _nothing(_: str) -> None:
    return None


@dataclass(frozen=True)
class ForeignFile:
    name: str
    """Empty for pasted text."""
    data: bytes
    beside: Callable[[str], bytes | None] = _nothing
    """The bytes of another file that this one names, if it came too."""

    def __post_init__(self) -> None:
        if len(self.data) > MAX_BYTES:
            raise Refusal(f"It is over {MAX_BYTES // 10**6} MB, which is the most that can be imported.")

    @classmethod
    def at(cls, path: Path) -> Self:
        try:
            return cls(path.name, _head(path), lambda name: _within(path.parent, name))
        except FileNotFoundError:
            raise Refusal("There is no such file. Check the path.") from None
        except OSError as error:
            raise Refusal(f"This cannot be opened as a file ({error.strerror}).") from None

    @classmethod
    def among(cls, files: Mapping[str, bytes]) -> Self:
        """The one to import, of files that came together: a map, rather than its tilesets."""
        maps = [name for name, data in files.items() if re.search(rb"\bstaggeraxis\b", data)]
        if len(files) > 1 and len(maps) != 1:
            raise Refusal("Bring one file at a time, or one Tiled hex map with its tilesets.")
        name = next(iter(maps or files))
        return cls(name, files[name], files.get)

    @property
    def ending(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @property
    def is_gzip(self) -> bool:
        return self.data.startswith(b"\x1f\x8b")

    @property
    def is_json(self) -> bool:
        return self.ending in (".json", ".tmj") or bool(re.match(r'\s*(?:\[\s*)?\{\s*["}]', self.text))

    @property
    def title(self) -> str:
        words = " ".join(re.sub(r"[_-]", " ", PurePath(self.name).stem).split())
        return capital(words)

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        return guess_bytes(self.data)

    @cached_property
    def text(self) -> str:
        text = re.sub(r"\r\n?", "\n", self._decoded[0].lstrip("\ufeff"))
        if "\0" in text:
            raise Refusal("It is neither text, nor a spreadsheet (.xlsx), nor a map that Wartable knows.")
        if text.count("\n") > MAX_LINES:
            raise Refusal(f"It has over {MAX_LINES:,} lines, which is the most that can be imported.")
        fenced = re.fullmatch(r"\s*```[\w-]*\n(.*\n)```\s*", text, re.DOTALL)  # as copied from a chat
        return f"\n{fenced[1]}" if fenced and "```" not in fenced[1] else text

    @property
    def doubts(self) -> tuple[str, ...]:
        """What to tell the GM of how its text was read."""
        if self.is_workbook or self.is_gzip or self._decoded[1].startswith("utf"):
            return ()
        return ("It was read as Western European text. If letters look wrong, save it again as UTF-8.",)

    def as_json(self) -> Any:
        if self.text.count("{") > MAX_OBJECTS:
            raise Refusal(
                f"Its JSON has over {MAX_OBJECTS:,} objects, which is the most that can be imported."
            )
        try:
            return json.loads(self.text, strict=False)
        except json.JSONDecodeError as error:
            raise Refusal(f"Its JSON cannot be read at line {error.lineno}. Export it again.") from None
        except (RecursionError, ValueError):
            raise Refusal("Its JSON is nested too deep, or has a number too long, to be read.") from None


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _within(folder: Path, name: str) -> bytes | None:
    """A file in `folder` or below it. Neither `..` nor a link leads out."""
    relative = PurePath(name.replace("\\", "/"))
    if relative.anchor:
        return None
    try:
        path = (folder / relative).resolve()
        return _head(path) if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None

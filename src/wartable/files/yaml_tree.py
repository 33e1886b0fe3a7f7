"""YAML as a tree of text, in which every value knows its line.

No value is guessed to be a number, a date or a yes: `1066`, `No`, `0304` and `E4` stay as typed, and the
scenario's model decides what each must be.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from wartable.core.errors import Location
from wartable.core.words import quote, squash
from wartable.files.yaml_slips import accidental_comments, explain

MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_KEYS = 300

# Read whatever stands under `grid:` as a literal block, however its rows are indented. Otherwise YAML takes
# a wall for a comment, folds the rows into one, or trips over rows that are staggered like the hexes.
_GRID = re.compile(r"^( +grid *:) *(?:[|>][-+\d]*)? *(?:#.*)?$(?!\s*[-\"'\[])", re.MULTILINE | re.IGNORECASE)


class NotYaml(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(slots=True)
class Node:
    line: int
    value: "str | list[Node] | dict[str, Node] | None"
    is_block: bool = False
    """Whether this is text that starts on the line after its key."""
    span: tuple[int, int] | None = None
    """Where it is written, in the text `as_read`. What is part of an alias is written nowhere."""
    key_start: int | None = None
    is_flow: bool = False
    """Whether this is a list or mapping in brackets."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def key_for(self, key: str) -> str | None:
        """How `key` is spelt among this node's keys."""
        if not isinstance(self.value, dict):
            return None
        return next((typed for typed in self.value if _same(typed) == _same(key)), None)

    def child(self, part: str | int) -> "Node | None":
        if isinstance(self.value, list):
            return self.value[part] if isinstance(part, int) and part < len(self.value) else None
        key = self.key_for(str(part))
        return self.value[key] if isinstance(self.value, dict) and key is not None else None

    def trail(self, location: Location) -> "list[Node]":
        """The nodes on the way to `location`, from this one to the deepest that exists."""
        nodes = [self]
        for part in location:
            if (child := nodes[-1].child(part)) is None:
                break
            nodes.append(child)
        return nodes


def _same(key: str) -> str:
    """Keys of one character are map symbols, in which case matters."""
    return key if len(key) == 1 else squash(key)


def as_read(text: str) -> str:
    return _GRID.sub(r"\1 |1", re.sub(r"\r\n?", "\n", text))


def as_typed(text: str, original: str) -> str:
    """Undo `as_read` on `text`, which was `original` before it was read and changed."""
    headers = (found[0] for found in _GRID.finditer(re.sub(r"\r\n?", "\n", original)))
    text = re.sub(r"(?im)^( +grid *:) \|1$", lambda found: next(headers, f"{found[1]} |"), text)
    ending = re.search(r"\r\n?|\n", original)
    return text.replace("\n", ending[0]) if ending else text


def parse(text: str) -> tuple[Node, list[tuple[int, str]]]:
    """The tree, and the line and message of each repeated key and swallowed `#`. Raises `NotYaml`."""
    text = as_read(text)
    builder = _Builder(YAML(typ="base", pure=True).parse(text), text.split("\n"))
    try:
        return builder.document(), builder.faults
    except MarkedYAMLError as error:
        raise NotYaml(*explain(error, text.split("\n"))) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise NotYaml(line, "There is a character here that is not text. Save the file as UTF-8.") from None
    except (AssertionError, ValueError, OverflowError):  # ruamel.yaml's answer to a bad %YAML or \U
        cure = "Remove any line that starts with %, and put text with a backslash in single quotes."
        raise NotYaml(builder.line, f"Something here or just below cannot be read. {cure}") from None


class _Builder:
    def __init__(self, stream: Iterator[Any], lines: list[str]) -> None:
        self._stream, self._lines = stream, lines
        self._anchors: dict[str, Node] = {}
        self._values = 0
        self._end = 0
        """Where the last thing that was written ends. A block's own end lies past the comments after it."""
        self.line = 1
        """How far the reading has got."""
        self.faults: list[tuple[int, str]] = []

    def document(self) -> Node:
        found = Node(1, None)
        for event in self._stream:
            if isinstance(event, events.NodeEvent):
                node = self._node(event, 0)
                if found.value is None:
                    found = node
                elif node.value is not None:
                    raise NotYaml(node.line, "A second scenario starts here. Keep one to a file.")
        return found

    def _count(self, line: int, depth: int) -> None:
        self._values, self.line = self._values + 1, line
        if depth > MAX_DEPTH:
            raise NotYaml(line, f"This is nested more than {MAX_DEPTH} deep. No scenario needs that.")
        if self._values > MAX_VALUES:
            raise NotYaml(line, f"The file holds more than {MAX_VALUES:,} values. Make it smaller.")

    def _node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if start == end and isinstance(event, events.ScalarEvent):  # nothing, marked at whatever comes next
            start = end = self._end
        self._end = end
        node = self._content(event, depth)
        node.span, node.is_flow = (start, self._end), bool(getattr(event, "flow_style", False))
        return node

    def _content(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise NotYaml(line, f"Nothing above is marked &{event.anchor}. Put text with a * in quotes.")
            return self._copy(self._anchors[event.anchor], line, depth)
        self._count(line, depth)
        if isinstance(event, events.ScalarEvent):
            empty = event.style is None and event.value in ("", "~", "null")
            node = Node(line, None if empty else str(event.value), is_block=event.style in ("|", ">"))
        elif isinstance(event, events.SequenceStartEvent):
            items = (self._node(item, depth + 1) for item in self._until_end())
            node = Node(line, [item for item in items if item.value is not None])
        else:
            node = Node(line, self._mapping(depth + 1))
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, tuple[str, Node]] = {}
        merged: dict[str, tuple[str, Node]] = {}
        for event in self._until_end():
            line = event.start_mark.line + 1
            if not isinstance(event, events.ScalarEvent):
                raise NotYaml(line, "A key must be a plain word. Put text with brackets in quotes.")
            self._end = event.end_mark.index + len(":")
            key, node = str(event.value), self._node(next(self._stream), depth)
            node.line, node.key_start = line, event.start_mark.index
            self.faults += accidental_comments(key, self._lines, event.end_mark.line, event.end_mark.column)
            if len(entries) + len(merged) >= MAX_KEYS:
                raise NotYaml(line, f"There are more than {MAX_KEYS} keys here. No scenario needs that.")
            if key == "<<":
                for source in node.value if isinstance(node.value, list) else [node]:
                    if isinstance(source.value, dict):
                        merged = {_same(k): (k, v) for k, v in source.value.items()} | merged
            elif _same(key) in entries:
                first = entries[_same(key)][1].line
                self.faults.append((line, f"{quote(key)} is given twice, first on line {first}. Keep one."))
            else:
                entries[_same(key)] = key, node
        return dict((merged | entries).values())

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            yield event
        if event.end_mark.index > event.start_mark.index:
            self._end = event.end_mark.index

    def _copy(self, node: Node, line: int, depth: int) -> Node:
        """What an alias stands for. Each value is counted, so aliases cannot swell a file without bound."""
        self._count(line, depth)
        if isinstance(node.value, dict):
            return Node(line, {key: self._copy(each, line, depth + 1) for key, each in node.value.items()})
        if isinstance(node.value, list):
            return Node(line, [self._copy(each, line, depth + 1) for each in node.value])
        return Node(line, node.value)

"""Writing a scenario as YAML that a GM would like to read and edit."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

WIDTH = 110
_PLAIN = re.compile(r"(?![-?:,\[\]{}#&*!|>'\"%@`=<~. ])(?!.*(?: #|: |[: ]$)).+")
_NOT_TEXT = re.compile(
    r"null|true|false|yes|no|on|off|[-+]?\d[\d_:.]*(e[-+]?\d+)?|0[xob]\w+|\d{4}-\d\d?-\d\d?\b.*", re.I
)


def scenario_text(scenario: Mapping[str, Any], comments: Mapping[str, str] | None = None) -> str:
    """The text of a scenario given as plain dicts, lists, text and numbers, in their order.

    Short entries take one line, and text of several lines, such as the grid, is a literal block. Keys whose
    value is `None` are left out. `comments` go above the top-level keys that they are listed under.
    """
    lines, after_section = list[str](), False
    for key, value in _given(scenario):
        own = list(pair_lines(key, value, ""))
        comment = (comments or {}).get(key, "").splitlines()
        is_section = len(own) > 1
        lines += [""] * bool(lines and (is_section or after_section or comment))
        lines += [f"# {''.join(filter(str.isprintable, line))}".rstrip() for line in comment] + own
        after_section = is_section
    return "\n".join(lines) + "\n"


def _given(mapping: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return [(key, value) for key, value in mapping.items() if value is not None]


def pair_lines(key: str, value: Any, indent: str, is_entry: bool = False) -> Iterator[str]:
    """`is_entry`: one of many alike, such as a legend's symbols, which each take one line if they can."""
    start, deeper = f"{indent}{scalar_text(key)}:", indent + "  "
    if isinstance(value, str) and _suits_a_block(value):
        yield f"{start} |{'' if value.endswith(chr(10)) else '-'}"
        yield from (deeper + line if line else "" for line in value.removesuffix("\n").split("\n"))
    elif not isinstance(value, Mapping | list | tuple):
        yield f"{start} {scalar_text(value)}"
    elif not value or ((is_entry or (indent and _is_words(value))) and _fits(start, value)):
        yield f"{start} {flow_text(value)}"
    elif isinstance(value, Mapping):
        yield start + ("" if _given(value) else " {}")
        for inner, each in _given(value):
            yield from pair_lines(inner, each, deeper, is_entry=bool(indent))
    elif _is_words(value) and all(isinstance(each, int) for each in value):
        yield f"{start} {flow_text(value)}"
    else:
        yield start
        yield from item_lines(value, deeper)


def item_lines(items: Sequence[Any], indent: str) -> Iterator[str]:
    for item in items:
        if not isinstance(item, Mapping | list | tuple):
            yield f"{indent}- {scalar_text(item)}"
        elif not isinstance(item, Mapping) or (_is_flat(item) and _fits(f"{indent}-", item)):
            yield f"{indent}- {flow_text(item)}"
        else:
            first, *rest = (
                line for key, each in _given(item) for line in pair_lines(key, each, indent + "  ")
            )
            yield from (f"{indent}- {first.lstrip()}", *rest)


def _is_words(value: Any) -> bool:
    return isinstance(value, list | tuple) and not any(isinstance(each, Mapping) for each in value)


def _is_flat(entry: Mapping[str, Any]) -> bool:
    """Whether it holds neither a list of entries nor text of several lines."""
    return all(
        _is_words(each) if isinstance(each, list | tuple) else not (isinstance(each, str) and "\n" in each)
        for each in entry.values()
    )


def _fits(start: str, value: Any) -> bool:
    return len(start) + 1 + len(flow_text(value)) <= WIDTH


def _suits_a_block(text: str) -> bool:
    lines = text.removesuffix("\n").split("\n")
    is_clean = all(line.isprintable() and line == line.rstrip() for line in lines)
    return "\n" in text and is_clean and bool(lines[0][:1].strip() and lines[-1])


def flow_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow_text(key)}: {flow_text(each)}" for key, each in _given(value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow_text, value)) + "]"
    return (
        _quoted(value) if isinstance(value, str) and re.search(r"[,:?\[\]{}]", value) else scalar_text(value)
    )


def scalar_text(value: Any) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    is_plain = value.isprintable() and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value)
    return str(value) if is_plain else _quoted(value)


def _quoted(text: str) -> str:
    text = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in text)

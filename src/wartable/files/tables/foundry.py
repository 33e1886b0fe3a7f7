"""Roll tables exported from Foundry VTT, of any version."""

from itertools import starmap
from typing import Any

from wartable.core.errors import Refusal
from wartable.files.tables.clean_text import from_html
from wartable.files.tables.grid import Grid, Row

_HEADINGS = Row(0, ("Roll", "Name", "Description"))


def read_foundry(document: Any) -> list[Grid]:
    """One table, a list of them, or an adventure that holds some."""
    if isinstance(document, dict):
        document = document.get("tables", [document])
    tables = [each for each in _objects(document) if isinstance(each.get("results"), list)]
    if not tables:
        raise Refusal("It is JSON, but neither a Foundry roll table (it has no 'results') nor a Tiled map.")
    return [
        Grid(_text(table, "name"), (_HEADINGS, *starmap(_row, enumerate(table["results"], 1))), header_line=0)
        for table in tables
    ]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _row(number: int, result: Any) -> Row:
    result = result if isinstance(result, dict) else {"text": result}  # as files made for importing may have
    parts = (_text(result, key) for key in ("name", "text", "description"))
    words, *more = list(dict.fromkeys(filter(None, parts))) or [""]
    roll = ""
    match result.get("range"):
        case [int(low), int(high)]:
            roll = str(low) if low == high else f"{low}-{high}"
    return Row(number, (roll, words, "\n".join(more)))


def _text(document: dict[str, Any], key: str) -> str:
    return from_html(str(value)) if isinstance(value := document.get(key), str | int) else ""

"""Roll tables exported from Foundry VTT, of any version."""

from typing import Any

from wartable.core.errors import Refusal
from wartable.files.tables.clean_text import from_html
from wartable.files.tables.numbers import Numbers
from wartable.files.tables.roll_table import RollTable, Row


def read_foundry(document: Any) -> list[RollTable]:
    """One table, a list of them, or an adventure that holds some."""
    if isinstance(document, dict):
        document = document.get("tables", [document])
    tables = [each for each in _objects(document) if isinstance(each.get("results"), list)]
    if not tables:
        raise Refusal("It is JSON, but neither a Foundry roll table (it has no 'results') nor a Tiled map.")
    return [RollTable.of(_text(table, "name"), map(_row, table["results"])) for table in tables]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _row(result: Any) -> Row:
    result = result if isinstance(result, dict) else {"text": result}  # as files made for importing may have
    parts = (_text(result, key) for key in ("name", "text", "description"))
    words, *more = list(dict.fromkeys(filter(None, parts))) or [""]
    numbers = None
    match result.get("range"):
        case [int(low), int(high)]:
            numbers = Numbers(low, high)
    return Row(words, numbers, tuple(("", each) for each in more))


def _text(document: dict[str, Any], key: str) -> str:
    return from_html(str(value)) if isinstance(value := document.get(key), str | int) else ""

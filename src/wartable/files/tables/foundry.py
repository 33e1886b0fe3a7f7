"""Roll tables exported from Foundry VTT, of any version."""

import re
from itertools import starmap
from typing import Any

from wartable.core.errors import Refusal
from wartable.files.tables.clean_text import from_html
from wartable.files.tables.grid import Grid, Row

_HEADINGS = Row(0, ("Roll", "Name", "Description", "Notes"), is_header=True)
_SECRET = re.compile(r"(?s)<section [^<>]{0,200}class=.secret\b.*?(?:</section>|$)")
_NAME = re.compile(r"^\s*<p><strong>([^<]*)</strong></p>")
"""A first paragraph in bold."""


def read_foundry(document: Any) -> list[Grid]:
    """One table, a list of them, or an adventure that holds some."""
    if isinstance(document, dict):
        document = document.get("tables", [document])
    grids = [
        Grid(from_html(str(table.get("name") or "")), [_HEADINGS, *starmap(_row, enumerate(results, 1))])
        for table in (document if isinstance(document, list) else ())
        if isinstance(table, dict) and isinstance(results := table.get("results"), list)
    ]
    if not grids:
        raise Refusal("It is JSON, but neither a Foundry roll table (it has no 'results') nor a Tiled map.")
    return grids


def _row(number: int, result: Any) -> Row:
    result = result if isinstance(result, dict) else {"text": result}  # as files made for importing may have
    texts = [
        str(each) for key in ("name", "text", "description") if isinstance(each := result.get(key), str | int)
    ]
    secrets = [from_html(each) for text in texts for each in _SECRET.findall(text)]
    parts = (from_html(part) for text in texts for part in _NAME.split(_SECRET.sub("", text), maxsplit=1))
    words, *more = list(dict.fromkeys(filter(None, parts))) or [""]
    roll = ""
    match result.get("range"):
        case [int(low), int(high)]:
            roll = str(low) if low == high else f"{low}-{high}"
    return Row(number, (roll, words, "\n".join(more), "\n".join(secrets)))

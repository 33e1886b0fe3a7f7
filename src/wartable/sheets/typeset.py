"""PDF and PNG, by typst. What users wrote reaches it as JSON data, never as markup."""

import json
from pathlib import Path
from typing import Literal

from wartable.core.system import Json
from wartable.sheets.blocks import Block
from wartable.sheets.wishes import Wishes

_POINTS_PER_INCH = 72


def pdf(title: str, body: Block, wishes: Wishes) -> bytes:
    whose = "For the GM’s eyes only" if wishes.is_for_gm else "For the players"
    job = {"title": title, "whose": whose, "body": body, "inches": wishes.paper.inches}
    return _compile("sheets.typ", job | {"grey": wishes.black_and_white}, "pdf")


def png(svg: str, width: float, height: float) -> bytes:
    """The picture at exactly that many pixels, from the top left of an image of whole ones."""
    return _compile("picture.typ", {"svg": svg, "width": width, "height": height}, "png")


def _compile(template: str, job: Json, kind: Literal["pdf", "png"]) -> bytes:
    import typst

    source = Path(__file__).with_name(template).read_bytes()
    made = typst.compile(source, format=kind, ppi=_POINTS_PER_INCH, sys_inputs={"job": json.dumps(job)})
    assert isinstance(made, bytes)  # only a picture of several pages comes as a list
    return made

"""PDF and PNG, by typst. What users wrote reaches it as JSON data, never as markup.

Nothing is written to a file, so that a full disk does not stop printing.
"""

import json
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Literal

from wartable.core.images import media_type, size_of
from wartable.core.play import check_cancelled
from wartable.paper.blocks import Block
from wartable.paper.export_options import ExportOptions
from wartable.paper.svg import document, tag

_POINTS_PER_INCH = 72
_CHAT_PIXELS_PER_INCH = 180


def pdf(title: str, body: Block, options: ExportOptions) -> bytes:
    return _compile(title, body, options, "pdf")


def png(svg: str, width: float, height: float, under: Block = None) -> bytes:
    """The drawing at exactly that many pixels, from the top left of an image of whole ones."""
    page = {"kind": "bare", "svg": svg, "under": under, "width": width, "height": height}
    return _compile("", page, ExportOptions(), "png")


def png_of_blocks(body: Block) -> bytes:
    """1,400 pixels wide, and as high as they need."""
    return _compile("", {"kind": "poster", "body": body}, ExportOptions(), "png", _CHAT_PIXELS_PER_INCH)


def _compile(
    title: str, body: Block, options: ExportOptions, kind: Literal["pdf", "png"], ppi: int = _POINTS_PER_INCH
) -> bytes:
    import typst

    whose = "For the GM’s eyes only" if options.is_for_gm else "For the players"
    job = {"title": title, "whose": whose, "inches": options.paper.inches, "grey": options.black_and_white}
    pictures: list[str] = []

    @cache
    def numbered(picture: bytes) -> int:
        pictures.append(_as_svg(picture))
        return len(pictures) - 1

    inputs = {"job": json.dumps({**job, "body": body}, default=numbered), "pictures": json.dumps(pictures)}
    source = Path(__file__).with_name("sheets.typ").read_bytes()
    check_cancelled()
    made = typst.compile(source, format=kind, ppi=ppi, sys_inputs=inputs)
    assert isinstance(made, bytes)  # only a picture of several pages comes as a list
    return made


def _as_svg(picture: bytes) -> str:
    """Typst's inputs can only be text."""
    width, height = size_of(picture)
    address = f"data:{media_type(picture)};base64,{b64encode(picture).decode()}"
    return document((0, 0, width, height), tag("image", href=address, width=width, height=height))

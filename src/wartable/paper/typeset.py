"""PDF and PNG, by typst. What users wrote reaches it as JSON data, never as markup.

Nothing is written to a file, so that a full disk does not stop printing.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Literal

from wartable.core.images import data_url, size_of
from wartable.core.play import check_cancelled
from wartable.paper.blocks import Block
from wartable.paper.export_options import ExportOptions
from wartable.paper.png_file import join_strips
from wartable.paper.svg import document, tag

_POINTS_PER_INCH = 72
_CHAT_PIXELS_PER_INCH = 180
_MOST_PIXELS_AT_ONCE, _STRIP_PIXELS = 1 << 24, 1 << 22
"""Typst takes some 15 bytes for each pixel, so a large picture is drawn in strips, which is slower."""
_CACHE_AGE = 10
"""Typst keeps what it has drawn for so many more compilations, and has no call to let it go."""


def pdf(title: str, body: Block, options: ExportOptions) -> bytes:
    return _compile(title, body, options, "pdf")


def png(svg: str, width: float, height: float, under: str = "") -> bytes:
    """A `document` at exactly that many pixels, from the top left of an image of whole ones.

    `under` is markup to lie beneath it.
    """
    columns, rows = int(width + 0.5), int(height + 0.5)
    root = re.match(r'<svg([^>]*) viewBox="([^"]*)"([^>]*)>', svg)
    assert root
    if columns * rows <= _MOST_PIXELS_AT_ONCE:
        return _draw(f"{root[0]}{under}{svg[root.end() :]}", width, height)
    left, top, across, down = map(float, root[2].split())
    # With any height but a power of two, typst's rounding would stretch a strip by a pixel.
    tall = 1 << (_STRIP_PIXELS // columns).bit_length() - 1

    def strip(row: int) -> bytes:
        box = f"{left} {top + down * row / height} {across * columns / width} {down * tall / height}"
        size = f'width="{columns}" height="{tall}" preserveAspectRatio="none"'
        return _draw(
            f'<svg{root[1]} viewBox="{box}" {size}{root[3]}>{under}{svg[root.end() :]}', columns, tall
        )

    return join_strips(map(strip, range(0, rows, tall)), columns, rows)


def _draw(svg: str, width: float, height: float) -> bytes:
    page = {"kind": "bare", "svg": svg, "under": None, "width": width, "height": height}
    made = _compile("", page, ExportOptions(), "png")
    if width * height > _STRIP_PIXELS / 4:
        _empty_cache()
    return made


def _empty_cache() -> None:
    import typst

    for _ in range(_CACHE_AGE + 1):
        typst.compile(b"", format="svg", ignore_system_fonts=True)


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
    return document((0, 0, width, height), tag("image", href=data_url(picture), width=width, height=height))

"""PDF and PNG, by typst. What users wrote reaches it as JSON data, never as markup."""

import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import uuid4

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.sheets.blocks import Block
from wartable.sheets.wishes import Wishes

_POINTS_PER_INCH = 72


def pdf(title: str, body: Block, wishes: Wishes) -> bytes:
    return _compile(title, body, wishes, "pdf")


def png(svg: str, width: float, height: float, under: Json | None = None) -> bytes:
    """The drawing at exactly that many pixels, from the top left of an image of whole ones."""
    page = {"kind": "bare", "svg": svg, "under": under, "width": width, "height": height}
    return _compile("", page, Wishes(), "png")


def _compile(title: str, body: Block, wishes: Wishes, kind: Literal["pdf", "png"]) -> bytes:
    import typst

    whose = "For the GM’s eyes only" if wishes.is_for_gm else "For the players"
    job = {"title": title, "whose": whose, "inches": wishes.paper.inches, "grey": wishes.black_and_white}
    with TemporaryDirectory() as folder:
        source = shutil.copy(Path(__file__).with_name("sheets.typ"), folder)

        @cache
        def as_a_file(picture: bytes) -> str:
            Path(folder, name := uuid4().hex).write_bytes(picture)
            return name

        inputs = {"job": json.dumps({**job, "body": body}, default=as_a_file)}
        try:
            made = typst.compile(source, format=kind, ppi=_POINTS_PER_INCH, sys_inputs=inputs)
        except typst.TypstError as error:
            if not as_a_file.cache_info().currsize:
                raise
            raise Refusal(
                f"Your picture of the map cannot be read ({error}). Save it again, and choose it anew."
            ) from None
    assert isinstance(made, bytes)  # only a picture of several pages comes as a list
    return made

"""What can be printed or exported, and the choices that a GM has about it."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from wartable.core.model import Keyword, Model, Whole
from wartable.core.system import Audience
from wartable.foes.reference import Reference

SMALLEST_HEX = 20
"""In pixels. Foundry takes no smaller grid."""
LARGEST_HEX = 400


class Format(Keyword):
    PDF = "pdf"
    SVG = "svg"
    PNG = "png"
    FOUNDRY = "foundry"
    MARKDOWN = "markdown"
    CSV = "csv"

    @property
    def ending(self) -> str:
        return {Format.FOUNDRY: ".json", Format.MARKDOWN: ".md"}.get(self, f".{self}")


class Paper(Keyword):
    A4 = "a4"
    LETTER = "letter"

    @property
    def inches(self) -> tuple[float, float]:
        return (8.5, 11) if self is Paper.LETTER else (210 / 25.4, 297 / 25.4)


class ExportOptions(Model):
    """Each format uses those that apply to it."""

    audience: Audience | None = Field(None, alias="for")
    """Without it, a picture is for the players and all else is for the GM."""
    paper: Paper = Paper.A4
    black_and_white: bool = False
    tiled: bool = False
    """The printed map is also spread over pages, with hexes of one inch."""
    dark: bool = False
    units: bool = False
    """A picture shows where the armies start."""
    margins: bool = False
    """A PNG has column letters and row numbers round it, and so fits no tabletop's grid."""
    hex_size: Annotated[Whole, Field(ge=SMALLEST_HEX, le=LARGEST_HEX)] | None = None
    table: str | None = None
    pictures: Callable[[str], bytes | None] = lambda name: None
    """Finds one of the GM's own. A map whose picture is not found has its terrain drawn."""
    reference: Callable[[], Reference] = Reference
    """Gives the GM's own monsters and games."""

    @property
    def is_for_gm(self) -> bool:
        return self.audience is Audience.GM

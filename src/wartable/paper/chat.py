"""A battle as it stands, to paste into a chat. It holds only what the players may see."""

from collections.abc import Sequence
from textwrap import shorten

from wartable.core.nest import Level
from wartable.paper import printer_for
from wartable.paper.blocks import title
from wartable.paper.export_options import ExportOptions
from wartable.paper.typeset import png_of_blocks

LINES = 6
_LONGEST_LINE = 260
"""So that the words fit in one message on Discord, which takes 2,000 characters."""


def chat_picture(level: Level, options: ExportOptions) -> bytes:
    board = printer_for(level.scenario).board(level.state, options)
    return png_of_blocks([title(level.scenario.title, level.progress), board])


def chat_words(level: Level, latest: Sequence[str]) -> str:
    """A name such as `@everyone`, which a player can choose, calls nobody."""
    lines = [f"{level.scenario.title}: {level.progress}", *(f"• {line}" for line in latest)]
    inert = (line.replace("@", "@\N{ZERO WIDTH SPACE}") for line in lines)
    return "\n".join(shorten(line, _LONGEST_LINE, placeholder="…") for line in inert)

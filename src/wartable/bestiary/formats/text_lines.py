"""A note or a paste as lines, without the layout of Homebrewery, callouts, block quotes and HTML."""

import re
from dataclasses import dataclass

from wartable.bestiary.formats.markup import without_html, without_links

_LAYOUT = re.compile(
    r":+|\\(?:page|column)\w*.*|([-_*=] ?){3,}|\^[\w-]+|\{:.*\}|(?:collapse|icon|color): \S+"
)
_SPAN = re.compile(r"\{\{[^\s{}]{0,200} ?([^{}]{0,1000})\}\}")
_TABLE_RULE = re.compile(r"\|?[ :|]*-[- :|]*\|[- :|]*")


@dataclass(slots=True)
class Line:
    markdown: str
    plain: str
    """Its words alone: no bullet, emphasis or table."""
    level: int
    """Of a heading, or 0."""
    box: int
    """Tells apart each block quote, fence or Homebrewery monster frame. Outside any it is 0."""

    @property
    def cells(self) -> list[str]:
        return [each.strip() for each in self.markdown.strip("|").split("|")] if self.is_row else []

    @property
    def is_row(self) -> bool:
        return self.markdown.startswith("|")


def split_front_matter(note: str) -> tuple[str, str]:
    found = re.match(r"\s*--- *\n(?=[\"']?[\w-]+[\"']?:)(.*?\n)--- *(?:\n|\Z)", note, re.DOTALL)
    return (found[1], note[found.end() :]) if found else ("", note)


def lines_of(text: str) -> list[Line]:
    """Lines that are only layout become blank."""
    text = re.sub(r"%%[^%]{0,5000}%%|```(?:metadata|css)\n[^`]{0,50000}```", "", text)
    text = re.sub(r"(?im)^(>.*?)<br ?/?> *$", r"\1", text)
    lines: list[Line] = []
    frames: list[bool] = []
    boxes, is_fenced, was_quoted, was_blank = 0, False, False, True
    for written in without_links(without_html(text)).split("\n"):
        line = re.sub(r"^(?: {0,3}>)+", "", written)
        is_quoted = line != written or (was_quoted and not was_blank and bool(line.strip()))
        indent, line = line[: len(line) - len(line.lstrip())], _SPAN.sub(r"\1", line.strip())
        if is_quoted and not was_quoted and not any(frames):
            boxes += 1
        was_quoted, was_blank = is_quoted, not written.strip()
        if line.startswith(("```", "~~~")):
            is_fenced, boxes, line = not is_fenced, boxes + (not any(frames) and not is_quoted), ""
        elif line.startswith("{{"):
            frames.append("monster" in line)
            boxes, line = boxes + frames[-1], ""
        is_boxed = is_quoted or is_fenced or any(frames[:8])
        if line.endswith("}}"):
            del frames[-1:]
            line = line.removesuffix("}}")
        if lines and lines[-1].plain and not lines[-1].level and re.fullmatch(r"={3,}", line):
            lines[-1].level, lines[-1].markdown = 1, f"# {lines[-1].markdown}"
        lines.append(_line(line, indent, boxes if is_boxed else 0))
    return lines


def _line(text: str, indent: str, box: int) -> Line:
    if _LAYOUT.fullmatch(text):
        return Line("", "", 0, box)
    if len(text) < 500 and _TABLE_RULE.fullmatch(text):
        return Line(text, "", 0, box)
    text = re.sub(
        r"^(?:\[![\w|-]+\][-+]?|title:) *(?=(.?))", lambda found: "**" * bool(found[1]), text, count=1
    )
    text += "**" * (text.startswith("**") and text.count("**") == 1)
    text = " ".join(text.replace("::", " ").removesuffix("\\").split())
    heading = re.match(r"(#{1,6}) ?(?=[^#\s])", text)
    if heading:
        text = re.sub(r" (?:#+|\{#[^{}]*\})$", "", text)
    words = re.sub(r"^(?:#+|[-*+•▶] )|[*`\\]|(?<![^\W_])_|_(?![^\W_])", "", text).replace("|", " ")
    nested = "  " if len(indent) > 2 and text.startswith(("- ", "* ")) else ""
    return Line(nested + text, " ".join(words.split()), len(heading[1]) if heading else 0, box)

"""A chronicle for a campaign wiki."""

import re
from collections.abc import Iterator

from wartable.chronicle.story import Chronicle, Kind
from wartable.core.words import sentence
from wartable.paper.tables import inert_markdown

GM_EDITION = "The GM’s edition: it holds secrets."
_FORMS = {
    Kind.PROSE: "{}",
    Kind.QUOTE: "> {}",
    Kind.NARRATION: "*{}*",
    Kind.SECRET: "**GM only:** {}",
    Kind.TURNING: "**{}**",
}


def as_markdown(story: Chronicle) -> str:
    edition = [f"*{GM_EDITION}*"] if story.is_for_gm else []
    return "\n\n".join([_heading(1, story.title), *edition, *_blocks(story, 1)]) + "\n"


def _blocks(story: Chronicle, depth: int) -> Iterator[str]:
    yield f"**{_text(story.result)}**"
    for chapter in story.chapters:
        yield _heading(depth + 1, chapter.title)
        has_left = False
        for passage in chapter.passages:
            if passage.inner and passage.inner.title == chapter.heading:
                yield from _blocks(passage.inner, depth + 1)
            elif passage.inner:
                yield _heading(depth + 2, passage.inner.title)
                yield from _blocks(passage.inner, depth + 2)
            else:
                yield from ["---"] * has_left
                yield _FORMS[passage.kind].format(_text(passage.text))
            has_left = bool(passage.inner)
    for section in story.summary:
        yield _heading(depth + 1, section.heading)
        yield from map(_text, section.paragraphs)
        if section.entries:
            entries = (f"- **{_text(sentence(name))}** {_text(told)}".strip() for name, told in section.lines)
            yield "\n".join(entries)


def _heading(depth: int, text: str) -> str:
    return f"{'#' * min(depth, 6)} {_text(text)}"


def _text(text: str) -> str:
    """At the start of a line a dash or a number would begin a list. A lone `%` is harmless."""
    escaped = re.sub(r"(?<=\d)\\%(?!\\%)", "%", inert_markdown(text))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+]))", r"\1\\", escaped)

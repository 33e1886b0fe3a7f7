"""A battle's record, told as a story. Each system has a `Chronicler`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from wartable.chronicle.account import account_of
from wartable.chronicle.common import chronicle_of
from wartable.chronicle.markdown import as_markdown
from wartable.chronicle.page import as_page
from wartable.chronicle.story import Chronicle
from wartable.core.garbage import collector_paused
from wartable.core.nest import Nest
from wartable.core.system import Audience
from wartable.core.timeline import Step, Timeline

__all__ = ["History", "as_markdown", "as_page", "chronicle", "file_name"]


@dataclass(frozen=True, slots=True)
class History:
    """What has been played and not undone. Unlike a timeline, it can be handed to another thread."""

    start: Nest
    steps: tuple[Step, ...]
    pictures: Mapping[str, bytes]

    @classmethod
    def of(cls, timeline: Timeline, pictures: Mapping[str, bytes] | None = None) -> "History":
        return cls(timeline.start, tuple(timeline.steps[: timeline.position]), pictures or {})


@collector_paused()
def chronicle(history: History, audience: Audience) -> Chronicle:
    return chronicle_of(account_of(history.start, history.steps, audience, history.pictures))


def file_name(story: Chronicle, ending: str) -> str:
    edition = "gm" if story.is_for_gm else "players"
    return "-".join(re.findall(r"\w+", f"{story.title[:60]} chronicle {edition}".lower())) + ending

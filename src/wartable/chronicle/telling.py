"""What is told alike in every system."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wartable.chronicle.account import Account, LoggedEvent
from wartable.chronicle.prose import paragraph
from wartable.chronicle.story import DEEDS, PRISONERS, Chronicle, Kind, Passage, Roll
from wartable.core.catalog import package_named
from wartable.core.narration import Narrated
from wartable.core.words import sentence


def told(account: Account) -> Chronicle:
    story = package_named(account.system).chronicle().tell(account)
    return replace(story, result=_ruling(account) or story.result)


def _ruling(account: Account) -> str:
    """The result that the GM gave an inner battle, in place of its own."""
    if account.outcome and not account.end.is_over:
        return f"It was settled before its end, as a {account.outcome.result}."
    if account.outcome and account.is_overruled:
        return f"When all was weighed, it counted as a {account.outcome.result}."
    return ""


def interludes(log: Iterable[LoggedEvent], *, are_scenes: bool = False) -> Iterator[Passage]:
    """The GM's own lines, and the battles within this one. A mere scene gets little of a reckoning."""
    for logged in log:
        if logged.inner:
            story = told(logged.inner)
            rolls = [roll for roll in story.rolls if roll.heading == PRISONERS or not are_scenes]
            yield Passage("", logged, inner=replace(story, rolls=rolls))
        elif isinstance(logged.event, Narrated):
            yield Passage(logged.event.text, logged, Kind.SECRET if logged.is_secret else Kind.NARRATION)


def pc_actions(account: Account, done: Mapping[str, str], otherwise: str = "") -> Iterator[Roll]:
    """What each PC has `done` by the record, and every public line of the GM's that names them."""
    lines = [b.event.text for b in account.log if isinstance(b.event, Narrated) and not b.is_secret]
    entries = []
    for pc, deed in done.items():
        named = re.compile(rf"(?<!\w){re.escape(pc)}(?!\w)")
        if (
            text := paragraph(deed, *(f"“{sentence(line)}”" for line in lines if named.search(line)))
            or otherwise
        ):
            entries.append((pc, text))
    if entries:
        yield Roll(DEEDS, entries, groups=True)


def without_the_party(
    account: Account, result: str, figures: Iterable[tuple[str, str]] = ()
) -> Iterator[Roll]:
    fate = [("Without the party", account.without_the_party)] if account.without_the_party else []
    if entries := [*fate, *figures]:
        played = ("As it was played", _ruling(account) or result)
        yield Roll("What might have been", [*entries, played], is_secret=True)

"""The passages and summary sections that every system's chronicle has."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wartable.chronicle.account import Account, LoggedEvent
from wartable.chronicle.prose import paragraph
from wartable.chronicle.story import PC_ACTIONS, PRISONERS, Chronicle, Kind, Passage, SummarySection
from wartable.core.catalog import package_named
from wartable.core.narration import Narrated
from wartable.core.words import sentence


def chronicle_of(account: Account) -> Chronicle:
    story = package_named(account.system).chronicle().tell(account)
    return replace(story, result=_ruling(account) or story.result)


def _ruling(account: Account) -> str:
    """The result that the GM gave an inner battle, in place of its own."""
    if account.outcome and not account.end.is_over:
        return f"It was settled before its end, as a {account.outcome.result}."
    if account.outcome and account.is_overruled:
        return f"When all was weighed, it counted as a {account.outcome.result}."
    return ""


def common_passages(log: Iterable[LoggedEvent], *, are_scenes: bool = False) -> Iterator[Passage]:
    """The GM's own lines, and the battles within this one. A scene's summary has only its prisoners."""
    for logged in log:
        if logged.inner:
            story = chronicle_of(logged.inner)
            summary = [each for each in story.summary if each.heading == PRISONERS or not are_scenes]
            yield Passage("", logged, inner=replace(story, summary=summary))
        elif isinstance(logged.event, Narrated):
            yield Passage(logged.event.text, logged, Kind.SECRET if logged.is_secret else Kind.NARRATION)


def pc_actions(account: Account, done: Mapping[str, str], otherwise: str = "") -> Iterator[SummarySection]:
    """What each PC has `done` by the record, and every public line of the GM's that names them."""
    lines = [
        each.event.text for each in account.log if isinstance(each.event, Narrated) and not each.is_secret
    ]
    entries = []
    for pc, action in done.items():
        named = re.compile(rf"(?<!\w){re.escape(pc)}(?!\w)")
        if (
            text := paragraph(action, *(f"“{sentence(line)}”" for line in lines if named.search(line)))
            or otherwise
        ):
            entries.append((pc, text))
    if entries:
        yield SummarySection(PC_ACTIONS, entries, groups=True)


def without_the_party(
    account: Account, result: str, figures: Iterable[tuple[str, str]] = ()
) -> Iterator[SummarySection]:
    fate = [("Without the party", account.without_the_party)] if account.without_the_party else []
    if entries := [*fate, *figures]:
        played = ("As it was played", _ruling(account) or result)
        yield SummarySection("What might have been", [*entries, played], is_secret=True)

"""A chronicle, before it is written down as Markdown or as a web page."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from wartable.chronicle.account import LoggedEvent
from wartable.chronicle.markup import Html, el
from wartable.chronicle.prose import within
from wartable.core.words import listing

PC_ACTIONS = "Deeds of the party"
PRISONERS = "Prisoners"
_SHORT = 200


class Piece(NamedTuple):
    """Something in a picture. In the replay it glides from its place in one picture to that in the next."""

    key: str
    slot: str
    """The box that it lies in. The first word is the box's class."""
    markup: Html
    place: tuple[float, float, float] | None = None
    """Its centre and its width, in percent of the box. Without one, pieces lie in order."""
    name: str = ""
    """Whom it stands for. It is no part of the markup, so that counters that look alike share theirs."""


Picture = Sequence[Piece]


def milestone(kind: str, sign: str, title: str, note: str = "") -> Html:
    """One entry of the replay's list of stages. `kind` is `here`, `ahead`, or how a past stage ended."""
    return el(f"div.step.{kind}", el("i", sign), el("div", el("b", title), note and el("small", note)))


class Kind(StrEnum):
    """The kinds of passage. Each value is also its CSS class."""

    PROSE = "prose"
    QUOTE = "quote"
    """What was read aloud at the table."""
    NARRATION = "narration"
    """The GM's own line."""
    SECRET = "secret"
    TURNING = "turning"


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    logged: LoggedEvent | None = None
    """The first event that it tells of."""
    kind: Kind = Kind.PROSE
    picture: Callable[[], Picture] | None = None
    """Without one, the replay keeps the last."""
    inner: "Chronicle | None" = None
    """A battle within this one, told in its place."""


@dataclass(slots=True)
class Chapter:
    when: str
    heading: str
    passages: list[Passage]

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (self.when, self.heading)))


@dataclass(frozen=True, slots=True)
class SummarySection:
    """A section of the summary that follows the story, such as the list of the fallen."""

    heading: str
    entries: Sequence[tuple[str, str]] = ()
    """Names, and what there is to say of each."""
    paragraphs: Sequence[str] = ()
    figure: Html | None = None
    is_secret: bool = False
    groups: bool = False
    """Whether those of whom there is the same to say share a line."""

    @property
    def lines(self) -> Sequence[tuple[str, str]]:
        names: dict[str, list[str]] = defaultdict(list)
        for name, told in self.entries:
            names[told].append(within(name) if names[told] else name)
        return [(listing(each), told) for told, each in names.items()] if self.groups else self.entries


@dataclass(frozen=True, slots=True)
class Chronicle:
    system: str
    title: str
    is_for_gm: bool
    result: str
    """How it ended, in a sentence or two."""
    chapters: list[Chapter]
    summary: list[SummarySection] = field(default_factory=list)


def in_order(passages: Iterable[Passage]) -> list[Passage]:
    """As they happened. Those with no event come first, and those with nothing to say are left out."""
    told = (each for each in passages if each.text or each.inner)
    return sorted(told, key=lambda each: each.logged.number if each.logged else -1)


def run_together(passages: Iterable[Passage], keeping: int = 0) -> list[Passage]:
    """Short sentences that follow one another make one paragraph, except for the first `keeping`."""
    joined: list[Passage] = []
    for each in passages:
        last = joined[-1] if len(joined) > keeping else None
        if (
            last
            and last.text
            and each.text
            and last.kind is each.kind is Kind.PROSE
            and len(last.text) < _SHORT
        ):
            joined[-1] = replace(last, text=f"{last.text} {each.text}", picture=each.picture or last.picture)
        else:
            joined.append(each)
    return joined

"""A chronicle as one web page, which replays the battle and needs no server."""

import json
from base64 import b64encode
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TypedDict, TypeVar

from wartable.chronicle.markdown import GM_EDITION
from wartable.chronicle.markup import Html, el
from wartable.chronicle.story import Chapter, Chronicle, Kind, Passage, SummarySection
from wartable.core.catalog import package_named
from wartable.core.garbage import collector_paused

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Page:
    html: str
    policy: str
    """Its Content-Security-Policy, which it also holds."""


@collector_paused()
def as_page(story: Chronicle, what_if: str | None = None) -> Page:
    """`what_if` is where the app branches this battle, for a page that the app itself shows to the GM."""
    writer = _Writer()
    text = writer.story(story, 1)
    style = _style(writer.systems)
    script = Path(__file__).with_name("page.js").read_text("utf-8")
    policy = f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}"
    policy += "; base-uri 'none'; form-action 'none'" + ("; connect-src 'self'" if what_if else "")
    replay = json.dumps({**writer.replay(), "whatIf": what_if}, separators=(",", ":")).replace("<", r"\u003c")
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", http_equiv="Content-Security-Policy", content=policy),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("link", rel="icon", href="data:,"),
        el("title", f"{story.title}: a chronicle"),
        el("style", Html(style)),
    )
    body = el(
        "body",
        _stage(bool(what_if)),
        el("main", text, el("footer", "Chronicled by Wartable")),
        el("script", Html(replay), type="application/json", id="frames"),
        el("script", Html(script)),
    )
    return Page(f"<!doctype html>\n{el('html', head, body, lang='en')}\n", policy)


def _style(systems: Iterable[str]) -> str:
    """The page's own style, then that of each system's replay: any CSS file in its `chronicle` folder."""
    own = (path for name in sorted(systems) for path in package_named(name).folder.glob("chronicle/*.css"))
    return "\n".join(path.read_text("utf-8") for path in (Path(__file__).with_name("page.css"), *own))


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def _stage(can_branch: bool) -> Html:
    controls = el(
        "div.controls",
        el("button", "Play", id="play"),
        el("button", "‹", id="back", aria_label="Back"),
        el("input", id="slider", type="range", min=0, value=0, aria_label="The moment of the battle"),
        el("button", "›", id="on", aria_label="On"),
        can_branch
        and el("button", "What if…", id="what-if", title="Branch a new battle from just before this"),
    )
    return el("aside", el("div", id="stage"), el("p", id="when"), controls, aria_label="Replay")


_Frame = TypedDict("_Frame", {"picture": int | None, "when": str, "step": int, "from": str})


class _Writer:
    """Writes the text, and gathers a frame for each passage. What recurs in pictures is kept once."""

    def __init__(self) -> None:
        self.systems: set[str] = set()
        self._frames: list[_Frame] = []
        self._markups: dict[str, int] = {}
        self._pieces: dict[tuple[object, ...], int] = {}
        self._pictures: dict[tuple[str, tuple[int, ...]], int] = {}

    def replay(self) -> dict[str, object]:
        kept = {"markups": [*self._markups], "pieces": [*self._pieces], "pictures": [*self._pictures]}
        return {"frames": self._frames, **kept}

    def story(self, story: Chronicle, depth: int, *, is_titled: bool = True) -> Html:
        self.systems.add(story.system)
        edition = depth == 1 and story.is_for_gm and el("p.edition", GM_EDITION)
        kicker = el("p.kicker", "The chronicle of" if depth == 1 else "Played out")
        return el(
            "article",
            el(
                "header",
                is_titled and [kicker, _heading(depth, story.title)],
                el("p.result", story.result),
                edition,
            ),
            self._chapters(story, depth + 1),
            [_summary_section(section, depth + 1) for section in story.summary],
        )

    def _chapters(self, story: Chronicle, depth: int) -> list[Html]:
        picture: int | None = None

        def passage(each: Passage, chapter: Chapter) -> Html:
            nonlocal picture
            if each.inner:
                is_titled = each.inner.title != chapter.heading
                return self.story(each.inner, depth + is_titled, is_titled=is_titled)
            if each.picture:
                pieces = (
                    (piece.key, piece.slot, _index(self._markups, piece.markup), piece.place, piece.name)
                    for piece in each.picture()
                )
                numbers = tuple(_index(self._pieces, piece) for piece in pieces)
                picture = _index(self._pictures, (story.system, numbers))
            if each.kind is Kind.TURNING:
                return el("p.turning", each.text)
            step, began = (
                (each.logged.step - 1, each.logged.step_began)
                if each.logged and each.logged.step
                else (0, "")
            )
            self._frames.append({"picture": picture, "when": chapter.title, "step": step, "from": began})
            return el(f"p.{each.kind}", each.text, data_frame=len(self._frames) - 1)

        return [
            el(
                "section",
                _heading(depth, chapter.when and [el("small", chapter.when), " "], chapter.heading),
                [passage(each, chapter) for each in chapter.passages],
            )
            for chapter in story.chapters
        ]


def _index(table: dict[K, int], value: K) -> int:
    return table.setdefault(value, len(table))


def _heading(depth: int, *inside: object) -> Html:
    return el(f"h{min(depth, 6)}.heading", *inside)


def _summary_section(section: SummarySection, depth: int) -> Html:
    return el(
        "section.summary",
        _heading(depth, section.is_secret and [el("small.gm", "GM only"), " "], section.heading),
        section.figure,
        [el("p", each) for each in section.paragraphs],
        section.entries
        and el("dl", [el("div", el("dt", name), el("dd", told)) for name, told in section.lines]),
    )

"""A war: its battles in their order, and what went from one to the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from wartable.chronicle.account import Account, Chronicler, LoggedEvent, Moment
from wartable.chronicle.common import common_passages, without_the_party
from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, in_words, number, ordinal, paragraph, some, within
from wartable.chronicle.story import (
    PC_ACTIONS,
    Chapter,
    Chronicle,
    Kind,
    Passage,
    Picture,
    Piece,
    SummarySection,
    in_order,
    milestone,
)
from wartable.core.carry_over import CarriedView
from wartable.core.outcome import Kind as CarriedKind
from wartable.core.outcome import Result
from wartable.core.words import capital, listing, sentence
from wartable.systems.war.rules.events import Marched
from wartable.systems.war.rules.view_types import PlayersView

_SIGNS = {Result.VICTORY: "✓", Result.DRAW: "=", Result.DEFEAT: "✗"}


def tell(account: Account[PlayersView]) -> Chronicle:
    stages: list[tuple[Moment[PlayersView], LoggedEvent | None, list[LoggedEvent]]] = [
        (account.start, None, [])
    ]
    marches = [logged for logged in account.log if isinstance(logged.event, Marched)]
    ending = marches[-1] if marches and account.end.is_over else None
    for logged in account.log:
        # An ending gets no chapter if the war went on after it.
        if isinstance(logged.event, Marched) and (logged is ending or not logged.after.is_over):
            stages.append((logged.after, logged, []))
        else:
            stages[-1][2].append(logged)
    earlier = [account.start, *(moment for moment, _, _ in stages)]
    chapters = [_chapter(account, at + 1, earlier[at], *stage) for at, stage in enumerate(stages)]
    battles = [passage.inner for chapter in chapters for passage in chapter.passages if passage.inner]
    result = _result(account.end.view)
    summary = [*without_the_party(account, result), *_summary(account.end.view, battles)]
    return Chronicle(account.system, account.title, account.is_for_gm, result, chapters, summary)


def _chapter(
    account: Account[PlayersView],
    place: int,
    last: Moment[PlayersView],
    moment: Moment[PlayersView],
    march: LoggedEvent | None,
    log: list[LoggedEvent],
) -> Chapter:
    view, picture = moment.view, partial(_draw, moment)
    party = some((within(pc["name"]) for pc in view["party"]), 8) or "the party"
    if march:
        lead = _carried(last.view["carried"], view["carried"], is_over=moment.is_over) or sentence(
            f"The road led to {within(view['at'])}"
        )
    else:
        lead = paragraph(account.pitch, sentence(f"For {party}, the war began with {within(view['at'])}"))
    told = [Passage(text, march, Kind.QUOTE) for text in view["read_aloud"].split("\n\n")]
    passages = in_order([Passage(lead, march, picture=picture), *told, *common_passages(log)])
    return Chapter("The end" if moment.is_over else ordinal(place, "battle"), view["at"], passages)


def _named(ledger: Sequence[CarriedView], *kinds: CarriedKind) -> list[CarriedView]:
    return [line for line in ledger if line["kind"] in kinds and line.get("keep", True)]


def _called(line: CarriedView) -> str:
    return called(line["name"]) if line["kind"] == CarriedKind.UNIT else within(in_words(line["name"]))


def _carried(before: Sequence[CarriedView], ledger: Sequence[CarriedView], *, is_over: bool) -> str:
    def names(lines: Sequence[CarriedView]) -> str:
        return some(map(_called, lines), 6)

    known = {(line["name"], line["kind"]) for line in before}
    news = [line for line in ledger if (line["name"], line["kind"]) not in known]
    friends = names([line for line in _named(ledger, CarriedKind.UNIT, CarriedKind.ALLY) if line["ours"]])
    lost = names([line for line in _named(news, CarriedKind.GONE) if line["ours"]])
    held = names(_named(news, CarriedKind.PRISONER))
    return paragraph(
        friends
        and sentence(
            f"{'At the last the party still had' if is_over else 'The party marched on with'} {friends}"
        ),
        lost and sentence(f"It had lost {lost}"),
        held and sentence(f"Under guard came {held}"),
    )


def _result(view: PlayersView) -> str:
    results = [each["result"] for each in view["fought"]]
    won, lost = results.count(Result.VICTORY), results.count(Result.DEFEAT)
    score = listing(
        f"{verb} {number(n)}"
        for verb, n in (("won", won), ("lost", lost), ("drew", len(results) - won - lost))
        if n
    )
    tally = f"Of {counted(len(results), 'battle')}, the party’s side {score}." if results else ""
    tally = f"The party’s side won all {counted(won, 'battle')}." if won == len(results) > 2 else tally
    return paragraph(sentence(view["at"]) if view["phase"] == "over" else "The war goes on.", tally)


def _summary(view: PlayersView, battles: Sequence[Chronicle]) -> Iterator[SummarySection]:
    if view["fought"]:
        told = [
            (each["name"], f"A {each['result']}. {capital(in_words(each['words']))}")
            for each in view["fought"]
        ]
        yield SummarySection("The course of the war", told)
    pc_actions = defaultdict(list)
    for battle in battles:
        for name, action in (
            entry for each in battle.summary if each.heading == PC_ACTIONS for entry in each.entries
        ):
            pc_actions[name].append(f"{battle.title}: {action}")
    if pc_actions:
        yield SummarySection(
            "Deeds of the war", [(name, paragraph(*each)) for name, each in pc_actions.items()], groups=True
        )
    ledger = view["carried"]
    groups = {
        "Those who came through": [
            line for line in _named(ledger, CarriedKind.UNIT, CarriedKind.ALLY) if line["ours"]
        ],
        "The party’s losses": [line for line in _named(ledger, CarriedKind.GONE) if line["ours"]],
        "The enemy’s losses": [line for line in _named(ledger, CarriedKind.GONE) if not line["ours"]],
        "Prisoners of the war": _named(ledger, CarriedKind.PRISONER),
    }
    for heading, lines in groups.items():
        if lines:
            yield SummarySection(heading, paragraphs=[sentence(capital(listing(map(_called, lines))))])


def _draw(moment: Moment[PlayersView]) -> Picture:
    view = moment.view
    steps = [milestone(e["result"], _SIGNS[e["result"]], e["name"], e["words"]) for e in view["fought"]]
    steps.append(milestone("here", "★" if moment.is_over else "!", view["at"]))
    return [Piece(f"step {at}", "road", step) for at, step in enumerate(steps)]


CHRONICLER = Chronicler(tell)

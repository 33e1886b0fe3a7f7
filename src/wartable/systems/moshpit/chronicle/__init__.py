"""A Moshpit, encounter by encounter."""

from collections.abc import Iterator, Sequence
from functools import partial

from wartable.chronicle.account import Chronicler
from wartable.chronicle.common import common_passages, without_the_party
from wartable.chronicle.prose import (
    Phrasebook,
    as_a_task,
    counted,
    in_words,
    paragraph,
    some,
    span,
    within,
)
from wartable.chronicle.story import Chapter, Chronicle, Kind, Passage, in_order, run_together
from wartable.chronicle.turning_points import turning_points
from wartable.core.words import capital, sentence
from wartable.foes.events import roll_call
from wartable.systems.moshpit.chronicle import summary
from wartable.systems.moshpit.chronicle.corrections import corrected, end_of_objective
from wartable.systems.moshpit.chronicle.encounters import EncounterLog, encounter_at, encounter_logs
from wartable.systems.moshpit.chronicle.replay import draw
from wartable.systems.moshpit.chronicle.types import Account, LoggedEvent, Moment
from wartable.systems.moshpit.rules import events, overrides, prisoners, stray_fire
from wartable.systems.moshpit.rules.state import Custody, How
from wartable.systems.moshpit.rules.view_types import PlayersView

_QUICK, _SLOW = 2, 5
"""The rounds of a fight that is worth calling so."""


def tell(account: Account) -> Chronicle:
    say, (outset, *sections) = Phrasebook(__file__, account.title), encounter_logs(corrected(account))
    opening = Chapter("Before the battle", "The way in", in_order(_opening_passages(say, account, outset)))
    chapters = [_chapter(say, account, *pair) for pair in zip([outset, *sections], sections, strict=False)]
    heard = set[str]()
    for chapter in (opening, *chapters):
        chapter.passages = [each for each in chapter.passages if each.text not in heard]
        heard.update(each.text for each in chapter.passages if each.kind is Kind.QUOTE)
    result, measure = summary.result(account), summary.measure(account, sections)
    closing = [
        *without_the_party(account, result),
        *(turning_points(chapters, measure) if measure else summary.extremes(sections)),
        *summary.sections_of(account, sections),
    ]
    return Chronicle(account.system, account.title, account.is_for_gm, result, [opening, *chapters], closing)


def _opening_passages(say: Phrasebook, account: Account, outset: EncounterLog) -> Iterator[Passage]:
    view = account.start.view
    party = some((within(pc["name"]) for pc in view["party"]), 8) or "the party"
    terms = end_of_objective(account).view
    aim = say("aim", who=party, objective=as_a_task(terms["objective"]))
    clock = say("deadline", rounds=counted(terms["deadline"], "round")) if terms["deadline"] else ""
    for text in (account.pitch, paragraph(aim, clock, _ways(say, view))):
        yield Passage(text, picture=partial(draw, account.start))
    for offer in dict.fromkeys(opener["read_aloud"] for opener in view["openers"]):
        yield Passage(offer, kind=Kind.QUOTE)
    yield from _event_passages(say, account, outset)


def _ways(say: Phrasebook, view: PlayersView) -> str:
    return say("ways", ways=counted(len(view["openers"]), "way")) if len(view["openers"]) > 1 else ""


def _chapter(say: Phrasebook, account: Account, last: EncounterLog, section: EncounterLog) -> Chapter:
    first, met = section.log[0], section.met
    seen = section.encounter
    passages = [
        Passage(paragraph(*_approach(say, last, section)), first, picture=partial(draw, met.after)),
        Passage(seen["read_aloud"].strip(), met, Kind.QUOTE),
        *_event_passages(say, account, section),
    ]
    start = first.before.view["round"] + 1
    when = span("Round", [start, max(start, section.end.view["round"])])
    return Chapter(when, capital(in_words(seen["title"])), run_together(in_order(passages), keeping=1))


def _approach(say: Phrasebook, last: EncounterLog, section: EncounterLog) -> Iterator[str]:
    """How the last fight led to this one (M5)."""
    first, seen = section.log[0], section.encounter
    if isinstance(first.event, events.Opened):
        yield say("opened_again" if last.ending else "opened")
    elif seen["event"]:
        yield say("event")
    elif section.took_tougher:
        rolled = encounter_at(first.after)
        key = "tougher_than_event" if rolled["event"] else "tougher"
        passed = within(in_words(rolled["title"]))
        yield say(key, passed=passed, saved=counted(seen["clears"] - 1, "encounter"))
    elif last.ending and isinstance(first.event, events.Rolled):
        rounds = last.ending.rounds
        yield say("after_quick" if rounds <= _QUICK else "after_slow" if rounds >= _SLOW else "next")
    else:
        yield say("next")


def _event_passages(say: Phrasebook, account: Account, section: EncounterLog) -> Iterator[Passage]:
    yield from common_passages(section.log)
    for logged in section.log:
        if told := _told(say, account, logged, section):
            yield Passage(told, logged, picture=partial(draw, logged.after))


def _told(say: Phrasebook, account: Account, logged: LoggedEvent, section: EncounterLog) -> str | None:
    match event := logged.event:
        case stray_fire.StrayFireLanded():
            return say("stray", who=within(event.who or "one of the party"), what=within(event.what))
        case events.EncounterEnded():
            deadline = end_of_objective(account, logged).view["deadline"]
            standing = "" if event.how is How.CAPTURED else _what_is_left(say, section.end, deadline)
            return paragraph(_ending(say, logged, event), _beaten(say, "beaten", section.beaten), standing)
        case prisoners.PrisonerEntered():
            view = account.end.view
            prisoner = view["prisoners"][event.number - 1]
            name, ransom = within(in_words(prisoner["name"])), prisoner["ransom"]
            if event.number > len(logged.before.view["prisoners"]):
                return say(
                    "prisoner_worth" if ransom else "prisoner", who=name, ransom=f"{ransom:,} {view['coin']}"
                )
            if prisoner["status"] != Custody.HELD:
                return say(prisoner["status"], who=name)
        case overrides.PcSet():
            is_new = all(pc["name"] != event.who for pc in logged.before.view["party"])
            return say("pc_joined" if is_new else "pc_down" if event.down else "pc_up", who=within(event.who))
        case events.DeadlineMissed():
            return say("missed")
        case events.GotThrough():
            arrival = say("through_late" if end_of_objective(account, logged).view["late"] else "through")
            return paragraph(arrival, _beaten(say, "beaten_at_last", section.beaten_at_the_objective))
        case events.FinalFightEnded(won=False):
            return say("lost_at_last")
        case events.ObjectiveSet():
            key = "pressed_on" if logged.before.view["reached"] else "turned_aside"
            objective = end_of_objective(account, logged).view["objective"]
            return say(key, objective=sentence(as_a_task(objective)))
        case events.Called():
            return say("dead" if event.dead else "called")
    return None


def _ending(say: Phrasebook, logged: LoggedEvent, event: events.EncounterEnded) -> str:
    key: str = event.how.value
    if event.how is How.DEFEATED:
        pace = "_quick" if event.rounds <= _QUICK else "_slow" if event.rounds >= _SLOW else ""
        key = "weathered" if encounter_at(logged.before)["event"] else key + pace
    return say(key, rounds=counted(event.rounds, "round"))


def _beaten(say: Phrasebook, key: str, names: Sequence[str]) -> str:
    return say(key, foes=roll_call([within(name) for name in names])) if names else ""


def _what_is_left(say: Phrasebook, end: Moment, deadline: int | None) -> str:
    view = end.view
    if not (left := view["encounters_left"]) or end.is_over:
        return ""
    ahead = counted(left, "encounter")
    if deadline and 0 < (spare := deadline - view["round"]) <= 3 * left:
        return say("pressed", ahead=ahead, rounds=counted(spare, "round"))
    return say("last" if left == 1 else "ahead", ahead=ahead)


CHRONICLER = Chronicler(tell)

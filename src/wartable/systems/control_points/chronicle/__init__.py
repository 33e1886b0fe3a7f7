"""A Control Points battle: the muster, then each objective as it was revealed."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.account import Chronicler
from wartable.chronicle.common import common_passages, without_the_party
from wartable.chronicle.prose import Phrasebook, counted, ordinal, paragraph, some, within
from wartable.chronicle.story import Chapter, Chronicle, Kind, Passage, in_order
from wartable.chronicle.turning_points import turning_points
from wartable.core.words import capital, sentence
from wartable.systems.control_points.chronicle import summary
from wartable.systems.control_points.chronicle.muster import muster
from wartable.systems.control_points.chronicle.replay import draw
from wartable.systems.control_points.chronicle.types import Account, LoggedEvent, Moment
from wartable.systems.control_points.rules.revealing import Rolled, Settled
from wartable.systems.control_points.rules.view_types import ObjectiveView, PlayersView

_AMPLE = 3
"""Spare CP that make a success an easy one."""


def tell(account: Account) -> Chronicle:
    say, (before, *reveals) = Phrasebook(__file__, account.title), _parts(account)
    chapters = [_chapter(say, at, log, account.end) for at, log in enumerate(reveals)]
    result, measure = summary.result(account), summary.measure(account, reveals)
    closing = [
        *without_the_party(account, result),
        *(turning_points(chapters, measure) if measure else summary.close_calls(account)),
        *summary.sections_of(account),
    ]
    opening = Chapter("Before the battle", "The muster", in_order(muster(say, account, before)))
    return Chronicle(account.system, account.title, account.is_for_gm, result, [opening, *chapters], closing)


def _parts(account: Account) -> list[list[LoggedEvent]]:
    """What came before any reveal; then each reveal, with any battle that led to it and all that followed."""
    parts: list[list[LoggedEvent]] = [[]]
    for logged in account.log:
        follows_battle = bool(parts[-1]) and parts[-1][-1].inner is not None
        if logged.inner or (isinstance(logged.event, Rolled | Settled) and not follows_battle):
            parts.append([])
        parts[-1].append(logged)
    return parts


def _chapter(say: Phrasebook, at: int, log: list[LoggedEvent], end: Moment) -> Chapter:
    when, objectives = ordinal(at + 1, "objective"), {each["name"]: each for each in end.view["objectives"]}
    for logged in log:
        if isinstance(logged.event, Rolled | Settled) and (
            objective := objectives.get(logged.event.objective)
        ):
            told = [
                *_team_passages(say, log[0], objective, end),
                *_result_passages(say, logged, objective, end),
            ]
            return Chapter(when, objective["name"], in_order([*told, *common_passages(log)]))
    return Chapter(when, "", in_order(common_passages(log)))


def _team_passages(
    say: Phrasebook, logged: LoggedEvent, objective: ObjectiveView, end: Moment
) -> Iterator[Passage]:
    cards = [card for card in logged.before.view["roster"] if card["name"] in objective["team"]]
    people, things = ([within(c["name"]) for c in cards if c["resource"] is each] for each in (False, True))
    if people:
        key = "team" if len(people) > 1 else "alone"
        team = paragraph(say(key, who=some(people, 7)), say("with", what=some(things)) if things else "")
    else:
        team = say("things", what=some(things)) if things else say("nobody")
    foes = some(within(foe["name"]) for foe in objective["opposition"] or ())
    bonuses = [
        say("helped" if b["cp"] > 0 else "hindered", why=b["why"]) for b in objective["bonuses"] if b["why"]
    ]
    told = paragraph(sentence(objective["about"]), team, foes and say("foes", who=foes), *bonuses)
    yield Passage(told, logged, picture=partial(draw, logged.before, end, objective["name"]))


def _result_passages(
    say: Phrasebook, logged: LoggedEvent, objective: ObjectiveView, end: Moment
) -> Iterator[Passage]:
    """As the GM last ruled it."""
    result, margin, faces = objective["result"], objective["margin"], objective["die"]["faces"]
    luck, key = "", str(result)
    if not objective["team"]:
        key = "won_unattended" if objective["won"] else "unattended"
    elif margin is not None:
        is_as_rolled = result == objective["band"]
        if is_as_rolled and len(set(faces)) > 1 and objective["added"] in (min(faces), max(faces)):
            luck = say("lucky" if objective["added"] == min(faces) else "unlucky")
        if result == "success":
            if margin < 0:
                key = "reprieve"
            elif margin == 0:
                key = "narrow"
            elif margin >= _AMPLE:
                key = "easy"
        elif margin >= 0 and not objective["won"]:
            key = "snatched"
    told = paragraph(luck, say(key), _deciding_ally(say, logged.after.view, objective))
    yield Passage(told, logged, picture=partial(draw, logged.after, end, objective["name"]))
    yield Passage(capital(objective["last_word"] or ""), logged, Kind.NARRATION)
    if objective["prompt"]:
        yield Passage(f"Asked at the table: {objective['prompt']}", logged, Kind.QUOTE)
    if setback := objective.get("setback"):
        yield Passage(f"The setback on offer: {setback}", logged, Kind.SECRET)


def _deciding_ally(say: Phrasebook, view: PlayersView, objective: ObjectiveView) -> str:
    """The one ally who made the difference, or who would have."""
    name, margin = objective["name"], objective["margin"]
    if margin is None or not objective["team"] or objective["won"] != (margin >= 0):
        return ""
    cards = sorted((card for card in view["roster"] if card["status"] == "available"), key=lambda c: c["cp"])
    if objective["won"]:
        vital = [card for card in cards if card["team"] == name and card["cp"] > margin]
        return say("vital", who=within(vital[0]["name"])) if vital and len(objective["team"]) > 1 else ""
    if objective["result"] != objective["band"]:
        return ""
    spare = {each["name"]: each["margin"] or 0 for each in view["objectives"]}
    for card in cards:
        may_go = name not in card["barred_from"] and name in (card["tied_to"] or [name])
        if may_go and -margin <= card["cp"] <= spare.get(card["team"] or "", card["cp"]):
            return say("missed", who=within(card["name"]))
    return say("short", points=counted(-margin, "point"))


CHRONICLER = Chronicler(tell)

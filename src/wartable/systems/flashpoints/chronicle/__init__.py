"""The chronicle of a Flashpoints battle, turn by turn."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from wartable.chronicle.account import Chronicler
from wartable.chronicle.common import common_passages, without_the_party
from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, paragraph, some, span, within
from wartable.chronicle.story import Chapter, Chronicle, Passage, in_order, run_together
from wartable.chronicle.turning_points import turning_points
from wartable.core.words import capital, listing
from wartable.systems.flashpoints.chronicle import win_chances
from wartable.systems.flashpoints.chronicle.account import Account, LoggedEvent
from wartable.systems.flashpoints.chronicle.ending import ending, result
from wartable.systems.flashpoints.chronicle.fighting import fighting
from wartable.systems.flashpoints.chronicle.happenings import happenings
from wartable.systems.flashpoints.chronicle.marching import marching
from wartable.systems.flashpoints.chronicle.scenes import scenes
from wartable.systems.flashpoints.chronicle.structures import structures
from wartable.systems.flashpoints.chronicle.summary import summary
from wartable.systems.flashpoints.chronicle.teller import Teller, Turn
from wartable.systems.flashpoints.rules.events.turn import TurnBegan
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.view_types import UnitView


def tell(account: Account) -> Chronicle:
    teller, turns = Teller(account), list(_turns(account))
    opening = _opening(teller)
    told = [(turn, _chapter(teller, turn)) for turn in turns]
    chapters, ends = [], []
    for is_eventful, group in groupby(told, key=lambda pair: bool(pair[1].passages)):
        run = list(group)
        if is_eventful:
            chapters += [chapter for _, chapter in run]
            ends += [turn.end for turn, _ in run]
        elif run[0][0] is not turns[-1]:
            when = span("Turn", [turn.number for turn, _ in run])
            chapters.append(Chapter(when, "A lull", [Passage(teller.say("lull"))]))
            ends.append(run[-1][0].end)
    measure, verdict = win_chances.measure_of(account, ends), result(teller)
    closing = [
        *without_the_party(account, verdict, win_chances.scene_effects(measure, teller.scenes)),
        *turning_points(chapters, measure),
        *summary(teller),
    ]
    return Chronicle(account.system, account.title, account.is_for_gm, verdict, [opening, *chapters], closing)


def viewable(state: State) -> State:
    """Without the combats that are about to be called off, since one of their units is gone."""
    combats = state.now.combats.items()
    return state.with_now(
        combats={
            key: c for key, c in combats if c.has_landed or all(state.units[name].is_fighting for name in key)
        }
    )


def _turns(account: Account) -> Iterator[Turn]:
    number, start, log = 1, account.start, list[LoggedEvent]()
    for logged in account.log:
        if isinstance(logged.event, TurnBegan):
            yield Turn(number, log, start, logged.after)
            number, start, log = logged.event.turn, logged.after, []
        else:
            log.append(logged)
    yield Turn(number, log, start, account.end)


def _opening(teller: Teller) -> Chapter:
    account, view = teller.account, teller.account.start.view
    armies = [
        _army(teller, side["name"], units)
        for side in view["sides"]
        if (units := [unit for unit in view["units"] if unit["side"] == side["name"]])
    ]
    ours = listing(within(side["name"]) for side in view["sides"] if side["party"])
    party = some((within(pc["name"]) for pc in view["party"]), 8)
    stand = party and teller.say("party" if ours else "free_party", who=party, side=ours)
    picture = partial(teller.painter.paint, account.start)
    passages = (Passage(text, picture=picture) for text in (account.pitch, *armies, stand) if text)
    return Chapter("Before the battle", "The field", run_together(passages, keeping=bool(account.pitch)))


def _army(teller: Teller, side: str, units: list[UnitView]) -> str:
    works = some(called(unit["name"]) for unit in units if unit["structure"])
    troops = [unit for unit in units if not unit["structure"]]
    return paragraph(
        _troops(teller, side, troops) if troops else "",
        works and teller.say("defences", side=within(side), who=works),
    )


def _troops(teller: Teller, side: str, units: list[UnitView]) -> str:
    names = [called(unit["name"]) for unit in sorted(units, key=lambda unit: -unit["power"])]
    most = max(unit["power"] for unit in units)
    best, size = sum(unit["power"] == most for unit in units), counted(len(units), "unit")
    if len(units) <= 3 or best > 3:
        return teller.say("plain_army", side=within(side), who=some(names, 9))
    pick = teller.say("army", side=within(side), size=size, who=listing(names[:best]))
    return paragraph(pick, teller.say("rest", who=some(names[best:], 9)))


def _chapter(teller: Teller, turn: Turn) -> Chapter:
    events, turn = happenings(teller, turn)
    works, of_troops = structures(teller, turn)
    told = [*events, *works, *marching(teller, of_troops), *scenes(teller, turn)]
    told += [*fighting(teller, of_troops), *ending(teller, turn)]
    passages = in_order([*told, *common_passages(turn.log, are_scenes=True)])
    return Chapter(f"Turn {turn.number}", capital(teller.headline()) if passages else "", passages)


CHRONICLER = Chronicler(tell, viewable)

"""The opening chapter: the allies whom the players gathered."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.common import common_passages
from wartable.chronicle.prose import Phrasebook, counted, paragraph, some, within
from wartable.chronicle.story import Passage
from wartable.systems.control_points.chronicle.pc_actions import thought_of
from wartable.systems.control_points.chronicle.replay import draw
from wartable.systems.control_points.chronicle.types import Account, LoggedEvent
from wartable.systems.control_points.rules.revisions import AllyRenamed
from wartable.systems.control_points.rules.scenario import Status


def muster(say: Phrasebook, account: Account, log: list[LoggedEvent]) -> Iterator[Passage]:
    start, end = account.start, log[-1].after if log else account.start
    tasks = counted(len(account.end.view["objectives"]), "place")
    ready = [card["name"] for card in start.view["roster"] if card["status"] == Status.AVAILABLE]
    call = say("ready", who=some(map(within, ready), 8)) if ready else say("friendless")
    for text in (account.pitch, paragraph(say("tasks", places=tasks), call)):
        yield Passage(text, picture=partial(draw, start, account.end))
    yield from common_passages(log)
    if log:
        yield Passage(paragraph(*_gathering(say, account)), log[-1], picture=partial(draw, end, account.end))


def _gathering(say: Phrasebook, account: Account) -> Iterator[str]:
    """By the roster at the end, since the GM may bring in or send an ally after the lock."""
    was, view = {card["name"]: card["status"] for card in account.start.view["roster"]}, account.end.view
    for event in (each.event for each in account.log):
        if isinstance(event, AllyRenamed) and event.who in was:
            was[event.name] = was.pop(event.who)
    credited = thought_of(account)
    for pc, names in credited.items():
        yield say("thought_of", pc=within(pc), who=some(map(within, names)))
    groups: dict[str, list[str]] = {"came": [], "won_over": [], "refused": [], "idle": []}
    is_locked = view["phase"] != "assigning"
    for card in view["roster"]:
        name, is_here = card["name"], card["status"] == Status.AVAILABLE
        if is_here and name not in was and all(name not in names for names in credited.values()):
            groups["came"].append(name)
        elif is_here and was.get(name, Status.AVAILABLE) != Status.AVAILABLE:
            groups["won_over"].append(name)
        elif not is_here and is_locked:
            groups["refused"].append(name)
        if is_here and is_locked and not card["team"]:
            groups["idle"].append(name)
    yield from (say(key, who=some(map(within, names), 6)) for key, names in groups.items() if names)
    if is_locked:
        yield say("locked")

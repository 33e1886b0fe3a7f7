"""What each PC did in a Control Points battle: whom they thought of, and what came of it."""

from collections import defaultdict

from wartable.chronicle.prose import paragraph, some, within
from wartable.core.words import fold, listing, sentence
from wartable.systems.control_points.chronicle.types import Account
from wartable.systems.control_points.rules.remembering import Remembered
from wartable.systems.control_points.rules.revisions import AllyRenamed
from wartable.systems.control_points.rules.roster import Proposed
from wartable.systems.control_points.rules.scenario import Status


def named(objective: str) -> str:
    """In quotes, since one is as often a task as a place."""
    return f"“{objective}”"


def thought_of(account: Account, *, came: bool = True) -> dict[str, list[str]]:
    """The allies who came, or else those who did not, by the PC who first named them."""
    roster = account.end.view["roster"]
    cards = {fold(card["name"]): card["name"] for card in roster if card["status"] == Status.AVAILABLE}
    first: dict[str, Proposed] = {}
    for logged in account.log:
        if isinstance(logged.event, Proposed):
            first.setdefault(fold(logged.event.name), logged.event)
        elif isinstance(turned := logged.event, Remembered):
            first.pop(fold(turned.called), None)
            first[fold(turned.unit.name)] = Proposed(name=turned.unit.name, about="", by=turned.by)
        elif isinstance(logged.event, AllyRenamed) and fold(logged.event.who) in first:
            first[fold(logged.event.name)] = first.pop(fold(logged.event.who))
    by = defaultdict(list)
    for key, proposal in first.items():
        if proposal.by and (key in cards) == came:
            by[proposal.by].append(cards.get(key, proposal.name))
    return by


def actions_by_pc(account: Account) -> dict[str, str]:
    view, brought = account.end.view, thought_of(account)
    in_vain = {} if view["phase"] == "assigning" else thought_of(account, came=False)
    pc_actions = {}
    for pc in dict.fromkeys([*(each["name"] for each in view["party"]), *brought, *in_vain]):
        hoped = some(map(within, in_vain.get(pc, ())))
        pc_actions[pc] = paragraph(
            _brought(account, brought.get(pc, [])), hoped and f"Hoped for {hoped}, in vain."
        )
    return pc_actions


def _brought(account: Account, allies: list[str]) -> str:
    if not allies:
        return ""
    served = [each for each in account.end.view["objectives"] if not set(each["team"]).isdisjoint(allies)]
    won = listing(named(each["name"]) for each in served if each["won"])
    lost = listing(named(each["name"]) for each in served if each["won"] is False)
    vital = listing(
        within(card["name"])
        for each in served
        for card in account.end.view["roster"]
        if card["name"] in allies and card["team"] == each["name"] and each["won"]
        if each["margin"] is not None and 0 <= each["margin"] < card["cp"]
    )
    return paragraph(
        sentence(f"Brought in {listing(map(within, allies))}{won and f', and so helped to win {won}'}"),
        vital and f"Without {vital}, it would not have been enough.",
        lost and f"Even that could not save {lost}.",
    )

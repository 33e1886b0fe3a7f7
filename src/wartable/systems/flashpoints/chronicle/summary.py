"""The closing lists: what each PC did, the best units, and those that are gone."""

from collections import Counter
from collections.abc import Iterator

from wartable.chronicle.common import pc_actions
from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, paragraph, times
from wartable.chronicle.story import SummarySection
from wartable.core.words import listing, sentence
from wartable.systems.flashpoints.chronicle.teller import PlayedScene, Teller
from wartable.systems.flashpoints.rules.units import Status
from wartable.systems.flashpoints.rules.view_types import PlayersView, UnitView

_GONE = {
    "The fallen": (Status.DESTROYED, False),
    "Those who fled": (Status.FLEEING, False),
    "Those who withdrew": (Status.WITHDRAWN, False),
    "Left in ruins": (Status.DESTROYED, True),
}


def summary(teller: Teller) -> Iterator[SummarySection]:
    view = teller.account.end.view
    yield from pc_actions(teller.account, dict(_pc_summaries(teller, [pc["name"] for pc in view["party"]])))
    if honours := list(_honours(teller, view)):
        yield SummarySection("Battle honours", honours)
    sides = [side["name"] for side in view["sides"]]
    order = {name: at for at, name in enumerate(teller.fates)}
    units = sorted(view["units"], key=lambda u: (sides.index(u["side"]), order.get(u["name"], len(order))))
    for heading, (status, are_structures) in _GONE.items():
        gone = [unit for unit in units if unit["status"] == status and unit["structure"] == are_structures]
        if gone:
            fates = [(_name(unit), teller.fates.get(unit["name"], "Ran with the rest.")) for unit in gone]
            yield SummarySection(heading, fates, groups=True)


def _pc_summaries(teller: Teller, party: list[str]) -> Iterator[tuple[str, str]]:
    """What they all did is told once."""
    shared = [scene for scene in teller.scenes if len(party) > 1 and scene.pcs >= set(party)]
    if shared:
        yield "The whole party", _record(shared)
    for pc in party:
        own = [scene for scene in teller.scenes if pc in scene.pcs and scene not in shared]
        if told := paragraph(_record(own, also=bool(shared)), *teller.pc_notes[pc]):
            yield pc, told
        elif not shared:
            yield pc, "Joined no flashpoint."


def _record(scenes: list[PlayedScene], *, also: bool = False) -> str:
    def names(is_won: bool) -> str:
        tally = Counter(scene.name for scene in scenes if scene.is_won == is_won)
        return listing(f"“{name}”" + (f" {times(n)}" if n > 1 else "") for name, n in tally.items())

    won, lost = names(True), names(False)
    felled = listing(dict.fromkeys(called(scene.felled) for scene in scenes if scene.felled))
    return paragraph(
        won and f"{'Also won' if also else 'Won'} {won}.",
        felled and sentence(f"Helped to make an end of {felled}"),
        lost and f"{'Also lost' if also and not won else 'Lost'} {lost}.",
    )


def _name(unit: UnitView) -> str:
    return f"{unit['name']} ({unit['side']})"


def _honours(teller: Teller, view: PlayersView) -> Iterator[tuple[str, str]]:
    """The unit of each side that won the most."""
    for side in view["sides"]:
        own = [unit for unit in view["units"] if unit["side"] == side["name"]]
        best = max(own, key=lambda unit: (teller.wins[unit["name"]], unit["power"]), default=None)
        if best and (wins := teller.wins[best["name"]]) > 1:
            state = (
                "ended as strong as ever" if best["power"] >= best["start_power"] else "lived to tell of it"
            )
            state = state if best["status"] == Status.FIGHTING else "did not see the end"
            yield _name(best), f"Won {counted(wins, 'fight')}, and {state}."

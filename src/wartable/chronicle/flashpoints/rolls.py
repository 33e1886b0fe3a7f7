"""The reckoning: deeds, honours, the fallen and those who fled."""

from collections.abc import Iterator

from wartable.chronicle.flashpoints.teller import Teller
from wartable.chronicle.prose import counted, paragraph
from wartable.chronicle.story import Roll
from wartable.chronicle.telling import deeds
from wartable.core.system import Json
from wartable.systems.flashpoints.units import Status


def rolls(teller: Teller) -> Iterator[Roll]:
    view = teller.account.end.view
    done = {pc["name"]: paragraph(*teller.deeds[pc["name"]]) for pc in view["party"]}
    yield from deeds(teller.account, done, "Joined no flashpoint.")
    if honours := list(_honours(teller, view)):
        yield Roll("Battle honours", honours)
    sides = [side["name"] for side in view["sides"]]
    units = sorted(view["units"], key=lambda unit: sides.index(unit["side"]))
    for heading, status in (("The fallen", Status.DESTROYED), ("Those who fled", Status.FLEEING)):
        gone = [unit for unit in units if unit["status"] == status]
        if gone:
            fates = [(_name(unit), teller.fates.get(unit["name"], "Ran with the rest.")) for unit in gone]
            yield Roll(heading, fates)


def _name(unit: Json) -> str:
    return f"{unit['name']} ({unit['side']})"


def _honours(teller: Teller, view: Json) -> Iterator[tuple[str, str]]:
    """The unit of each side that won the most."""
    for side in view["sides"]:
        own = [unit for unit in view["units"] if unit["side"] == side["name"]]
        best = max(own, key=lambda unit: (teller.wins[unit["name"]], unit["power"]), default=None)
        if best and (wins := teller.wins[best["name"]]) > 1:
            state = (
                "ended as strong as ever" if best["power"] >= best["start_power"] else "lived to tell of it"
            )
            state = state if best["status"] == Status.FIGHTING else "paid for it"
            yield _name(best), f"Won {counted(wins, 'fight')}, and {state}."

"""Saving an army as a pack, in the data folder."""

from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.dealing.dealer import dealers
from wartable.dealing.inputs import written
from wartable.dealing.pack import MAX_CHOICES, Veteran
from wartable.files.scenario_text import scenario_text

_ADVICE = """An enemy pack, for A battle, now. Whatever it leaves out is taken from the stock pack.
Add leaders, twists, scenes and more as the manual's page "A battle, now" shows."""


def pack_text(title: str, units: Sequence[Veteran]) -> str:
    units = [unit for unit in units if not unit.details.get("structure")][:MAX_CHOICES]
    if not units:
        raise Refusal(f"{title} has no troops left to make a pack of.")
    troops = [written(unit.as_troop()) for unit in units]
    sections = {system: keys for system, dealer in dealers().items() if (keys := dealer.of_army(units))}
    pack = {"title": title, "about": "An army of your own.", "troops": troops, **sections}
    return scenario_text(pack, {"title": _ADVICE}).replace("$", "$$")

"""Saving an army as a pack, in the data folder."""

from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.dealing.dealer import dealers
from wartable.dealing.pack import MAX_CHOICES, MAX_POWER
from wartable.files.scenario_text import scenario_text

_ADVICE = """An enemy pack, for A battle, now. Whatever it leaves out is taken from the stock pack.
Add leaders, twists, scenes and more as the manual's page "A battle, now" shows."""


def pack_text(title: str, units: Sequence[Json]) -> str:
    """Each unit has its `name`, its `power`, and the details that it was carried over with."""
    units = [unit for unit in units if not unit.get("structure")][:MAX_CHOICES]
    if not units:
        raise Refusal(f"{title} has no troops left to make a pack of.")
    pack: Json = {"title": title, "about": "An army of your own.", "troops": list(map(_troop, units))}
    pack |= {system: keys for system, dealer in dealers().items() if (keys := dealer.of_army(units))}
    return scenario_text(pack, {"title": _ADVICE}).replace("$", "$$")


def _troop(unit: Json) -> Json:
    """Its type may be unknown in another battle, so it is kept as a tag."""
    return {
        "name": unit["name"],
        "power": min(unit["power"], MAX_POWER),
        **{key: unit.get(key) for key in ("speed", "emblem", "notes")},
        "abilities": [each["name"] for each in unit.get("abilities", ())] or None,
        "tags": list(dict.fromkeys(filter(None, (*unit.get("tags", ()), unit.get("type"))))) or None,
    }

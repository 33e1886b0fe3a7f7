"""A siege that is ready to fight: a walled town, its gate, both armies, the ways to win and the scenes."""

from typing_extensions import TypedDict

from wartable.core.system import Json
from wartable.systems.flashpoints.maps.landscapes import WalledTown, walled_town
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex

LAST_TURN = 10

_DEFENDING = (
    {
        "name": "Enemy Champion",
        "title": "The giant with the ram",
        "hook": "The gate jumps on its hinges. One brute swings the whole ram, and is counting the strokes.",
        "goal": "Bring down the ram's master.",
        "success": "The ram drops in the mud, and nobody wants to be the next to lift it.",
        "failure": "The next stroke lands, and daylight shows between the planks.",
        "with": "Ram",
        "combat": "melee",
    },
    {
        "name": "Defend the Breach",
        "title": "Ladders!",
        "hook": "Hooks bite on the parapet, one after another. Nobody holds this stretch of wall but you.",
        "goal": "Hold the wall until help comes up the stair.",
        "success": "The last ladder goes over backwards, full.",
        "failure": "They have a footing on the wall, and more are coming up behind.",
        "with": "Ladder Party",
        "combat": "melee",
    },
)
_ATTACKING = (
    {
        "name": "Defend the Breach",
        "title": "Under the gatehouse",
        "hook": "Hot sand comes down through the roof. Then a postern opens, and they rush the crew.",
        "goal": "Keep them off those who are breaking the gate.",
        "success": "The crew keeps its stroke, and something cracks behind the doors.",
        "failure": "The crew scatters, and the defenders jeer from the arch.",
        "with": "The Gate",
        "combat": "melee",
    },
    {
        "name": "Enemy Champion",
        "title": "The keys of the town",
        "hook": "The castellan waits on the steps of the keep, with the keys on a chain. Come and take them.",
        "goal": "Beat the castellan.",
        "success": "The keys ring on the steps, and the garrison hears it.",
        "failure": "The castellan drives you back down the steps, and the garrison takes heart.",
        "with": "Castellan",
        "combat": "melee",
    },
)
"""Dressing for rows of the stock table, by what the party is doing."""


class Siege(TypedDict):
    """All but `ground` and `party_at` are as a scenario writes them."""

    ground: list[list[str]]
    """The stock terrain of each hex, row by row."""
    sides: list[Json]
    """The defenders, and then the attackers."""
    victory: Json
    party_at: str


def siege(columns: int, rows: int, geometry: Geometry, seed: int, *, party_defends: bool) -> Siege:
    """The attackers win by destroying the castellan, and the town by breaking them or by holding out."""
    town = walled_town(columns, rows, geometry, seed)
    within, without = _armies(town, geometry, party_defends)
    defenders: Json = {"name": "Town", "color": "blue", "garrison": True, "units": within}
    attackers: Json = {"name": "Besiegers", "color": "red", "units": without}
    ours, theirs = (defenders, attackers) if party_defends else (attackers, defenders)
    ours["party"] = True
    theirs["dressing"] = list(map(dict, _DEFENDING if party_defends else _ATTACKING))
    conditions = [
        {"side": "Besiegers", "destroys": "Castellan"},
        {"side": "Besiegers", "breaks_at": "60%"},
        {"side": "Town", "survives_until": LAST_TURN},
    ]
    return {
        "ground": town.ground,
        "sides": [defenders, attackers],
        "victory": {"conditions": conditions},
        "party_at": ours["units"][1]["at"],
    }


def _armies(town: WalledTown, geometry: Geometry, party_defends: bool) -> tuple[list[Json], list[Json]]:
    """The party's side is the weaker, so that it needs them."""
    taken: set[Hex] = set()
    gate, keep = (complex(*geometry.centre(at)) for at in (town.gate, town.keep))

    def unit(name: str, among: list[Hex], near: complex, **keys: object) -> Json:
        free = (at for at in among if at not in taken)
        taken.add(at := min(free, key=lambda at: abs(complex(*geometry.centre(at)) - near)))
        return {"name": name, **keys, "at": str(at)}

    def post(name: str, among: list[Hex], near: complex, **keys: object) -> Json:
        placed = unit(name, among, near, **keys)
        return placed | {"orders": f"guard {placed['at']}"}

    climbers = {"power": 8 if party_defends else 6, "speed": 2, "abilities": ["Ladders"]}
    within = [
        unit("The Gate", [town.gate], gate, type="gate"),
        post("Gate Guard", town.streets, gate, type="pikemen", power=8),
        unit("Castellan", [town.keep], keep, power=10, speed=2, emblem="crown", orders="hold"),
        unit("Wall Archers", town.ramparts, gate - 1j, type="archers", orders="hold"),
        unit("Town Watch", town.ramparts, gate + 1j, power=6, speed=2, emblem="shield", orders="hold"),
        post("Knights", town.streets, gate + 2 - 1j, type="cavalry"),
    ]
    without = [
        unit("Ram", town.outside, gate - 2.6, type="ram"),
        unit("Warband", town.outside, gate - 4.4, power=10, speed=2, emblem="axe"),
        unit("Ladder Party", town.outside, gate - 3.5 - 2j, **climbers),
        unit("Stormers", town.outside, gate - 3.5 + 2j, **climbers),
        unit("Catapult", town.outside, gate - 4.4 + 1j, type="catapult"),
        unit("Bowmen", town.outside, gate - 4.4 - 1j, type="archers"),
    ]
    return within, without

"""Battles to forecast: drawn by hand, or made at random from every part of the rules."""

from tests.support import scenario_from
from tests.systems.flashpoints.trial import house_rules
from wartable.forecast import Sampling
from wartable.systems.flashpoints.forecast import forecast
from wartable.systems.flashpoints.rules.hexes import Hex

ABILITIES = [
    {"name": "Longbow", "range": 4, "power": 1, "when": {"combat": "shooting"}},
    {"name": "Woodcraft", "power": 3, "strides": ["any"], "when": {"standing_on": ["forest", "marsh"]}},
    {"name": "Harpoons", "inflicts": 5, "gain": 1, "when": {"enemy_on": ["water", "bridge", "hill"]}},
    {"name": "Blunt", "inflicts": 0, "power": -7, "when": {"against": ["flying", "pikemen"]}},
    {"name": "Lancers", "power": 2, "when": {"not_against": ["pikemen"], "combat": "melee"}},
    {"name": "Fleet", "extra_move": 2},
    {"name": "Grapnels", "climbs": ["wall", "water"]},
    {"name": "Dread", "text": "Foes test their nerve."},
]
LEGEND = {"o": {"name": "fen", "slow": True, "height": -1, "tags": ["water"]}, "R": "rampart"}
EDGES = ["north", "east", "south", "west"]
LOADS = ["morbid", "encumbered", "light", "mounted"]
STOCK = [
    "charge",
    "riverwalk",
    "overrun",
    "overrun",
    "ranged",
    "raise_dead",
    "devastate",
    "flying",
    "ladders",
]
TYPES = ["pikemen", "cavalry", "archers", "skeletons", "dryads", "dragon"]
SIEGE_TYPES = ["gate", "gate", "ram", "catapult"]


def unit(name, at, power=6, speed=2, **more):
    return {"name": name, "at": at, "power": power, "speed": speed, **more}


def battle(grid, blue, red, **more):
    """Blue is the party's side. The hexes are pointy, so that a row of the grid is a straight line."""
    sides = [{"name": "Blue", "party": True, "units": blue}, {"name": "Red", "units": red}]
    return {"system": "flashpoints", "map": {"hexes": "pointy", "grid": grid}, "sides": sides, **more}


def figures(source, runs=4000, **sampling):
    return forecast(scenario_from(source), Sampling(runs, **sampling))


def random_orders(rng, hexes, enemies):
    def one():
        at = rng.choice(hexes)
        hunted = rng.sample(enemies, min(len(enemies), 1))
        plain = ["advance"] * 4 + ["seek victory"] * 2 + ["hold", "give ground", "flank left", "flank right"]
        return rng.choice([*plain, f"go to {at}", f"guard {at}", *(f"hunt {each}" for each in hunted)])

    return rng.choice([one(), one(), f"wait until turn 2 then {one()}", f"{one()} until turn 3 then {one()}"])


def random_events(rng, hexes, names, late):
    """`late` are the sides' arrivals, each with a name."""
    everyone = [name for army in names.values() for name in army] + [each["name"] for each in late]

    def some(choices, most=1):
        return rng.sample(choices, rng.randint(1, min(most, len(choices))))

    def event(number):
        when = {
            "turn": rng.randint(1, 4),
            "destroyed": rng.choice(everyone),
            "chance": rng.choice(["1 in 3", "80%"]),
            "after": {"event": f"Event {rng.randrange(4)}", "turns": rng.randint(0, 2)},
            "reaches": {"side": rng.choice(list(names)), "at": some(hexes, 12)},
            "losses": {"side": rng.choice(list(names)), "share": rng.choice([0.1, 0.25])},
        }
        changes = {
            "orders": [{"who": some(everyone, 2), "orders": random_orders(rng, hexes, [])}],
            "power": [{"who": some(everyone, 2), "by": rng.choice([-4, -2, 3])}],
            "terrain": [
                {"at": some(hexes, 5), "becomes": rng.choice(["river", "rampart", "hill", "o", "."])}
            ],
            "withdraw": some(everyone),
            "turncoats": [{"who": some(everyone), "to": rng.choice(list(names))}],
        }
        return {
            "name": f"Event {number}",
            "when": {part: when[part] for part in some(["turn", "turn", *when], 2)},
            "arrive": late[number::4],
            **{part: changes[part] for part in some(list(changes), 3)},
        }

    return [event(number) for number in range(4)]


def random_battle(rng):
    """One in two is a siege, and one in two has events."""
    is_siege, has_events = rng.random() < 0.5, rng.random() < 0.5
    symbols, types = ".........ffmohh^=~~#x" + "RRRR" * is_siege, TYPES + SIEGE_TYPES * is_siege
    columns, rows = rng.randint(6, 10), rng.randint(5, 8)
    ground = {Hex(c, r): rng.choice(symbols) for c in range(columns) for r in range(rows)}
    free = [at for at in ground if ground[at] not in "~#xR"]
    hexes = [str(at) for at in rng.sample(free, len(free))]
    sides = ["Blue", "Red", "Gold", "Green"][: rng.choice([2, 2, 3, 4])]
    names = {side: [f"{side} {n}" for n in range(rng.randint(1, min(6, len(free) // 4)))] for side in sides}
    places, ally = iter(hexes), rng.choice([None, "Blue", "Red"])
    sworn = {side: "Red" if side == "Blue" or (side, ally) == ("Gold", "Blue") else "Blue" for side in sides}

    def army(side, members):
        return [
            {
                "name": name,
                "type": rng.choice(types),
                "at": next(places, hexes[0]),
                "power": rng.choice([4, 5, 6, 8, 14]),
                "speed": rng.choice([None, None, 0, 1]),
                "abilities": rng.sample(STOCK + [each["name"] for each in ABILITIES], rng.randint(0, 3)),
                "tags": rng.choice([[], [], ["boneless"], ["cavalry"]]),
                "hidden": rng.random() < 0.15,
                "orders": rng.choice([None, *[random_orders(rng, hexes, names[sworn[side]])] * 3]),
            }
            for name in members
        ]

    armies = {side: army(side, names[side]) for side in sides}
    late = [
        each | {"side": side, "at": rng.choice([rng.choice(hexes), *EDGES])}
        for side in sides
        for each in army(side, [f"Late {side} {n}" for n in range(rng.randint(0, 2))])
    ]
    if has_events and rng.random() < 0.3:
        late += [each | {"side": sides[-1]} for each in armies[sides[-1]]]
        armies[sides[-1]] = []
    slower, faster = sorted(rng.sample(LOADS, 2), key=LOADS.index)
    padding = ["." * columns] * rng.choice([0, 0, 0, 190])  # a large map has routes of its own
    aims = [
        *({"side": side, "breaks_at": rng.choice([0.3, 0.6])} for side in sides),
        {"side": rng.choice(sides), "holds": hexes[: rng.randint(1, 2)], "turn": rng.randint(1, 4)},
        {"side": "Red", "destroys": "Blue 0"},
        {"side": rng.choice(sides), "survives_until": rng.randint(3, 7)},
    ]
    return {
        "system": "flashpoints",
        "map": {
            "hexes": rng.choice(["flat", "pointy"]),
            "shifted": rng.choice(["even", "odd"]),
            "legend": LEGEND,
            "grid": ["".join(ground[Hex(c, r)] for c in range(columns)) for r in range(rows)] + padding,
        },
        "abilities": ABILITIES,
        "sides": [
            {"name": side, "party": side == "Blue", "garrison": rng.random() < 0.5, "units": armies[side]}
            | ({"allies": [ally]} if side == "Gold" and ally else {})
            for side in sides
        ],
        "party": [
            {"name": "Ash", "load": slower, "at": rng.choice(hexes)},
            {"name": "Bryn", "load": faster, "at": rng.choice(hexes), "abilities": ["riverwalk"]},
        ],
        "events": random_events(rng, hexes, names, late) if has_events else [],
        "victory": {"turn_limit": rng.choice([7, 8]), "conditions": rng.sample(aims, rng.randint(0, 3))},
        "house_rules": house_rules(rng),
    }

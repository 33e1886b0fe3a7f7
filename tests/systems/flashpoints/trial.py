"""Random battles and random play, for the suite that every system passes."""

from tests.foes import trial as fights
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.marching import Direction

COLUMNS, ROWS = 5, 4
"""Where the known units fight. The secret ones lurk farther east, beyond two columns of open ground."""
TYPES = [
    "pikemen",
    "cavalry",
    "archers",
    "archers",
    "skeletons",
    "dryads",
    "dragon",
    "gate",
    "ram",
    "catapult",
]
ABILITIES = ["charge", "riverwalk", "overrun", "ranged", "raise_dead", "devastate", "ladders", "Longbow"]
SIDES = ["Blue", "Red", "Gold"]
ORDERS = ["advance", "advance", "hold", "give ground", "go to F4", "guard F2", "flank left", "flank right"]
LURKING = {"hidden": True, "orders": "hold"}
GROUND = "......fmh^="


def house_rules(rng):
    switches = [
        "zones_of_control",
        "ranged_flashpoints",
        "flashpoints_persist",
        "scene_difficulty",
        "avoid_repeats",
    ]
    return {
        **{switch: rng.random() < 0.5 for switch in switches},
        "largest_die": rng.choice(["none", 8]),
        "raise_dead_on": rng.choice(["destroy", "win"]),
        "ties": rng.choice(["stalemate", "reroll", "both_lose"]),
        "resolution": rng.choice(["simultaneous", "sequential"]),
    }


def events(rng, secret, hexes):
    """Some are known. The name, the turn and the effect of another follow from the secret."""
    mark = f"SECRET{secret}"
    whens = [
        {"turn": rng.randint(1, 3)},
        {"chance": "1 in 2"},
        {"destroyed": "Blue 0"},
        {"losses": {"side": "Blue", "share": "10%"}},
        {"reaches": {"side": "Red", "at": hexes}},
    ]
    changes = [
        {"orders": [{"who": "Red 0", "orders": f"hold until turn {900 + secret}"}]},
        {"power": [{"who": ["Red 0", f"{mark} 0"], "by": rng.choice([-2, 2])}]},
        {"terrain": [{"at": hexes[:2], "becomes": rng.choice(["river", "rampart"])}]},
        {"withdraw": [rng.choice(["Blue 0", f"{mark} 1"])]},
        {"turncoats": [{"who": "Blue 0", "to": "Red"}]},
    ]
    relief = {"side": "Blue", "name": "Relief", "type": "cavalry", "at": "west", "notes": mark}
    lurker = {"side": "Red", "name": f"{mark} late", "type": TYPES[secret], "at": f"J{3 + secret}", **LURKING}
    return [
        {
            "name": "Horns",
            "when": rng.choice(whens),
            "known": True,
            "arrive": [relief, lurker],
            "notes": mark,
        },
        {"name": "Treachery", "when": rng.choice(whens), "read_aloud": "Look!", **rng.choice(changes)},
        {"name": f"{mark} storm", "when": {"turn": 4 + secret}, "read_aloud": mark, **changes[secret + 2]},
        {"name": "Dawn", "when": {"after": f"{mark} storm"}, "known": True, "read_aloud": mark},
    ]


def scenario(rng, secret):
    mark = f"SECRET{secret}"
    hexes = [Hex(column, row) for column in range(COLUMNS) for row in range(ROWS)]
    rng.shuffle(hexes)
    ground = {at: rng.choice(GROUND) for at in hexes} | {hexes.pop(): symbol for symbol in "~#x"}
    rows = ["".join(ground[Hex(column, row)] for column in range(COLUMNS)) + "....." for row in range(ROWS)]

    def unit(name):
        made = {"type": rng.choice(TYPES), "power": rng.choice([4, 4, 5, 6, 10]), "at": str(hexes.pop())}
        secrets = {"orders": f"{rng.choice(ORDERS)} until turn {900 + secret} then hold", "notes": mark}
        return {"name": name, "abilities": rng.sample(ABILITIES, rng.randint(0, 2)), **made, **secrets}

    sides = [
        {"name": side, "notes": mark, "units": [unit(f"{side} {n}") for n in range(rng.randint(1, 4))]}
        for side in SIDES[: rng.randint(2, 3)]
    ]
    sides[0]["party"] = True
    rng.choice(sides)["garrison"] = True
    sides[-1]["allies"] = ["Red"] if len(sides) == 3 and rng.random() < 0.5 else []
    sides[1]["dressing"] = [{"name": "Ambush", "title": "Ambush in red", "notes": mark}]
    sides[1]["units"] += [
        {"name": f"{mark} {n}", "type": TYPES[secret], "at": f"{'IJ'[secret]}{n + 1}", **LURKING}
        for n in range(2)
    ]
    aims = [
        {"side": "Blue", "breaks_at": "30%"},
        {"side": "Red", "holds": ["F1"], "turn": 2},
        {"side": "Red", "destroys": "Blue 0"},
        {"side": "Blue", "survives_until": 4},
    ]
    return {
        "system": "flashpoints",
        "notes": mark,
        "without_the_party": mark,
        "map": {
            "hexes": rng.choice(["flat", "pointy"]),
            "shifted": rng.choice(["even", "odd"]),
            "grid": rows,
            "legend": {"m": {"like": "marsh", "notes": mark}},
            "labels": [
                {"name": "Mill", "at": "F2", "notes": mark},
                {"name": mark, "at": "G1", "hidden": True},
            ],
        },
        "abilities": [{"name": "Longbow", "range": 3, "notes": mark}],
        "sides": sides,
        "party": [{"name": name, "at": str(rng.choice(hexes)), "notes": mark} for name in ("Ash", "Bryn")],
        "flashpoints": [
            {"name": "Ambush", "notes": mark, "rounds": 2, **fights.fight_keys(rng, secret)},
            {"name": "Duel", "notes": mark, **rng.choice([{}, {"once": True}, {"with": "Blue 0"}])},
            {"name": f"{mark} rite", "hook": mark, "goal": mark, "rounds": 3 + secret},
        ],
        "events": events(rng, secret, list(map(str, hexes))) if rng.random() < 0.7 else [],
        "lessons": [{"phase": "combat", "text": mark}],
        "victory": {"turn_limit": 6, "conditions": [aim | {"notes": mark} for aim in rng.sample(aims, 2)]},
        "house_rules": house_rules(rng),
        **fights.game(rng),
    }


def _near(at, rng, spread=1):
    column, row = Hex.parse(at or "C2")
    return str(Hex(*(max(part + rng.randint(-spread, spread), 0) for part in (column, row))))


def command(view, rng):
    if view["fights"] and rng.random() < 0.6:
        return fights.command(view, rng)
    unit, pc = rng.choice(view["units"]), rng.choice(view["party"])
    combat = rng.choice(view["combats"])["units"] if view["combats"] else ["Blue 0", "Red 0"]
    if rng.random() < 0.15:
        return rng.choice(_overrides(view, rng, unit, pc, combat))
    joined = [each["units"] for each in view["combats"] if each["joined"] and not each["result"]]
    reached = [each["units"] for each in view["combats"] if each["may_join"]]
    scene, who = rng.choice(joined or reached or [combat]), unit["name"]
    places = {each["name"]: each["at"] for each in view["units"]}
    fallen = rng.choice([each for each in view["units"] if each["fell_at"]] or [unit])
    choices = {
        "unit_movement": [
            {"do": "move", "who": who, "to": _near(unit["at"], rng, 2)},
            {"do": "march", "side": unit["side"], "direction": rng.choice(list(Direction)).value, "hexes": 1},
            {"do": "shoot", "who": who, "target": rng.choice(view["units"])["name"]},
            {"do": "volley"},
            {"do": "follow_orders", "side": unit["side"]},
            {"do": rng.choice(["skip_ahead", "volley"])},
        ],
        "party_movement": [
            {"do": "move", "who": pc["name"], "to": _near(pc["at"], rng, 2)},
            {"do": "move_party", "to": places[combat[1]] or "C2"},
            {"do": "pick_scene", "combat": combat, "row": rng.choice([None, 1, 3])},
        ],
        "scenes": [
            {"do": "join", "combat": scene, "helping": rng.choice([None, *scene])},
            {"do": "join", "combat": scene, "who": pc["name"]},
            {"do": "decline", "combat": scene, "who": pc["name"]},
            {"do": "count_round", "combat": scene},
            *({"do": "scene", "combat": scene, "result": result} for result in ("success", "failure")),
        ],
        "combat": [
            {"do": "roll", "combat": combat[::-1], "dice": [rng.randint(1, 3), rng.randint(1, 3)]},
            {"do": "roll", "combat": combat},
            {"do": "roll"},
        ],
        "aftermath": [
            *({"do": "retreat", "who": name, "to": _near(places[name], rng)} for name in combat),
            {"do": "follow_orders"},
            {"do": "fall_back"},
            *({"do": "overrun", "who": name, "to": fallen["fell_at"] or "A1"} for name in combat),
            {"do": "flee", "who": fallen["name"], "to": _near(fallen["fell_at"], rng)},
        ],
        "over": [{"do": "play_on"}],
    }[view["phase"]]
    onward = [
        view["pending"]["command"] or {"do": "next"},
        {"do": "next"},
        {"do": "carry_on"} if rng.random() < 0.3 else {"do": "next"},
        {"do": "end_turn"} if rng.random() < 0.3 else {"do": "next"},
    ]
    is_idle = not {"scenes": joined or reached, "combat": view["combats"]}.get(view["phase"], True)
    return rng.choice(onward if is_idle or rng.random() < 0.25 else choices)


def _overrides(view, rng, unit, pc, combat):
    who, at, side = unit["name"], _near("C2", rng, 2), rng.choice(view["sides"])["name"]
    number, event = rng.randrange(100), rng.choice(view["events"] or [{"name": "Horns"}])["name"]
    return [
        *({"do": verb, "event": event} for verb in ("bring_on", "put_off", "cancel_event")),
        {
            "do": "set_unit",
            "who": who,
            "status": rng.choice(["fighting", "fleeing", "destroyed", "withdrawn"]),
        },
        {"do": "set_unit", "who": who, "at": at, "power": rng.choice([None, 4, 12])},
        {"do": "set_unit", "who": who, "side": side},
        {"do": "set_unit", "who": who, "hidden": rng.random() < 0.5, "speed": 1, "orders": "hold"},
        {"do": "set_unit", "who": who, "abilities": rng.sample(ABILITIES, rng.randint(0, 2))},
        {"do": "add_unit", "name": f"Late {number}", "side": side, "type": rng.choice(TYPES), "at": at},
        {"do": "set_pc", "who": pc["name"], "at": rng.choice(["none", unit["at"]]), "load": "mounted"},
        {"do": "set_pc", "who": pc["name"], "down": rng.random() < 0.5},
        {"do": "add_pc", "name": f"Guest {number}", "at": rng.choice([None, at])},
        {"do": "set_terrain", "at": at, "terrain": rng.choice(["~", "x", "town", "hill", "rampart"])},
        {"do": "modify", "who": combat[0], "by": rng.randint(-9, 4), "combat": rng.choice([None, combat])},
        {"do": "decide", "combat": combat, "winner": rng.choice([None, *combat])},
        {"do": "dress", "side": side, "row": 1, "hook": f"Smoke, take {number}."},
        {"do": "set_rules", "turn_limit": 8, **house_rules(rng)},
        {"do": "call", "winners": rng.choice([[], [side]])},
    ]


def revealed(view):
    """Whether a secret is found, has happened, stands in the way, or is the only foe left to seek."""
    told = [line["text"] for line in view["log"]]
    found = any("SECRET" in unit["name"] and not unit["hidden"] for unit in view["units"])
    reached = any(
        each["scene"] and each["scene"]["known"] and each["scene"]["row"] == 3 for each in view["combats"]
    )
    passed = any("reached" in text and "SECRET" in text for text in told)
    in_sight = [unit for unit in view["units"] if unit["status"] == "fighting" and not unit["hidden"]]
    in_sight = [unit for unit in in_sight if not unit["structure"]]
    is_close = any(unit["at"] >= "H" for unit in in_sight)
    happened = any(
        each["happened"] and "SECRET" in each["name"] + each["read_aloud"] for each in view["events"]
    )
    return (
        found or happened or reached or passed or is_close or all(unit["side"] != "Red" for unit in in_sight)
    )

"""Random battles and random play, for the suite that every system passes."""

from tests.foes import trial as fights
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.marching import Direction

COLUMNS, ROWS = 5, 4
"""Where the known units fight. The secret ones lurk farther east, beyond two columns of open ground."""
TYPES = ["pikemen", "cavalry", "archers", "archers", "skeletons", "dryads", "dragon"]
ABILITIES = ["charge", "riverwalk", "overrun", "ranged", "raise_dead", "devastate", "Longbow"]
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
            {"name": "Duel", "notes": mark},
            {"name": f"{mark} rite", "hook": mark, "goal": mark, "rounds": 3 + secret},
        ],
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
        {"do": "next"},
        {"do": "end_turn"} if rng.random() < 0.3 else {"do": "next"},
    ]
    is_idle = not {"scenes": joined or reached, "combat": view["combats"]}.get(view["phase"], True)
    return rng.choice(onward if is_idle or rng.random() < 0.25 else choices)


def _overrides(view, rng, unit, pc, combat):
    who, at, side = unit["name"], _near("C2", rng, 2), rng.choice(view["sides"])["name"]
    number = rng.randrange(100)
    return [
        {"do": "set_unit", "who": who, "status": rng.choice(["fighting", "fleeing", "destroyed"])},
        {"do": "set_unit", "who": who, "at": at, "power": rng.choice([None, 4, 12])},
        {"do": "set_unit", "who": who, "side": side},
        {"do": "set_unit", "who": who, "hidden": rng.random() < 0.5, "speed": 1, "orders": "hold"},
        {"do": "set_unit", "who": who, "abilities": rng.sample(ABILITIES, rng.randint(0, 2))},
        {"do": "add_unit", "name": f"Late {number}", "side": side, "type": rng.choice(TYPES), "at": at},
        {"do": "set_pc", "who": pc["name"], "at": rng.choice(["none", unit["at"]]), "load": "mounted"},
        {"do": "set_pc", "who": pc["name"], "down": rng.random() < 0.5},
        {"do": "add_pc", "name": f"Guest {number}", "at": rng.choice([None, at])},
        {"do": "set_terrain", "at": at, "terrain": rng.choice(["~", "x", "town", "hill"])},
        {"do": "modify", "who": combat[0], "by": rng.randint(-9, 4), "combat": rng.choice([None, combat])},
        {"do": "decide", "combat": combat, "winner": rng.choice([None, *combat])},
        {"do": "dress", "side": side, "row": 1, "hook": f"Smoke, take {number}."},
        {"do": "set_rules", "turn_limit": 8, **house_rules(rng)},
        {"do": "call", "winners": rng.choice([[], [side]])},
    ]


def revealed(view):
    """Whether a secret unit or flashpoint is found, stands in the way, or is the only foe left to seek."""
    told = [line["text"] for line in view["log"]]
    found = any("SECRET" in unit["name"] and not unit["hidden"] for unit in view["units"])
    reached = any(
        each["scene"] and each["scene"]["known"] and each["scene"]["row"] == 3 for each in view["combats"]
    )
    passed = any("reached" in text and "SECRET" in text for text in told)
    in_sight = [unit for unit in view["units"] if unit["status"] == "fighting" and not unit["hidden"]]
    is_close = any(unit["at"] >= "H" for unit in in_sight)
    return found or reached or passed or is_close or all(unit["side"] != "Red" for unit in in_sight)

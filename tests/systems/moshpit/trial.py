"""Random Moshpits and random play, for the suite that every system passes."""

from tests.foes import trial as fights

SECRET_FROM = 7
"""Rows from this number up differ between twins. The lower ones differ only in notes and guesses."""


def scenario(rng, secret):
    mark = f"SECRET{secret}"

    def row(number):
        hidden = number >= SECRET_FROM
        return {
            "name": f"d{6 + secret} {mark} horrors {number}" if hidden else f"2d4 foes of rank {number}",
            "alias": rng.choice([None, f"Dust cloud {number}"]),
            "read_aloud": mark if hidden else "They come on.",
            "ransom": 100 * (1 + secret) if hidden else "d6x10",
            "event": rng.random() < 0.2,
            "unique": rng.random() < 0.3,
            "rounds": f"d{4 + secret}",
            "notes": mark,
            **(fights.fight_keys(rng, secret) if rng.random() < 0.5 else {}),
        }

    return {
        "system": "moshpit",
        "objective": "Reach the gate",
        "notes": mark,
        "without_the_party": mark,
        "final_scene": mark,
        "final_fight": {"name": "The gate", "notes": mark, **fights.fight_keys(rng, secret)},
        **fights.game(rng),
        "openers": [
            {"name": name, "road": rng.randint(-2, 2), "rounds": 2 + secret, "notes": mark}
            for name in ("d6 pikemen", "An ogre")
        ],
        "table": [row(number) for number in range(2, rng.randint(4, 12))],
        "party": [{"name": name, "notes": mark} for name in ("Ash", "Bryn")],
        "house_rules": {
            "tougher_choice": rng.choice([False, True, "per_row"]),
            "round_divisor": rng.choice([1, 2]),
            "road_applies_to": rng.choice(["count", "toughness", "both"]),
            "deadline": rng.choice([None, 8, 20]),
            "stray_fire": rng.choice([None, "1 in 3"]),
        },
    }


def command(view, rng):
    if view["fights"] and rng.random() < 0.4:
        return fights.command(view, rng)
    row = rng.choice(view["table"])["row"]
    if rng.random() < 0.2:
        return rng.choice(
            [
                {"do": "adjust", "encounters_left": rng.randint(0, 5), "round": rng.randint(0, 20)},
                {"do": "waive_deadline"},
                {"do": "end_final_fight", "won": rng.random() < 0.5},
                {"do": "adjust", "modifier": rng.randint(-3, 3)},
                {"do": "meet", "row": row},
                {"do": "meet", "name": "d4 stragglers", "event": rng.random() < 0.5},
                {"do": "strike_row", "row": row, "gone": rng.random() < 0.7},
                {"do": "set_house_rules", "deadline": rng.choice(["none", 12]), "tougher_choice": "per_row"},
                {"do": "set_pc", "who": rng.choice(["Ash", "Cole"]), "down": rng.random() < 0.5},
                {"do": "add_prisoner", "name": "A herald", "ransom": 5},
                {"do": "change_prisoner", "number": 1, "status": "ransomed"},
                {"do": "set_numbers", "dice": [2, 3]},
                {"do": "call", "dead": True} if rng.random() < 0.2 else {"do": "stay"},
            ]
        )
    if view["phase"] == "opening":
        opener = rng.choice(view["openers"])["name"]
        return rng.choice(
            [{"do": "open", "opener": opener}, {"do": "prefer", "who": "Ash", "opener": opener}]
        )
    if view["phase"] == "between":
        changing = rng.random() < 0.1
        return {"do": "new_objective", "objective": "Save the mill"} if changing else {"do": "roll"}
    if view["tougher"] and rng.random() < 0.5:
        row = rng.choice(view["tougher"])["row"]
        return rng.choice([{"do": "take_tougher", "row": row}, {"do": "prefer", "who": "Bryn", "row": row}])
    if view["phase"] == "fighting":
        how = rng.choice(["defeated", "evaded", "parleyed", "captured", "fell_back"])
        return rng.choice(
            [{"do": "next_round"}, {"do": "end_encounter", "rounds": rng.randint(1, 4), "how": how}]
        )
    return {"do": "press_on", "objective": "Hold the gate"}


def revealed(view):
    return bool(view["encounter"] and (view["encounter"]["row"] or 0) >= SECRET_FROM)

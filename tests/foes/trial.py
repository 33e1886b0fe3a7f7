"""Random foes and random fighting, for the trials of the systems that have fights."""

from wartable.foes.game import STOCK_GAMES


def game(rng):
    return {"game": rng.choice([None, *STOCK_GAMES]), "level": rng.choice([None, 1, 7, 20])}


def fight_keys(rng, secret):
    """Twins differ in their foes' numbers and lines, and in a foe who is yet to arrive."""
    mark, own = f"SECRET{secret}", {"hp": 500 + secret, "ac": 12 + secret, "rank": 1, "count": 1}
    foes = [
        {"name": "Chief", "role": "boss", "notes": mark},
        {"name": "Runts", "role": "minion"},
        {"name": "Worg", "count": "d3", "from_round": 2},
        {"name": "Warden", **own, "text": f"**{mark}** +{3 + secret}, d{6 + secret}"},
        {"name": mark, **own, "from_round": 900 + secret},
    ]
    return {
        "foes": rng.sample(foes, rng.randint(1, 5)),
        "danger": rng.choice([None, "easy", "deadly"]),
        "win": rng.choice([None, "boss", "half", "hold"]),
        "track": rng.choice([None, {"successes": 2, "dc": 10 + secret}]),
    }


def command(view, rng):
    """For a view that has a fight."""
    fight = rng.choice(view["fights"])
    who = rng.choice([each["name"] for each in fight["foes"] if not each["waiting"]] or ["Nobody"])
    within = {"fight": fight["id"]}
    return rng.choice(
        [
            {"do": "hurt", "who": who, "by": rng.choice([-9999, 1, 5, 9999])},
            {"do": "down", "who": who},
            {"do": "attack", "who": who},
            {"do": "change_foe", "who": who, "name": rng.choice([None, "Scar"]), "tags": ["prone"]},
            {"do": "remove_foe", "who": who},
            {"do": "add_foe", "name": rng.choice(["Worg", "Ogre"]), "count": rng.choice([1, "d2"]), **within},
            {"do": "initiative", "totals": rng.choice([None, {who: 12}]), **within},
            {"do": "mark_track", "result": rng.choice(["success", "failure"]), **within},
            {"do": rng.choice(["easier", "harder"]), **within},
            {"do": "set_game", **game(rng)},
            *[{"do": "next_turn", **within}] * 2,
        ]
    )

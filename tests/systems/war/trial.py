"""Random wars and random play, with nesting, for the suite that every system passes."""

from tests.systems.control_points import trial as control_points
from tests.systems.flashpoints import trial as flashpoints
from tests.systems.moshpit import trial as moshpit

TRIALS = {"flashpoints": flashpoints, "moshpit": moshpit, "control-points": control_points}
RESULTS = ["victory", "draw", "defeat"]


def scenario(rng, secret):
    """The first battle is the same for twins. What lies beyond it is a secret."""
    mark, systems = f"SECRET{secret}", rng.sample(list(TRIALS), 3)
    first, second, third = ({**TRIALS[each].scenario(rng, secret), "title": each} for each in systems)
    return {
        "system": "war",
        "notes": mark,
        "battles": [
            {
                "name": "The border",
                "battle": first,
                "notes": mark,
                "read_aloud": "It begins.",
                "victory": {"to": f"{mark} pass", "advantage": 1 + secret, "read_aloud": mark},
                "next": {"to": f"{mark} keep", "advantage": -2},
            },
            {"name": f"{mark} pass", "battle": second, "read_aloud": mark},
            {"name": f"{mark} keep", "battle": third, "victory": f"{mark} peace"},
        ],
        "endings": [{"name": f"{mark} peace", "result": RESULTS[secret], "read_aloud": mark}],
    }


def command(view, rng):
    if view["system"] == "war":
        return _between_battles(view, rng)
    if view["playable"] and rng.random() < 0.6:
        part = rng.choice(view["playable"])
        return {"do": "open_battle", "what": part["what"], "as": rng.choice(part["ways"])["as"]}
    if rng.random() < (0.5 if view["result"] else 0.04 * len(view["within"])):
        return {"do": "come_back", "result": rng.choice([view["result"], *RESULTS])}
    if view["system"] == "control-points" and view["phase"] == "assigning" and rng.random() < 0.15:
        return {"do": "lock"}
    if view["system"] == "flashpoints" and not {"Blue 0", "Red 0"} <= {
        unit["name"] for unit in view["units"]
    }:
        return _in_strange_company(view, rng)
    return TRIALS[view["system"]].command(view, rng)


def _in_strange_company(view, rng):
    """The trial of Flashpoints knows its own units by name, and a war may field others."""
    joins = [{"do": "join", "combat": each["units"]} for each in view["combats"] if each["may_join"]]
    return rng.choice([*joins, {"do": "follow_orders"}, view["pending"]["command"] or {"do": "next"}])


def _between_battles(view, rng):
    if view["phase"] == "briefing":
        return {"do": "open_battle"}
    name = rng.choice([*(line["name"] for line in view["carried"] if not line["secret"]), "A stranger"])
    return rng.choice(
        [
            {"do": "march"},
            {"do": "march"},
            {"do": "carry", "name": name, "keep": rng.random() < 0.5},
            {"do": "carry", "name": name, "kind": rng.choice(["unit", "ally", "prisoner", "gone"])},
            {"do": "carry", "name": name, "ours": rng.random() < 0.5},
            {"do": "head_for", "to": rng.choice(view["places"])["name"], "advantage": rng.randint(-3, 3)},
            {"do": "next_battle", "battle": "first-battle"},
        ]
    )


def revealed(view):
    if view["system"] == "war":
        return view["at"] != "The border" or view["phase"] == "over"
    if view["within"][-1]["system"] == "control-points":
        return True  # the advantage tells of the threshold
    return TRIALS[view["system"]].revealed(view)

"""Small battles in which a fight is one command away."""

from tests.support import ScriptedBattle

PCS = ["Ash", "Bryn", "Cole", "Dara"]
NORTH, SOUTH = ["Pikes", "Orcs"], ["Bows", "Trolls"]
GRUKK = {"name": "Grukk", "role": "boss"}


def two_combats(flashpoint, **keys):
    """Ash and Bryn stand at the northern combat, and Cole and Dara at the southern, unless `together`."""
    south = "A1" if keys.pop("together", True) else "A4"
    units = [{"name": name, "power": 20, "speed": 1} for name in (*NORTH, *SOUTH)]
    units = [unit | {"at": at} for unit, at in zip(units, ("A1", "B1", "A4", "B4"), strict=True)]
    return {
        "system": "flashpoints",
        "game": "5e",
        "level": 6,
        "map": {"grid": ["..", "..", "..", ".."]},
        "sides": [
            {"name": "Town", "party": True, "units": units[::2]},
            {"name": "Horde", "units": units[1::2]},
        ],
        "party": [{"name": pc, "at": "A1" if at < 2 else south} for at, pc in enumerate(PCS)],
        "flashpoints": [{"name": "Duel", **flashpoint}] if flashpoint is not None else [],
        **keys,
    }


def join(battle, who=(), combat=NORTH):
    if battle.view()["phase"] != "scenes":
        battle.next(until="scenes")
    return battle.join(combat=combat, who=list(who))["fights"][-1]


def in_scene(*foes, who=(), folder=None, keys=None, **flashpoint):
    battle = ScriptedBattle(two_combats({"foes": list(foes), **flashpoint}, **keys or {}), folder=folder)
    join(battle, who)
    return battle


def pit(*rows, **keys):
    return {
        "system": "moshpit",
        "game": "5e",
        "level": 6,
        "objective": "The gate",
        "openers": ["A sentry", "Pickets"],
        "table": list(rows),
        **keys,
    }


def in_row(*rows, row=2, seed=1, **keys):
    battle = ScriptedBattle(pit(*rows, **keys), seed)
    battle.open(opener="A sentry")
    battle.end_encounter(rounds=9)
    battle.meet(row=row)
    return battle


def fight(battle, audience="gm"):
    (only,) = battle.view(audience)["fights"]
    return only


def foes(battle, audience="gm"):
    return {each["name"]: each for one in battle.view(audience)["fights"] for each in one["foes"]}


def ranks(battle):
    return [each["rank"] for each in foes(battle).values()]

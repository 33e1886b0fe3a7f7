"""Small battles to join together."""

from tests.support import ScriptedBattle


def skirmish(**more):
    """Pikes and Riders stand side by side, and both PCs are with the Pikes."""
    ours = [{"name": "Pikes", "type": "pikemen", "at": "B2"}, {"name": "Bows", "type": "archers", "at": "A4"}]
    theirs = [
        {"name": "Riders", "type": "cavalry", "at": "C2"},
        {"name": "Ogres", "power": 8, "speed": 1, "at": "F4"},
    ]
    return {
        "system": "flashpoints",
        "title": "Skirmish",
        "map": {"grid": "......\n" * 4},
        "sides": [{"name": "Town", "party": True, "units": ours}, {"name": "Horde", "units": theirs}],
        "party": [{"name": "Ash", "at": "B2"}, {"name": "Bryn", "at": "B2"}],
        **more,
    }


def crossing(**more):
    return {
        "system": "moshpit",
        "title": "Crossing",
        "objective": "Reach the gate",
        "openers": [{"name": "Levies", "rounds": 1}],
        "table": [{"name": "Ogres", "unique": True, "rounds": 2, "span": 9}, {"name": "Rats", "rounds": 2}],
        **more,
    }


def muster(cp=6, **more):
    return {
        "system": "control-points",
        "title": "Muster",
        "die": "d4",
        "objectives": [{"name": "Ford", "opposition": [{"name": "Ogres", "cp": 4}]}],
        "roster": [{"name": "Rangers", "cp": cp, "team": "Ford"}],
        "party": ["Ash", "Bryn"],
        **more,
    }


def war_of(*battles, **more):
    entries = [each if "battle" in each else {"battle": each} for each in battles]
    return {"system": "war", "title": "The War", "battles": entries, **more}


def in_a_scene(scenario=None, who=("Ash", "Bryn"), **options):
    table = ScriptedBattle(scenario or skirmish(), **options)
    table.next(until="scenes")
    table.join(combat=["Pikes", "Riders"], who=list(who))
    return table


def locked(scenario=None, **options):
    table = ScriptedBattle(scenario or muster(), **options)
    table.lock()
    return table


def cross(table, rounds=1, how="defeated"):
    """Play a Moshpit to its end, with every fight of so many rounds."""
    table.open(opener=table.view()["openers"][0]["name"])
    while table.end_encounter(rounds=rounds, how=how)["phase"] != "through":
        table.roll()
    return table.view()


def powers(view):
    return {unit["name"]: unit["power"] for unit in view["units"]}

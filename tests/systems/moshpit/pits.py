"""Small Moshpits for the tests."""

from tests.support import ScriptedBattle

NAMES = ("Rats", "Thugs", "Wolves", "Archers", "Pikes", "Knights", "Troll", "Giant", "Dragon")
"""Rows 2 to 10."""


def source(table=NAMES, road=0, keys=None, **house_rules):
    return {
        "system": "moshpit",
        "objective": "Reach the gate",
        "openers": [{"name": "Levies", "road": road}, "Ogre"],
        "table": list(table),
        "house_rules": house_rules,
        **(keys or {}),
    }


def rows(**changes):
    """The usual table, with keys added to some rows: `rows(Wolves={"unique": True})`."""
    return [{"name": name, **changes.get(name, {})} for name in NAMES]


def pit(*arguments, seed=1, **options):
    return ScriptedBattle(source(*arguments, **options), seed)


def past_the_opener(rounds, *arguments, **options):
    table = pit(*arguments, **options)
    table.open(opener="Levies")
    table.end_encounter(rounds=rounds)
    return table


def meets(table, face):
    return table.roll(dice=[face])["encounter"]["name"]


def log(view):
    return [line["text"] for line in view["log"]]

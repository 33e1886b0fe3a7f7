"""A small battle to try rules on."""

from tests.support import ScriptedBattle

RAID = {
    "system": "control-points",
    "objectives": [{"name": "Gate", "threshold": 2}, {"name": "Tower", "threshold": 4, "worth": 2}],
    "roster": [{"name": "Knight", "cp": 3}, {"name": "Thief", "cp": 2}, {"name": "Cook"}],
}


def raid(seed=1, **changes):
    return ScriptedBattle({**RAID, **changes}, seed)


def locked(seed=1, **changes):
    """The Knight and the Thief at the Gate, 5 CP; the Cook at the Tower, 1 CP."""
    table = raid(seed, **changes)
    for who, to in (("Knight", "Gate"), ("Thief", "Gate"), ("Cook", "Tower")):
        table.assign(who=who, to=to)
    table.lock()
    return table


def named(view, name):
    return next(each for each in (*view["objectives"], *view["roster"]) if each["name"] == name)

"""Small battles, and the commands that finish them."""

RAID = {
    "system": "control-points",
    "title": "The Raid",
    "die": "none",
    "objectives": [
        {"name": "The mill", "threshold": 2},
        {"name": "The keep", "opposition": [{"name": "The Castellan", "cp": 3}]},
    ],
    "roster": [
        {"name": "Tam", "cp": 2, "about": "A ferryman.", "team": "The mill"},
        {"name": "Mirela", "team": "The mill"},
        {"name": "Bors", "team": "The keep"},
    ],
}
RAID_PLAYED = (
    {"do": "lock"},
    {"do": "roll", "objective": "The mill"},
    {"do": "roll", "objective": "The keep"},
    {"do": "mark_fate", "who": "Bors", "fate": "captured"},
)
PIT = {
    "system": "moshpit",
    "title": "The Press",
    "objective": "Get out.",
    "openers": ["Guards"],
    "table": ["Rats", "Bats"],
}
FIELD = {
    "system": "flashpoints",
    "title": "The Ford",
    "map": {"grid": ". . . . . .\n. . . . . .\n. . . . . ."},
    "sides": [
        {"name": "Town", "party": True, "units": [{"name": "Pikes", "at": "A1", "power": 8, "speed": 2}]},
        {"name": "Horde", "units": [{"name": "Wolves", "at": "F3", "power": 4, "speed": 3}]},
    ],
}

"""A small battle to store, and a look inside its file."""

import sqlite3
from contextlib import closing

from wartable import resume

DUEL = {
    "system": "flashpoints",
    "title": "Duel at Åsgard",
    "map": {"grid": "...."},
    "sides": [
        {"name": "Blue", "units": [{"name": "Pikes", "power": 100, "speed": 2, "at": "B1"}]},
        {"name": "Red", "units": [{"name": "Axes", "power": 100, "speed": 2, "at": "C1"}]},
    ],
}


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchone()[0]


def reopened(folder, battle_id=None):
    with resume(battle_id, data=folder.path) as battle:
        return battle.view()

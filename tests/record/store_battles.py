"""Add a battle of each system, played at random, to `stored/`: `python -m tests.record.store_battles`.

Run it for each release that adds events. The battles already there stay as they are.
"""

import json
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support import ScriptedBattle
from wartable import Refusal
from wartable.core.catalog import SYSTEMS
from wartable.record.data_folder import DataFolder
from wartable.version import VERSION

STORED = Path(__file__).parent / "stored"
COMMANDS = 250
WORDING = {
    *("log", "log_length", "progress", "words", "why", "warning", "ending", "victory"),
    *("effects", "reasons", "count_reason", "modifier_reason"),
}
"""The fields of views that a later release may word otherwise."""


def without_wording(value):
    if isinstance(value, dict):
        return {key: without_wording(each) for key, each in value.items() if key not in WORDING}
    return list(map(without_wording, value)) if isinstance(value, list) else value


def facts_of(views):
    """All that the views say but in the program's own words, and which steps the log marks as overrides."""
    facts, log = without_wording(views), views["gm"]["log"]
    facts["gm"]["pending"] = {"command": views["gm"]["pending"]["command"]}
    return facts | {"overrides": sorted({line["step"] for line in log if line["override"]})}


def views_of(battle):
    """Both views where the battle stands, with their whole logs."""
    return {who: battle.do({"do": "view", "as": who, "lines": 10**6}) for who in ("gm", "players")}


def play(system, seed, folder=None):
    trial, rng = import_module(f"tests.systems.{SYSTEMS[system].folder.name}.trial"), Random(seed)
    table = ScriptedBattle(trial.scenario(rng, 0), seed, folder)
    for _ in range(COMMANDS):
        with suppress(Refusal):
            table.do(trial.command(table.view(), rng))
    table.undo()
    return table


def store(system, into):
    def kinds_of_event(seed):
        return len(
            {type(event) for step in play(system, seed).referee.timeline.steps for event in step.events}
        )

    path = into / f"{system}-{VERSION}.wartable"
    if not path.exists():
        with (
            TemporaryDirectory() as data,
            play(system, max(range(40), key=kinds_of_event), DataFolder(data)) as table,
        ):
            path.write_bytes(table.referee.file.as_bytes())
            path.with_suffix(".json").write_text(json.dumps(facts_of(views_of(table))) + "\n")


if __name__ == "__main__":
    STORED.mkdir(exist_ok=True)
    for name in SYSTEMS:
        store(name, STORED)

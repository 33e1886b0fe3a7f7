"""The Python API. What `wartable` exports from here is public; all else in the package is private."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from wartable.core.errors import Refusal, ScenarioError
from wartable.dice.odds import opposed
from wartable.files.scenario_file import read_scenario
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee


class Battle:
    """A battle in play. Get one from `start` or `resume`; use it in a `with` block, or `close` it."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @property
    def id(self) -> str | None:
        """The name under which it is stored, or `None` if it is kept in memory only."""
        return self._referee.id

    def do(self, command: Mapping[str, Any]) -> dict[str, Any]:
        """Carry out a command such as `{"do": "next"}` and return the view. Raises `Refusal`."""
        # Through JSON, so that callers get plain strings and lists, and nothing that the battle still holds.
        view: dict[str, Any] = json.loads(json.dumps(self._referee.do(command)["view"]))
        return view

    def view(self, audience: str = "gm") -> dict[str, Any]:
        """The battle as the `gm` or the `players` see it."""
        return self.do({"do": "view", "as": audience})

    def close(self) -> None:
        self._referee.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def start(scenario: str | Path, *, seed: int | None = None, data: str | Path | None = None) -> Battle:
    """Start the scenario in a file, or a bundled one. With `data`, the battle is stored in that folder."""
    return Battle(Referee.start(read_scenario(scenario), seed, DataFolder(data) if data else None))


def resume(battle_id: str | None = None, *, data: str | Path | None = None) -> Battle:
    """Take up a stored battle: by default the last played, in the app's own data folder."""
    folder = DataFolder(data)
    return Battle(Referee.open(folder.battle(battle_id) if battle_id else folder.newest()))


def check(scenario: str | Path) -> list[str]:
    """Every fault in a scenario file, each as `file:line: what is wrong and how to mend it`."""
    try:
        read_scenario(scenario)
    except ScenarioError as error:
        return error.faults
    return []


def odds(ours: int, theirs: int) -> dict[str, float]:
    """The chances of a `win`, a `tie` and a `loss` for a die of `ours` faces against one of `theirs`."""
    if min(ours, theirs) < 1:
        raise Refusal("A die needs at least one face.")
    return opposed(ours, theirs).as_floats()

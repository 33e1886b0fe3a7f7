"""The scenarios that the app offers."""

from functools import lru_cache
from pathlib import Path

from wartable.core.scenario import Scenario
from wartable.core.words import quote, suggest
from wartable.formats.scenario_file import read_scenario
from wartable.library import bundled
from wartable.record.data_folder import NotFound

OPENED = "opened"
"""The name of the file that the app was started with."""


class Shelf:
    def __init__(self) -> None:
        self.opened: Path | None = None

    def paths(self) -> dict[str, Path]:
        return ({OPENED: self.opened} if self.opened else {}) | bundled()

    def scenario(self, name: str) -> Scenario:
        paths = self.paths()
        if name not in paths:
            raise NotFound(f"There is no scenario called {quote(name)}. {suggest(name, paths)}")
        return read_scenario(paths[name]) if name == OPENED else _read_bundled(paths[name])


_read_bundled = lru_cache(maxsize=None)(read_scenario)

"""The rule systems that Wartable referees. Each is imported only when it is first needed."""

from functools import lru_cache
from importlib import import_module
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.system import System, folder_for
from wartable.core.words import match, quote, suggest

WAR = "war"
BATTLES = ("flashpoints", "moshpit", "control-points")
SYSTEMS = (*BATTLES, WAR)
"""Each system's name in scenario files. Its rules are in `systems/<name>/system.py`, with `_` for `-`."""


@lru_cache(maxsize=32)
def system_named(name: str) -> System[Any]:
    if (known := match(name, SYSTEMS)) is None:
        raise Refusal(f"{quote(name)} is not a system that Wartable knows. {suggest(name, SYSTEMS)}")
    system: System[Any] = import_module(f"wartable.systems.{folder_for(known)}.system").SYSTEM
    return system

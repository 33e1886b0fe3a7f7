"""The rule systems that are known, by name. `wartable.registry` enters them here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wartable.core.errors import Refusal
from wartable.core.words import match, quote, suggest

if TYPE_CHECKING:
    from wartable.chronicle.account import Chronicler
    from wartable.core.system import System
    from wartable.dealing.dealer import Dealer
    from wartable.files.importing.importer import Importer
    from wartable.forecast import Forecaster
    from wartable.paper import Printer
    from wartable.screens import Screen


@dataclass(frozen=True, kw_only=True)
class SystemPackage:
    """All that one system's folder offers. Each part is a function, so it is imported only when needed."""

    name: str
    """What scenario files call it."""
    folder: Path
    """It holds `scenarios/`, `starter.yaml` and the screens' `static/`."""
    rules: Callable[[], "System[Any]"]
    forecast: Callable[[], "Forecaster[Any]"]
    paper: Callable[[], "Printer[Any]"]
    chronicle: Callable[[], "Chronicler"]
    screen: Callable[[], "Screen[Any]"]
    importers: Callable[[], "Sequence[Importer]"] = tuple
    """What can be imported into it, if anything."""
    dealer: "Callable[[], Dealer[Any, Any]] | None" = None
    """What deals a battle from an enemy pack, if anything."""
    is_war: bool = False
    """Whether its scenarios join whole battles, and so cannot lie within one."""


SYSTEMS: dict[str, SystemPackage] = {}


def register(package: SystemPackage) -> None:
    SYSTEMS[package.name] = package


def package_named(name: str) -> SystemPackage:
    if (known := match(name, SYSTEMS)) is None:
        raise Refusal(f"{quote(name)} is not a system that Wartable knows. {suggest(name, SYSTEMS)}")
    return SYSTEMS[known]


@lru_cache(maxsize=32)
def system_named(name: str) -> "System[Any]":
    return package_named(name).rules()


def war_system() -> "System[Any]":
    return next(package for package in SYSTEMS.values() if package.is_war).rules()

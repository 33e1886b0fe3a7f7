"""Control Points: the players send their allies out in teams, against several objectives at once."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from wartable.core.catalog import SystemPackage

if TYPE_CHECKING:
    from wartable.chronicle.account import Chronicler
    from wartable.core.system import System
    from wartable.dealing.dealer import Dealer
    from wartable.files.importing.importer import Importer
    from wartable.forecast import Forecaster
    from wartable.paper import Printer
    from wartable.screens import Screen


def _rules() -> "System[Any]":
    from wartable.systems.control_points.rules.system import SYSTEM

    return SYSTEM


def _forecast() -> "Forecaster[Any]":
    from wartable.systems.control_points.forecast import FORECASTER

    return FORECASTER


def _paper() -> "Printer[Any]":
    from wartable.systems.control_points.paper import PRINTER

    return PRINTER


def _chronicle() -> "Chronicler":
    from wartable.systems.control_points.chronicle import CHRONICLER

    return CHRONICLER


def _screen() -> "Screen[Any]":
    from wartable.systems.control_points.screen import SCREEN

    return SCREEN


def _importers() -> "list[Importer]":
    from wartable.systems.control_points.importing import IMPORTERS

    return IMPORTERS


def _dealer() -> "Dealer[Any, Any]":
    from wartable.systems.control_points.dealing import DEALER

    return DEALER


PACKAGE = SystemPackage(
    name="control-points",
    folder=Path(__file__).parent,
    rules=_rules,
    forecast=_forecast,
    paper=_paper,
    chronicle=_chronicle,
    screen=_screen,
    importers=_importers,
    dealer=_dealer,
)

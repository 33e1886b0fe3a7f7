"""Tug of war, the smallest whole system: the party pulls once, and wins if a d6 beats the foe's strength."""

from pathlib import Path

from tests.fourth_system.tug_of_war.chronicle import CHRONICLER
from tests.fourth_system.tug_of_war.forecast import FORECASTER
from tests.fourth_system.tug_of_war.paper import PRINTER
from tests.fourth_system.tug_of_war.rules import SYSTEM
from tests.fourth_system.tug_of_war.screen import SCREEN
from wartable.core.catalog import SystemPackage

PACKAGE = SystemPackage(
    name=SYSTEM.name,
    folder=Path(__file__).parent,
    rules=lambda: SYSTEM,
    forecast=lambda: FORECASTER,
    paper=lambda: PRINTER,
    chronicle=lambda: CHRONICLER,
    screen=lambda: SCREEN,
)

"""The map, print and export.

Each system has a package of its name here. It offers `sheets` to print, `tables` and `figures` to export,
and, if it has a map, `svg` and `png`.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from wartable.core.scenario import Scenario
from wartable.core.system import folder_for


def offer_of(scenario: Scenario, what: str) -> Callable[..., Any] | None:
    name = f"{__name__}.{folder_for(scenario.system)}"
    return getattr(import_module(name), what, None) if find_spec(name) else None

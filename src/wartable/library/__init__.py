"""The bundled scenarios: the YAML files in each system's `scenarios` folder."""

import json
from pathlib import Path

from typing_extensions import TypedDict

from wartable.core.catalog import SYSTEMS, package_named

SCHEMA = Path(__file__).parent / "scenario.schema.json"
CARDS = Path(__file__).with_name("cards.json")
"""Written by `python -m scripts.shelf`."""


class CardForecast(TypedDict):
    line: str
    chances: list[float]
    exact: bool
    basis: str
    """What the figures assume."""


class ScenarioCard(TypedDict):
    """What the home page says of a bundled scenario. It is worked out beforehand, so that none is read."""

    name: str
    system: str
    title: str
    pitch: str
    minutes: int
    suits: str
    forecast: CardForecast
    fingerprint: str
    """Of the file that it was made from."""


def bundled() -> dict[str, Path]:
    """Each bundled scenario's name, and its file."""
    paths = (path for package in SYSTEMS.values() for path in package.folder.glob("scenarios/*.yaml"))
    return {path.stem: path for path in sorted(paths, key=lambda path: path.name)}


def starter(system: str) -> Path:
    """A system's commented scenario to start from."""
    return package_named(system).folder / "starter.yaml"


def cards() -> list[ScenarioCard]:
    return list(json.loads(CARDS.read_bytes()))

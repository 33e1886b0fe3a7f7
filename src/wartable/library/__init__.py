"""The bundled scenarios: the YAML files in this folder."""

import json
from pathlib import Path
from typing import Any

SCHEMA = Path(__file__).parent / "scenario.schema.json"
CARDS = Path(__file__).with_name("cards.json")
"""Written by `python -m scripts.shelf`."""


def bundled() -> dict[str, Path]:
    """Each bundled scenario's name, and its file."""
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def starter(system: str) -> Path:
    """A system's commented scenario to start from."""
    return Path(__file__).parent / "starters" / f"{system}.yaml"


def cards() -> list[dict[str, Any]]:
    """What the home page says of each, worked out beforehand so that it reads and forecasts none of them."""
    return list(json.loads(CARDS.read_bytes()))

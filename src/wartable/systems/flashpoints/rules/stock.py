"""The stock terrain, abilities, unit types and flashpoints. They are data, in the form that a GM writes."""

from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


@cache
def stock(name: str) -> Any:
    """What one of the files in `stock_data/` holds, as plain text values."""
    return YAML(typ="base").load(Path(__file__).parent / "stock_data" / f"{name}.yaml")

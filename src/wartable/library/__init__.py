"""The bundled scenarios: the YAML files in this folder."""

from pathlib import Path


def bundled() -> dict[str, Path]:
    """Each bundled scenario's name, and its file."""
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}

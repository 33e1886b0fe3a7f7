"""The bundled scenarios: the YAML files in this folder."""

from pathlib import Path

SCHEMA = Path(__file__).parent / "scenario.schema.json"


def bundled() -> dict[str, Path]:
    """Each bundled scenario's name, and its file."""
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def starter(system: str) -> Path:
    """A system's commented scenario to start from."""
    return Path(__file__).parent / "starters" / f"{system}.yaml"

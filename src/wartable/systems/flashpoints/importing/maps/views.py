"""What the import dialog is sent of a map."""

from typing_extensions import TypedDict

from wartable.files.importing.views import FindingView, Preview


class ForeignTerrainView(TypedDict):
    name: str
    hexes: int
    guess: str | None
    """The terrain of ours that its name suggests."""


class MapFindingView(FindingView):
    hexes: str
    shifted: str
    cells: list[list[int]]
    """For each hex, row by row, its place in `stacks`, or -1 for a hole."""
    stacks: list[list[str]]
    """Each different hex, as its kinds of terrain from the bottom up."""
    kinds: list[ForeignTerrainView]
    terrains: list[str]
    """What a kind can become."""
    has_secrets: bool


class MapPreview(Preview):
    looks: list[str]
    """For each of the stacks, the name of its terrain, or else a colour."""
    colors: dict[str, str]
    """For the kinds that are still to be assigned."""
    crop: list[str] | None
    picture: str | None
    """As SVG, unless the map is too large to draw quickly."""
    box: list[float] | None

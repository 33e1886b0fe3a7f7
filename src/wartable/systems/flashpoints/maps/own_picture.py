"""The GM's own picture of a map, with all that lies outside the field's hexes erased."""

from functools import lru_cache

from wartable.core.images import decoded, encoded
from wartable.systems.flashpoints.maps.art.paints import PAPER
from wartable.systems.flashpoints.maps.art.plan import PITCH, Plan, rims
from wartable.systems.flashpoints.maps.field_map import bounds
from wartable.systems.flashpoints.rules.field import Field, Picture

_LEAST_SIDE = 1500
"""In pixels. A smaller picture is enlarged, or the cut would show as steps."""
_LEAST_WIDTH = 0.05
"""In hexes. A narrower picture is erased whole, since the outline would overflow Pillow's coordinates."""

_Outline = tuple[tuple[complex, ...], ...]
"""The corners along each edge of the field, from the picture's top left corner, in widths of the picture."""


def cut_to_field(data: bytes, picture: Picture, field: Field, *, transparent: bool = False) -> bytes:
    """It keeps its shape, and so its place under the grid. Raises `Refusal` if it cannot be decoded.

    What is erased is white, which keeps a PDF small, unless it is to be `transparent`.
    """
    plan, origin = Plan(field, PAPER, bounds(field)), complex(picture.x, picture.y)
    outline = tuple(
        tuple((plan.point(corner) / PITCH - origin) / picture.width for corner in rim)
        for rim in rims(plan.terrain if picture.width >= _LEAST_WIDTH else ())
    )
    return _cut(data, outline, transparent)


@lru_cache(maxsize=2)
def _cut(data: bytes, outline: _Outline, transparent: bool) -> bytes:
    from PIL import Image, ImageDraw

    whole = decoded(data)
    if (scale := -(-_LEAST_SIDE // max(whole.size))) > 1:
        whole = whole.resize((whole.width * scale, whole.height * scale))
    mask = Image.new("1", whole.size)
    pen = ImageDraw.Draw(mask)
    # The largest first, so that a hole is cut from the field around it, and an island set in the hole.
    loops = sorted(((_area(rim), rim) for rim in outline), key=lambda loop: -abs(loop[0]))
    for area, rim in loops:
        is_ground = (area > 0) == (loops[0][0] > 0)
        pen.polygon([(at.real * whole.width, at.imag * whole.width) for at in rim], fill=int(is_ground))
    cut = Image.new("RGBA" if transparent else whole.mode, whole.size, (255, 255, 255, 0))
    cut.paste(whole, mask=mask)
    cut.info = whole.info
    return encoded(cut)


def _area(rim: tuple[complex, ...]) -> float:
    """A hole's rim runs the other way round, so its area has the other sign."""
    return sum((one.conjugate() * two).imag for one, two in zip(rim, (*rim[1:], rim[0]), strict=True)) / 2

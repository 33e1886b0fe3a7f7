"""The map, labels, units and PCs that one audience may see."""

import cmath
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from typing_extensions import TypedDict

from wartable.core.errors import Refusal
from wartable.paper.export_options import ExportOptions
from wartable.paper.svg import Box, disc, fill, tag
from wartable.systems.flashpoints.maps.art.lettering import NOBODY, Standing, centre
from wartable.systems.flashpoints.maps.art.paints import Theme
from wartable.systems.flashpoints.maps.counters import pc_svg, unit_svg
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, embedded, field_svg
from wartable.systems.flashpoints.maps.names import Sign, Token
from wartable.systems.flashpoints.maps.own_picture import cut_to_field
from wartable.systems.flashpoints.rules.field import Field, Label, Picture
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc, Unit
from wartable.systems.flashpoints.rules.views import side_color

_TOKEN = 46


class Drawing(TypedDict):
    svg: str
    under: dict[str, bytes | float] | None
    """The GM's own picture: its `data`, and its `x`, `y` and `width` as shares of the drawing's size."""


@dataclass(frozen=True)
class VisibleField:
    field: Field
    labels: list[Label]
    units: list[Unit]
    party: list[Pc]
    side_styles: dict[str, tuple[str, int]]
    """Each side's colour and pattern."""
    is_grey: bool
    picture: tuple[Picture, bytes] | None
    """The GM's own, cut to the field, which lies in place of the drawn terrain."""

    @classmethod
    def of(cls, state: State, options: ExportOptions) -> Self:
        def color(side: str, place: int) -> str:
            greys = ("#ffffff", "#222222", "#c8c8c8", "#666666")
            return greys[place % len(greys)] if options.black_and_white else side_color(state, side)

        return cls(
            field=state.field,
            labels=[each for each in state.scenario.map.labels if options.is_for_gm or not each.hidden],
            units=[
                each for each in state.units.values() if each.at and (options.is_for_gm or not each.hidden)
            ],
            party=list(state.party.values()),
            side_styles={side: (color(side, place), place) for place, side in enumerate(state.coalitions)},
            is_grey=options.black_and_white,
            picture=_own_picture(state, options),
        )

    def svg(self, theme: Theme, *, with_pieces: bool) -> str:
        return self._svg(theme, with_pieces, embedded(*self.picture) if self.picture else None)

    def drawing(
        self, theme: Theme, *, with_pieces: bool = False, tight: bool = False, window: Box | None = None
    ) -> Drawing:
        """For the typesetter, which stores a picture once for all pages."""
        svg = self._svg(theme, with_pieces, "" if self.picture else None, tight, window)
        if not self.picture:
            return {"svg": svg, "under": None}
        (own, data), (left, top, width, height) = self.picture, window or bounds(self.field, tight=tight)
        x, y = (own.x * PITCH - left) / width, (own.y * PITCH - top) / height
        return {"svg": svg, "under": {"data": data, "x": x, "y": y, "width": own.width * PITCH / width}}

    def _svg(
        self,
        theme: Theme,
        with_pieces: bool,
        under: str | None,
        tight: bool = False,
        window: Box | None = None,
    ) -> str:
        pieces, standing = (self.pieces(theme), self._standing()) if with_pieces else ("", NOBODY)
        draw = partial(field_svg, self.field, self.labels, theme=theme, tight=tight, window=window)
        return draw(pieces=pieces, standing=standing, under=under)

    def counter(self, unit: Unit, *, on_rampart: bool = False) -> str:
        marks = {"fleeing": not unit.is_fighting, "climbs": unit.climbs, "on_rampart": on_rampart}
        whole = unit.start_power if unit.is_structure else None
        return unit_svg(unit.power, *self.side_styles[unit.side], unit.emblem, structure_of=whole, **marks)

    def token(self, pc: Pc) -> str:
        return pc_svg(pc.name, down=pc.down, grey=self.is_grey)

    def pieces(self, theme: Theme) -> str:
        """The counters where they stand. A hidden unit has a dashed ring, and PCs stand round the rim."""
        drawn = []
        for unit in self.units:
            at = centre(self.field, unit.place)
            if unit.hidden:
                ring = {"stroke": theme.secret, "stroke_width": 4, "stroke_dasharray": "7 9"}
                drawn.append(fill(disc(at, 46), theme.paper, **ring))
            counter = self.counter(unit, on_rampart=self.field[unit.place].fortified)
            drawn.append(_placed(counter, at, 70 if unit.hidden else 90))
        drawn += [_placed(self.token(pc), at, _TOKEN) for pc, at in self._seats()]
        return "".join(drawn)

    def _seats(self) -> Iterator[tuple[Pc, complex]]:
        crowd = Counter[Hex]()
        for pc in self.party:
            if pc.at:
                yield pc, centre(self.field, pc.at) + cmath.rect(48, crowd[pc.at] * 0.9 - 3)
                crowd[pc.at] += 1

    def _standing(self) -> Standing:
        spots = [(unit.name, centre(self.field, unit.place)) for unit in self.units]
        return Standing(
            tuple(Sign(name, at.real, at.imag) for name, at in spots),
            tuple(self.side_styles[unit.side][0] for unit in self.units),
            tuple(Token(at.real, at.imag, _TOKEN * 0.42) for _, at in self._seats()),
        )


def _own_picture(state: State, options: ExportOptions) -> tuple[Picture, bytes] | None:
    own = state.scenario.map.picture
    if options.black_and_white or not own or not (data := options.pictures(own.name)):
        return None
    try:
        return own, cut_to_field(data, own, state.field)
    except Refusal as refusal:
        raise Refusal(f"Your picture of the map cannot be used. {refusal}") from refusal


def _placed(counter: str, at: complex, size: float) -> str:
    return tag("svg", counter, x=at.real - size / 2, y=at.imag - size / 2, width=size, height=size)

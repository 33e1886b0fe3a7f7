"""The map and its counters, drawn from a view and nothing else."""

import cmath
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from wartable.chronicle.markup import Html, bar, el, image
from wartable.chronicle.story import Picture, Piece
from wartable.core.errors import Refusal
from wartable.paper.svg import disc, document, fill, stroke, xy
from wartable.systems.flashpoints.chronicle.account import Moment
from wartable.systems.flashpoints.chronicle.places import geometry_of
from wartable.systems.flashpoints.maps.art.lettering import centre, unit_name
from wartable.systems.flashpoints.maps.counters import pc_svg, unit_svg
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, embedded, field_svg
from wartable.systems.flashpoints.maps.names import Plate, Sign, Token, place_names
from wartable.systems.flashpoints.maps.own_picture import cut_to_field
from wartable.systems.flashpoints.rules.field import Field, Label
from wartable.systems.flashpoints.rules.field import Picture as OwnPicture
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.units import Emblem, Status
from wartable.systems.flashpoints.rules.view_types import (
    MapView,
    PictureView,
    PlayersView,
    SideView,
    UnitView,
)

_BOX = (-50, -50, 100, 100)
_STAR = "M" + " ".join(xy(cmath.rect(22 if n % 2 else 46, n * cmath.pi / 8)) for n in range(16)) + "z"
_CROSS = "M-26-26 26 26M26-26-26 26"
_MOST_NAMED = 80
"""With more units than this, their names would be specks."""


class Painter:
    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._pictures = pictures
        self._map: MapView | None = None

    def paint(self, moment: Moment, since: Moment | None = None) -> Picture:
        """With the trails of the units that have moved `since`."""
        view = moment.view
        if view["map"] != self._map:
            self._draw_map(view)
        tokens = [*self._clashes(view), *self._party(view)]
        return [
            Piece("map", "field", self._ground),
            *(self._trails(since.view, view) if since else ()),
            *self._units(view),
            *self._names(view, tokens),
            *tokens,
            *(Piece(f"side {side['name']}", "sides", _strength(side)) for side in view["sides"]),
        ]

    def _draw_map(self, view: PlayersView) -> None:
        self._map = seen = view["map"]
        legend = {
            symbol: Terrain.model_validate(
                {key: value for key, value in each.items() if key not in ("effects", "notes")}
            )
            for symbol, each in seen["legend"].items()
        }
        self._field = Field(geometry_of(view), tuple(seen["grid"]), legend)
        self._box = bounds(self._field)
        labels = [Label(name=each["name"], at=Hex.parse(each["at"])) for each in seen["labels"]]
        drawn = field_svg(self._field, labels, under=self._own_picture(seen["picture"]))
        # Without a size of its own, an image would not grow to fill the stage.
        size = f'<svg width="{self._box[2] * 8:.0f}" height="{self._box[3] * 8:.0f}" '
        self._ground = image(drawn.replace("<svg ", size, 1), "The map")

    def _own_picture(self, placed: PictureView | None) -> str | None:
        """Without one that can be used, the terrain is drawn."""
        if placed and (data := self._pictures.get(placed["name"])):
            own = OwnPicture.model_validate(placed)
            with suppress(Refusal):
                return embedded(own, cut_to_field(data, own, self._field))
        return None

    def _at(self, at: str) -> complex:
        return centre(self._field, Hex.parse(at))

    def _piece(self, key: str, markup: Html, at: complex, size: float, name: str = "") -> Piece:
        left, top, width, height = self._box
        x, y = (at.real - left) / width, (at.imag - top) / height
        place = round(100 * x, 2), round(100 * y, 2), round(100 * size / width, 2)
        return Piece(key, "field", markup, place, name)

    def _trails(self, before: PlayersView, view: PlayersView) -> Iterator[Piece]:
        starts = {unit["name"]: unit["at"] for unit in before["units"]}
        colors = {side["name"]: side["color"] for side in view["sides"]}
        drawn = ""
        for unit in view["units"]:
            if unit["at"] and (start := starts.get(unit["name"])) and start != unit["at"]:
                color, path = colors[unit["side"]], f"M{xy(self._at(start))} {xy(self._at(unit['at']))}"
                drawn += stroke(path, color, 9, stroke_dasharray="1 17") + fill(
                    disc(self._at(start), 11), color
                )
        left, top, width, height = self._box
        trails = image(document(self._box, drawn, stroke_linecap="round", opacity=0.75))
        yield self._piece("trails", trails, complex(left + width / 2, top + height / 2), width)

    def _units(self, view: PlayersView) -> Iterator[Piece]:
        sides = {side["name"]: side for side in view["sides"]}
        for unit in view["units"]:
            side, key = sides[unit["side"]], f"unit {unit['name']}"
            if unit["at"]:
                counter = _counter(unit, side, self._field[Hex.parse(unit["at"])].fortified)
                yield self._piece(key, counter, self._at(unit["at"]), 90, unit["name"])
            elif unit["fell_at"]:
                cross = stroke(_CROSS, "#181818", 19) + stroke(_CROSS, side["color"], 12)
                grave = _wrapped("div", document(_BOX, cross, stroke_linecap="round"))
                yield self._piece(key, grave, self._at(unit["fell_at"]), 70, unit["name"])

    def _names(self, view: PlayersView, pieces: list[Piece]) -> Iterator[Piece]:
        if len(view["units"]) > _MOST_NAMED:
            return
        left, top, width, height = self._box
        colors = {side["name"]: side["color"] for side in view["sides"]}
        units = [(u, self._at(u["at"])) for u in view["units"] if u["at"] and u["status"] == Status.FIGHTING]
        tokens = tuple(
            Token(left + x * width / 100, top + y * height / 100, size * width / 250)
            for x, y, size in (piece.place for piece in pieces if piece.place)
        )
        signs = tuple(Sign(unit["name"], at.real, at.imag) for unit, at in units)
        for (unit, at), plate in zip(units, place_names(signs, (), tokens, self._box).units, strict=True):
            if plate:
                markup, middle = _name(plate, colors[unit["side"]]), at + complex(plate.dx, plate.dy)
                yield self._piece(f"name {unit['name']}", markup, middle, plate.width + 16)

    def _clashes(self, view: PlayersView) -> Iterator[Piece]:
        """A spark for each combat, in its winner's colour once it has one."""
        units, colors = {u["name"]: u for u in view["units"]}, {s["name"]: s["color"] for s in view["sides"]}
        for combat in view["combats"] if view["phase"] in ("scenes", "combat") else ():
            ends = [self._at(at) for name in combat["units"] if name in units and (at := units[name]["at"])]
            winner = units.get(combat["result"]["winner"] or "") if combat["result"] else None
            color = colors[winner["side"]] if winner else "#f3c34f" if combat["joined"] else "#fffbf1"
            spark = image(document(_BOX, fill(_STAR, color, stroke="#181818", stroke_width=5)))
            if len(ends) == 2:
                # On the edge of the first unit's hex: halfway along a shot, it could cover another.
                edge = ends[0] + cmath.rect(PITCH / 2, cmath.phase(ends[1] - ends[0]))
                yield self._piece(f"clash {combat['units']}", spark, edge, 50 if combat["joined"] else 38)

    def _party(self, view: PlayersView) -> Iterator[Piece]:
        crowd = Counter[str]()
        for pc in view["party"]:
            if at := pc["at"]:
                token = _wrapped("div.pc", pc_svg(pc["name"], down=pc["down"]))
                spot = self._at(at) + cmath.rect(48, crowd[at] * 0.9 - 3)
                yield self._piece(f"pc {pc['name']}", token, spot, 46, pc["name"])
                crowd[at] += 1


def _counter(unit: UnitView, side: SideView, on_rampart: bool) -> Html:
    drawn = unit_svg(
        unit["power"],
        side["color"],
        side["pattern"],
        Emblem(unit["emblem"]),
        fleeing=unit["status"] == Status.FLEEING,
        climbs=unit["climbs"],
        on_rampart=on_rampart,
        structure_of=unit["start_power"] if unit["structure"] else None,
    )
    return _wrapped("div.hidden" if unit.get("hidden") else "div", drawn)


@lru_cache(maxsize=512)
def _wrapped(element: str, svg: str) -> Html:
    return el(element, image(svg))


@lru_cache(maxsize=512)
def _name(plate: Plate, color: str) -> Html:
    width, height = plate.width + 16, plate.height + 16
    return _wrapped(
        "div.name", document((-width / 2, -height / 2, width, height), unit_name(plate, 0, color))
    )


def _strength(side: SideView) -> Html:
    words = el("p", el("b", side["name"]), f"Power {side['power']}")
    return el("div", words, bar(side["power"] / max(side["start_power"], 1), side["color"]))

"""A foreign map as something to import: the GM's choices, the scenario, and the preview."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from wartable.core.model import Model
from wartable.core.words import count, quote
from wartable.files.foreign import ForeignFile
from wartable.files.importing.importer import PLACEHOLDERS, Finding, Imported, Importer
from wartable.systems.flashpoints.importing.deployment import PLACEHOLDER_SIDES, battle_on
from wartable.systems.flashpoints.importing.maps.conversion import (
    Conversion,
    Palette,
    crop_to,
    meanings_for,
    terrains,
)
from wartable.systems.flashpoints.importing.maps.foreign_map import MAX_KINDS, ForeignMap
from wartable.systems.flashpoints.importing.maps.reading import map_in
from wartable.systems.flashpoints.importing.maps.views import MapFindingView, MapPreview
from wartable.systems.flashpoints.maps.field_map import bounds, field_svg
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.hexes import Hex

MAX_DRAWN = 3600
"""A map of more hexes than this is sketched in plain colours, which is quicker."""


class MapChoices(Model):
    crop: tuple[Hex, Hex] | None = None
    terrain: Annotated[dict[str, str], Field(max_length=MAX_KINDS)] = {}  # noqa: RUF012
    reveal: bool = False


class MapFinding(Finding[MapChoices]):
    choices = MapChoices
    script = "/static/systems/flashpoints/importing/map.js"
    advice = "To see what each terrain became use --list, and to change one --terrain THEIRS=OURS."

    def __init__(self, source: ForeignMap, file: ForeignFile) -> None:
        self.importer, self.title, self._map, self._doubts = MAPS, source.title, source, file.doubts
        different = dict.fromkeys((seen, source.secrets.get(at, ())) for at, seen in source.hexes.items())
        self._stacks = {each: number for number, each in enumerate(different)}

    def summary(self) -> str:
        last = self._map.corner
        return f"a map of {last.column + 1} by {last.row + 1} hexes, A1 to {last}"

    def draft(self, choices: MapChoices) -> Imported:
        meanings = meanings_for(self._map, choices.terrain)
        conversion = Conversion(crop_to(self._map, choices.crop), meanings, choices.reveal)
        keys, remarks = (
            battle_on(conversion.as_map(), PLACEHOLDER_SIDES),
            [*self._doubts, *conversion.remarks()],
        )
        part = {"map": keys["map"]}
        return Imported(
            "flashpoints", self.title, keys, {"sides": PLACEHOLDERS}, part, remarks, conversion.warning()
        )

    def listing(self, choices: MapChoices) -> Iterator[str]:
        hexes = self._map.kinds()
        for theirs, ours in meanings_for(self._map, choices.terrain).items():
            yield f"{quote(theirs)} = {ours or '?'} ({count(hexes[theirs], 'hex', 'hexes')})"

    def view(self) -> MapFindingView:
        found, last, hexes = self._map, self._map.corner, self._map.kinds()

        def number(at: Hex) -> int:
            return self._stacks[found.hexes[at], found.secrets.get(at, ())] if at in found.hexes else -1

        return {
            **super().view(),
            "hexes": found.geometry.hexes,
            "shifted": found.geometry.shifted,
            "cells": [[number(Hex(c, r)) for c in range(last.column + 1)] for r in range(last.row + 1)],
            "stacks": [[*seen, *secret] for seen, secret in self._stacks],
            "kinds": [
                {"name": k, "hexes": hexes[k], "guess": ours} for k, ours in meanings_for(found, {}).items()
            ],
            "terrains": terrains(),
            "has_secrets": bool(found.secrets),
        }

    def preview(self, choices: MapChoices, dark: bool) -> MapPreview:
        (made, common), palette = self.attempt(choices), Palette(meanings_for(self._map, choices.terrain))
        preview: MapPreview = {
            **common,
            "looks": [palette.look_of(seen + secret * choices.reveal) for seen, secret in self._stacks],
            "colors": palette.colors,
            "crop": list(map(str, choices.crop)) if choices.crop else None,
            "picture": None,
            "box": None,
        }
        if made and len("".join(made.keys["map"]["grid"].split())) <= MAX_DRAWN:
            field = (ground := Map.model_validate(made.keys["map"])).field()
            preview["picture"], preview["box"] = (
                field_svg(field, ground.labels, dark=dark),
                list(bounds(field)),
            )
        return preview


MAPS = Importer(
    kind="map",
    noun="a map",
    sources="Tiled (with its tilesets, if you have them), Text Mapper or Worldographer",
    rank=0,
    read=lambda file: MapFinding(found, file) if (found := map_in(file)) else None,
)

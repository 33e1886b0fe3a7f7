"""From a foreign map and the GM's choices to a scenario's `map`."""

import colorsys
import string
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.words import count, listing, match, quote, suggest
from wartable.files.tables.clean_text import tidy
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap, Place, Stack
from wartable.systems.flashpoints.importing.maps.guesses import NOTHING, WOODED_HILL, guess, layered
from wartable.systems.flashpoints.rules.field import MAX_SIDE
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.terrain import stock_legend, stock_terrain

MAX_LABELS = 2000
MAX_UNASSIGNED = 200
_SYMBOLS = {"sea": "s", "ford": "o", "cliff": "c", "road": "r", "town": "t", "fields": ",", "rubble": "%"}
_SYMBOLS |= {"sand": "d", "snow": "*", WOODED_HILL: "w"}
_SPARE = string.digits[1:] + string.ascii_uppercase + "".join(map(chr, range(ord("À"), ord("À") + 200)))

Meanings = Mapping[str, str | None]
"""Our terrain for each foreign kind, or `None` while it is still to be assigned."""


def terrains() -> list[str]:
    """What foreign terrain can become."""
    return [*(terrain.name for terrain in stock_terrain()), WOODED_HILL, NOTHING]


def meanings_for(source: ForeignMap, chosen: Mapping[str, str]) -> Meanings:
    """The commonest kind first. `chosen` overrules the guesses, and may give a terrain by its symbol."""
    meanings = {kind: guess(kind) for kind, _ in source.kinds().most_common()}
    known, by_symbol = terrains(), stock_legend()
    for typed, terrain in chosen.items():
        kind = typed if typed in meanings else match(typed, meanings) or match(f"tile {typed}", meanings)
        if kind is None:
            raise Refusal(f"The map has no terrain called {quote(typed)}. {suggest(typed, meanings)}")
        meanings[kind] = by_symbol[terrain].name if terrain in by_symbol else match(terrain, known)
        if meanings[kind] is None:
            raise Refusal(f"{quote(terrain)} is not one of Wartable's terrains. {suggest(terrain, known)}")
    return meanings


def crop_to(source: ForeignMap, corners: tuple[Hex, Hex] | None) -> ForeignMap:
    end = source.corner
    columns, rows = zip(*(corners or (Hex(0, 0), end)), strict=True)
    first, last = Hex(min(columns), min(rows)), Hex(max(columns), max(rows))
    if last.column > end.column or last.row > end.row:
        raise Refusal(f"{last} is off the map, which runs from A1 to {end}. Crop within it.")
    if max(wide := last.column - first.column + 1, high := last.row - first.row + 1) > MAX_SIDE:
        raise Refusal(
            f"That is {wide} by {high} hexes, and a battlefield may be up to {MAX_SIDE} by {MAX_SIDE}."
            f" Crop the map, which runs from A1 to {end}."
        )
    cropped = source.cropped(first, last)
    if len(cropped.hexes) < 2:
        raise Refusal("A battle needs at least two hexes.")
    cropped.drop(len(source.places) - len(cropped.places), "names and notes outside the crop")
    return cropped


class Palette:
    """What a hex comes out as: one of our terrains, or the foreign kind that is still to be assigned."""

    def __init__(self, meanings: Meanings) -> None:
        self._meanings = meanings
        self.colors = dict(zip((kind for kind in meanings if not meanings[kind]), _colors(), strict=False))

    def terrain_of(self, stack: Stack) -> str | None:
        terrain = layered(ours for kind in stack if (ours := self._meanings[kind]) and ours != NOTHING)
        return terrain or (None if self.unassigned_in(stack) else "open")

    def unassigned_in(self, stack: Stack) -> str:
        return next((kind for kind in reversed(stack) if kind in self.colors), "")

    def look_of(self, stack: Stack) -> str:
        """The terrain's name, or else a colour."""
        return self.terrain_of(stack) or self.colors[self.unassigned_in(stack)]


class Conversion:
    """`reveal` puts the terrain that was the GM's alone on the map, for all to see."""

    def __init__(self, source: ForeignMap, meanings: Meanings, reveal: bool = False) -> None:
        self._source, self._meanings = source, meanings
        self._secrets = {} if reveal else source.secrets
        shown = {at: (*source.hexes[at], *more) for at, more in source.secrets.items()} if reveal else {}
        self._hexes = source.hexes | shown
        self._palette = Palette(meanings)
        self._stock = {terrain.name: symbol for symbol, terrain in stock_legend().items()}
        self.legend: dict[str, Any] = {}
        self._unassigned: dict[str, str] = {}
        symbols = {stack: self._symbol(stack) for stack, _ in Counter(self._hexes.values()).most_common()}
        last = source.corner
        self.grid = [
            "".join(symbols.get(self._hexes.get(Hex(c, r), ("",)), "x") for c in range(last.column + 1))
            for r in range(last.row + 1)
        ]

    def as_map(self) -> dict[str, Any]:
        labels = [_label(place) for place in self._places()[:MAX_LABELS]]
        gap = " " if len(self.grid[0]) <= 60 else ""
        return {
            "hexes": self._source.geometry.hexes.value,
            "shifted": self._source.geometry.shifted.value,
            "grid": "".join(f"{gap.join(row)}\n" for row in self.grid),
            **({"legend": self.legend} if self.legend else {}),
            **({"labels": labels} if labels else {}),
        }

    def remarks(self) -> Iterator[str]:
        yield from self._source.remarks
        if self._unassigned:
            yield f"Open ground until you assign them: {_some(list(self._unassigned))}."
        shown = {kind for stack in set(self._hexes.values()) for kind in stack} - self._unassigned.keys()
        if lost := [k for k, ours in self._meanings.items() if k in shown and ours in (None, NOTHING)]:
            yield f"Left out, as no terrain of ours: {_some(lost)}."
        if self._secrets:
            yield (
                f"The terrain of {count(len(self._secrets), 'hex', 'hexes')} was for the GM alone."
                " It stays off the map, and hidden labels say what it was."
            )
        if (extra := len(self._places()) - MAX_LABELS) > 0:
            yield f"Left out: labels past the first {MAX_LABELS:,} ({extra})."

    def warning(self) -> str | None:
        """On the map of a whole country, the brooks can leave nowhere to fight."""
        symbols = Counter("".join(self.grid).replace("x", ""))
        if (wet := symbols[self._stock["river"]]) * 3 <= symbols.total():
            return None
        kinds = [kind for kind, ours in self._meanings.items() if ours == "river"]
        return (
            f"River, which stops most units, fills {wet:,} of its {symbols.total():,} hexes."
            f" If that is only brooks, make {_some(kinds)} into nothing, or a ford."
        )

    def _places(self) -> list[Place]:
        secrets = [Place(at, ", ".join(stack), hidden=True) for at, stack in self._secrets.items()]
        places, last = self._source.places + secrets, Hex(len(self.grid[0]), len(self.grid))
        return [each for each in places if tidy(each.name) and each.at[0] < last[0] and each.at[1] < last[1]]

    def _symbol(self, stack: Stack) -> str:
        if (terrain := self._palette.terrain_of(stack)) is None:
            return self._spare_symbol(self._palette.unassigned_in(stack))
        if terrain in self._stock:
            return self._stock[terrain]
        symbol = _SYMBOLS.get(terrain) or terrain[0]
        wooded_hill = {"name": WOODED_HILL, "like": "forest", "height": 1, "tags": ["hill"]}
        self.legend[symbol] = wooded_hill if terrain == WOODED_HILL else terrain
        return symbol

    def _spare_symbol(self, kind: str) -> str:
        """A kind that is still to be assigned keeps a symbol and a colour of its own."""
        if kind not in self._unassigned:
            is_room = len(self._unassigned) < MAX_UNASSIGNED
            self._unassigned[kind] = _SPARE[len(self._unassigned)] if is_room else self._stock["open"]
            if is_room:
                entry = {"name": tidy(kind) or "unnamed", "like": "open", "color": self._palette.colors[kind]}
                self.legend[self._unassigned[kind]] = entry
        return self._unassigned[kind]


def _colors() -> Iterator[str]:
    """Soft ones, each a golden angle from the last."""
    hue = 0.2
    while True:
        yield "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, 0.68, 0.38)).hex()
        hue = (hue + 0.382) % 1


def _label(place: Place) -> dict[str, Any]:
    label: dict[str, Any] = {"name": tidy(place.name)[:200].strip(), "at": str(place.at)}
    return (
        label | ({"hidden": True} if place.hidden else {}) | ({"notes": place.notes} if place.notes else {})
    )


def _some(kinds: list[str]) -> str:
    more = [f"{len(kinds) - 8} more"] if len(kinds) > 8 else []
    return listing([*map(quote, kinds[:8]), *more])

"""Kinds of ground (F19-F21, G3)."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from wartable.core.model import Color, Keyword, Name, Whole, Words
from wartable.core.scenario import Entry
from wartable.core.words import match, quote, squash, suggest
from wartable.systems.flashpoints.rules.stock import stock


class Look(Keyword):
    """How a terrain is drawn."""

    OPEN = "open"
    FOREST = "forest"
    MARSH = "marsh"
    HILL = "hill"
    PEAK = "peak"
    RIVER = "river"
    BRIDGE = "bridge"
    FORD = "ford"
    SEA = "sea"
    WALL = "wall"
    CLIFF = "cliff"
    ROAD = "road"
    TOWN = "town"
    FIELDS = "fields"
    RUBBLE = "rubble"
    SAND = "sand"
    SNOW = "snow"
    METAL = "metal"
    FIRE = "fire"


class Terrain(Entry):
    like: Name | None = None
    """The stock terrain that this one starts from, and counts as."""
    slow: bool = False
    """A unit that enters ends its move."""
    height: Annotated[Whole, Field(ge=-9, le=9)] = 0
    impassable: bool = False
    fortified: bool = False
    """It counts as a rampart: a garrison can enter, and others must climb or fly (G3)."""
    hole: bool = False
    """There is no hex here at all."""
    tags: Words = ()
    """More words by which abilities can know it, such as `water`."""
    look: Look | None = None
    """How it is drawn."""
    color: Color | None = None
    """The colour that it is drawn in, written as a side's is."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        value = {"like": value} if isinstance(value, str) else value
        key = match("like", map(str, value)) if isinstance(value, Mapping) else None
        if key is None or not isinstance(value[key], str):
            return value
        known = {each["name"]: each for each in stock("terrain")["terrain"]}
        if (name := match(value[key], known)) is None:
            raise ValueError(f"{quote(value[key])} is not a stock terrain. {suggest(value[key], known)}")
        inherited = {part: each for part, each in known[name].items() if not match(part, map(str, value))}
        return {**inherited, **value, key: name}

    @property
    def kinds(self) -> frozenset[str]:
        """The words by which an ability matches it, squashed."""
        return frozenset(
            map(squash, (self.name, self.like or self.name, *self.tags, *["rampart"] * self.fortified))
        )

    @property
    def drawn_as(self) -> Look:
        if self.look:
            return self.look
        if self.fortified:
            return Look.WALL
        if self.impassable:
            return Look.SEA if "water" in self.kinds else Look.CLIFF
        if self.height > 0:
            return Look.HILL if self.height == 1 else Look.PEAK
        return Look.RUBBLE if self.slow else Look.OPEN

    @property
    def noun(self) -> str:
        """What a sentence calls it."""
        return "open ground" if self.name == "open" else self.name

    @property
    def effects(self) -> str:
        """What it does, in a few words."""
        effects = ["impassable"] * self.impassable + ["needs ladders, but for a garrison"] * self.fortified
        effects += ["ends a move"] * self.slow
        return ", ".join(effects + [f"height {self.height}"] * bool(self.height))


@cache
def stock_terrain() -> tuple[Terrain, ...]:
    return tuple(Terrain.model_validate(each["name"]) for each in stock("terrain")["terrain"])


@cache
def stock_legend() -> Mapping[str, Terrain]:
    return {symbol: Terrain.model_validate(name) for symbol, name in stock("terrain")["legend"].items()}

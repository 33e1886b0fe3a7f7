"""A Moshpit as its GM writes it."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from wartable.core.errors import Fault
from wartable.core.model import Keyword, Name, OneOrMore, Text, Whole, some_words
from wartable.core.scenario import Named, located, repeated_names
from wartable.core.words import quote
from wartable.dice.notation import dice_in, parse, range_as_dice, unrolled_in
from wartable.foes.fight import Wanted
from wartable.foes.keys import FightKeys, SetPiece
from wartable.foes.rows import foes_named_in, with_rolled_counts
from wartable.foes.scenario import Pc, ScenarioWithFoes
from wartable.systems.moshpit.rules.house_rules import HouseRules

MAX_ROWS = 1000
MAX_OPENERS = 12
MAX_PARTY = 50
MAX_PRISONERS = 500
MAX_EXTRA = 20
MAX_LINE = 1000
DEFAULT_ROUNDS = "d4+1"
"""What a row or an opener is expected to take, if it does not say."""
LONGEST_GUESS = 100
"""The most rounds that a row or an opener can be expected to take."""

STOCK_STRAY_FIRE = (
    "A spent arrow, for d4 damage",
    "A slung stone, for d4 damage",
    "A thrown spear, for d6 damage",
    "A bolting horse, which knocks them flat",
    "A splash of burning pitch, for d6 damage",
    "The edge of somebody else's spell, for 2d4 damage",
)


def _sound_dice(text: str) -> str:
    dice_in(text)
    return text


def _sound_length(rounds: str) -> str:
    dice = parse(rounds)
    if meant := range_as_dice(rounds):
        raise ValueError(f"write the range {quote(rounds)} as dice: {meant}.")
    if dice.highest < 1:
        raise ValueError(f"a fight takes at least 1 round, and {quote(rounds)} never does.")
    if max(dice.highest, dice.highest - dice.lowest) > LONGEST_GUESS:
        raise ValueError(f"{quote(rounds)} is too long: a fight may take up to {LONGEST_GUESS} rounds.")
    if dice.spread > 10 * LONGEST_GUESS:
        raise ValueError(f"{quote(rounds)} has too many totals to forecast. Use smaller dice.")
    return rounds.strip()


def _sound_ransom(ransom: str) -> str:
    if parse(ransom).highest < 0:
        raise ValueError(f"a ransom cannot be less than nothing, as {quote(ransom)} is.")
    return ransom.strip()


Line = Annotated[str, Field(max_length=MAX_LINE), AfterValidator(some_words)]
LineWithDice = Annotated[Line, AfterValidator(_sound_dice)]
Length = Annotated[str, Field(max_length=100), AfterValidator(_sound_length)]
Amount = Annotated[Whole, Field(ge=0, le=10**12)]
Ransom = Annotated[str, Field(max_length=100), AfterValidator(_sound_ransom)]


class Backdrop(Keyword):
    FIELD = "field"
    CASTLE = "castle"
    SHIPS = "ships"
    TRENCHES = "trenches"
    CITY = "city"


class Foe(FightKeys, Named):
    name: LineWithDice
    """What the party meets. Dice in it are rolled when it comes up (M1)."""
    rounds: Length | None = None
    """Its likely length, as dice or a number, for forecasts only; d4+1 if left out. A result under 1 counts
    as 1 (M17).
    """
    read_aloud: Text = ""
    """Shown to the players when they meet it, or for an opener when it is offered."""
    ransom: Ransom | None = None
    """What it is worth if captured: a number, or dice (M15)."""

    def wanted(self, rolled: str) -> tuple[Wanted, ...]:
        """Its foes, given its name with the dice rolled (S6)."""
        if self.foes is None:
            return foes_named_in(self.name, rolled)
        return with_rolled_counts(self.foes, self.name, rolled)


class Opener(Foe):
    road: Annotated[Whole, Field(ge=-2, le=2)] = 0
    """Below 0 a hard road, above 0 an easy one (M12)."""


class Row(Foe):
    event: bool = False
    """A spell or a mishap, which takes one round (M6)."""
    unique: bool = False
    """Once defeated or captured, it gives way to another row (M16)."""
    alias: Name | None = None
    """What the players see of it when they may choose it; "Something worse" if left out (M10)."""
    choosable: bool | None = None
    """Whether it can be taken as a tougher row. By default all but events can (M10)."""
    span: Annotated[Whole, Field(ge=1, le=100)] = 1
    """How many numbers of the table it takes up (M1)."""

    def wanted(self, rolled: str) -> tuple[Wanted, ...]:
        if self.foes is not None:
            return super().wanted(rolled)
        return () if self.event else foes_named_in(self.name, rolled, unique=self.unique)

    @property
    def can_be_chosen(self) -> bool:
        return not self.event if self.choosable is None else self.choosable


class Captive(Named):
    name: Line
    ransom: Amount = 0
    id: Annotated[str, Field(max_length=2000)] = ""
    """What tells it from others of its name, from battle to battle. A war sets it."""


Openers = Annotated[OneOrMore[Opener], Field(min_length=1, max_length=MAX_OPENERS)]


class Moshpit(ScenarioWithFoes):
    objective: Line
    """What the PCs are crossing the battle to do (M2)."""
    final_scene: Text = ""
    """What waits at the objective. For the GM's eyes only (M7)."""
    final_fight: SetPiece | None = None
    """The foes at the objective. Its rounds are not on the clock."""
    last_encounter: SetPiece | None = None
    """Foes who take the place of those of the last encounter, whichever row that is (S7)."""
    openers: Openers
    """The fights that the PCs choose between to begin (M3)."""
    table: Annotated[OneOrMore[Row], Field(min_length=1, max_length=MAX_ROWS)]
    """The encounters, from weakest to worst. The first is row 2 (M1)."""
    party: Annotated[OneOrMore[Pc], Field(max_length=MAX_PARTY)] = ()
    """The PCs, for stray fire and for the players' phones. With none, stray fire hits "one of the party"."""
    extra_encounters: Annotated[Whole, Field(ge=-MAX_EXTRA, le=MAX_EXTRA)] = 0
    """Added to the count that an opener sets, which stays at least 1."""
    stray_table: Annotated[OneOrMore[LineWithDice], Field(min_length=1, max_length=100)] = STOCK_STRAY_FIRE
    """What stray fire may be; dice in it are rolled. By default, six stock missiles (M14)."""
    prisoners: Annotated[OneOrMore[Captive], Field(max_length=MAX_PRISONERS)] = ()
    """Those whom the party holds from the start (M15)."""
    coin: Name = "gold"
    """What ransoms are paid in."""
    backdrop: Backdrop = Backdrop.FIELD
    """The picture behind the battle on the TV."""
    house_rules: HouseRules = HouseRules()

    def wanted(self) -> Iterator[Wanted]:
        yield from (foe for each in (*self.openers, *self.table) for foe in each.wanted(each.name))
        for piece in filter(None, (self.final_fight, self.last_encounter)):
            yield from map(Wanted.of, piece.foes or ())

    def faults(self) -> Iterator[Fault]:
        yield from repeated_names(located(self.openers, "openers"), "an opener")
        yield from repeated_names(located(self.table, "table"), "a row")
        yield from repeated_names(located(self.party, "party"), "a PC")

    def warnings(self) -> Iterator[Fault]:
        texts = [
            (where, foe.name)
            for key in ("openers", "table")
            for where, foe in located(getattr(self, key), key)
        ]
        for where, text in (*texts, *((("stray_table", n), each) for n, each in enumerate(self.stray_table))):
            for words in unrolled_in(text):
                cure = "Write dice like 2d4, (d4+1)x10, d6/2 or 4d6kh3, with a space before the next word."
                yield Fault(where, f"{quote(words)} looks like dice, but will not be rolled. {cure}")

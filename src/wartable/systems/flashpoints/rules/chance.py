"""An event's chance, as a GM writes it: `1 in 3`, `1/3`, `25%` or `0.25`."""

import re
from fractions import Fraction
from typing import NamedTuple

from pydantic_core import CoreSchema, core_schema

from wartable.core.words import quote
from wartable.systems.flashpoints.rules.written import written_as

LARGEST_DIE = 1_000_000


class Chance(NamedTuple):
    """So many faces of a die."""

    faces: int
    die: int

    def __str__(self) -> str:
        return f"{self.faces} in {self.die}"

    @classmethod
    def parse(cls, typed: object) -> "Chance":
        if isinstance(typed, Chance):
            return typed
        text, faces, die = str(typed).strip().lower().replace(",", "."), 0, 0
        if found := re.fullmatch(r"([0-9]{1,7})[ -]*(?:in|of|out of|/)[ -]*d?([0-9]{1,7})", text):
            faces, die = int(found[1]), int(found[2])
        elif found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,20})?|\.[0-9]{1,20}) ?(%?)", text):
            share = Fraction(found[1])
            share /= 100 if found[2] or share > 1 else 1
            faces, die = share.limit_denominator(LARGEST_DIE).as_integer_ratio()
        if not (1 <= die <= LARGEST_DIE and faces <= die):
            raise ValueError(f"{quote(typed)} is not a chance. Write it as '1 in 3' or '25%'.")
        return cls(faces, die)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return written_as(cls.parse, core_schema.float_schema())

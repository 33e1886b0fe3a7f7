import json
import re
from typing import Annotated

import typer

from wartable.cli.options import AsJson
from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.dice.odds import opposed

Die = Annotated[str, typer.Argument(help="A die, such as d8.")]


def odds(ours: Die, theirs: Die, as_json: AsJson = False) -> None:
    """The exact odds of one combat, for the first die."""
    sizes = _faces(ours), _faces(theirs)
    chances = opposed(*sizes)
    if as_json:
        print(json.dumps(chances.as_floats()))
        return
    print(f"d{sizes[0]} against d{sizes[1]}")
    for outcome, chance in chances._asdict().items():
        print(f"{outcome:5}{float(chance):7.1%}  ({chance})")


def _faces(die: str) -> int:
    if found := re.fullmatch(r"(?:1?d)?([1-9][0-9]{0,5})", die.strip().lower()):
        return int(found[1])
    raise Refusal(f"{quote(die)} is not a die. Write a single die, such as d8, of 1 to 999999 faces.")

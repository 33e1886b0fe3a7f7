"""How hard the GM wants a battle to be (C10)."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from wartable.core.words import match, quote

SUCCESS_LIKELY = "success likely"
HARD_CHOICES = "hard choices"


def _read(typed: str) -> str:
    if words := match(typed, (SUCCESS_LIKELY, HARD_CHOICES)):
        return words
    if number := re.fullmatch(r"([0-9]*[.,]?[0-9]+) ?(%?)", typed.strip()):
        value = float(number[1].replace(",", "."))
        percent = value if number[2] or value > 1 else value * 100
        if percent <= 100:
            return f"{round(percent, 2):g}%"
    raise ValueError(
        f"{quote(typed)} is not a feel. Write '{SUCCESS_LIKELY}', '{HARD_CHOICES}', "
        "or the chance of winning every objective, such as 60%."
    )


Feel = Annotated[str, Field(max_length=40), AfterValidator(_read)]

"""Pydantic's validation errors, put into plain words that say how to mend them."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wartable.core.errors import Refusal, Unreadable
from wartable.core.model import UnknownKey
from wartable.core.words import capital, nearest, quote, suggest

_WHOLE_NUMBER = "must be a whole number, such as 4"
_LIST = "must be a list: start each entry with '- ' on a line of its own, or write [a, b]"
_KEYS = "must be a set of keys, each written 'key: value'"
_YES_OR_NO = "must be true or false"
_RULES = {
    "int_parsing": _WHOLE_NUMBER,
    "int_parsing_size": _WHOLE_NUMBER,
    "int_type": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "float_parsing": "must be a number",
    "float_type": "must be a number",
    "finite_number": "must be a number",
    "bool_parsing": _YES_OR_NO,
    "bool_type": _YES_OR_NO,
    "string_type": "must be plain text; put it in quotes if it holds a colon or brackets",
    "string_unicode": "holds a code that is no letter; remove it",
    "string_too_long": "must be at most {max_length} characters long",
    "tuple_type": _LIST,
    "list_type": _LIST,
    "model_type": _KEYS,
    "dict_type": _KEYS,
    "greater_than_equal": "must be at least {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be at most {le}",
    "too_short": "needs {min_length} or more entries",
    "too_long": "can have at most {max_length} entries",
}
_ON_SCREEN = {
    "who": "name",
    "at": "hex",
    "to": "choice",
    "by": "amount",
    "count": "number",
    "cp": "CP",
    "hp": "number of hit points",
    "ac": "AC",
    "power": "Power",
    "speed": "Speed",
    "dice": "roll",
    "totals": "total",
    "read_aloud": "text to read aloud",
    "encounters_left": "number of encounters left",
    "rounds": "number of rounds",
    "minutes": "number of minutes",
    "round_divisor": "number of rounds that count as one",
    "from_round": "round of arrival",
    "until": "last turn",
    "breaks_at": "breaking point",
    "holds": "list of hexes to hold",
    "survives_until": "turn to last until",
}
"""What a key is to somebody who sees only a form, where its own words would not do."""


def explain(error: ErrorDetails) -> str:
    """One sentence or two on what is wrong with a key's value, and how to mend it."""
    keys = _keys(error)
    key = quote(keys[-1]) if keys else "This"
    if error["loc"] and isinstance(error["loc"][-1], int):
        key = f"Entry {error['loc'][-1] + 1} of {key}"
    return _explain(error, key)


def explain_on_screen(error: ErrorDetails) -> str:
    """The same for somebody who filled in a form, and knows of no keys."""
    keys = _keys(error)
    if not keys or isinstance(error["input"], UnknownKey):
        return explain(error)
    if (keys[-1], error["type"]) == ("who", "too_short"):
        return "Nobody is chosen yet. Choose at least one."
    noun = _ON_SCREEN.get(keys[-1], keys[-1].replace("_", " "))
    what = (
        f"The list of {noun}" if re.fullmatch(r"[a-z ]*[^s]s", noun) and " of " not in noun else f"The {noun}"
    )
    if error["type"] != "value_error" or error["input"] is None:
        return _explain(error, what)
    reason = str(error["ctx"]["error"])
    return what + reason.removeprefix("it") if reason.startswith("it ") else capital(reason)


def _keys(error: ErrorDetails) -> list[str]:
    return [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]


def _explain(error: ErrorDetails, key: str) -> str:
    keys, value = _keys(error), error["input"]
    if isinstance(value, UnknownKey):
        if not value.had_value and not nearest(keys[-1], value.known):
            return f"{key} is not a known key. If it belongs to the text before it, put that text in quotes."
        return f"{key} is not a known key. {suggest(keys[-1], value.known)}"
    if error["type"] == "missing":
        return f"{key} is missing. Add it."
    if value is None:
        return f"{key} is empty. Give it a value."
    if error["type"] == "value_error":
        reason = str(error["ctx"]["error"])
        return f"{key}: {reason}" if keys else reason
    if rule := _RULES.get(error["type"]):
        given = f", not {quote(value)}" if isinstance(value, str | int | float) else ""
        given = "" if error["type"] == "string_unicode" else given
        return f"{key} {rule.format(**error.get('ctx', {}))}{given}."
    return f"{key}: {error['msg']}."


def causes(error: ValidationError) -> list[ErrorDetails]:
    """The errors, less those that only follow from another: a list is not too short for a faulty entry."""
    errors = error.errors(include_url=False)
    around = {each["loc"][:depth] for each in errors for depth in range(len(each["loc"]))}
    return [each for each in errors if each["type"] != "too_short" or each["loc"] not in around]


def explain_all(error: ValidationError) -> str:
    return " ".join(explain(each) for each in causes(error)[:5])


def refusal_for(error: ValidationError, kind: type[Refusal] = Unreadable, lead: str = "") -> Refusal:
    """It names the keys at fault to a script, and not on a screen."""
    refusal = kind(lead + explain_all(error))
    refusal.on_screen = lead + " ".join(map(explain_on_screen, causes(error)[:5]))
    return refusal

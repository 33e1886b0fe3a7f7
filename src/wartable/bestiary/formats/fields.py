"""Taking values from foreign JSON or YAML, in which anything may be missing, null or of another type."""

import re
from collections.abc import Iterable
from typing import Any

Fields = dict[str, Any]


def at(value: Any, path: str) -> Any:
    """`at(actor, "attributes.hp.max")`, or `None`."""
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def mapping(value: Any) -> Fields:
    return value if isinstance(value, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def records(value: Any) -> list[Fields]:
    return [each for each in listed(value) if isinstance(each, dict)]


def words(value: Any) -> str:
    """Text or a number as text, and a list of them with commas. Anything else is empty."""
    if isinstance(value, list):
        return joined(map(words, value))
    if isinstance(value, float):
        return f"{value:g}"
    return str(value).strip() if isinstance(value, str | int) and not isinstance(value, bool) else ""


def whole(value: Any) -> int | None:
    """A whole number, or text that is just one."""
    return int(text) if re.fullmatch(r"[-+]?\d{1,9}", text := words(value)) else None


def is_true(value: Any) -> bool:
    return value is True or words(value).lower() == "true"


def joined(parts: Iterable[str], separator: str = ", ") -> str:
    return separator.join(filter(None, parts))


def noted(main: Any, note: Any) -> str:
    """`15 (leather armor)`, or just `15`."""
    return f"{words(main)} ({words(note)})".strip() if words(note) else words(main)


def signed(value: Any) -> str:
    return words(value) if (number := whole(value)) is None else f"{number:+}"


def labelled(key: str) -> str:
    """`sleight_of_hand` and `sleightOfHand` are `Sleight of hand`."""
    return re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", key).strip().capitalize()


def bonuses(value: Any) -> str:
    """`{"stealth": 6}` is `Stealth +6`."""
    return joined(f"{labelled(key)} {signed(bonus)}" for key, bonus in mapping(value).items() if words(bonus))


def distances(value: Any, units: str = "ft") -> str:
    """`{"walk": 30, "fly": 60, "hover": true}` is `30 ft., fly 60 ft., hover`."""
    parts = []
    for key, each in sorted(mapping(value).items(), key=lambda item: item[0] != "walk"):
        name = "" if key in ("walk", "notes", "special") else labelled(key).lower().removeprefix("can ")
        amount = at(each, "number") if isinstance(each, dict) else each
        if is_true(each):
            parts.append(name)
        elif key not in ("unit", "units") and words(amount) not in ("", "0", "false"):
            unit = f"{units}." if whole(amount) else ""
            parts.append(joined([name, words(amount), unit, words(at(each, "condition"))], " "))
    return joined(parts)

"""The die that is added to a threshold (C5, C6), as what each of its faces adds."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema

from wartable.core.model import Whole
from wartable.core.words import quote, squash

MAX_FACES = 100
MAX_FACE = 1000
D6 = (1, 2, 3, 4, 5, 6)

_CURE = "Write one die such as d6 or d4-1, a list of faces such as [0, 0, 1, 1, 2, 2], or none."


def _read(value: object) -> object:
    if isinstance(value, list | tuple):
        return value
    if value is False or squash(str(value)) in ("none", "no", "off", "false", "nodie"):
        return ()
    text = "".join(str(value).lower().replace("\N{MINUS SIGN}", "-").split())
    if die := re.fullmatch(r"1?d([1-9][0-9]{0,8})([+-][0-9]{1,8})?", text):
        sides, shift = int(die[1]), int(die[2] or 0)
        if sides > MAX_FACES:
            raise ValueError(f"a die can have at most {MAX_FACES} faces.")
        return tuple(range(1 + shift, sides + 1 + shift))
    if re.fullmatch(r"[+-]?[0-9]+([,;][+-]?[0-9]+)+", text):
        return re.split("[,;]", text)
    raise ValueError(f"{quote(value)} is not a die that can be added to a threshold. {_CURE}")


def notation(faces: tuple[int, ...]) -> str | list[int]:
    """The die as a scenario writes it."""
    if not faces:
        return "none"
    if faces != tuple(range(faces[0], faces[0] + len(faces))):
        return list(faces)
    return f"d{len(faces)}" if faces[0] == 1 else f"d{len(faces)}{faces[0] - 1:+}"


def describe(faces: tuple[int, ...]) -> str:
    """The die as the GM announces it."""
    written = notation(faces)
    if isinstance(written, list):
        return f"a d{len(faces)} read as {', '.join(f'{face:+}' for face in faces)}"
    return f"a {written}" if faces else "no die"


def additions(faces: tuple[int, ...]) -> tuple[int, ...]:
    """What may be added to a threshold, each as likely as the next. No die adds nothing."""
    return faces or (0,)


Die = Annotated[
    tuple[Annotated[Whole, Field(ge=-MAX_FACE, le=MAX_FACE)], ...],
    Field(max_length=MAX_FACES),
    BeforeValidator(_read),
    PlainSerializer(notation),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "integer"}}]}),
]

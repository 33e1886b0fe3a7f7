"""The base model and field types of scenarios and commands. They accept the ways that people type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Self, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from wartable.core.words import match, one_line, quote, squash, suggest

T = TypeVar("T")
W = TypeVar("W", bound="Keyword")


@dataclass(frozen=True, slots=True)
class UnknownKey:
    """Stands in for the value of a key that a model lacks, so that the error can offer the right ones."""

    known: tuple[str, ...]
    had_value: bool


class Model(BaseModel):
    """An immutable value whose keys may be typed in any case, with spaces, `-` or `_`."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        defer_build=True,
    )

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        """The keys that `value` stands for, for a model that can also be written in a shorter way."""
        return value

    @model_validator(mode="before")
    @classmethod
    def _forgive_keys(cls, data: Any) -> Any:
        data = data if isinstance(data, cls) else cls.shorthand(data)
        if not isinstance(data, Mapping):
            return data
        keys, tidied = _keys(cls), dict[str, Any]()
        for typed, value in data.items():
            if squash(str(typed)) not in keys:
                tidied[str(typed)] = UnknownKey(tuple(key for key, _ in keys.values()), value is not None)
                continue
            key, required = keys[squash(typed)]
            if key in tidied:
                raise ValueError(f"{quote(key)} is given twice. Keep one.")
            if value is not None or required:
                tidied[key] = value
        return tidied

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


@cache
def _keys(model: type[BaseModel]) -> dict[str, tuple[str, bool]]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return {squash(key): (key, field.is_required()) for key, field in fields.items()}


class Keyword(StrEnum):
    """One of a few fixed words, however it is spelt out."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(cls.parse, handler(source))

    @classmethod
    def parse(cls, typed: object) -> Self:
        if member := _members(cls).get(word := str(typed)):  # a long record holds thousands, spelt just so
            return cast(Self, member)
        known = [member.value for member in cls]
        if (found := match(word, known)) is None:
            raise ValueError(f"{quote(word)} is not one of the choices. {suggest(word, known)}")
        return cls(found)


@cache
def _members(kind: type[W]) -> dict[str, W]:
    return {member.value: member for member in kind}


def _a_name(name: str) -> str:
    if not (name := one_line(name)):
        raise ValueError("it is empty. Give it a name.")
    return name


def some_words(text: str) -> str:
    """A validator for a line that is longer than a name."""
    if not (text := one_line(text)):
        raise ValueError("it is empty. Write a few words.")
    return text


def _not_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it must be a whole number, not true or false.")
    return value.replace("\N{MINUS SIGN}", "-") if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _split_at_commas(value: object) -> object:
    return [word.strip() for word in value.split(",")] if isinstance(value, str) else value


def _none_is_nothing(value: object) -> object:
    return None if value is False or squash(str(value)) in ("none", "no", "off", "false") else value


COLORS = {
    "blue": "#2f6cb3",
    "red": "#b8382e",
    "gold": "#c08a17",
    "green": "#35804a",
    "purple": "#7a4ba3",
    "teal": "#1d8386",
    "orange": "#cc6220",
    "black": "#33303a",
    "pink": "#c04f8a",
    "brown": "#7d5532",
    "grey": "#6d7480",
    "white": "#e9e4d8",
}


def _as_color(typed: str) -> str:
    if name := match(typed, COLORS):
        return COLORS[name]
    if found := re.fullmatch(r"#?([0-9a-f]{6})", typed.strip().lower()):
        return f"#{found[1]}"
    raise ValueError(
        f"{quote(typed)} is not a colour. {suggest(typed, COLORS)} A code in quotes will do: '#336699'."
    )


Color = Annotated[str, AfterValidator(_as_color)]
"""The name of a colour, or its code. It is kept as the code."""
Name = Annotated[str, Field(max_length=200), AfterValidator(_a_name)]
Text = Annotated[str, Field(max_length=20_000), AfterValidator(str.strip)]
Whole = Annotated[int, BeforeValidator(_not_yes_or_no)]
OneOrMore = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, whose brackets may be left out when it has one entry."""
Words = Annotated[tuple[Name, ...], Field(max_length=50), BeforeValidator(_split_at_commas)]
"""A list of keywords, also written `a, b`."""
OrNone = Annotated[T | None, BeforeValidator(_none_is_nothing)]
"""A value, or the word `none`."""
Faces = Annotated[OneOrMore[Whole], Field(max_length=1000)] | None
"""The faces that came up at the table. Without them the program rolls."""

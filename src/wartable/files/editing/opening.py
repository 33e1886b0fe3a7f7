"""The draft in a file, faults and all."""

import textwrap
from contextlib import suppress
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from wartable.core.catalog import system_named
from wartable.core.errors import Refusal, ScenarioError
from wartable.core.model import Model
from wartable.core.scenario import Scenario
from wartable.core.words import match
from wartable.files.draft import Draft
from wartable.files.scenario_file import decode, model_for
from wartable.files.yaml_tree import Node, NotYaml, parse

BYTE_ORDER_MARK = "\ufeff"


def text_of(data: bytes, file_name: str) -> str:
    """A file's text, with any byte-order mark. Raises `ScenarioError` unless it holds a draft."""
    try:
        text = BYTE_ORDER_MARK * data.startswith(BYTE_ORDER_MARK.encode()) + decode(data)
        read_tree(text)
    except NotYaml as error:
        raise ScenarioError([f"{file_name}:{error.line}: {error}"]) from None
    return text


@lru_cache(maxsize=8)
def read_tree(text: str) -> tuple[Node, Draft]:
    """The tree of a file's text, and its draft. Change neither. Raises `NotYaml`."""
    root, faults = parse(text.removeprefix(BYTE_ORDER_MARK))
    if faults:
        raise NotYaml(*faults[0])
    # On a copy, which is given a title.
    model = model_for(Node(1, dict(root.value) if isinstance(root.value, dict) else None), "")
    return root, _normalized(model, without_empty(root.plain()))


def draft_in(text: str) -> Draft:
    return read_tree(text)[1]


def normalized(draft: Draft) -> Draft:
    """A draft as it would be read back from a file: each sound value in its one proper spelling."""
    system = system_named(str(draft.get("system")))
    result: Draft = _normalized(system.scenario, _as_text(without_empty(draft) | {"system": system.name}))
    return result


def without_empty(value: Any) -> Any:
    """Without the values that count as left out."""
    if isinstance(value, dict):
        return {key: without_empty(each) for key, each in value.items() if each not in (None, "")}
    return (
        [without_empty(each) for each in value if each not in (None, "")]
        if isinstance(value, list)
        else value
    )


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _normalized(kind: Any, value: Any) -> Any:
    """Part by part, so that a fault in one leaves the others fit for an editor, in the file's order."""
    bare = _bare(kind)
    origin, inner = get_origin(bare), get_args(bare)
    if bare is Scenario and isinstance(value, dict):  # a battle within another
        with suppress(Refusal):
            system = system_named(str(value.get(key := match("system", value) or "")))
            bare, value = system.scenario, value | {key: system.name}
    if _is_model(bare):
        with suppress(ValueError):
            value = bare.shorthand(value)
        return _normalized_keys(bare, value) if isinstance(value, dict) else value
    if origin is tuple and _is_model(_bare(inner[0])) and isinstance(value, list):
        return [_normalized(inner[0], each) for each in value]
    if origin is dict and isinstance(value, dict):
        return {key: _normalized(inner[1], each) for key, each in value.items()}
    try:
        adapter = _adapter(kind)
        return adapter.dump_python(adapter.validate_python(value), mode="json", exclude_unset=True)
    except ValidationError:
        return value


def _normalized_keys(model: type[Model], typed: Draft) -> Draft:
    kinds, result = _kinds(model), dict[str, Any]()
    for typed_key, value in typed.items():
        key = typed_key if typed_key in kinds else match(typed_key, kinds)
        value = _normalized(kinds[key], value) if key else value
        if key == "grid" and isinstance(value, str):
            value = textwrap.dedent(value).rstrip().lstrip("\n") + "\n"
        if value not in (None, ""):
            result[key or typed_key] = value
    return result


@cache
def _kinds(model: type[Model]) -> dict[str, Any]:
    return {field.alias or name: field.rebuild_annotation() for name, field in model.model_fields.items()}


_ADAPTERS: dict[int, TypeAdapter[Any]] = {}


def _adapter(kind: Any) -> TypeAdapter[Any]:
    """By identity, as not every annotation can be hashed. `_kinds` keeps them all alive."""
    if id(kind) not in _ADAPTERS:
        _ADAPTERS[id(kind)] = TypeAdapter(kind)
    return _ADAPTERS[id(kind)]


def _bare(kind: Any) -> Any:
    """A type without its limits, and without `| None`."""
    options = [each for each in get_args(kind) if each is not NoneType]
    is_optional = get_origin(kind) in (Union, UnionType) and len(options) == 1
    return _bare(options[0]) if is_optional or get_origin(kind) is Annotated else kind


def _is_model(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Model)

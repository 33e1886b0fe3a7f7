"""The JSON Schemas of scenarios, commands and views, for the manual's tables and the screens' types."""

from collections.abc import Iterable
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from wartable.files.editing.schema import Documented

Schema = dict[str, Any]


def schemas_of(
    kinds: Iterable[tuple[Any, JsonSchemaMode]], generator: type[Documented] = Documented
) -> tuple[list[Schema], Schema]:
    """A schema for each type, as it is read or as it is written, and the definitions that they refer to."""
    inputs = [(index, mode, TypeAdapter(kind)) for index, (kind, mode) in enumerate(kinds)]
    made, shared = TypeAdapter.json_schemas(inputs, ref_template="{model}", schema_generator=generator)
    return [made[index, mode] for index, mode, _ in inputs], shared.get("$defs", {})


def returned_by(function: Any) -> Any:
    return get_type_hints(function, include_extras=True).get("return", Any)

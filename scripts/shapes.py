"""The JSON Schemas of scenarios, commands and views, for the manual's tables and the screens' types."""

import ast
import inspect
import textwrap
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any, get_origin, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import is_typeddict

from wartable.files.editing.schema import WithBounds

Schema = dict[str, Any]


@cache
def _docstrings(kind: type) -> dict[str, str]:
    """Those of a `TypedDict`'s fields. Pydantic does not read the inherited ones."""
    bases = [get_origin(base) or base for base in getattr(kind, "__orig_bases__", ())]
    found = {key: text for base in bases if is_typeddict(base) for key, text in _docstrings(base).items()}
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    except OSError:  # made by a call, as it must be for a key such as `as`
        return found
    for pair in pairwise(getattr(definition, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                found[key] = text
    return found


class Documented(WithBounds):
    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        made = super().typed_dict_schema(schema)
        for key, text in _docstrings(schema["cls"]).items():
            made["properties"][key]["description"] = text
        return made


def schemas_of(
    kinds: Iterable[tuple[Any, JsonSchemaMode]], generator: type[Documented] = Documented
) -> tuple[list[Schema], Schema]:
    """A schema for each type, as it is read or as it is written, and the definitions that they refer to."""
    inputs = [(index, mode, TypeAdapter(kind)) for index, (kind, mode) in enumerate(kinds)]
    made, shared = TypeAdapter.json_schemas(inputs, ref_template="{model}", schema_generator=generator)
    return [made[index, mode] for index, mode, _ in inputs], shared.get("$defs", {})


def returned_by(function: Any) -> Any:
    return get_type_hints(function, include_extras=True).get("return", Any)

"""The JSON Schema of scenario files, with which text editors complete and check them.

After a change to a scenario's keys, write it again: `python -m wartable.files.editing.schema`.
"""

import ast
import inspect
import json
import textwrap
from functools import cache
from itertools import pairwise
from typing import Any, cast, get_origin

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema
from typing_extensions import is_typeddict

from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.model import Keyword, Model
from wartable.library import SCHEMA

_SWITCH = ["yes", "no", "on", "off"]
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum"}
_TEXT = {"type": "string"}
_ALSO: dict[str, list[JsonSchemaValue]] = {
    "_split_at_commas": [_TEXT],
    "_none_is_nothing": [{"enum": ["none", "no", "off", False]}],
    "_join_rows": [{"type": "array", "items": _TEXT}],
    "_word_as_speed": [{"enum": ["slow", "standard", "fast"]}],
    "_as_share": [{"type": "number", "maximum": 100}, {"type": "string", "pattern": "^[0-9.,]+ ?%$"}],
    "die_as_number": [{"type": "string", "pattern": "^[dD][0-9]+$"}],
}
"""The shorter forms that each of these readers takes, besides the value that it makes."""


class WithBounds(GenerateJsonSchema):
    """The values that a type holds, without the shorter forms in which they may be typed."""

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        """Pydantic leaves its own names on the bounds of a number that has a reader."""
        return {_BOUNDS.get(key, key): value for key, value in super().generate_inner(schema).items()}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def _docstrings(kind: type) -> dict[str, str]:
    """Those of the fields that a class itself declares and, for a `TypedDict`, of those that it inherits."""
    bases = [get_origin(base) or base for base in getattr(kind, "__orig_bases__", ())]
    found = {key: text for base in bases if is_typeddict(base) for key, text in _docstrings(base).items()}
    try:
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    except OSError:  # made by a call, as it must be for a key such as `as`
        return found
    for pair in pairwise(getattr(definition, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                found[key] = inspect.cleandoc(text)
    return found


class Documented(WithBounds):
    """With each field's docstring as its description. It is for generated files, and not for the app.

    Pydantic's `use_attribute_docstrings` would parse the source at every import, which is slow, and in
    Python 3.11 fails when two threads do it at once.
    """

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        made = super().typed_dict_schema(schema)
        for key, text in _docstrings(cast(type, schema["cls"])).items():
            made["properties"][key]["description"] = text
        return made

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        made, model = super().model_schema(schema), schema["cls"]
        kinds: tuple[Any, ...] = model.__mro__
        for name, field in model.model_fields.items():
            owner = next((kind for kind in kinds if name in inspect.get_annotations(kind)), None)
            described = made.get("properties", {}).get(field.alias or name)
            if owner and described is not None and (text := _docstrings(owner).get(name)):
                described["description"] = field.description or text
        return made


class _AsTyped(Documented):
    """What a text editor finds in a file: there `1066` is a number, and `yes` a word."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, *_SWITCH]}

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        words = [member.value for member in schema["members"]]
        spellings = [word.replace("_", gap) for gap in "_ " for word in words]
        is_switch = issubclass(schema["cls"], Keyword) and "true" in words
        return {"enum": [*dict.fromkeys(spellings), *([True, False, *_SWITCH] if is_switch else ())]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        made, reader = super().function_before_schema(schema), schema["function"]["function"].__name__
        also = [made["items"]] if reader == "_as_list" else _ALSO.get(reader)
        return {"anyOf": [made, *also]} if also else made

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A key that has a default may be left empty."""
        made = super().default_schema(schema)
        default = made.pop("default", None)
        options = made.get("anyOf", [made])
        either = [*options, *([] if {"type": "null"} in options else [{"type": "null"}])]
        return {"anyOf": either} | ({} if default in (None, "", [], {}) else {"default": default})

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        made, model = super().model_schema(schema), schema["cls"]
        if "shorthand" not in {name for kind in model.__mro__ if kind is not Model for name in vars(kind)}:
            return made
        # A shorthand may supply what is otherwise required, as `like` does a terrain's name.
        made.pop("required", None)
        return {"anyOf": [made, {"type": ["string", "number"]}]}


def schema_text() -> str:
    models = {name: system_named(name).scenario for name in SYSTEMS}
    references, shared = models_json_schema(
        [(model, "validation") for model in models.values()],
        ref_template="#/definitions/{model}",
        schema_generator=_AsTyped,
    )
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Wartable scenario",
        "type": "object",
        "required": ["system"],
        "properties": {"system": {"enum": list(models)}},
        "allOf": [
            {
                "if": {"required": ["system"], "properties": {"system": {"const": name}}},
                "then": references[model, "validation"],
            }
            for name, model in models.items()
        ],
        "definitions": shared["$defs"],
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    SCHEMA.write_text(schema_text(), encoding="utf-8", newline="\n")

"""The bounds, choices and defaults of a system's scenario and commands, for the fields of its screens."""

from functools import cache

from pydantic.json_schema import JsonSchemaValue, models_json_schema
from typing_extensions import TypedDict

from wartable.core.catalog import system_named
from wartable.core.requests import COMMON
from wartable.files.editing.schema import WithBounds

_OPTIONS = {"minimum": "min", "maximum": "max", "maxLength": "maxlength", "enum": "choices"}


class FieldOptions(TypedDict, total=False):
    """Named as the screens' `field` takes them."""

    min: float
    max: float
    maxlength: int
    choices: list[str]
    fallback: str | float | bool


class Limits(TypedDict, total=False):
    options: FieldOptions
    keys: dict[str, "Limits"]
    each: "Limits"
    """Those of every entry of a list or a mapping."""


class SystemLimits(TypedDict):
    scenario: Limits
    commands: dict[str, Limits]


def _limits(schema: JsonSchemaValue, definitions: JsonSchemaValue) -> Limits:
    forms = [form for form in schema.get("anyOf", ()) if form.get("type") != "null"]
    schema = (forms[0] if len(forms) == 1 else {}) | schema
    schema = definitions.get(schema.get("$ref", ""), {}) | schema
    options = {option: schema[key] for key, option in _OPTIONS.items() if key in schema}
    if schema.get("type") == "array":  # pydantic words a list's length as a text's
        options.pop("maxlength", None)
    if isinstance(default := schema.get("default"), str | int | float) and default != "":
        options["fallback"] = default
    limits: Limits = {"options": options} if options else {}  # type: ignore[typeddict-item]
    if "properties" in schema:
        limits["keys"] = {key: _limits(each, definitions) for key, each in schema["properties"].items()}
    elif isinstance(each := schema.get("items") or schema.get("additionalProperties"), dict):
        limits["each"] = _limits(each, definitions)
    return limits


@cache
def limits_of(name: str) -> SystemLimits:
    system = system_named(name)
    verbs = {**COMMON, **system.verbs}
    schemas, shared = models_json_schema(
        [(model, "validation") for model in (system.scenario, *verbs.values())],
        ref_template="{model}",
        schema_generator=WithBounds,
    )
    limits = {model: _limits(schema, shared["$defs"]) for (model, _), schema in schemas.items()}
    return {
        "scenario": limits[system.scenario],
        "commands": {verb: limits[kind] for verb, kind in verbs.items()},
    }

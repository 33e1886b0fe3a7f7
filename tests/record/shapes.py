"""The shapes of scenarios, events and commands that users' files and programs depend on.

`python -m tests.record.shapes` pins those that were added, and refuses to pin a change that breaks one.
"""

import json
import sys
from pathlib import Path

from scripts.shapes import schemas_of
from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.narration import Narrated
from wartable.core.nest import NestEvent
from wartable.core.requests import COMMON

PINNED = Path(__file__).parent / "stored" / "shapes.json"
LEAST = ("minimum", "exclusiveMinimum", "minLength", "minItems")
MOST = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def _forms(schema, definitions):
    schema = definitions.get(schema.get("$ref"), {}) | schema
    options = schema.get("anyOf") or schema.get("oneOf")
    return [schema, *(form for each in options or () for form in _forms(each, definitions))]


def _fields(path, schema, definitions, is_required=False):
    forms = _forms(schema, definitions)
    takes, shape = set(), {"required": True} if is_required else {}
    for form in forms:
        shape |= {key: form[key] for key in (*LEAST, *MOST) if key in form}
        if values := form.get("enum") or ([form["const"]] if "const" in form else ()):
            takes |= {f"={value}" for value in values}
        elif "type" in form:
            takes |= set(form["type"]) if isinstance(form["type"], list) else {form["type"]}
    # The fields of an object have defaults of their own.
    if "default" in schema and not any("properties" in form for form in forms):
        shape["default"] = schema["default"]
    yield path, {"takes": sorted(takes), **shape}
    for form in forms:
        for key, each in form.get("properties", {}).items():
            yield from _fields(f"{path}.{key}", each, definitions, key in form.get("required", ()))
        for index, each in enumerate(form.get("prefixItems", ())):
            yield from _fields(f"{path}.{index}", each, definitions)
        if isinstance(each := form.get("items") or form.get("additionalProperties"), dict):
            yield from _fields(f"{path}.*", each, definitions)


def shapes_of(models):
    """For the path of each field of each model: what it takes, its bounds and its default."""
    schemas, definitions = schemas_of((model, "validation") for model in models.values())
    return {
        path: shape
        for name, schema in zip(models, schemas, strict=True)
        for path, shape in _fields(name, schema, definitions)
    }


def present_shapes():
    models = {f"event {each.stored_as}": each for each in (Narrated, *NestEvent.__subclasses__())}
    models |= {f"command {verb}": command for verb, command in COMMON.items()}
    for name in SYSTEMS:
        system = system_named(name)
        models[f"{name} scenario"] = system.scenario
        models |= {f"{name} event {each.stored_as}": each for each in system.events}
        models |= {f"{name} command {verb}": command for verb, command in system.verbs.items()}
    return shapes_of(models)


def _is_taken(value, takes):
    wider = "string" if value.startswith("=") else "number" if value == "integer" else value
    return not takes or value in takes or wider in takes


def breaks(pinned, present):
    """What was accepted under the `pinned` shapes, and now is not, or means something else."""
    for path, was in pinned.items():
        if (now := present.get(path)) is None:
            yield f"{path} is gone"
            continue
        if lost := [value for value in was["takes"] if not _is_taken(value, now["takes"])]:
            yield f"{path} no longer takes {lost}"
        if "default" in was and now.get("default", "none") != was["default"]:
            yield f"{path} has another default"
        for bound in now.keys() & {*LEAST, *MOST}:
            if bound not in was or (now[bound] > was[bound] if bound in LEAST else now[bound] < was[bound]):
                yield f"{path} has a tighter {bound}"
    for path, now in present.items():
        parent = pinned.get(path.rpartition(".")[0], {"takes": ()})
        if now.get("required") and "object" in parent["takes"] and not pinned.get(path, {}).get("required"):
            yield f"{path} needs a default"


def pinned_shapes():
    return json.loads(PINNED.read_text(encoding="utf-8"))


if __name__ == "__main__":
    shapes = present_shapes()
    if broken := [*breaks(pinned_shapes(), shapes)]:
        sys.exit("\n".join(broken))
    lines = (f"{json.dumps(path)}: {json.dumps(shape)}" for path, shape in sorted(shapes.items()))
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")

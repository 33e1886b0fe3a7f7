"""Writes the TypeScript declarations of views and commands into `.types/`: `python -m scripts.declarations`.

A script takes them as `/** @import { GmContext } from "wartable/moshpit" */`. See `lib/frames.d.ts`.
"""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic.json_schema import JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from scripts.shapes import Documented, Schema, returned_by, schemas_of
from wartable.bestiary.views import AddingReport, BestiaryBackup, EntryText, SearchResults
from wartable.campaign import views as campaign
from wartable.campaign.model import SavedParty
from wartable.campaign.pace import PaceView
from wartable.core.catalog import SYSTEMS, SystemPackage
from wartable.core.play import Request
from wartable.core.requests import COMMON
from wartable.core.view_types import CommonGmView, CommonPlayersView
from wartable.dealing.view_types import Deal, DealChoices
from wartable.files.editing.limits import SystemLimits
from wartable.files.importing.views import TablePreview
from wartable.foes.view_types import GmFights, PlayersFights
from wartable.screens.fight_preview_types import FightPreview
from wartable.web.message_types import GmShown, PhoneShown, TvShown
from wartable.web.reply_types import ChatPost, Invitation

FOLDER = Path(__file__).parent.parent / ".types"
SHARED = (
    *(campaign.Brought, campaign.CarryOverView, campaign.Newcomers, PaceView),
    *(campaign.CampaignBackup, campaign.CampaignBattle, campaign.CampaignList, campaign.CampaignView),
    ChatPost,
    Deal,
    DealChoices,
    Invitation,
    AddingReport,
    BestiaryBackup,
    EntryText,
    SearchResults,
    CommonGmView,
    CommonPlayersView,
    GmShown,
    TvShown,
    PhoneShown,
    SystemLimits,
    FightPreview,
    GmFights,
    PlayersFights,
    SavedParty,
    TablePreview,
)
"""What shared scripts can import from `wartable/shared`, with all the types that these hold."""
_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


class _AsSent(Documented):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A model is written with all its fields."""
        is_written = self.mode == "serialization" and field["type"] != "typed-dict-field"
        return is_written or super().field_is_required(field, total)

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        made = super().function_before_schema(schema)
        takes_none = schema["function"]["function"].__name__ == "_none_is_nothing"
        return {"anyOf": [made, {"const": "none"}]} if takes_none and self.mode == "validation" else made


def _identifier(name: str) -> str:
    return re.sub(r"\W", "", name)


def _union(types: Iterable[str]) -> str:
    return f"({' | '.join(dict.fromkeys(types))})"


def _object(schema: Schema) -> str:
    lines = []
    for key, each in schema.get("properties", {}).items():
        if "description" in each:
            lines.append(f"/** {each['description'].replace('*/', '* /')} */")
        lines.append(f"{json.dumps(key)}{'' if key in schema.get('required', ()) else '?'}: {_type(each)};")
    if rest := schema.get("additionalProperties", "properties" not in schema):
        lines.append(f"[key: string]: {'unknown' if rest is True else _type(rest)};")
    return "{\n" + "".join(f"  {line}\n" for line in lines) + "}"


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": name}:
            return _identifier(name)
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return _union(map(json.dumps, values))
        case {"anyOf": forms} | {"oneOf": forms}:
            return _union(map(_type, forms))
        case {"type": list(kinds)}:
            return _union(_type(schema | {"type": kind}) for kind in kinds)
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array"}:
            return f"{_type(schema.get('items', {}))}[]"
        case {"type": "object"}:
            return _object(schema)
    return _PLAIN.get(schema.get("type", ""), "unknown")


def _declare(written: Mapping[str, Any], commands: list[type[Request]], **read: Any) -> tuple[str, Schema]:
    """The declarations of `Command` and every named type, and what to call each of `written` and `read`."""
    kinds: dict[Any, tuple[Any, JsonSchemaMode]] = {
        key: (kind, "serialization") for key, kind in written.items()
    }
    kinds |= {key: (kind, "validation") for key, kind in read.items()}
    kinds |= {command: (command, "validation") for command in commands}
    schemas, definitions = schemas_of(kinds.values(), _AsSent)
    named = dict(zip(kinds, schemas, strict=True))
    for command in commands:
        shape = definitions[named[command]["$ref"]]
        shape["properties"]["do"] = {"const": command.verb}
        shape["required"] = ["do", *shape.get("required", ())]
    definitions["Command"] = {"anyOf": [named[command] for command in commands]}
    text = "".join(
        f"export type {_identifier(name)} = {_type(each)};\n" for name, each in definitions.items()
    )
    return text, {key: _type(schema) for key, schema in named.items()}


def shared_declarations() -> str:
    return _declare({kind.__name__: kind for kind in SHARED}, list(COMMON.values()))[0]


def system_declarations(package: SystemPackage) -> str:
    rules, screen = package.rules(), package.screen()
    functions = {
        "gmView": rules.gm_view,
        "playersView": rules.players_view,
        "gmExtra": screen.gm,
        "mine": screen.seat,
    }
    queries = {"queries": screen.queries, "draftQueries": screen.draft_queries}
    written = {key: returned_by(function) for key, function in functions.items()}
    written["figures"] = next(iter(get_args(returned_by(package.forecast().report))), Any)
    answers = {f"{kind} {name}": returned_by(ask) for kind in queries for name, ask in queries[kind].items()}
    text, names = _declare(written | answers, [*COMMON.values(), *rules.commands], draft=rules.scenario)
    members = {key: names[key] for key in (*written, "draft")} | {"command": "Command"}
    for kind, asked in queries.items():
        members[kind] = (
            "{" + "".join(f"{json.dumps(name)}: {names[f'{kind} {name}']};" for name in asked) + "}"
        )
    return (
        f'import type * as Frames from "wartable/frames";\n{text}export type Types = {{\n'
        + "".join(f"  {key}: {name};\n" for key, name in members.items())
        + "};\n"
        + "".join(
            f"export type {kind}Context = Frames.{kind}Context<Types>;\n"
            for kind in ("Gm", "Tv", "Phone", "Editor")
        )
    )


def write_declarations(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "shared.d.ts").write_text(shared_declarations(), encoding="utf-8")
    for package in SYSTEMS.values():
        (folder / f"{package.folder.name}.d.ts").write_text(system_declarations(package), encoding="utf-8")


if __name__ == "__main__":
    write_declarations(FOLDER)

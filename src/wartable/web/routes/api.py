"""The public HTTP API."""

from contextlib import closing
from functools import partial
from typing import Annotated, Any, Literal, cast

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Refusal
from wartable.core.model import Model, Whole
from wartable.core.requests import LOG_LINES, View, decode
from wartable.core.system import Json
from wartable.files.draft import scenario_from_draft
from wartable.record.listing import Listing
from wartable.referee import Referee, reply
from wartable.screens.replies import Body, as_json, read
from wartable.web.commands import script_command
from wartable.web.reply_types import BundledScenario, ListedBattle
from wartable.web.routes import TheTable
from wartable.web.shelf import bundled_scenarios


class Refused(BaseModel):
    ok: Literal[False]
    error: str


_REFUSAL: Json = {"model": Refused, "description": "A refusal, which says why and changes nothing."}
router = APIRouter(prefix="/api", responses={"4XX": _REFUSAL, 507: _REFUSAL})


class NewBattle(Model):
    scenario: Any
    """The name of a bundled scenario, or a whole scenario as an object."""
    seed: Whole | None = None


def _takes(example: Json, types: Json, *, others: bool) -> Json:
    """A body that needs the example's keys. `others` is whether it may have keys beyond those in `types`."""
    keys = {"required": list(example), "properties": {key: {"type": each} for key, each in types.items()}}
    content = {"schema": {"type": "object", **keys, "additionalProperties": others}, "example": example}
    return {"requestBody": {"required": True, "content": {"application/json": content}}}


_A_BATTLE = _takes(
    {"scenario": "cannae"}, {"scenario": ["string", "object"], "seed": ["integer", "null"]}, others=False
)
_A_COMMAND = _takes({"do": "next"}, {"do": "string"}, others=True)


@router.get("/scenarios")
def list_scenarios() -> list[BundledScenario]:
    """The bundled scenarios."""
    return bundled_scenarios()


@router.get("/battles")
def list_battles(table: TheTable) -> list[ListedBattle]:
    """The stored battles, the last played first. One that cannot be read has an `error`."""
    return listed(table.folder.battles())


def listed(battles: Listing) -> list[ListedBattle]:
    return [
        {"id": key, "error": str(found)}
        if isinstance(found, Refusal)
        else cast(ListedBattle, {"id": key, **vars(found)})
        for key, found in battles.items()
    ]


@router.post("/battles", status_code=201, openapi_extra=_A_BATTLE)
def start_battle(table: TheTable, body: Body) -> Response:
    """Start a battle."""
    asked = read(NewBattle, body)
    is_name = isinstance(asked.scenario, str)
    scenario = (
        table.shelf.scenario(asked.scenario)
        if is_name
        else scenario_from_draft(asked.scenario, table.shelf.folders)
    )
    scenario = scenario.but(pace=scenario.pace or table.pace())
    with closing(Referee.start(scenario, asked.seed, table.folder)) as referee:
        return as_json({"ok": True, "id": referee.id, "view": referee.view()}, 201)


@router.get("/battles/{battle_id}")
async def view_battle(
    table: TheTable,
    battle_id: str,
    audience: Annotated[str, Query(alias="as")] = "gm",
    lines: int = LOG_LINES,
) -> Response:
    """A battle as the `gm` or the `players` see it."""
    snapshot, asked = await table.battles.snapshot(battle_id), read(View, {"as": audience, "lines": lines})
    return await run_in_threadpool(lambda: as_json(reply(snapshot.view(asked.audience, asked.lines))))


@router.post("/battles/{battle_id}/commands", openapi_extra=_A_COMMAND)
async def send_command(table: TheTable, battle_id: str, request: Request) -> Response:
    """Carry out a command. It is on the disk when the reply comes."""
    job = partial(script_command, table, decode(await request.body()))
    return await table.battles.run(battle_id, lambda battle: as_json(job(battle)))

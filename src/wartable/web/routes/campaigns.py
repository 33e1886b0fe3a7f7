"""Campaigns: their pages, what goes from them to a battle and back, and their files."""

from contextlib import closing, suppress
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Base64Bytes, Field
from starlette.concurrency import run_in_threadpool

from wartable.campaign import bundles
from wartable.campaign.bringing import BringRequest, brought, changed_keys
from wartable.campaign.carry_over import CarryOver
from wartable.campaign.chronicle import campaign_chronicle
from wartable.campaign.editing import Edit
from wartable.campaign.model import MAX_CAST, Campaign, SavedParty
from wartable.campaign.pace import PaceView, pace_of
from wartable.campaign.store import PRESENT, campaign_in
from wartable.campaign.views import (
    Brought,
    CampaignBackup,
    CampaignBattle,
    CampaignList,
    CampaignView,
    CarryOverView,
    Newcomers,
)
from wartable.chronicle import History, chronicle
from wartable.copies import import_battle
from wartable.core.carry_over import LineChange, gm_lines
from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.core.system import Audience, Json
from wartable.core.timeline import Timeline
from wartable.core.words import count
from wartable.files.draft import scenario_from_draft
from wartable.record.backups import time_of
from wartable.record.battle_file import BattleFile
from wartable.record.pictures import names_in
from wartable.referee import Referee
from wartable.screens.replies import Body, attachment, read
from wartable.web.disconnects import STOP_ON_DISCONNECT
from wartable.web.reply_types import Accepted
from wartable.web.routes import TheTable
from wartable.web.routes.chronicle import as_reply
from wartable.web.routes.files import store_scenario
from wartable.web.shelf import file_stem
from wartable.web.table import GameTable

router = APIRouter(prefix="/app")


class _Named(Model):
    name: Name


class _BringToDraft(BringRequest):
    draft: dict[str, Any]


class _CarryOverRequest(Model):
    changes: Annotated[tuple[LineChange, ...], Field(max_length=2000)] = ()
    confirm: bool = False


class _Note(Model):
    name: Annotated[str, Field(max_length=1000)]
    data: Base64Bytes


class _Sources(Model):
    roster: Annotated[tuple[dict[str, Any], ...], Field(max_length=MAX_CAST)] = ()
    notes: Annotated[tuple[_Note, ...], Field(max_length=MAX_CAST)] = ()


def _view(table: GameTable, name: str) -> CampaignView:
    undo = next((path.stem for path in table.campaigns.backups(name)[1:]), None)
    return {"id": table.campaigns.id_of(name), "campaign": table.campaigns.read(name), "undo": undo}


@router.get("/party")
def own_party(table: TheTable) -> Json:
    return table.campaigns.present().model_dump(include=set(SavedParty.model_fields), exclude_none=True)


@router.put("/party")
def keep_party(table: TheTable, body: Body) -> Accepted:
    table.campaigns.change(PRESENT, Edit(party=read(SavedParty, body)).apply)
    return {"ok": True}


@router.get("/campaigns")
def every_campaign(table: TheTable) -> CampaignList:
    present, found = table.campaigns.id_of(PRESENT), table.campaigns.readable()
    return {
        "present": present,
        "campaigns": [
            {"id": each, "name": found[each].name if each in found else "A campaign that cannot be read"}
            for each in table.campaigns.ids()
        ],
        "elsewhere": [
            battle for each, campaign in found.items() if each != present for battle in campaign.battles
        ],
    }


@router.post("/campaigns")
def add(table: TheTable, body: Body) -> CampaignView:
    return _view(table, table.campaigns.add(Campaign(name=read(_Named, body).name)))


@router.get("/campaigns/{name}")
def view(table: TheTable, name: str) -> CampaignView:
    return _view(table, name)


@router.post("/uploads/campaigns/{name}")
def edit(table: TheTable, name: str, body: Body) -> CampaignView:
    """It counts as an upload, since it may bring a whole folder of notes."""
    table.campaigns.change(name, read(Edit, body).apply)
    return _view(table, name)


@router.delete("/campaigns/{name}")
def delete(table: TheTable, name: str) -> Accepted:
    table.campaigns.delete(name)
    return {"ok": True}


@router.post("/campaigns/{name}/choose")
def choose(table: TheTable, name: str) -> Accepted:
    """The players' screens go blank, rather than show another group's battle."""
    table.campaigns.choose(name)
    if (shown := table.access.settings.shown) and table.campaigns.owner_of(shown) != table.campaigns.id_of(
        name
    ):
        table.show(None)
    return {"ok": True}


@router.get("/campaigns/{name}/pace")
def pace(table: TheTable, name: str) -> PaceView:
    return pace_of(table.campaigns.battles_of(name))


@router.get("/campaigns/{name}/battles")
def battles(table: TheTable, name: str) -> list[CampaignBattle]:
    own = {path.stem for path in table.campaigns.battles_of(name)}
    return [
        {"id": each, "title": found.title, "progress": found.progress, "updated": found.updated}
        for each, found in table.folder.battles().items()
        if each in own and not isinstance(found, Refusal)
    ]


@router.get("/campaigns/{name}/backups")
def backups(table: TheTable, name: str) -> list[CampaignBackup]:
    listed: list[CampaignBackup] = []
    for path in table.campaigns.backups(name):
        with suppress(Refusal, OSError):
            kept = campaign_in(path.read_bytes(), path.name)
            units, fought = count(len(kept.troops), "unit"), count(len(kept.fought), "battle")
            words = f"{len(kept.cast)} in the cast, {units}, {fought}"
            listed.append({"id": path.stem, "time": time_of(path), "words": words})
    return listed


@router.post("/campaigns/{name}/backups/{backup_id}/restore")
def restore(table: TheTable, name: str, backup_id: str) -> CampaignView:
    table.campaigns.restore(name, backup_id)
    return _view(table, name)


@router.post("/campaigns/{name}/bring")
def bring(table: TheTable, name: str, body: Body) -> Brought:
    asked = read(_BringToDraft, body)
    scenario = scenario_from_draft(asked.draft, table.shelf.folders)
    made, changes = brought(scenario, table.campaigns.read(name), asked)
    draft = changed_keys(asked.draft, scenario, made)
    scenario_from_draft(draft, table.shelf.folders)
    return {"draft": draft, "changes": changes}


@router.post("/battles/{battle_id}/take-back")
async def take_back(table: TheTable, battle_id: str, body: Body) -> CarryOverView:
    timeline = (await table.battles.snapshot(battle_id)).timeline
    return await run_in_threadpool(_taken_back, table, battle_id, timeline, read(_CarryOverRequest, body))


def _taken_back(
    table: GameTable, battle_id: str, timeline: Timeline, asked: _CarryOverRequest
) -> CarryOverView:
    campaign = table.campaigns.read(owner := table.campaigns.owner_of(battle_id))
    proposal = CarryOver.of(battle_id, timeline, campaign).changed(asked.changes)
    if asked.confirm:
        for name in names_in(str(proposal.kept)):  # a battle from elsewhere has them only in its own file
            with suppress(Refusal):
                table.folder.pictures.add(table.folder.picture(name))
        table.campaigns.change(owner, proposal.confirmed)
    return {
        "campaign": {"id": owner, "name": campaign.name},
        "carried": gm_lines(proposal.outcome.carried, proposal.left_out),
        "was_taken": any(each.id == battle_id for each in campaign.fought),
    }


@router.post("/uploads/campaigns/{name}/cast")
def read_cast(table: TheTable, name: str, body: Body) -> Newcomers:
    """Nothing is stored until the GM has looked them over."""
    from wartable.campaign import cast_import  # slow to load
    from wartable.files.foreign import ForeignFile

    given, cast = read(_Sources, body), table.campaigns.read(name).cast
    notes = (ForeignFile(each.name, each.data) for each in given.notes)
    return {"people": cast_import.from_roster(given.roster, cast) + cast_import.from_notes(notes, cast)}


@router.get("/campaigns/{name}/chronicle", dependencies=[STOP_ON_DISCONNECT])
def tell(
    table: TheTable,
    name: str,
    audience: Annotated[Audience, Query(alias="for")],
    save: Literal["md", "html"] | None = None,
) -> Response:
    campaign, paths, stories = table.campaigns.read(name), table.folder.battle_paths(), {}
    for battle_id in (each.id for each in campaign.fought if each.id in paths):
        with suppress(Refusal), closing(BattleFile(paths[battle_id])) as file:
            stories[battle_id] = chronicle(History.of(Referee(file).timeline, file.pictures()), audience)
    return as_reply(campaign_chronicle(campaign, stories, is_for_gm=audience is Audience.GM), save)


@router.get("/campaigns/{name}/export")
def export(table: TheTable, name: str) -> Response:
    stem = file_stem(table.campaigns.read(name).name)
    return attachment(bundles.campaign_bundle(table.campaigns, name), stem + bundles.CAMPAIGN_ENDING)


@router.post("/uploads/bundle")
async def take_in(table: TheTable, request: Request) -> dict[str, str]:
    """Gives the `campaign`'s id, or the `scenario`'s name."""

    def store(data: bytes) -> dict[str, str]:
        if (files := bundles.unpacked(data)).get(bundles.CAMPAIGN):
            return {
                "campaign": bundles.take_in_campaign(
                    table.campaigns, files, partial(import_battle, table.folder)
                )
            }
        text = bundles.with_pictures_stored(table.folder, files, bundles.SCENARIO)
        return {
            "scenario": store_scenario(table.shelf, text, request.query_params.get("name", bundles.SCENARIO))
        }

    return await run_in_threadpool(store, await request.body())

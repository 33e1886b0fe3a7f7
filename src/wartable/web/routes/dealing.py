"""A battle, now: what can be chosen, the deal, and a GM's own packs."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Response

from wartable.campaign.bringing import BringRequest
from wartable.campaign.dealing import as_veteran, deal_for, field_army
from wartable.core.model import Model, Name
from wartable.core.words import find
from wartable.dealing.dealer import MOODS, dealer_for, dealers
from wartable.dealing.inputs import DealRequest
from wartable.dealing.own_pack import pack_text
from wartable.dealing.pack_files import PACKS, choices, pack_paths, place_paths
from wartable.dealing.view_types import DealChoices, DealtPicture
from wartable.files.draft import scenario_from_draft
from wartable.screens import screen_for
from wartable.screens.jobs import Job, JobStatus
from wartable.screens.replies import Body, as_json, read
from wartable.web.reply_types import FilePlace
from wartable.web.routes import TheTable
from wartable.web.routes.forecasts import queue
from wartable.web.shelf import Shelf, file_stem, version_of

router = APIRouter(prefix="/app/deals")


class _DealBody(Model):
    request: DealRequest
    cast: bool = False
    """Whether to bring the campaign's cast and troops."""
    page: Name
    """Tells one open page from another, so that neither drops the other's work."""


class _PictureRequest(Model):
    draft: Any
    dark: bool = False


class _Army(Model):
    army: Name


@router.get("")
def what_can_be_dealt(table: TheTable) -> DealChoices:
    campaign = table.campaigns.present()
    return {
        "packs": choices(pack_paths(table.folder.path)),
        "places": choices(place_paths()),
        "moods": list(MOODS),
        "systems": [
            {
                "name": name,
                "title": screen_for(name).title,
                "blurb": screen_for(name).blurb,
                "lengths": list(dealer.lengths),
                "odds": list(dealer.odds),
            }
            for name, dealer in dealers().items()
        ],
        "has_cast": bool(BringRequest.everyone(campaign).cast or field_army(campaign)),
    }


@router.post("")
def deal(table: TheTable, body: Body) -> Response:
    """A screen asks again until it is `done`."""
    asked, campaign = read(_DealBody, body), table.campaigns.present()
    run = partial(deal_for, campaign, asked.request, table.folder.path, asked.cast)
    if dealer_for(asked.request.system).is_slow:
        return as_json(queue.poll(Job(f"deal {asked.page}", (asked, campaign), run)))
    return as_json(
        JobStatus(figures=next(run(lambda: None)), done=True, is_rough=False, error=None, notice=None)
    )


@router.post("/picture")
def picture(body: Body) -> DealtPicture:
    asked = read(_PictureRequest, body)
    scenario = scenario_from_draft(asked.draft)
    screen = screen_for(scenario.system)
    draw = (screen.dark_cover if asked.dark else None) or screen.cover
    return {"svg": draw(scenario) if draw else ""}


@router.post("/packs/{campaign}")
def save_army_as_pack(table: TheTable, campaign: str, body: Body) -> FilePlace:
    """Its living troops. It never takes the name of a pack that is there, bundled or not."""
    troops = find(read(_Army, body).army, table.campaigns.read(campaign).armies, "army")
    units = [as_veteran(each) for each in troops if each.fate.is_free]
    data, packs = pack_text(troops[0].army, units).encode(), Shelf(table.folder.path / PACKS)
    name = packs.add(
        data, f"my {troops[0].army}" if file_stem(troops[0].army) in pack_paths(None) else troops[0].army
    )
    return {"name": name, "path": str(packs.path(name)), "version": version_of(data)}

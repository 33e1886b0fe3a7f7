"""What the home page and the start page ask for."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictInt

from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.errors import ScenarioError
from wartable.core.model import Model
from wartable.core.system import Json
from wartable.core.words import find
from wartable.files.draft import check_draft, scenario_from_draft
from wartable.files.editing.limits import limits_of
from wartable.foes.game import STOCK_GAMES
from wartable.foes.scenario import ScenarioWithFoes
from wartable.gm_files import reference_in, with_saved_game
from wartable.library import cards
from wartable.record.errors import NotFound
from wartable.screens import screen_for, screens
from wartable.screens.fight_preview import preview_fight
from wartable.screens.replies import Body, as_json, read, svg
from wartable.web.reply_types import DraftFault, ShelfContents
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app")


class _DraftQuery(Model):
    draft: Any
    asked: dict[str, Any] = Field(default_factory=dict)


class _DraftPlace(Model):
    draft: Any
    at: tuple[StrictInt | str, ...]


@router.get("/shelf")
def shelf() -> ShelfContents:
    return {
        "systems": {
            name: {"title": s.title, "blurb": s.blurb, "is_war": SYSTEMS[name].is_war}
            for name, s in screens().items()
        },
        "scenarios": cards(),
    }


@router.get("/scenarios/{name}/cover.svg")
def cover(table: TheTable, name: str, dark: bool = False, version: str = "") -> Response:
    """A browser keeps the picture of a `version` of the scenario, since the shelf takes seconds to draw."""
    scenario = table.shelf.scenario(name)
    screen = screen_for(scenario.system)
    if draw := (screen.dark_cover if dark else None) or screen.cover:
        return svg(draw(scenario), keep=bool(version))
    raise NotFound("That scenario has no picture.")


@router.get("/starters/{system}")
def starter(system: str) -> Json:
    return screen_for(system_named(system).name).starter()


@router.get("/limits/{system}")
def limits(system: str) -> Response:
    """The bounds and choices of a scenario's keys, for its editor."""
    return as_json(limits_of(system_named(system).name))


@router.post("/drafts/check")
def check(table: TheTable, body: Body) -> list[DraftFault]:
    return [
        {"at": fault.location, "message": fault.message}
        for fault in check_draft(body, table.shelf.folders)[1]
    ]


@router.post("/drafts/query/{name}")
def query(table: TheTable, name: str, body: Body) -> Response:
    given = read(_DraftQuery, body)
    scenario = scenario_from_draft(table.paced(given.draft), table.shelf.folders)
    return as_json(find(name, screen_for(scenario.system).draft_queries, "query")(scenario, given.asked))


@router.post("/drafts/fight")
def fight(table: TheTable, body: Body) -> Response:
    """Faults that leave the scenario whole, such as a unit off the map, do not stand in its way."""
    given = read(_DraftPlace, body)
    scenario, faults = check_draft(given.draft, table.shelf.folders)
    if not isinstance(scenario, ScenarioWithFoes):
        raise ScenarioError([fault.message for fault in faults])
    if (found := screen_for(scenario.system).fight_at(scenario, given.at)) is None:
        raise NotFound("There is no fight at that place in the scenario.")
    scenario, reference = with_saved_game(scenario, table.folder), reference_in(table.folder.path)
    return as_json(preview_fight(scenario, reference, *found))


@router.get("/games")
def games(table: TheTable) -> list[str]:
    """The names that `game` may be: the stock games, and then the GM's own files."""
    return [*STOCK_GAMES, *reference_in(table.folder.path).own_games()]

"""What the Moshpit screens need from the server."""

from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from wartable.core.errors import Location
from wartable.core.system import Json
from wartable.foes.fight import Plan
from wartable.foes.keys import FightKeys
from wartable.forecast import Sampling
from wartable.screens import Screen, anything, is_exactly
from wartable.screens.replies import svg
from wartable.systems.moshpit.art.backdrop import backdrop_svg
from wartable.systems.moshpit.figure_types import Figures, Outlook
from wartable.systems.moshpit.rules.fights import plan_of, plan_of_piece, usual_danger
from wartable.systems.moshpit.rules.scenario import Backdrop, Moshpit
from wartable.systems.moshpit.rules.state import State, setup
from wartable.systems.moshpit.rules.view_types import PlayersView

router = APIRouter()


class StockTable(TypedDict):
    """The table of a bundled enemy pack."""

    title: str
    pitch: str
    keys: Json
    """The table and the keys that go with it, as a scenario writes them."""


@router.get("/table/moshpit/backdrops/{backdrop}.svg")
def draw_backdrop(backdrop: Backdrop) -> Response:
    return svg(backdrop_svg(backdrop), keep=True)


@router.get("/app/moshpit/stock")
def stock_tables() -> list[StockTable]:
    from wartable.systems.moshpit import dealing  # so that the app starts without the dealers

    return [{"title": pack.title, "pitch": pack.about, "keys": keys} for pack, keys in dealing.stock_tables()]


def _permits(view: PlayersView, seat: str, command: Json) -> bool:
    return is_exactly(command, "prefer", who=lambda who: bool(who == seat), opener=anything, row=anything)


def _starter() -> Json:
    return {
        "system": "moshpit",
        "title": "A new battle",
        "objective": "Get through to the other side.",
        "openers": [
            {"name": "d6+2 raw recruits", "rounds": "d3+1", "road": 2},
            {"name": "A hulking brute", "rounds": "d4+2", "road": -1},
        ],
        "table": [
            {"name": "d3+1 stragglers", "rounds": "d2"},
            {"name": "d4+1 looters", "rounds": "d3", "alias": "Breaking glass"},
            {"name": "2d4 levies", "rounds": "d3+1", "alias": "A ragged cheer"},
            {"name": "A volley falls on friend and foe", "event": True},
            {"name": "d4+2 regulars", "rounds": "d4+1", "alias": "Marching feet"},
            {"name": "d4+1 veterans", "rounds": "d4+2", "alias": "A tattered banner"},
            {"name": "d3+1 riders", "rounds": "d4+2", "alias": "Hoofbeats"},
            {"name": "Their champion", "rounds": "d6+2", "unique": True, "alias": "A shouted challenge"},
            {
                "name": "Their commander and d3+1 guards",
                "rounds": "d6+3",
                "unique": True,
                "alias": "Trumpets",
            },
        ],
    }


def _forecast(state: State, asked: Json) -> Figures | Outlook | None:
    from wartable.systems.moshpit.forecast import outlook  # so that the app starts without NumPy

    return outlook(state, Sampling())


def _draft_forecast(scenario: Moshpit, asked: Json) -> Figures:
    from wartable.systems.moshpit.forecast import from_the_openers

    return from_the_openers(setup(scenario), Sampling())


def _fight_at(scenario: Moshpit, at: Location) -> tuple[FightKeys, Plan] | None:
    match at:
        case ["openers", int(index)] if 0 <= index < len(scenario.openers):
            opener = scenario.openers[index]
            return opener, plan_of(opener, opener.name)
        case ["table", int(index)] if 0 <= index < len(scenario.table):
            row = scenario.table[index]
            return row, plan_of(row, row.name, usual_danger(index, len(scenario.table)))
        case ["final_fight" | "last_encounter" as key] if piece := getattr(scenario, key):
            return piece, plan_of_piece(piece)
    return None


SCREEN = Screen[State](
    title="Moshpit",
    blurb="The party cuts through a battle that it does not command. Slow fights bring worse ones.",
    played_as="As a Moshpit",
    starter=_starter,
    cover=lambda scenario: backdrop_svg(scenario.backdrop),
    permits=_permits,
    leaving=lambda seat: {"do": "prefer", "who": seat},
    queries={"forecast": _forecast},
    draft_queries={"forecast": _draft_forecast},
    fight_at=_fight_at,
    routers=(router,),
)

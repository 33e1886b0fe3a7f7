"""What the GM's screens ask of the forecast. They ask again and again, and get the latest each time."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.core.system import Json
from wartable.referee import Referee
from wartable.screens.replies import Body, as_json, read
from wartable.systems.flashpoints.rules.events.turn import TurnBegan
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.war.rules import state as war
from wartable.web.forecasting.dispatch import Dispatch
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app")
_dispatch = Dispatch()


class _Draft(Model):
    draft: Any
    page: Name
    """Tells one open page from another, so that neither drops the other's work."""
    target: Annotated[float, Field(gt=0, lt=1)] | None = None
    """With it, the tuner's proposals in place of the forecast."""
    brief: bool = False


@router.post("/drafts/forecast")
async def before_the_game(body: Body) -> Response:
    asked = read(_Draft, body)
    if asked.brief:
        return as_json(_dispatch.answer(f"brief/{asked.page}", asked, "in_brief", asked.draft))
    if asked.target is None:
        return as_json(_dispatch.answer(f"draft/{asked.page}", asked, "before_the_game", asked.draft))
    return as_json(_dispatch.answer(f"tuning/{asked.page}", asked, "tuning", asked.draft, asked.target))


@router.post("/battles/{battle_id}/forecast")
async def during_the_game(table: TheTable, battle_id: str) -> Json:
    referee = table.rooms.now(battle_id).referee
    if not isinstance(state := referee.state, State):
        raise Refusal("Only a Flashpoints battle is forecast in this way.")
    past = (battle_id, referee.scenario, _events_before_this_turn(referee))
    history = _dispatch.answer(f"history/{battle_id}", past, "history", *past)
    present = _dispatch.answer(f"present/{battle_id}", _gist(state), "present", state)
    return {"present": present, "history": history, "done": present["done"] and history["done"]}


@router.post("/drafts/war-forecast")
async def before_the_war(table: TheTable, body: Body) -> Response:
    asked, folders = read(_Draft, body), table.shelf.folders
    return as_json(_dispatch.answer(f"draft/{asked.page}", asked, "before_the_war", asked.draft, folders))


@router.post("/battles/{battle_id}/war-forecast")
async def during_the_war(table: TheTable, battle_id: str) -> Json:
    if not isinstance(state := table.rooms.now(battle_id).referee.nest.levels[0].state, war.State):
        raise Refusal("This battle is not part of a war.")
    return _dispatch.answer(f"war/{battle_id}", state, "rest_of_the_war", state)


def _events_before_this_turn(referee: Referee) -> list[Any]:
    events = referee.timeline.own_events()
    while events and type(events[-1]) is not TurnBegan:
        events.pop()
    return events


def _gist(state: State) -> object:
    """All that bears on the odds. A PC's move or a round of a scene does not, so the work goes on."""
    now, stage = state.now, state.phase if state.phase in (Phase.UNIT_MOVEMENT, Phase.AFTERMATH) else None
    combats = [
        (each.units, each.kind, each.result, each.helping, bool(each.scene)) for each in now.combats.values()
    ]
    turn = (state.turn, stage, now.moved, now.targets, now.bonuses, now.may_retreat, now.claims, combats)
    return state.units, state.field, state.rules, state.victory, state.broken, state.winners, turn

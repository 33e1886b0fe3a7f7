"""The systems' slow forecasts. A screen asks again and again, and gets the latest figures each time."""

from collections.abc import Callable

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from wartable.screens import screens
from wartable.screens.jobs import DraftForecastRequest, ForecastJobs
from wartable.screens.replies import Body, as_json, read
from wartable.web.forecasting.job_queue import JobQueue
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app")
_JOBS = {name: load for screen in screens().values() for name, load in screen.jobs.items()}
queue = JobQueue(lambda: [warm_up for load in _JOBS.values() if (warm_up := load().warm_up)])


def _add_routes(name: str, jobs: Callable[[], ForecastJobs]) -> None:
    @router.post(f"/drafts/{name}")
    def of_a_draft(table: TheTable, body: Body) -> Response:
        asked = read(DraftForecastRequest, body)
        job = jobs().for_draft(asked.but(draft=table.paced(asked.draft)), table.shelf.folders)
        return as_json(queue.poll(job))

    @router.post(f"/battles/{{battle_id}}/{name}")
    async def of_a_battle(table: TheTable, battle_id: str) -> Response:
        timeline = (await table.battles.snapshot(battle_id)).timeline
        return await run_in_threadpool(lambda: as_json(jobs().for_battle(queue.poll, battle_id, timeline)))


for _name, _load in _JOBS.items():
    _add_routes(_name, _load)

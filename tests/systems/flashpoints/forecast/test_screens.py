"""The forecast in the app."""

import os
import re
import sys
import time
from functools import partial

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks import line_up
from tests.browser import LAPTOP, App, press, press_first
from tests.support import scenario_from
from tests.systems.flashpoints.forecast.battles import battle, unit
from wartable.files.draft import draft_of
from wartable.forecast import RUNS
from wartable.screens.jobs import DraftForecastRequest, Job
from wartable.systems.flashpoints.forecast import kernel_cache
from wartable.systems.flashpoints.forecast.engine import COMPILING, fastest
from wartable.systems.flashpoints.forecast.jobs import JOBS, before_the_game, tuning
from wartable.web.forecasting import job_queue

CLASH = battle(
    ["........"] * 5,
    [unit("Pikes", "B1", 8), unit("Levy", "B5", 6)],
    [unit("Ogres", "E1", 8, orders="hold"), unit("Imps", "E5", 8, orders="hold")],
    party=[{"name": "Ash", "at": "C3"}],
)


@pytest.fixture(autouse=True, scope="module")
def _compiled_beforehand():
    """So that each app finds the kernel in the cache."""
    fastest()


def settled(app, path, body=None):
    for _ in range(600):
        if (answer := app.http.post(path, json=body).json())["done"]:
            return answer
        time.sleep(0.1)
    raise AssertionError(answer)


def test_swings_appear_during_a_battle_for_the_gm_alone(serve, screens):
    app = serve()
    battle_id = app.new_battle(CLASH)
    page = screens.gm(app, f"/battle?id={battle_id}")
    tv = screens.tv(app)
    expect(page.get_by_role("region", name="Forecast")).to_contain_text(
        re.compile(r"\d+%.*that Blue will win")
    )
    page.locator('[data-unit="Levy"] img').click()
    press(page, "Orders: advance")
    page.get_by_role("combobox", name="Order").select_option("hunt")
    page.get_by_role("combobox", name="Unit").select_option("Imps")
    press(page, "Save")
    expect(page.get_by_role("button", name="Orders: hunt Imps")).to_be_visible()

    press(page, "Skip ahead")
    expect(page.locator(".combat .swing")).to_have_count(2)
    expect(page.locator(".swing.most")).to_contain_text(
        re.compile(r"\d+% if they succeed, \d+% if they fail")
    )
    press_first(page, "Matters most")
    expect(page.locator(".combat.chosen .swing.most")).to_be_visible()
    expect(tv.locator(".clash")).to_have_count(2)
    assert not re.search("swing|chance|hunt", "".join(tv.received))

    turns = app.do(battle_id, "play_out")["turn"]
    expect(page.locator(".chances circle")).to_have_count(turns + 1)


def test_the_forecast_goes_on_after_a_request_that_failed(serve, screens):
    app = serve()
    page = screens.device(LAPTOP)
    page.route("**/forecast", lambda route: route.abort(), times=1)
    page.route("**/forecast", lambda route: route.fulfill(status=500), times=1)
    page.goto(f"{app.url}/battle?id={app.new_battle(CLASH)}")
    expect(page.get_by_role("region", name="Forecast")).to_contain_text(
        re.compile(r"\d+%.*that Blue will win")
    )


def test_a_draft_is_forecast_watched_and_tuned(serve, screens):
    app = serve()
    page = screens.gm(app)
    page.evaluate("draft => import('/static/pages/prepare.js').then((it) => it.prepare(draft))", CLASH)
    press_first(page, "Forecast")
    expect(page.get_by_text("The sweet spot")).to_be_visible()
    expect(page.locator(".heat").first).to_be_visible()
    press_first(page, "Watch a typical one")
    page.get_by_role("slider").press("End")
    expect(page.locator(".board-caption")).to_contain_text("Red won")
    page.get_by_label("The chance to aim for").fill("80")
    press(page, "Find changes")
    press_first(page, "Apply")
    expect(page.locator(".shares .figure").first).to_have_text(re.compile(r"(7[6-9]|8[0-4])%"))


def test_new_work_overtakes_long_work_and_drops_stale_work_and_the_worker_goes_with_the_app(serve):
    app = serve(kind=App)
    vast = {"draft": draft_of(scenario_from(line_up.scenario(240))), "page": "one", "target": 0.99}
    assert not app.http.post("/app/drafts/forecast", json=vast).json()["done"]
    assert settled(app, "/app/drafts/forecast", {"draft": CLASH, "page": "two"})["figures"]["wins"]
    assert not app.http.post("/app/drafts/forecast", json=vast).json()["figures"]
    answer = settled(app, "/app/drafts/forecast", {**vast, "draft": CLASH, "target": 0.5})
    assert {change["unit"] for change in answer["figures"]["proposals"][0]["changes"]} <= {
        "Pikes",
        "Levy",
        "Ogres",
        "Imps",
    }
    (worker,) = psutil.Process(app.process.pid).children()
    assert worker.cpu_percent(0.3) < 20

    worker.kill()
    worker.wait()
    assert (
        "two or more sides"
        in settled(app, "/app/drafts/forecast", {"draft": {**CLASH, "sides": []}, "page": "one"})["error"]
    )
    (worker,) = psutil.Process(app.process.pid).children()
    app.restart()
    psutil.wait_procs([worker], timeout=2)
    assert not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE


def never_warm(notify):
    notify("Not yet.")
    time.sleep(60)


def test_rough_figures_come_while_the_worker_warms_up_and_other_work_waits(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(pytestconfig.rootpath), *sys.path]))
    jobs, others = job_queue.JobQueue(lambda: [never_warm]), psutil.Process().children()
    waiting = Job("tuning", 1, partial(tuning, CLASH, 0.5))
    job = JOBS.for_draft(DraftForecastRequest(draft=CLASH, page="one"), [])
    jobs.poll(waiting)
    while not (answer := jobs.poll(job))["figures"] and not answer["done"]:
        time.sleep(0.05)
    (worker,) = set(psutil.Process().children()) - set(others)
    try:
        assert (answer["is_rough"], answer["done"], answer["notice"]) == (True, False, "Not yet.")
        assert set(answer["figures"]["wins"]) == {"Blue", "Red"}
        assert not jobs.poll(waiting)["figures"]
    finally:
        worker.kill()


def test_a_pause_holds_the_work_back(monkeypatch):
    monkeypatch.setattr(job_queue, "PAUSE_SECONDS", 3600.0)
    jobs, others = job_queue.JobQueue(), psutil.Process().children()
    first, second = (Job("topic", key, partial(before_the_game, CLASH)) for key in (1, 2))
    while not jobs.poll(first)["figures"]:
        time.sleep(0.05)
    (worker,) = set(psutil.Process().children()) - set(others)
    try:
        jobs.pause()
        jobs.poll(second)
        assert any(worker.cpu_percent(0.3) < 2 for _ in range(30))
        assert (jobs.poll(second)["figures"], jobs.poll(second)["done"]) == (None, False)
    finally:
        worker.kill()


def test_work_that_nobody_asks_after_is_dropped(monkeypatch):
    monkeypatch.setattr(job_queue, "UNPOLLED_SECONDS", 0.5)
    jobs, others = job_queue.JobQueue(), psutil.Process().children()
    vast = draft_of(scenario_from(line_up.scenario(2400)))
    while not jobs.poll(Job("topic", 1, partial(before_the_game, CLASH)))["figures"]:
        time.sleep(0.05)
    (worker,) = set(psutil.Process().children()) - set(others)
    try:
        jobs.poll(Job("topic", 2, partial(before_the_game, vast)))
        assert any(worker.cpu_percent(1) < 2 for _ in range(30))
    finally:
        worker.kill()


def test_work_whose_worker_stops_is_tried_once_more():
    jobs, seen, killed = job_queue.JobQueue(), set(psutil.Process().children()), 0
    vast = draft_of(scenario_from(line_up.scenario(240)))
    while not (answer := jobs.poll(Job("topic", 1, partial(tuning, vast, 0.99))))["done"]:
        for worker in set(psutil.Process().children()) - seen:
            seen.add(worker)
            worker.kill()
            killed += 1
        time.sleep(0.02)
    assert (killed, answer["error"]) == (2, job_queue.STOPPED)


@pytest.mark.soak
def test_a_first_start_compiles_at_once_and_shows_rough_figures_meanwhile(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty cache"))
    app = serve(kind=App)
    while not psutil.Process(app.process.pid).children():
        time.sleep(0.05)
    in_play = f"/app/battles/{app.new_battle(CLASH)}/forecast"
    asks = [
        lambda: app.http.post(in_play).json()["present"],
        lambda: app.http.post("/app/drafts/forecast", json={"draft": CLASH, "page": "one"}).json(),
        lambda: app.http.post(
            "/app/drafts/forecast", json={"draft": CLASH, "page": "one", "brief": True}
        ).json(),
    ]
    for ask in asks:
        while not (answer := ask())["figures"] and not answer["done"]:
            time.sleep(0.05)
        assert (answer["is_rough"], answer["done"], answer["notice"]) == (True, False, COMPILING)
    final = settled(app, "/app/drafts/forecast", {"draft": CLASH, "page": "one"})
    assert (final["is_rough"], final["notice"], final["figures"]["runs"]) == (False, None, RUNS)
    assert not kernel_cache.is_empty()


def test_players_may_not_ask_for_a_forecast(serve):
    app = serve("--lan")
    battle_id = app.new_battle(CLASH)
    del app.http.headers["Authorization"]
    for path in (f"/app/battles/{battle_id}/forecast", "/app/drafts/forecast"):
        assert app.http.post(path, json={"draft": CLASH, "page": "one"}).status_code in (401, 403)

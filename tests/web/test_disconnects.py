"""Slow work stops when its request's connection closes."""

import asyncio
import json
import threading

import pytest
from fastapi import FastAPI

from wartable.core.play import check_cancelled
from wartable.screens.replies import Body
from wartable.web.battle_threads import Cancelled
from wartable.web.disconnects import STOP_ON_DISCONNECT


def test_work_on_a_thread_goes_on_until_its_sender_leaves():
    app, began, seen = FastAPI(), threading.Event(), []

    @app.post("/", dependencies=[STOP_ON_DISCONNECT])
    def work(body: Body) -> None:
        check_cancelled()
        seen.append(body)
        began.set()
        for _ in range(1000):
            threading.Event().wait(0.01)
            check_cancelled()

    parts = [json.dumps({"runs": 5}).encode()]

    async def receive():
        if parts:
            return {"type": "http.request", "body": parts.pop()}
        await asyncio.to_thread(began.wait, 10)
        return {"type": "http.disconnect"}

    async def send(message):
        pass

    scope = {"type": "http", "method": "POST", "path": "/", "headers": [], "query_string": b""}
    with pytest.raises(Cancelled):
        asyncio.run(app(scope, receive, send))
    assert seen == [{"runs": 5}]

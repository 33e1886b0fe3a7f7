import asyncio
from threading import Event

import pytest

from wartable.web.access import Caller
from wartable.web.player_jobs import MAX_WAITING, PlayerJobs, TooMany

GM, PHONE, OTHER = Caller(True, None), Caller(False, "phone"), Caller(False, "other")


def test_a_busy_phone_has_one_thread_and_holds_up_neither_the_gm_nor_for_long_another_phone():
    turns, begun, go = PlayerJobs(), [], Event()

    def slow():
        begun.append(1)
        return go.wait(10)

    async def play():
        jobs = [asyncio.create_task(turns.take(each, slow)) for each in [PHONE] * MAX_WAITING + [OTHER]]
        assert await turns.take(GM, lambda: "drawn") == "drawn"
        with pytest.raises(TooMany):
            await turns.take(PHONE, slow)
        assert len(begun) <= 1
        go.set()
        assert all(await asyncio.gather(*jobs))
        with pytest.raises(ZeroDivisionError):
            await turns.take(PHONE, lambda: 1 / 0)
        assert await turns.take(PHONE, slow)

    asyncio.run(play())

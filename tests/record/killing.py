"""Killing `wartable play` in the middle of a stream of commands."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass

from tests.record.duel import query
from wartable import resume, start
from wartable.record.data_folder import DataFolder

BATCH = 40


@dataclass
class Tally:
    acknowledged: int = 0
    mid_write: int = 0
    """The kills that left a journal behind."""


def survive_kills(data, kills, rng):
    """Fails unless all that was acknowledged is there after each kill, in order, and every file is sound."""
    start("first-battle", data=data).close()
    path, stored, tally = DataFolder(data).newest(), 0, Tally()
    for _ in range(kills):
        acknowledged = _play_until_killed(data, stored, rng)
        tally.acknowledged += acknowledged
        tally.mid_write += path.with_name(f"{path.name}-journal").exists()
        with resume(data=data) as battle:
            log = battle.do({"do": "view", "lines": 10**6})["log"]
        assert stored + acknowledged <= len(log) <= stored + acknowledged + 1
        assert all(line["text"].endswith(f"order {n}.") for n, line in enumerate(log))
        assert all(query(file, "PRAGMA integrity_check") == "ok" for file in data.rglob("*.wartable"))
        stored = len(log)
    return tally


def _play_until_killed(data, first, rng):
    call = [sys.executable, "-m", "wartable", "play", "--resume", "--data", data]
    orders = (
        {"do": "modify", "who": "Militia", "by": 1, "reason": f"order {first + n}"} for n in range(BATCH)
    )
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write("".join(json.dumps(order) + "\n" for order in orders))
        process.stdin.flush()
        replies = [process.stdout.readline() for _ in range(rng.choice([1, rng.randint(1, BATCH // 2)]))]
        time.sleep(rng.random() / 100)
        process.kill()
        replies += process.stdout.readlines()
    assert all(reply.startswith('{"ok": true') for reply in replies if reply.endswith("\n"))
    return sum(reply.startswith('{"ok": true') for reply in replies)

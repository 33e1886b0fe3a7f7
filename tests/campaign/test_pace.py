"""The table's own pace."""

import sqlite3
from contextlib import closing

from tests.campaign.battles import FIELD, PIT
from tests.support import ScriptedBattle, cli, mentions
from wartable.forecast import Sampling, report


def played(gm, rounds, waits, began):
    """A finished Moshpit whose fights all take so many rounds. `waits` are the minutes before its steps."""
    table = ScriptedBattle(PIT | {"minutes": 60, "extra_encounters": 3}, folder=gm.folder)
    table.open(opener="Guards")
    while table.end_encounter(rounds=rounds)["phase"] == "between":
        table.roll()
    table.referee.close()
    with closing(sqlite3.connect(table.referee.file.path)) as db, db:
        for step in range(1, table.referee.timeline.position + 1):
            began += 60 * (waits[step - 2] if 1 < step <= len(waits) + 1 else 0)
            db.execute("UPDATE steps SET time = ? WHERE id = ?", (began, step))


def test_forecasts_go_by_the_record_once_there_is_enough_of_it(gm):
    def pace():
        return gm.call("GET", "/app/campaigns/present/pace")

    played(gm, 1, [1, 1, 1], began=0)  # a trial run
    played(gm, 6, [30, 7 * 24 * 60, 60], began=10**6)  # two sittings
    assert (pace()["battles"], pace()["factor"]) == (1, None)
    played(gm, 5, [45, 45], began=10**7)
    assert (pace()["rounds"], pace()["factors"], pace()["minutes"]) == (
        "d2+4",
        {"moshpit": 1.5},
        {"moshpit": 90},
    )

    forecast = gm.call("POST", f"/app/battles/{gm.play(PIT)}/query/forecast", {})
    assert forecast["default_rounds"] == "d2+4"
    assert any(mentions(each["text"], "d2+4", "your table") for each in forecast["warnings"])
    plain = gm.call("POST", "/app/files", {"draft": PIT})["path"]
    assert "d4+1" in cli("forecast", plain).stdout

    gm.call("POST", "/app/campaigns", {"name": "Tuesdays"})
    assert pace()["battles"] == 0


def test_the_share_of_scenes_won_is_measured_and_used():
    wolves = {"name": "Wolves", "at": "B1", "power": 8, "speed": 2}
    sides = [FIELD["sides"][0], {"name": "Horde", "units": [wolves]}]
    field = FIELD | {"sides": sides, "party": [{"name": "Ash", "at": "A1"}], "pace": {"scenes_won": 0.42}}
    table, combat = ScriptedBattle(field), ["Pikes", "Wolves"]
    effect = report(table.referee.scenario, Sampling(runs=20, party=True)).figures["party"]
    assert effect["usual"]["skill"] == 0.42
    assert mentions(effect["text"], "42%", "your table")

    table.next(until="scenes")
    table.join(who="Ash", combat=combat)
    table.count_round(combat=combat, round=3)
    table.scene(combat=combat, result="failure")
    timeline = table.referee.timeline
    events = timeline.start.through(event for step in timeline.steps for event in step.events)
    measures = (table.referee.system.links.measure(before.inner.state, event) for before, event, _ in events)
    assert list(filter(None, measures)) == [(False, 4)]

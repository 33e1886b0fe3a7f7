"""The table's own pace, as its finished battles tell it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path
from statistics import fmean, median, pstdev

from typing_extensions import TypedDict

from wartable.core.catalog import system_named
from wartable.core.errors import Refusal
from wartable.core.nest import EventReader, Level, Nest
from wartable.core.pace import LENGTHS, Measure, Pace
from wartable.record.battle_file import BattleFile

BREAK_MINUTES = 75
"""A longer wait between two steps is a break between sittings. A whole fight can pass with no step."""
LEAST_MINUTES = 15
"""A battle that took less was a trial run."""
LATEST_BATTLES = 12
LOOKED_AT = 60
ENOUGH_FIGHTS = 8
ENOUGH_BATTLES = 2


class PaceView(TypedDict):
    battles: int
    """How many it goes by."""
    scenes: int
    scenes_won: float | None
    """Null until there are enough, as the next two are."""
    rounds: str | None
    fight_minutes: int | None
    """The minutes of play for each fight, with all that lies between them."""
    fights: int
    """Those whose rounds were counted."""
    factor: float | None
    """What a battle's written minutes are multiplied by."""
    factors: dict[str, float]
    """The same, for each system that has enough battles of its own."""
    minutes: dict[str, int]
    """For the same systems: how long a battle with no written minutes takes."""


@dataclass(frozen=True, slots=True)
class _Played:
    began: float
    """A copy of a battle shares it."""
    system: str
    written: int | None
    minutes: float
    measures: tuple[Measure, ...]


def pace_of(battles: Sequence[Path]) -> PaceView:
    """`battles` are a campaign's, the last played first."""
    found = filter(None, (_played(path, path.lstat().st_mtime_ns) for path in battles[:LOOKED_AT]))
    played = list({each.began: each for each in islice(found, LATEST_BATTLES)}.values())
    measures = [measure for each in played for measure in each.measures]
    scenes = [each.won for each in measures if each.won is not None]
    rounds = [each.rounds for each in measures if each.rounds]
    of_fights = sum(each.minutes for each in played if each.measures)
    systems = {each.system: [one for one in played if one.system == each.system] for each in played}
    return {
        "battles": len(played),
        "scenes": len(scenes),
        "scenes_won": round(fmean(scenes), 2) if len(scenes) >= ENOUGH_FIGHTS else None,
        "fights": len(rounds),
        "rounds": _dice_for(rounds) if len(rounds) >= ENOUGH_FIGHTS else None,
        "fight_minutes": round(of_fights / len(measures)) if len(measures) >= ENOUGH_FIGHTS else None,
        "factor": _factor(played),
        "factors": {system: factor for system, own in systems.items() if (factor := _factor(own))},
        "minutes": {
            system: round(median(each.minutes for each in own))
            for system, own in systems.items()
            if len(own) >= ENOUGH_BATTLES
        },
    }


def for_forecasts(view: PaceView) -> Pace | None:
    is_known = view["scenes_won"] is not None or view["rounds"]
    return Pace(scenes_won=view["scenes_won"], rounds=view["rounds"]) if is_known else None


def _factor(played: Sequence[_Played]) -> float | None:
    ratios = [each.minutes / each.written for each in played if each.written]
    return round(median(ratios), 2) if len(ratios) >= ENOUGH_BATTLES else None


def _dice_for(rounds: Sequence[int]) -> str:
    """The nearest in its mean above all, and then in its spread."""
    mean, spread = fmean(rounds), pstdev(rounds)

    def distance(dice: str) -> float:
        sides, added = LENGTHS[dice]
        return 3 * abs((sides + 1) / 2 + added - mean) + abs(pstdev(range(sides)) - spread)

    return min(LENGTHS, key=distance)


@lru_cache(maxsize=4 * LOOKED_AT)
def _played(path: Path, version: int) -> _Played | None:
    """None for one that is unfinished, unreadable or a trial run."""
    try:
        with closing(BattleFile(path)) as file:
            if not file.summary().is_over:
                return None
            contents = file.read()
            times = file.times()[: contents.position]
            waits = ((later - earlier) / 60 for earlier, later in pairwise(times))
            if (minutes := sum(wait for wait in waits if 0 < wait <= BREAK_MINUTES)) < LEAST_MINUTES:
                return None
            scenario = system_named(contents.scenario["system"]).scenario.model_validate(contents.scenario)
            reader, steps = EventReader(scenario.system), islice(contents.steps, contents.position)
            events = (reader.read(*event) for step in steps for event in step.events)
            measures, nest = [], Nest((Level.of(scenario),))
            for before, event, nest in nest.through(events):  # noqa: B007, B020 - the last is wanted
                measures.append(before.inner.system.links.measure(before.inner.state, event))
    except (Refusal, ValueError, LookupError):
        return None
    whole = nest.inner.scenario  # a battle that went on as a war is one
    return _Played(times[0], whole.system, whole.minutes, minutes, tuple(filter(None, measures)))

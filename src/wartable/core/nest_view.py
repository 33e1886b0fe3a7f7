"""What the views say of nesting: the battles around this one, and the ways in and out."""

from dataclasses import asdict

from wartable.core.links import Part
from wartable.core.nest import Level, Nest
from wartable.core.nest_commands import parts_of, ways_for
from wartable.core.outcome import Result
from wartable.core.system import Json, Pending


def outer_battles(nest: Nest) -> list[Json]:
    """The battles around the one that is being played, from the outermost. Players may see all of this."""
    return [
        {"system": level.scenario.system, "title": level.scenario.title, "progress": level.progress}
        for level in nest.outer
    ]


def for_the_gm(nest: Nest) -> Json:
    """What the GM's view says of nesting."""
    level = nest.inner
    result = level.system.links.outcome(level.state).result
    pending = level.system.pending(level.state)
    if nest.outer and level.is_over:
        around, result = nest.outer[-1], nest.counted(result)
        back = "On with the war" if around.is_war else f"Back to {around.scenario.title}"
        text = f"{pending.text} It counts as a {result}. {around.system.links.part_results.get(result, '')}"
        pending = Pending(text.strip(), back, {"do": "come_back"})
    return {
        "pending": asdict(pending),
        "result": result.value if level.is_over or result is not Result.DRAW else None,
        "playable": [_playable(level, part) for part in parts_of(nest).values()],
    }


def _playable(level: Level, part: Part) -> Json:
    ways = [{"as": way.system, "title": way.prepared and way.prepared.title} for way in ways_for(level, part)]
    advantage = {"advantage": part.inheritance.advantage, "why": part.why}
    return {"what": part.name, "title": part.title, "ways": ways, **advantage}

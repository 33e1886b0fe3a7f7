"""What the views say of nesting: the battles around this one, and the ways in and out."""

from typing import cast

from wartable.core.links import Part
from wartable.core.nest import Level, Nest
from wartable.core.nest_commands import ComeBack, parts_of, ways_for
from wartable.core.outcome import Result
from wartable.core.play import Request
from wartable.core.system import Pending
from wartable.core.view_types import CommandJson, NextSteps, OuterBattle, Playable


def outer_battles(nest: Nest) -> list[OuterBattle]:
    """The battles around the one that is being played, from the outermost. Players may see all of this."""
    return [
        {"system": level.scenario.system, "title": level.scenario.title, "progress": level.progress}
        for level in nest.outer
    ]


def for_the_gm(nest: Nest) -> NextSteps:
    """What the GM can do next, which depends on the battles around this one."""
    level = nest.inner
    links = level.system.links
    result = links.result(level.state) if links.result else links.outcome(level.state).result
    pending = level.system.pending(level.state)
    if nest.outer and level.is_over:
        around, result = nest.outer[-1], nest.counted(result)
        back = "On with the war" if around.is_war else f"Back to {around.scenario.title}"
        text = f"{pending.text} It counts as a {result}. {around.system.links.part_results.get(result, '')}"
        pending = Pending(text.strip(), back, ComeBack())
    command = _as_json(pending.command) if pending.command else None
    return {
        "pending": {"text": pending.text, "button": pending.button, "command": command},
        "result": result if level.is_over or result is not Result.DRAW else None,
        "playable": [_playable(level, part) for part in parts_of(nest).values()],
    }


def _as_json(command: Request) -> CommandJson:
    return cast(CommandJson, {"do": command.verb, **command.model_dump(mode="json", exclude_unset=True)})


def _playable(level: Level, part: Part) -> Playable:
    return {
        "what": part.name,
        "title": part.title,
        "ways": [
            {"as": way.system, "title": way.prepared.title if way.prepared else None}
            for way in ways_for(level, part)
        ],
        "advantage": part.inheritance.advantage,
        "why": part.why,
    }

"""A new battle from another's file: one that was exported, or a "what if" cut from a stored one."""

from contextlib import closing

from wartable.core.scenario import all_faults
from wartable.core.system import Audience
from wartable.record.battle_file import BattleFile
from wartable.record.data_folder import DataFolder
from wartable.record.errors import damaged
from wartable.referee import Referee, no_such_step
from wartable.set_aside import REPLAY_ERRORS

_WHAT_IF = " (what if)"


def import_battle(folder: DataFolder, data: bytes) -> str:
    """Store an exported battle, once its whole history has been replayed and viewed. Returns its new id."""
    return folder.take_in(data, _try_out)


def what_if(folder: DataFolder, battle_id: str, step: int) -> str:
    """Store a new battle that is a stored one up to a step of its log. Returns the new id."""

    def cut(file: BattleFile) -> None:
        timeline = Referee(file).timeline.at(step)
        title = f"{file.summary().title.removesuffix(_WHAT_IF)[:180]}{_WHAT_IF}"
        file.cut(step, title, timeline.nest.progress, timeline.nest.is_over)

    with closing(BattleFile(folder.battle(battle_id))) as original:
        steps, data = original.read().length, original.as_bytes()
    if not 0 <= step <= steps:
        raise no_such_step(step, steps)
    return folder.take_in(data, cut)


def _try_out(file: BattleFile) -> None:
    referee = Referee(file)
    try:
        if any(all_faults(referee.timeline.start.inner.scenario)):
            raise damaged(None)
        for position in (referee.timeline.position, len(referee.timeline.steps)):
            referee.timeline = referee.timeline.at(position)
            for audience in Audience:
                referee.view(audience)
    except REPLAY_ERRORS as error:
        raise damaged(None) from error

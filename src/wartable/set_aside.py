"""The lines of play that the GM has left behind, with words to know each by."""

from wartable.core.nest import EventReader
from wartable.core.system import Audience
from wartable.core.timeline import Timeline
from wartable.core.view_types import SetAsideLine
from wartable.core.wording import log_line, progress_of
from wartable.record.battle_file import BattleFile
from wartable.record.errors import RecordError
from wartable.record.lines import SideLine

REPLAY_ERRORS = (ValueError, LookupError, TypeError, AttributeError, AssertionError, ArithmeticError)
"""What the rules can raise when they are fed events that they did not make."""


class SetAside:
    """A line has to be replayed to be described, so each description is kept while its line is listed."""

    def __init__(self, file: BattleFile) -> None:
        self._file = file
        self._words: dict[SideLine, str] = {}

    def view(self, timeline: Timeline) -> list[SetAsideLine]:
        self._words = {
            line: self._words.get(line) or self._describe(line, timeline) for line in self._file.side_lines
        }
        return [
            {"id": line.id, "words": words, "steps": len(line.steps)} for line, words in self._words.items()
        ]

    def _describe(self, line: SideLine, timeline: Timeline) -> str:
        start = end = timeline.nest_at(line.fork)
        reader, last = EventReader(*(level.scenario.system for level in start.levels)), None
        try:
            events = (reader.read(*event) for step in self._file.steps(line.steps) for event in step.events)
            for before, event, end in start.through(events):  # noqa: B007 - the last is wanted
                last = log_line(event, before, Audience.GM) or last
        except (RecordError, *REPLAY_ERRORS):
            return "A line of play that cannot be read."
        span = " to ".join(dict.fromkeys(map(progress_of, (start, end))))
        return f"{span}. It ends: {last}" if last else f"{span}."

"""An event's log line and a battle's progress. An error in either is logged, and play goes on."""

import logging
from collections.abc import Callable
from typing import Any

from wartable.core.nest import Nest
from wartable.core.play import Event, PublicEvent
from wartable.core.system import Audience

UNWORDED = "Something happened here that Wartable could not put into words."


def worded(word: Callable[[Any], str | None], state: Any, otherwise: str | None = None) -> str | None:
    """What `word` says of a state, or `otherwise` if it fails."""
    try:
        return word(state)
    except Exception:
        logging.getLogger(__name__).exception("A line of the log could not be worded.")
        return otherwise


def log_lines(event: Event[Any], before: Any) -> tuple[str | None, str | None]:
    """The GM's line and the players', given the event's subject. Only the GM is told of an error."""
    text = worded(event.line, before, UNWORDED)
    if type(event).public_line is PublicEvent.public_line and text is not UNWORDED:
        return text, text
    return text, worded(event.public_line, before)


def log_line(event: Event[Any], before: Nest, audience: Audience) -> str | None:
    if audience is Audience.PLAYERS:
        return worded(event.public_line, before.subject(event))
    return worded(event.line, before.subject(event), UNWORDED)


def progress_of(nest: Nest) -> str:
    return worded(lambda nest: nest.progress, nest) or ""

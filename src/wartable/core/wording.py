"""An event's log line and a battle's progress. An error in either is logged, and play goes on."""

import logging
from collections.abc import Callable
from typing import Any

from wartable.core.nest import Nest
from wartable.core.play import Event
from wartable.core.system import Audience

UNWORDED = "Something happened here that Wartable could not put into words."


def log_line(event: Event[Any], before: Nest, audience: Audience) -> str | None:
    """What an audience's log says of an event. If that cannot be worked out, only the GM is told so."""
    subject = before.subject(event)
    if audience is Audience.GM:
        return _worded(lambda: event.line(subject), UNWORDED)
    return _worded(lambda: event.public_line(subject), None)


def progress_of(nest: Nest) -> str:
    return _worded(lambda: nest.progress, None) or ""


def _worded(word: Callable[[], str | None], instead: str | None) -> str | None:
    try:
        return word()
    except Exception:
        logging.getLogger(__name__).exception("A line of the log could not be worded.")
        return instead

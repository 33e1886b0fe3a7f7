"""An event's log line and a battle's progress. An error in either is logged, and play goes on."""

import logging
from typing import Any

from wartable.core.nest import Nest
from wartable.core.play import Event
from wartable.core.system import Audience

UNWORDED = "Something happened here that Wartable could not put into words."


def log_line(event: Event[Any], before: Nest, audience: Audience) -> str | None:
    """What an audience's log says of an event. If that cannot be worked out, only the GM is told so."""
    try:
        if audience is Audience.PLAYERS:
            return event.public_line(before.subject(event))
        return event.line(before.subject(event))
    except Exception:
        _log_error()
        return UNWORDED if audience is Audience.GM else None


def progress_of(nest: Nest) -> str:
    try:
        return nest.progress
    except Exception:
        _log_error()
        return ""


def _log_error() -> None:
    logging.getLogger(__name__).exception("A line of the log could not be worded.")

"""Helpers for the commands that bring an encounter or move the clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wartable.core.play import Play
from wartable.dice.notation import fill_in, sizes_in, totals_in
from wartable.systems.moshpit.rules.events import DeadlineMissed, GotThrough
from wartable.systems.moshpit.rules.state import Encounter, Phase, State


def roll_text(play: Play[State], text: str, purpose: str) -> str:
    """The text with its dice rolled (M1)."""
    return fill_in(text, totals_in(text, play.roll(sizes_in(text), purpose)))


def encounter_with(play: Play[State], name: str, **fields: Any) -> Encounter:
    return Encounter(name=name, text=roll_text(play, name, f"numbers/{play.state.begun}"), **fields)


def encounter_of_row(play: Play[State], place: int, clears: int = 1) -> Encounter:
    row = play.state.table.rows[place]
    return encounter_with(play, row.name, place=place, event=row.event, clears=clears)


@contextmanager
def checking_for_the_end(play: Play[State]) -> Iterator[None]:
    """Afterwards, emits the event for a deadline missed (M13), or the objective reached (M7)."""
    was_late = play.state.late
    yield
    state = play.state
    through = state.phase is Phase.BETWEEN and (state.left == 0 or len(state.gone) == len(state.table.rows))
    late = state.but(reached=state.reached or through).late
    if late and not was_late and state.rules.deadline:
        play.emit(DeadlineMissed(deadline=state.rules.deadline))
    if through:
        play.emit(GotThrough())

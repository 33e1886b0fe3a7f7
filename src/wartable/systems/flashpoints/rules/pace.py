"""What a scene's end says of the table's pace."""

from wartable.core.pace import Measure
from wartable.core.play import Event
from wartable.systems.flashpoints.rules.combats import SettledBy, pair_of
from wartable.systems.flashpoints.rules.events.combat import Settled
from wartable.systems.flashpoints.rules.state import State


def measure(state: State, event: Event[State]) -> Measure | None:
    if not isinstance(event, Settled) or event.result.by is not SettledBy.SCENE:
        return None
    combat = state.now.combats[pair_of(*event.units)]
    # The count is of the rounds gone by, and the scene ends in the next.
    return Measure(event.result.winner == combat.helping, combat.round and combat.round + 1)

"""What came of a Moshpit, for whatever follows it."""

from dataclasses import dataclass

from wartable.systems.moshpit.state import Custody, Phase, Prisoner, State


@dataclass(frozen=True, slots=True)
class Outcome:
    through: bool
    in_time: bool
    """Through, and by the deadline if there was one."""
    dead: bool
    rounds: int
    prisoners: tuple[Prisoner, ...]
    """Those still held."""
    gone: tuple[str, ...]
    """The names of the rows that are off the table, such as unique foes defeated or captured."""


def outcome(state: State) -> Outcome | None:
    """None while the battle goes on."""
    if state.phase not in (Phase.THROUGH, Phase.OVER):
        return None
    return Outcome(
        through=state.reached,
        in_time=state.reached and not state.late,
        dead=state.dead,
        rounds=state.round,
        prisoners=tuple(each for each in state.prisoners if each.status is Custody.HELD),
        gone=tuple(state.table.rows[place].name for place in sorted(state.gone)),
    )

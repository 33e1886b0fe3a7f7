"""Stray fire: missiles and spells that hit a random PC (M14)."""

from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.core.play import Play, PublicEvent
from wartable.core.words import sentence
from wartable.systems.moshpit.rules.encounters import roll_text
from wartable.systems.moshpit.rules.house_rules import chance_on_a_die
from wartable.systems.moshpit.rules.state import Hit, State


class StrayFireLanded(PublicEvent[State], stored_as="stray_fire_landed"):
    round: int
    who: str | None
    """None when the scenario names no PCs."""
    what: str

    def apply(self, state: State) -> State:
        return state.but(hits=(*state.hits, Hit(self.round, self.who, self.what)))

    def line(self, state: State) -> str:
        return sentence(
            f"Stray fire hits {self.who or 'one of the party'} in round {self.round}: {self.what}"
        )


def stray_fire(play: Play[State], in_round: int, typed: Sequence[int] | None) -> None:
    """Roll for one round. `typed` is the die of chance, and may go on with one for what and one for whom."""
    state = play.state
    if state.rules.stray_fire is None:
        if typed is not None:
            raise Refusal("There are no dice to roll here: this battle has no stray fire.")
        return
    hits, sides = chance_on_a_die(state.rules.stray_fire)
    targets = [name for name in state.party if name not in state.down]
    sizes = [sides, len(state.scenario.stray_table), *([len(targets)] if targets else [])]
    purpose = f"stray fire/{state.begun}/{in_round}"
    faces = play.roll(sizes, purpose)
    if typed is not None:
        given = play.roll(sizes[: max(len(typed), 1)], purpose, typed)
        faces = (*given, *faces[len(given) :])
    if faces[0] <= hits and (targets or not state.party):
        what = roll_text(play, state.scenario.stray_table[faces[1] - 1], f"{purpose}/text")
        play.emit(StrayFireLanded(round=in_round, who=targets[faces[2] - 1] if targets else None, what=what))

"""The cast, whose cards lie face down until a player remembers them."""

from functools import lru_cache

from wartable.core.cast import CastMember, name_words
from wartable.core.play import PublicEvent
from wartable.core.words import fold, nearest, sentence
from wartable.systems.control_points.rules.scenario import Unit
from wartable.systems.control_points.rules.state import State

_MOST_GUESSES = 3
_MOST_WORDS = 8


class Remembered(PublicEvent[State], stored_as="remembered"):
    unit: Unit
    by: str | None
    called: str
    """The name that was given for it."""
    why: str = ""

    def apply(self, state: State) -> State:
        names = {fold(self.called), fold(self.unit.name)}
        proposals = tuple(each for each in state.proposals if fold(each.name) not in names)
        remembered = {**state.remembered, self.unit.name: self.by}
        return state.with_unit(self.unit).but(proposals=proposals, remembered=remembered)

    def line(self, state: State) -> str:
        name = self.unit.name
        who = name if name_words(self.called) == name_words(name) else f"“{self.called}”, {name}"
        return f"{self.by or 'The table'} remembered {who}: {self.unit.cp} CP. {sentence(self.why)}".strip()


def face_down(state: State) -> list[tuple[CastMember, Unit]]:
    return [
        (state.cast[fold(unit.name)], unit) for unit in state.still_expected if fold(unit.name) in state.cast
    ]


def called(state: State, name: str) -> Unit | None:
    """The one face-down card that goes by a name. Its own name outranks another's nickname."""
    cards = [unit for member, unit in face_down(state) if member.is_called(name)]
    cards = [unit for unit in cards if fold(unit.name) == fold(name)] or cards
    return cards[0] if len(cards) == 1 else None


def might_be(state: State, name: str) -> list[str]:
    """The face-down cards that a half-remembered name may mean, the likeliest first. For the GM alone."""
    likeness = {unit.name: _likeness(name, member.names, member.about) for member, unit in face_down(state)}
    return sorted(filter(likeness.get, likeness), key=lambda each: -likeness[each])[:_MOST_GUESSES]


@lru_cache(maxsize=8192)
def _likeness(given: str, names: tuple[str, ...], about: str) -> int:
    """It is asked of every waiting proposal and every card, after each command."""
    typed = [word for word in name_words(given) if len(word) > 2 and word not in ("the", "and", "that")]
    own, line = name_words(" ".join(names)), name_words(about)
    return sum(2 * bool(nearest(word, own, 0.75)) or word in line for word in typed[:_MOST_WORDS])

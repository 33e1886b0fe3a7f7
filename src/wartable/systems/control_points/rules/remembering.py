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
    """The one face-down card that goes by a name, and would show it.

    Any other alias may be a secret identity, so it is for the GM to say whom it means.
    """
    words, cards = name_words(name), face_down(state)
    own = [unit for _, unit in cards if name_words(unit.name) == words]
    aliased = [unit for member, unit in cards if words in map(name_words, member.also_called)]
    meant = own or [unit for unit in aliased if {*words} <= {*name_words(f"{unit.name} {unit.about}")}]
    meant = [unit for unit in meant if fold(unit.name) == fold(name)] or meant
    return meant[0] if len(meant) == 1 else None


def might_be(state: State, name: str) -> list[str]:
    """The face-down cards that a half-remembered name may mean, the likeliest first. For the GM alone."""
    likeness = {unit.name: _likeness(name, member.names, member.about) for member, unit in face_down(state)}
    return sorted(filter(likeness.get, likeness), key=lambda each: -likeness[each])[:_MOST_GUESSES]


@lru_cache(maxsize=8192)
def _likeness(given: str, names: tuple[str, ...], about: str) -> int:
    """It is asked of every waiting proposal and every card, after each command."""
    if name_words(given) in map(name_words, names):
        return 2 * _MOST_WORDS + 1
    typed = [word for word in name_words(given) if len(word) > 2 and word not in ("the", "and", "that")]
    own, line = name_words(" ".join(names)), name_words(about)
    return sum(2 * bool(nearest(word, own, 0.75)) or word in line for word in typed[:_MOST_WORDS])

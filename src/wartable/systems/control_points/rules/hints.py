"""The word that players get in place of a threshold (C9)."""

from wartable.systems.control_points.rules.state import State

# Each word covers several numbers, and owes nothing to the other thresholds or to the expected roster:
# a word that ranked the objectives would give the rest away as the first were revealed.
_WORDS = ((13, "overwhelming"), (8, "heavy"), (4, "stiff"), (0, "light"))


def hint_for(state: State, objective: str) -> str:
    stock = next(word for least, word in _WORDS if state.threshold(objective) >= least)
    return state.objectives[objective].hint or stock

"""The prompt and the setback that are dealt at a reveal, from the scenario's own and the stock ones."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from wartable.core.play import Event, Play, PublicEvent
from wartable.core.words import fold
from wartable.systems.control_points.rules.results import Result
from wartable.systems.control_points.rules.scenario import Unit
from wartable.systems.control_points.rules.state import State

T = TypeVar("T")


class Prompted(PublicEvent[State], stored_as="prompted"):
    objective: str
    card: str
    """The prompt with its blanks unfilled."""
    text: str
    past: str = ""
    """The tie or the history that it uses, if any."""

    def apply(self, state: State) -> State:
        dealt = (*state.dealt, self.card, *filter(None, [self.past]))
        return state.with_reveal(self.objective, prompt=self.text).but(dealt=dealt)

    def line(self, state: State) -> str:
        return self.text


class SetbackOffered(Event[State], stored_as="setback_offered"):
    objective: str
    card: str
    text: str

    def apply(self, state: State) -> State:
        return state.with_reveal(self.objective, setback=self.text).but(dealt=(*state.dealt, self.card))

    def line(self, state: State) -> str:
        return f"A setback to use, if you like: {self.text}"


@cache
def stock_cards() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("story.toml").read_text(encoding="utf-8"))


def deal_prompt(play: Play[State], objective: str) -> None:
    purpose = f"prompt/{objective}/{play.state.reveals[objective].prompt}"
    if pasts := _freshest_pasts(play.state, objective):
        past = _pick(play, pasts, f"{purpose}/past")
        card = _draw(play, (), stock_cards()[past.kind], purpose)
        text = _fill(card, past.who, objective, past.blanks)
        play.emit(Prompted(objective=objective, card=card, text=text, past=past.id))
        return
    teammates = _teammates(play, objective, purpose)
    if len(teammates) == 2:
        kind = "with_resource" if teammates[1].resource else "pair"
    else:
        kind = "nobody" if not teammates else "resource_alone" if teammates[0].resource else "alone"
    own = [card for card in play.state.prompts if kind == ("pair" if "{b}" in card else "alone")]
    card = _draw(play, own, stock_cards()[kind], purpose)
    play.emit(Prompted(objective=objective, card=card, text=_fill(card, teammates, objective)))


class _Past(NamedTuple):
    """A tie or a history that a prompt can use."""

    kind: str
    who: tuple[Unit, ...]
    blanks: Mapping[str, str]

    @property
    def id(self) -> str:
        return "/".join((self.kind, *sorted(unit.name for unit in self.who)))


def _freshest_pasts(state: State, objective: str) -> list[_Past]:
    """Of those not yet used: ties, or else what two have been through, or else what one has."""
    dealt = set(state.dealt)
    fresh = [past for past in _pasts(state, objective) if past.id not in dealt]
    ties = [past for past in fresh if past.kind == "tie"]
    return ties or [past for past in fresh if len(past.who) == 2] or fresh


def _pasts(state: State, objective: str) -> Iterator[_Past]:
    """Only among the team, whose cards are face up, so that a prompt names nobody who is not."""
    team = state.team(objective)
    known = [(unit, state.cast[fold(unit.name)]) for unit in team if fold(unit.name) in state.cast]
    for unit, member in known:
        served = [each for each in member.history if each.place and each.won is not None]
        for other, theirs in known:
            if other is unit:
                continue
            if tie := next(member.ties_to(theirs), None):
                yield _Past("tie", (unit, other), {"tie": tie.how})
            shared = [each for each in served if each in theirs.history]
            if shared and not (unit.resource or other.resource):
                kind = "won_together" if shared[-1].won else "lost_together"
                yield _Past(kind, (unit, other), {"then": f"“{shared[-1].place}”"})
        if served and not unit.resource:
            kind = "won_before" if served[-1].won else "lost_before"
            yield _Past(kind, (unit,), {"then": f"“{served[-1].place}”"})


def deal_setback(play: Play[State], objective: str) -> None:
    reveal = play.state.reveals[objective]
    if reveal.result is Result.SUCCESS:
        return
    purpose = f"setback/{objective}/{reveal.setback}"
    teammates = _teammates(play, objective, purpose)
    has_people = bool(teammates) and not teammates[0].resource
    stock = stock_cards()["setback" if reveal.result.is_won else reveal.result.value]
    own, stock = (
        [card for card in cards if has_people or "{a}" not in card]
        for cards in (play.state.objectives[objective].setbacks, stock)
    )
    card = _draw(play, own, stock, purpose)
    play.emit(SetbackOffered(objective=objective, card=card, text=_fill(card, teammates, objective)))


def _teammates(play: Play[State], objective: str, purpose: str) -> list[Unit]:
    """Two of the team if it has them, people before things; one, if it has only things."""
    team = play.state.team(objective)
    people = [unit for unit in team if not unit.resource]
    if not people:
        return [_pick(play, team, f"{purpose}/a")] if team else []
    first = _pick(play, people, f"{purpose}/a")
    others = [unit for unit in (people if len(people) > 1 else team) if unit is not first]
    return [first, _pick(play, others, f"{purpose}/b")] if others else [first]


def _draw(play: Play[State], own: Sequence[str], stock: Sequence[str], purpose: str) -> str:
    """One of the cards least often dealt, the scenario's own before the stock ones."""
    times = Counter(play.state.dealt)
    fewest = min(times[card] for card in (*own, *stock))
    fresh = [card for card in own if times[card] == fewest] or [
        card for card in stock if times[card] == fewest
    ]
    return _pick(play, fresh, purpose)


def _pick(play: Play[State], choices: Sequence[T], purpose: str) -> T:
    return choices[play.dice.roll(len(choices), purpose) - 1]


def _fill(card: str, teammates: Sequence[Unit], objective: str, more: Mapping[str, str] = {}) -> str:
    words = {
        **more,
        "objective": objective,
        **{blank: unit.name for blank, unit in zip("ab", teammates, strict=False)},
    }

    def name(blank: re.Match[str]) -> str:
        word = words.get(blank[1], "somebody")
        # "The janitor" is "the janitor" in the middle of a sentence.
        if re.search(r"[^.?!\s“\"]\s*$", card[: blank.start()]) and re.match(r"(The|An?) ", word):
            return word[0].lower() + word[1:]
        return word

    return re.sub(r"\{(a|b|objective|tie|then)\}", name, card)

"""How a war opens its battles and takes in their outcomes."""

from wartable.core.links import Links, Part
from wartable.core.outcome import Outcome, Result, ledger_after
from wartable.core.play import Play
from wartable.core.words import count
from wartable.systems.war.rules.events import BattleFought
from wartable.systems.war.rules.scenario import Battle, Ending
from wartable.systems.war.rules.state import Phase, State


def outcome(state: State) -> Outcome:
    here, battles = state.here, count(len(state.fought), "battle")
    if isinstance(here, Ending) and state.phase is Phase.OVER:
        result, words = here.result, f"{here.name}, after {battles}."
    else:
        result, words = Result.DRAW, f"The war goes on, after {battles}."
    return Outcome(result=result, words=words, carried=state.carried, party=state.party)


def parts(state: State) -> list[Part]:
    if state.phase is not Phase.BRIEFING or not isinstance(here := state.here, Battle):
        return []
    inheritance = state.inheritance(state.came_by)
    purpose = f"{len(state.fought)}/{here.name}"
    return [
        Part(
            name=here.name,
            title=here.name,
            systems=(),
            purpose=purpose,
            battle=here.battle,
            inheritance=inheritance,
        )
    ]


def settle(play: Play[State], part: str, came: Outcome) -> None:
    ledger, heading = ledger_after(play.state.ledger, came), play.state.road_after(part, came.result)
    play.emit(
        BattleFought(
            name=part,
            result=came.result,
            words=came.words,
            ledger=ledger,
            heading=heading,
            party_changes=came.party_changes,
        )
    )


LINKS = Links[State](outcome=outcome, inherit=lambda war, inheritance: (war, []), parts=parts, settle=settle)

"""How a war opens its battles and takes in their outcomes."""

from dataclasses import replace

from wartable.core.links import Inheritance, Links, Part
from wartable.core.nest_commands import handed_down
from wartable.core.outcome import Kind, Outcome, Result
from wartable.core.play import Play
from wartable.core.renaming import carried_on
from wartable.core.words import count
from wartable.systems.war.rules.events import BattleFought
from wartable.systems.war.rules.scenario import Battle, Ending, War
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
    ledger, heading = carried_on(play.state.ledger, came), play.state.road_after(part, came.result)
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


def inherit(war: War, inheritance: Inheritance) -> tuple[War, list[str]]:
    """A campaign's troops and foes are written into every battle, and the war's carry-over does the rest.

    Prisoners go to the first battle that has a place for them, so that none is ransomed twice.
    """
    free = tuple(each for each in inheritance.carried if each.kind is not Kind.PRISONER)
    battles, changes, carried = [], list[str](), inheritance.carried
    for each in war.battles:
        own = Inheritance(carried=free, newcomers=each.newcomers)
        made, its_changes = handed_down(each.battle, replace(own, carried=carried))
        if carried != free and made != handed_down(each.battle, own)[0]:
            carried = free
        battles.append(each.but(battle=made) if its_changes else each)
        changes += [f"{each.name}: {' '.join(its_changes)}"] if its_changes else []
    return war.but(battles=tuple(battles), party=inheritance.party or war.party), changes


LINKS = Links[State](outcome=outcome, inherit=inherit, parts=parts, settle=settle)

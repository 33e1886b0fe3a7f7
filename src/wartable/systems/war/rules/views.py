"""What the players see, which is where they have been, and what the GM sees besides."""

from wartable.core.carry_over import gm_lines, line_view
from wartable.core.nest_commands import OpenBattle, handed_down
from wartable.core.outcome import Carried, Kind
from wartable.core.system import Pending
from wartable.foes.rules import NO_FIGHTS
from wartable.foes.views import gm_fights, players_fights
from wartable.systems.war.rules.chart import chart_so_far, whole_chart
from wartable.systems.war.rules.commands import March
from wartable.systems.war.rules.scenario import Battle, Branch, Ending
from wartable.systems.war.rules.state import Phase, State
from wartable.systems.war.rules.view_types import (
    BattleView,
    BranchView,
    EndingView,
    GmView,
    PlayersView,
)


def players_view(state: State) -> PlayersView:
    told = () if state.heading else (state.came_by.read_aloud, state.here.read_aloud)
    return {
        "phase": state.phase,
        "at": state.here.name,
        "read_aloud": "\n\n".join(filter(None, told)),
        "fought": [{"name": e.name, "result": e.result, "words": e.words} for e in state.fought],
        "carried": [line_view(each) for each in state.carried if _is_known(each)],
        "party": [{"name": each.name} for each in state.party],
        "chart": chart_so_far(state),
        **players_fights(NO_FIGHTS, state),
    }


def _is_known(line: Carried) -> bool:
    """How the enemy's survivors go on is for the GM to know."""
    return not line.secret and (line.ours or line.kind in (Kind.PRISONER, Kind.GONE))


def gm_view(state: State) -> GmView:
    road = state.heading or state.came_by
    return {
        **players_view(state),
        **gm_fights(NO_FIGHTS, state),
        "carried": gm_lines(state.ledger, state.left_out),
        "chart": whole_chart(state),
        "places": [_place(state, each) for each in state.places.values()],
        "next": {**_branch(road), "changes": changes_at(state, road)},
    }


def changes_at(state: State, road: Branch) -> list[str]:
    """What the carry-over and the advantage do to the battle at the end of a road."""
    place = state.places[road.to]
    return handed_down(place.battle, state.inheritance(road))[1] if isinstance(place, Battle) else []


def _branch(road: Branch) -> BranchView:
    return {"to": road.to, "advantage": road.advantage, "read_aloud": road.read_aloud}


def _place(state: State, place: Battle | Ending) -> BattleView | EndingView:
    name, read_aloud, notes = place.name, place.read_aloud, place.notes
    if isinstance(place, Ending):
        return EndingView(name=name, read_aloud=read_aloud, notes=notes, system=None, result=place.result)
    return BattleView(
        name=name,
        read_aloud=read_aloud,
        notes=notes,
        system=place.battle.system,
        pitch=place.battle.pitch,
        minutes=place.battle.minutes,
        without_the_party=place.battle.without_the_party,
        roads={result.value: _branch(road) for result, road in state.roads.get(name, {}).items()},
    )


def pending(state: State) -> Pending:
    if state.heading:
        onward = isinstance(state.places[state.heading.to], Battle)
        if not onward and len(state.fought) == len(state.scenario.battles) == 1:
            return Pending("Check who carries over, and choose the next battle.")
        text = f"Check what carries over to {state.heading.to}." if onward else "The war can end here."
        return Pending(text, "Confirm, and march" if onward else "End the war", March())
    if state.phase is Phase.BRIEFING:
        return Pending(f"Set the scene for {state.here.name}.", "Begin the battle", OpenBattle())
    return Pending(f"The war is over: {state.here.name}.")


def progress(state: State) -> str:
    if state.phase is Phase.BRIEFING:
        return f"Battle {len(state.fought) + 1}"
    return f"After battle {len(state.fought)}" if state.heading else "The end"

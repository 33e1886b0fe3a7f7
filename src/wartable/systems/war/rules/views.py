"""What the players see, which is where they have been, and what the GM sees besides."""

from wartable.core.nest_commands import handed_down
from wartable.core.outcome import Carried, Kind
from wartable.core.system import Json, Pending
from wartable.systems.war.rules.chart import chart_so_far, whole_chart
from wartable.systems.war.rules.scenario import Battle, Branch, Ending
from wartable.systems.war.rules.state import Phase, State


def players_view(state: State) -> Json:
    told = () if state.heading else (state.came_by.read_aloud, state.here.read_aloud)
    return {
        "phase": state.phase.value,
        "at": state.here.name,
        "read_aloud": "\n\n".join(filter(None, told)),
        "fought": [{"name": e.name, "result": e.result.value, "words": e.words} for e in state.fought],
        "carried": [_line(each) for each in state.carried if _is_known(each)],
        "party": [{"name": each.name} for each in state.party],
        "chart": chart_so_far(state),
    }


def _is_known(line: Carried) -> bool:
    """How the enemy's survivors go on is for the GM to know."""
    return not line.secret and (line.ours or line.kind in (Kind.PRISONER, Kind.GONE))


def _line(line: Carried) -> Json:
    return {"name": line.name, "kind": line.kind.value, "value": line.value, "ours": line.ours}


def gm_view(state: State) -> Json:
    road = state.heading or state.came_by
    return {
        **players_view(state),
        "carried": [
            _line(each) | {"why": each.why, "secret": each.secret, "keep": each.key not in state.left_out}
            for each in state.ledger
        ],
        "chart": whole_chart(state),
        "places": [_place(state, each) for each in state.places.values()],
        "next": road.model_dump() | {"changes": changes_at(state, road)},
    }


def changes_at(state: State, road: Branch) -> list[str]:
    """What the carry-over and the advantage do to the battle at the end of a road."""
    place = state.places[road.to]
    return handed_down(place.battle, state.inheritance(road))[1] if isinstance(place, Battle) else []


def _place(state: State, place: Battle | Ending) -> Json:
    told = {"name": place.name, "read_aloud": place.read_aloud, "notes": place.notes}
    if isinstance(place, Ending):
        return told | {"system": None, "result": place.result.value}
    roads = {result.value: road.model_dump() for result, road in state.roads.get(place.name, {}).items()}
    about = place.battle.model_dump(include={"system", "pitch", "minutes", "without_the_party"})
    return told | about | {"roads": roads}


def pending(state: State) -> Pending:
    if state.heading:
        onward = isinstance(state.places[state.heading.to], Battle)
        text = f"Check what carries over to {state.heading.to}." if onward else "The war can end here."
        return Pending(text, "Confirm, and march" if onward else "End the war", {"do": "march"})
    if state.phase is Phase.BRIEFING:
        return Pending(f"Set the scene for {state.here.name}.", "Begin the battle", {"do": "open_battle"})
    return Pending(f"The war is over: {state.here.name}.")


def progress(state: State) -> str:
    if state.phase is Phase.BRIEFING:
        return f"Battle {len(state.fought) + 1}"
    return f"After battle {len(state.fought)}" if state.heading else "The end"

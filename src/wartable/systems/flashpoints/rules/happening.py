"""Making the events of a scenario's timetable happen (E1-E4)."""

from collections.abc import Callable, Collection
from functools import partial

from wartable.core.narration import Narrated
from wartable.core.play import Play
from wartable.core.words import find
from wartable.dice.rolling import Dice
from wartable.systems.flashpoints.rules.chance import Chance
from wartable.systems.flashpoints.rules.events.combat import PowerChanged
from wartable.systems.flashpoints.rules.events.overrides import TerrainSet, UnitAdded, UnitSet
from wartable.systems.flashpoints.rules.events.timetable import (
    CameToNothing,
    EventsJudged,
    FirstEventsJudged,
    Happened,
    TurnedCoat,
    Withdrew,
)
from wartable.systems.flashpoints.rules.integer.events import is_due
from wartable.systems.flashpoints.rules.integer.losses import power_after
from wartable.systems.flashpoints.rules.resolution import destroy
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.timetable import (
    Arrival,
    NewOrders,
    NewTerrain,
    PowerShift,
    ScenarioEvent,
    Turncoat,
    Withdrawal,
)
from wartable.systems.flashpoints.rules.triggers import event_table, next_judged
from wartable.systems.flashpoints.rules.units import Unit


def judge_events(play: Play[State], beaten: Collection[str] = ()) -> None:
    """As a turn begins. No unit joins the sides that are `beaten`."""
    if not play.state.scenario.events:
        return
    play.emit(FirstEventsJudged() if play.state.turn == 1 else EventsJudged())
    _make_due_events_happen(play, partial(_comes_up, play), beaten)


def coming_next(state: State) -> dict[str, bool]:
    """The events that the next turn brings if nothing changes, and whether each is sure or left to chance."""
    if (
        not state.scenario.events
        or state.winners is not None
        or next_judged(state) > state.victory.turn_limit
    ):
        return {}

    def brought(comes_up: Callable[[Chance], bool]) -> set[str]:
        trial = Play(state.but(turn=next_judged(state)), Dice(0))
        _make_due_events_happen(trial, lambda event: not event.when.chance or comes_up(event.when.chance))
        return trial.state.happened.keys() - state.happened.keys()

    if not (possible := brought(lambda chance: chance.faces > 0)):
        return {}
    sure = brought(lambda chance: chance.faces == chance.die)
    return {name: name in sure & possible for name in possible | sure}


def _make_due_events_happen(
    play: Play[State], comes_up: Callable[[ScenarioEvent], bool], beaten: Collection[str] = ()
) -> None:
    table = event_table(play.state, beaten)
    for number, event in enumerate(play.state.scenario.events):
        if is_due(table, number) and comes_up(event):
            if _finds_nobody(play.state, event):
                play.emit(CameToNothing(event=event.name))
            else:
                happen(play, event, beaten)
            table = event_table(play.state, beaten)


def _comes_up(play: Play[State], event: ScenarioEvent) -> bool:
    chance = event.when.chance
    return not chance or play.roll([chance.die], f"event/{play.state.turn}/{event.name}")[0] <= chance.faces


def _finds_nobody(state: State, event: ScenarioEvent) -> bool:
    """Whether all that it does is to units that are not fighting."""
    return bool(event.changes) and not any(
        isinstance(change, Arrival | NewTerrain)
        or any(find(name, state.roster, "unit").is_fighting for name in change.who)
        for change in event.changes
    )


def happen(play: Play[State], event: ScenarioEvent, beaten: Collection[str] = ()) -> None:
    """A change to a unit that is not fighting on the field is passed over."""
    play.emit(Happened(event=event.name))
    for change in event.changes:
        if isinstance(change, NewTerrain):
            terrain = play.state.field.terrain_named(change.becomes)
            for at in change.at:
                if play.state.field[at] != terrain:
                    play.emit(TerrainSet(at=at, terrain=terrain))
        elif isinstance(change, Arrival):
            if play.state.side(change.side) not in beaten:
                _arrive(play, change)
        else:
            for name in change.who:
                if (unit := find(name, play.state.roster, "unit")).is_fighting:
                    _change(play, unit, change, event.name, beaten)


def _arrive(play: Play[State], arrival: Arrival) -> None:
    state, unit = play.state, play.state.arrivals[arrival.name]
    free = (
        at for at in arrival.hexes(state.field) if not state.holder(at) and unit.can_enter(state.field[at])
    )
    if at := next(free, None):
        play.emit(UnitAdded(side=unit.side, unit=arrival.placed(at)))
    else:
        play.emit(Narrated(text=f"There was no room on the field for {unit.name}.", secret=True))


def _change(
    play: Play[State],
    unit: Unit,
    change: NewOrders | PowerShift | Withdrawal | Turncoat,
    cause: str,
    beaten: Collection[str],
) -> None:
    match change:
        case NewOrders():
            play.emit(UnitSet.to(unit.but(orders=change.orders)))
        case PowerShift():
            if not (power := power_after(unit.power, max(-change.by, 0), max(change.by, 0))):
                destroy(play, unit)
            elif power != unit.power:
                play.emit(PowerChanged(who=unit.name, power=power, cause=cause))
        case Withdrawal():
            play.emit(Withdrew(who=unit.name))
        case Turncoat() if (side := play.state.side(change.to)) not in (unit.side, *beaten):
            play.emit(TurnedCoat(who=unit.name, to=side))

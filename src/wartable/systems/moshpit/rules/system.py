from wartable.core.system import System
from wartable.foes.events import FIGHT_EVENTS
from wartable.foes.reinforcing import FIGHT_COMMANDS
from wartable.systems.moshpit.rules import choices, commands, events, overrides, prisoners, stray_fire
from wartable.systems.moshpit.rules.fights import FIGHTS
from wartable.systems.moshpit.rules.gm_view import gm_view, pending
from wartable.systems.moshpit.rules.links import LINKS
from wartable.systems.moshpit.rules.players_view import players_view
from wartable.systems.moshpit.rules.scenario import Moshpit
from wartable.systems.moshpit.rules.state import Phase, State, setup


def progress(state: State) -> str:
    if state.phase is Phase.FIGHTING:
        return f"Round {state.round + 1}"
    return f"Round {state.round}" if state.round else "Opening"


SYSTEM = System[State](
    name="moshpit",
    scenario=Moshpit,
    setup=setup,
    commands=(
        commands.Open,
        commands.Roll,
        commands.SetNumbers,
        commands.NextRound,
        commands.NextTurn,
        commands.EndEncounter,
        commands.EndFinalFight,
        commands.NewObjective,
        commands.PressOn,
        commands.Call,
        choices.TakeTougher,
        choices.Stay,
        choices.Prefer,
        prisoners.AddPrisoner,
        prisoners.ChangePrisoner,
        overrides.Adjust,
        overrides.Meet,
        overrides.StrikeRow,
        overrides.SetHouseRules,
        overrides.WaiveDeadline,
        overrides.SetPc,
        *FIGHT_COMMANDS,
    ),
    events=(
        events.Opened,
        events.Rolled,
        events.NumbersSet,
        events.RoundEnded,
        events.EncounterEnded,
        events.GotThrough,
        events.DeadlineMissed,
        events.ObjectiveSet,
        events.Called,
        choices.TookTougher,
        choices.Stayed,
        choices.Preferred,
        stray_fire.StrayFireLanded,
        prisoners.PrisonerEntered,
        overrides.Adjusted,
        overrides.Placed,
        overrides.RowStruck,
        overrides.HouseRulesSet,
        overrides.DeadlineWaived,
        overrides.PcSet,
        events.FinalRoundEnded,
        events.FinalFightEnded,
        *FIGHT_EVENTS,
    ),
    pending=pending,
    gm_view=gm_view,
    players_view=players_view,
    progress=progress,
    links=LINKS,
    fights=FIGHTS,
    is_over=lambda state: state.is_over,
)

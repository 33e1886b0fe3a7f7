from wartable.core.system import System
from wartable.foes.commands import SetGame
from wartable.foes.events import GAME_EVENTS
from wartable.foes.rules import NO_FIGHTS
from wartable.systems.control_points.rules import (
    remembering,
    revealing,
    revisions,
    roster,
    story,
    teams,
    views,
)
from wartable.systems.control_points.rules.links import LINKS
from wartable.systems.control_points.rules.scenario import ControlPoints
from wartable.systems.control_points.rules.state import Phase, State, setup

SYSTEM: System[State] = System(
    name="control-points",
    scenario=ControlPoints,
    setup=setup,
    commands=(
        *(roster.Propose, roster.Decline, roster.AddAlly, roster.Recruit, roster.MarkFate),
        *(teams.Assign, teams.Lock, teams.Unlock, teams.Send),
        *(revealing.Roll, revealing.Settle, revealing.Rule, revealing.NewPrompt, revealing.NewSetback),
        *(revisions.ReviseAlly, revisions.GiveBonus, revisions.Announce),
        *(revisions.AddObjective, revisions.ReviseObjective, revisions.DropObjective),
        *(revisions.SetThresholds, SetGame),
    ),
    events=(
        *(roster.Proposed, roster.Declined, roster.AllyAdded, roster.StatusRuled, roster.FateMarked),
        remembering.Remembered,
        *(teams.Assigned, teams.Locked, teams.Unlocked),
        *(revealing.Rolled, revealing.Settled, revealing.Ruled, story.Prompted, story.SetbackOffered),
        *(revisions.AllyRevised, revisions.AllyRenamed, revisions.BonusGiven, revisions.Announced),
        *(revisions.ObjectiveSet, revisions.ObjectiveDropped),
        *GAME_EVENTS,
    ),
    pending=views.pending,
    gm_view=views.gm_view,
    players_view=views.players_view,
    progress=views.progress,
    links=LINKS,
    fights=NO_FIGHTS,
    is_over=lambda state: state.phase is Phase.OVER,
)

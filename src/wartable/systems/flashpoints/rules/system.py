from wartable.core.system import System
from wartable.foes.events import FIGHT_EVENTS
from wartable.foes.reinforcing import FIGHT_COMMANDS
from wartable.systems.flashpoints.rules.commands import COMMANDS
from wartable.systems.flashpoints.rules.events import EVENTS
from wartable.systems.flashpoints.rules.fights import FIGHTS
from wartable.systems.flashpoints.rules.happening import judge_events
from wartable.systems.flashpoints.rules.links import LINKS
from wartable.systems.flashpoints.rules.pending import pending
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup
from wartable.systems.flashpoints.rules.views import gm_view, players_view

SYSTEM = System[State](
    name="flashpoints",
    scenario=FlashpointsScenario,
    setup=setup,
    commands=(*COMMANDS, *FIGHT_COMMANDS),
    events=(*EVENTS, *FIGHT_EVENTS),
    pending=pending,
    gm_view=gm_view,
    players_view=players_view,
    progress=lambda state: f"Turn {state.turn}",
    is_over=lambda state: state.phase is Phase.OVER,
    links=LINKS,
    opening=judge_events,
    fights=FIGHTS,
    pack=FlashpointsScenario.packed,
)

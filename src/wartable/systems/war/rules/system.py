from wartable.core.system import System
from wartable.foes.commands import SetGame
from wartable.foes.events import GAME_EVENTS
from wartable.foes.rules import NO_FIGHTS
from wartable.systems.war.rules import views
from wartable.systems.war.rules.commands import COMMANDS
from wartable.systems.war.rules.events import EVENTS
from wartable.systems.war.rules.links import LINKS
from wartable.systems.war.rules.scenario import War
from wartable.systems.war.rules.state import Phase, State, setup

SYSTEM = System[State](
    name="war",
    scenario=War,
    setup=setup,
    commands=(*COMMANDS, SetGame),
    events=(*EVENTS, *GAME_EVENTS),
    pending=views.pending,
    gm_view=views.gm_view,
    players_view=views.players_view,
    progress=views.progress,
    is_over=lambda state: state.phase is Phase.OVER,
    links=LINKS,
    fights=NO_FIGHTS,
    pack=War.packed,
)

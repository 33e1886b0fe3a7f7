from wartable.core.catalog import WAR
from wartable.core.system import System
from wartable.systems.war import views
from wartable.systems.war.commands import COMMANDS
from wartable.systems.war.events import EVENTS
from wartable.systems.war.links import LINKS
from wartable.systems.war.scenario import War
from wartable.systems.war.state import Phase, State, setup

SYSTEM = System[State](
    name=WAR,
    scenario=War,
    setup=setup,
    commands=COMMANDS,
    events=EVENTS,
    pending=views.pending,
    gm_view=views.gm_view,
    players_view=views.players_view,
    progress=views.progress,
    is_over=lambda state: state.phase is Phase.OVER,
    links=LINKS,
    pack=War.packed,
)

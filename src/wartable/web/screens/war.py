"""What a war's screens need from the server."""

from wartable.core.system import Json
from wartable.forecast import Sampling
from wartable.forecast.war import outlook
from wartable.sheets.war.chart import chart_svg
from wartable.systems.war.chart import whole_chart
from wartable.systems.war.state import State, setup
from wartable.systems.war.views import gm_view
from wartable.web.screens import Screen

_SAMPLING = Sampling(runs=4000)


def _starter() -> Json:
    return {
        "system": "war",
        "title": "A new war",
        "battles": [{"name": "First blood", "battle": "first-battle"}],
    }


SCREEN = Screen[State](
    title="Wars",
    blurb="Battles of every kind, one after another. Results choose the road, and survivors march on.",
    starter=_starter,
    cover=lambda scenario: chart_svg(whole_chart(setup(scenario)), as_cover=True),
    queries={"outlook": lambda state, asked: outlook(state, _SAMPLING)},
    draft_queries={
        "war": lambda scenario, asked: gm_view(setup(scenario)),
        "outlook": lambda scenario, asked: outlook(setup(scenario), _SAMPLING),
    },
)

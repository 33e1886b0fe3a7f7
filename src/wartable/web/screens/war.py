"""What a war's screens need from the server."""

from wartable.core.system import Json
from wartable.sheets.war.chart import chart_svg
from wartable.systems.war.chart import whole_chart
from wartable.systems.war.state import State, setup
from wartable.systems.war.views import gm_view
from wartable.web.screens import Screen


def _starter() -> Json:
    return {
        "system": "war",
        "title": "A new war",
        "battles": [{"name": "Your First Battle", "battle": "first-battle"}],
    }


SCREEN = Screen[State](
    title="Wars",
    blurb="Battles of every kind, one after another. Results choose the road, and survivors march on.",
    starter=_starter,
    cover=lambda scenario: chart_svg(whole_chart(setup(scenario)), as_cover=True),
    dark_cover=lambda scenario: chart_svg(whole_chart(setup(scenario)), as_cover=True, dark=True),
    draft_queries={
        "war": lambda scenario, asked: gm_view(setup(scenario)),
    },
)

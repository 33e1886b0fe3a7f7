"""What a war's screens need from the server."""

from wartable.core.system import Json
from wartable.screens import Screen
from wartable.screens.jobs import ForecastJobs
from wartable.systems.war.paper.chart import chart_svg
from wartable.systems.war.rules.chart import whole_chart
from wartable.systems.war.rules.scenario import War
from wartable.systems.war.rules.state import State, setup
from wartable.systems.war.rules.view_types import GmView
from wartable.systems.war.rules.views import gm_view


def _starter() -> Json:
    return {
        "system": "war",
        "title": "A new war",
        "battles": [{"name": "Your First Battle", "battle": "first-battle"}],
    }


def _jobs() -> ForecastJobs:
    from wartable.systems.war.forecast.jobs import JOBS

    return JOBS


def _draft_view(scenario: War, asked: Json) -> GmView:
    return gm_view(setup(scenario))


SCREEN = Screen[State](
    title="Wars",
    blurb="Battles of every kind, one after another. Results choose the road, and survivors march on.",
    starter=_starter,
    cover=lambda scenario: chart_svg(whole_chart(setup(scenario)), as_cover=True),
    dark_cover=lambda scenario: chart_svg(whole_chart(setup(scenario)), as_cover=True, dark=True),
    draft_queries={"war": _draft_view},
    jobs={"war-forecast": _jobs},
)

"""The forecast, as a part of the GM's sheets."""

from collections.abc import Callable

from wartable.core.errors import Refusal
from wartable.core.scenario import Scenario
from wartable.core.words import percent
from wartable.forecast import F, Sampling, report
from wartable.paper.blocks import Block, bar, heading, paragraph


def forecast_section(scenario: Scenario, sampling: Sampling, lay_out: Callable[[F], Block]) -> Block:
    """A battle that is too large to forecast is still printed, with the reason."""
    try:
        figures = report(scenario, sampling).figures
    except Refusal as refusal:
        return [heading("Forecast"), paragraph(str(refusal))]
    return [heading("Forecast"), lay_out(figures)]


def chance_bar(chance: float) -> Block:
    return bar(chance, percent(chance))

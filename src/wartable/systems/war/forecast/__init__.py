"""The chance of each ending of a war, with what each battle hands on to the next."""

from collections.abc import Callable, Iterator
from statistics import fmean, stdev

from wartable.core.catalog import package_named
from wartable.core.outcome import Result
from wartable.core.pace import Pace
from wartable.core.words import out_by, percent
from wartable.forecast import Forecaster, Headline, Report, Sampling
from wartable.systems.war.forecast.figure_types import BattleOdds, Figures
from wartable.systems.war.forecast.paths import PASSES, PathSampler
from wartable.systems.war.rules.scenario import STOCK_ENDINGS, Battle, Ending, War
from wartable.systems.war.rules.state import State, setup

_T = 2.365
"""Student's t for a 95% margin on the mean of eight passes."""
_DIGITS = 4
_ASSUMES = "The GM confirms every carry-over as it is proposed, and follows every branch as it is written."


def report(scenario: War, sampling: Sampling) -> Report[Figures]:
    figures = outlook(setup(scenario), sampling)
    return Report(figures, _in_words(scenario.title, figures))


def outlook(state: State, sampling: Sampling, check_cancelled: Callable[[], None] = lambda: None) -> Figures:
    """From the present state. `check_cancelled` is called now and then, and may raise."""
    sampler = PathSampler(state, sampling, check_cancelled)
    passes = [sampler.one_pass(number) for number in range(PASSES)]

    def chance(name: str, result: Result | None = None) -> float:
        return fmean(each[name, result] for each in passes)

    def odds_of(name: str) -> BattleOdds:
        victory, draw, defeat = (round(chance(name, result) / chance(name), _DIGITS) for result in Result)
        return {"p_fought": round(chance(name), _DIGITS), "victory": victory, "draw": draw, "defeat": defeat}

    endings = {
        name: place
        for name, place in state.places.items()
        if isinstance(place, Ending) and (chance(name) or place not in STOCK_ENDINGS.values())
    }
    battles = {n: place for n, place in state.places.items() if isinstance(place, Battle) and chance(n)}
    systems = dict.fromkeys(place.battle.system for place in battles.values())
    margins = (_T * stdev(each[name, None] for each in passes) / PASSES**0.5 for name in endings)
    return {
        "runs": sampling.runs,
        "endings": {name: round(chance(name), _DIGITS) for name in endings},
        "results": {
            result.value: round(sum(chance(n) for n, e in endings.items() if e.result is result), _DIGITS)
            for result in Result
        },
        "margin": round(max(margins), _DIGITS),
        "battles": {name: odds_of(name) for name in battles},
        "mean_battles": round(sum(map(chance, battles)), 2),
        "assumes": [
            _ASSUMES,
            *(package_named(each).forecast().assumes for each in systems),
            *_own_pace(state.scenario.pace),
        ],
    }


def _own_pace(pace: Pace | None) -> Iterator[str]:
    if pace and pace.scenes_won is not None:
        yield f"The PCs win not the usual share of their scenes, but your table's {pace.scenes_won:.0%}."
    if pace and pace.rounds:
        yield f"A fight with no length written takes {pace.rounds} rounds, as at your table."


def _in_words(title: str, figures: Figures) -> str:
    width = max(map(len, [*figures["endings"], *figures["battles"], "Battles"]))
    endings = sorted(figures["endings"].items(), key=lambda each: -each[1])
    return "\n".join(
        [
            title,
            "",
            "How it may end",
            *(f"  {name:{width}}  {percent(chance):>6}" for name, chance in endings),
            "",
            f"{'Battles':{width + 2}}  Fought  Victory   Draw  Defeat",
            *(
                f"  {name:{width}}  {percent(each['p_fought']):>6}  {percent(each['victory']):>7}"
                f"  {percent(each['draw']):>5}  {percent(each['defeat']):>6}"
                for name, each in figures["battles"].items()
            ),
            "",
            f"The war is fought many times over, so a chance may be out by {out_by(figures['margin'])}.",
            "This assumes:",
            *(f"- {line}" for line in figures["assumes"]),
        ]
    )


def headline(figures: Figures) -> Headline:
    chance = figures["results"]["victory"]
    line = f"{percent(chance)} to win; about {figures['mean_battles']:.0f} battles"
    return Headline(line, [chance], exact=False)


_BASIS = "Forecasts come from trials of the whole war. Open one to see what they assume."
FORECASTER = Forecaster(report, headline=headline, basis=_BASIS)

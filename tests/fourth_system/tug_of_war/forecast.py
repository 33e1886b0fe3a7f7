from tests.fourth_system.tug_of_war.rules import DIE, outcome
from wartable.core.outcome import Result
from wartable.forecast import Forecaster, Report
from wartable.forecast.possible_results import PossibleResult


def chance(scenario):
    return 1 - scenario.strength / DIE


def report(scenario, sampling):
    return Report({"chance": chance(scenario)}, f"The party wins {chance(scenario):.0%} of the time.")


def results(scenario, sampling):
    return [
        PossibleResult(Result.VICTORY, chance(scenario), lambda rng: outcome(Result.VICTORY)),
        PossibleResult(Result.DEFEAT, 1 - chance(scenario), lambda rng: outcome(Result.DEFEAT)),
    ]


FORECASTER = Forecaster(report, results, assumes="The rope holds.")

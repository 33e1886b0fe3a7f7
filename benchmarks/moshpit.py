"""The whole Moshpit forecast, which must keep up with a GM's typing."""

from benchmarks.timing import baseline, median_seconds, show
from wartable.files.scenario_file import read_scenario
from wartable.forecast import Sampling, report
from wartable.library import bundled
from wartable.systems.moshpit.rules.scenario import Moshpit

NINE_LENGTHS = ("d2", "1", "d4", "d4+1", "d4+1", "d6", "d6+1", "d6+2", "d8+2")


def moshpit(lengths, openers, unique=lambda place: False, **house_rules):
    return Moshpit.model_validate(
        {
            "system": "moshpit",
            "objective": "Get through",
            "openers": [
                {"name": f"Opener {road}", "rounds": rounds, "road": road}
                for rounds, road in zip(openers, (2, -2), strict=True)
            ],
            "table": [
                {"name": f"Row {place + 2}", "rounds": rounds, "unique": unique(place)}
                for place, rounds in enumerate(lengths)
            ],
            "house_rules": {"deadline": 25, **house_rules},
        }
    )


def time_forecast(what, scenario, budget=None):
    how = "exact" if report(scenario, Sampling()).figures["exact"] else "sampled"
    show(f"{what} ({how})", median_seconds(lambda: report(scenario, Sampling())), budget)


def main():
    baseline()
    time_forecast("9 rows", moshpit(NINE_LENGTHS, ("d3+1", "d6+1")), 0.05)
    time_forecast("9 rows, all unique", moshpit(NINE_LENGTHS, ("d3+1", "d6+1"), lambda place: True))
    for name in bundled():
        if isinstance(scenario := read_scenario(name), Moshpit):
            time_forecast(name, scenario, 0.05)
    # Each row's fights are a little longer than the last's, so that all 100 can come up.
    rising, openers = [f"d10+{place * 9 // 10}" for place in range(100)], ("d10+2", "d20")
    time_forecast("100 rows", moshpit(rising, openers), 1)
    time_forecast("100 rows, roads on every roll", moshpit(rising, openers, road_applies_to="both"), 1)
    time_forecast("100 rows, 2 unique", moshpit(rising, openers, lambda place: place in (9, 30)), 1)
    time_forecast("100 rows, 20 unique", moshpit(rising, openers, lambda place: place % 5 == 0), 1)
    time_forecast("100 rows, all unique", moshpit(rising, openers, lambda place: True), 1)
    time_forecast("100 rows at the limits: every length d100", moshpit(["d100"] * 100, ("d100", "d100")))


if __name__ == "__main__":
    main()

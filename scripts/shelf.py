"""Forecasts the bundled scenarios, for the home page and for docs/shelf.md: `python -m scripts.shelf`.

Only those that have changed are forecast again, unless `--all` is given.
"""

import hashlib
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wartable.core.system import Json
from wartable.core.words import percent
from wartable.files.scenario_file import read_scenario
from wartable.forecast import RUNS, Sampling, report
from wartable.library import CARDS, bundled, cards

PAGE = Path(__file__).parent.parent / "docs" / "shelf.md"
_TABLE = re.compile(r"^\| battle \|.*?\n\n", re.MULTILINE | re.DOTALL)


def _flashpoints(figures: Json) -> Json:
    party = figures["party"]
    usual = next(point for point in party["curve"] if party["usual"].items() <= point.items())
    alone, helped = party["without"]["chance"], usual["chance"]
    return {
        "line": f"{percent(alone)} to win without the party, {percent(helped)} with it",
        "chances": [alone, helped],
        "exact": False,
    }


def _moshpit(figures: Json) -> Json:
    chance, rounds = max((each["p_deadline"], each["mean_rounds"]) for each in figures["openers"].values())
    return {
        "line": f"{percent(chance)} to be in time; about {rounds:.0f} rounds",
        "chances": [chance],
        "exact": figures["exact"],
    }


def _control_points(figures: Json) -> Json:
    chance, objectives = figures["tuner"]["p_all"], len(figures["p_success"])
    return {
        "line": f"{percent(chance)} to win all {objectives} objectives",
        "chances": [chance],
        "exact": True,
    }


def _war(figures: Json) -> Json:
    chance = figures["results"]["victory"]
    return {
        "line": f"{percent(chance)} to win; about {figures['mean_battles']:.0f} battles",
        "chances": [chance],
        "exact": False,
    }


_HEADLINES: dict[str, Callable[[Json], Json]] = {
    "flashpoints": _flashpoints,
    "moshpit": _moshpit,
    "control-points": _control_points,
    "war": _war,
}


def fingerprint(name: str) -> str:
    return hashlib.sha256(bundled()[name].read_text(encoding="utf-8").encode()).hexdigest()[:16]


def card(name: str, runs: int = RUNS) -> Json:
    scenario = read_scenario(bundled()[name])
    forecast = _HEADLINES[scenario.system](report(scenario, Sampling(runs, party=True)).figures)
    return {
        "name": name,
        **scenario.model_dump(include={"system", "title", "pitch", "minutes"}),
        "forecast": {**forecast, "chances": [round(chance, 4) for chance in forecast["chances"]]},
        "fingerprint": fingerprint(name),
    }


def with_table(page: str, shelf: list[Json]) -> str:
    def place(card: Json) -> tuple[Any, ...]:
        return list(_HEADLINES).index(card["system"]), card["minutes"]

    rows = (
        f"| {card['title']} | `{card['name']}` | {card['system']} | {card['minutes']}"
        f" | {card['forecast']['line']} |\n"
        for card in sorted(shelf, key=place)
    )
    table = f"| battle | name | system | minutes | forecast |\n|---|---|---|---|---|\n{''.join(rows)}\n"
    return _TABLE.sub(lambda found: table, page, count=1)


def main() -> None:
    kept = {} if "--all" in sys.argv else {(each["name"], each["fingerprint"]): each for each in cards()}
    shelf = [kept.get((name, fingerprint(name))) or card(name) for name in bundled()]
    CARDS.write_text(json.dumps(shelf, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8"), shelf), encoding="utf-8")


if __name__ == "__main__":
    main()

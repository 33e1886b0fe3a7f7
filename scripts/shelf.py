"""Forecasts the bundled scenarios, for the home page and for docs/shelf.md: `python -m scripts.shelf`.

Only those that have changed are forecast again, unless `--all` is given.
"""

import hashlib
import json
import re
import sys
from pathlib import Path
from typing import Any

from wartable.core.catalog import SYSTEMS, package_named
from wartable.core.system import Json
from wartable.files.scenario_file import read_scenario
from wartable.forecast import RUNS, Sampling
from wartable.library import CARDS, bundled, cards

PAGE = Path(__file__).parent.parent / "docs" / "shelf.md"
_TABLE = re.compile(r"^\| battle \|.*?\n\n", re.MULTILINE | re.DOTALL)


def fingerprint(name: str) -> str:
    return hashlib.sha256(bundled()[name].read_text(encoding="utf-8").encode()).hexdigest()[:16]


def card(name: str, runs: int = RUNS) -> Json:
    scenario = read_scenario(bundled()[name])
    forecaster = package_named(scenario.system).forecast()
    assert forecaster.headline, "A system that bundles scenarios needs a headline."
    line, chances, exact = forecaster.headline(
        forecaster.report(scenario, Sampling(runs, party=True)).figures
    )
    chances = [round(chance, 4) for chance in chances]
    return {
        "name": name,
        **scenario.model_dump(include={"system", "title", "pitch", "minutes", "suits"}),
        "forecast": {"line": line, "chances": chances, "exact": exact, "basis": forecaster.basis},
        "fingerprint": fingerprint(name),
    }


def with_table(page: str, shelf: list[Json]) -> str:
    def place(card: Json) -> tuple[Any, ...]:
        return list(SYSTEMS).index(card["system"]), card["minutes"]

    rows = (
        f"| {card['title']} | `{card['name']}` | {card['system']} | {card['minutes']}"
        f" | {card['suits']} | {card['forecast']['line']} |\n"
        for card in sorted(shelf, key=place)
    )
    head = "| battle | name | system | minutes | levels | forecast |\n|---|---|---|---|---|---|\n"
    table = f"{head}{''.join(rows)}\n"
    return _TABLE.sub(lambda found: table, page, count=1)


def main() -> None:
    kept = {} if "--all" in sys.argv else {(each["name"], each["fingerprint"]): each for each in cards()}
    shelf = [kept.get((name, fingerprint(name))) or card(name) for name in bundled()]
    CARDS.write_text(json.dumps(shelf, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8"), shelf), encoding="utf-8")


if __name__ == "__main__":
    main()

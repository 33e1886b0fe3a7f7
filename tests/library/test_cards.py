"""The figures on the home page are worked out beforehand, so they must be kept true."""

import pytest

from scripts.shelf import PAGE, card, fingerprint, with_table
from tests.sampling import ONE_OF_EACH, sweep
from wartable.library import bundled, cards

CURE = "Run `python -m scripts.shelf --all`."
RUNS, DRIFT = 1000, 0.06
"""About four standard errors."""


def test_no_bundled_scenario_has_changed_since_its_card_was_made():
    made = {each["name"]: each["fingerprint"] for each in cards()}
    assert made == {name: fingerprint(name) for name in bundled()}, CURE


@pytest.mark.parametrize("name", sweep(bundled(), *ONE_OF_EACH[:3]))
def test_a_card_says_what_the_forecast_says_today(name):
    kept, fresh = next(each for each in cards() if each["name"] == name), card(name, RUNS)
    if not kept["forecast"]["exact"]:
        assert fresh["forecast"]["chances"] == pytest.approx(kept["forecast"]["chances"], abs=DRIFT), CURE
        fresh["forecast"] = kept["forecast"]
    assert fresh == kept, CURE


def test_the_manual_lists_the_cards():
    page = PAGE.read_text(encoding="utf-8")
    assert with_table(page, cards()) == page, CURE
    assert all(f"| `{name}` |" in page for name in bundled())

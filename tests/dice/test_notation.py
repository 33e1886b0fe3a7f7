import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wartable.dice.notation import BadDice, dice_in, fill_in, parse, sizes_in, totals_in


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2d6 goblins and d4-1 wolves", ["2d6", "d4-1"]),
        ("1D4+1 guards (d%)", ["1D4+1", "d%"]),
        ("d6 + 2 rats, d6\N{MINUS SIGN}1 bats, d6\N{EN DASH}1 cats", ["d6 + 2", "d6−1", "d6–1"]),
        ("d6x10 gold or 2d4 × 1,000 silver", ["d6x10", "2d4 × 1,000"]),
        ("2+d4 orcs and d4+d6 elves", ["2+d4", "d4+d6"]),
        ("d6 xorn", ["d6"]),
        ("d6 - 2nd Legion", ["d6"]),
        ("d4 - 10-foot poles", ["d4"]),
        ("d6 \N{EN DASH} 2 have bows", ["d6"]),
        ("3rd Legion, D'Arcy, Squad 4, R2D2, a 3D map, Squad4, 2nd12", []),
    ],
)
def test_dice_are_told_from_the_words_around_them(text, written):
    assert [text[start:end] for start, end, _ in dice_in(text)] == written


def test_a_sentence_is_filled_in_and_never_counts_below_none():
    text = "2d6 goblins, d4-3 wolves and d6x10 gold"
    assert sizes_in(text) == (6, 6, 4, 6)
    assert fill_in(text, totals_in(text, [3, 4, 1, 2])) == "7 goblins, 0 wolves and 20 gold"


@pytest.mark.parametrize(
    "text", ["d0", "0d6", "1000000d1000000", "60d6+60d6", "d", "", "2.5", "d6+", "d6 d6", "d" + "9" * 5000]
)
def test_dice_that_cannot_be_rolled_are_refused(text):
    with pytest.raises(BadDice):
        parse(text)


def test_a_sentence_has_a_limit_of_dice():
    with pytest.raises(BadDice, match="at most 100"):
        dice_in("60d6 rats and 60d6 bats")


@given(st.integers(1, 4), st.integers(1, 8), st.integers(1, 6), st.integers(-5, 5))
def test_totals_agree_with_icepool(number, sides, less, plus):
    expression = parse(f"{number}d{sides} - D{less}{plus:+}")
    die = number @ icepool.d(sides) - icepool.d(less) + plus
    assert expression.ways() == dict(die.items())
    assert (expression.lowest, expression.highest) == (die.min_outcome(), die.max_outcome())

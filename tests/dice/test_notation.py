import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wartable.dice.notation import BadDice, dice_in, fill_in, parse, sizes_in, totals_in, unrolled_in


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
        ("(1d4+1)x10 rats, 1d6/2 trolls, 10 x d6 bats", ["(1d4+1)x10", "1d6/2", "10 x d6"]),
        ("d66 ants, 4d6kh3 imps, 2W6 Orks in room W2", ["d66", "4d6kh3", "2W6"]),
        ("Wolves (2d4+1) + 2 ogres", ["2d4+1"]),
        ("Squad 4 - d6 men, Squad 5 + d4 more", ["d6", "d4"]),
        ("2 + d4 orcs and a d6-headed hydra", ["2 + d4", "d6"]),
        ("2-8 wolves with d4 cubs", ["2-8", "d4"]),
        ("10-foot poles, 2x4 planks, 24/7, rows 3-4 of the hall", []),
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


@pytest.mark.parametrize(
    ("text", "faces", "rolled"),
    [
        ("(1d4+1)x10 rats", [2], "30 rats"),
        ("1d6/2 trolls", [1], "1 trolls"),
        ("1d6/2 trolls", [6], "3 trolls"),
        ("d66 ants", [4, 2], "42 ants"),
        ("4d6kh3 imps", [1, 6, 2, 3], "11 imps"),
        ("2W6+1 Orks", [3, 4], "8 Orks"),
        ("2-8 wolves", [4, 4], "8 wolves"),
        ("2-8 x 10 rats", [1, 2], "30 rats"),
        ("2-5x1,000 ants", [1], "2000 ants"),
        ("2-8 xorn", [1, 2], "3 xorn"),
        ("2 to 5 wolves", [1], "2 wolves"),
        ("1-66 wolves", [7], "7 wolves"),
    ],
)
def test_an_expression_is_rolled_whole(text, faces, rolled):
    assert (len(sizes_in(text)), fill_in(text, totals_in(text, faces)), unrolled_in(text)) == (
        len(faces),
        rolled,
        [],
    )


@pytest.mark.parametrize(
    "written",
    [
        *(
            "1d6+level",
            "level+d6",
            "1d6+2gp",
            "2d6x10gp",
            "1d6x1.5",
            "1.5d6",
            "½d6",
            "1/2d6",
            "1d4/1d6",
            "d6/0",
        ),
        *("3d6!", "d6^2", "4d6r1", "4dF", "2 d6", "d4 x PCs", "((d4+1)x2)/3", "(1d4+1)+2", "2(d6)", "d6-STR"),
        *("500W6", "60d66", "4d6kh9", "4d6 drop lowest", "1d4+1 x10", "1d4+1x10", "2d6-1/2"),
        *("2-8 x PCs", "2-8x1.5"),
    ],
)
def test_what_cannot_be_rolled_whole_is_left_alone_and_named(written):
    assert dice_in(f"{written} rats") == ()
    assert unrolled_in(f"{written} rats")


def test_a_quantity_further_on_is_named():
    assert unrolled_in("2-8 wolves and 1-3 trolls") == ["1-3"]


@given(st.integers(2, 5), st.integers(1, 6), st.integers(1, 4), st.integers(1, 4))
def test_the_odds_of_the_rarer_notations_agree_with_icepool(number, sides, kept, by):
    kept, die, d6 = min(kept, number - 1), icepool.d(sides), icepool.d6
    for text, expected in {
        f"{number}d{sides}kh{kept}": die.highest(number, kept),
        f"{number}d{sides}dh{kept}": die.lowest(number, number - kept),
        f"({number}W{sides}-3)x{by}": (number @ die - 3) * by,
        f"{number}d{sides}/{by}": (number @ die + by - 1) // by,
        f"d66-d{sides}*d{by}": d6 * 10 + d6 - die * icepool.d(by),
    }.items():
        expression = parse(text)
        assert expression.ways() == dict(expected.items())
        assert (expression.lowest, expression.highest) == (expected.min_outcome(), expected.max_outcome())

"""How lists and sheets are read, how the GM changes that, and that no line vanishes."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.files.importing.files import drafted, workbook
from tests.support import cli, scenario_from
from wartable.core.errors import Refusal


def results(text, kind=None, name="", **choices):
    return [keys for _, keys in drafted(text.replace(" / ", "\n"), name, kind, **choices).results]


def names(text, kind=None, name="", **choices):
    return " / ".join(keys["name"] for keys in results(text, kind, name, **choices))


def remarks(text, kind=None, name="", **choices):
    return "\n".join(drafted(text.replace(" / ", "\n"), name, kind, **choices).remarks)


@pytest.mark.parametrize(
    "text",
    [
        "A thief / A mob / 2 bears / 3 bears / A hag",
        "2-5 imps / 3-18 rats / 1-4 hags / 1 wyrm",
        "1 wyrm / 2-8 imps",
        "2d4 rats / 1-3 hags / 4-6 imps",
        "1 hag / 2 imps / 3 rats",
        "1 wolf / 2 wolves / 3 bears / 4 trolls",
        "5 Rats / 6 Hag / 7 Wyrm",
        "Imps, 2d6 / Rats, hungry",
    ],
)
def test_counts_are_kept_as_written(text):
    assert names(text) == text


@pytest.mark.parametrize("headings", ["Player Character,Alignment,Background", "Recruit,Species,Job"])
def test_a_character_sheets_headings_are_not_an_ally(headings):
    assert names(f"{headings} / Wren,Elf,Sage", "roster") == "Wren"


def test_a_number_after_a_bullet_is_a_count():
    assert names("- 1 Rats / - 2 Hag / - 3 Wyrm") == "1 Rats / 2 Hag / 3 Wyrm"


@pytest.mark.parametrize("text", ["1 hag / 2 imps / 3 rats", "2 Hags / 3 Imps / 4 Rats / 5 Bats"])
def test_numbers_that_could_be_either_are_named(text):
    assert "rolls or counts" in remarks(text)


@pytest.mark.parametrize(
    "text",
    [
        "1 Rats / 3 Hag / 2 Imps / 4 Wyrm",
        "5 Wyrm / 4 Hag / 3 Imps / 2 Rats",
        "1 Rats   3 Hag / 2 Imps   4 Wyrm",
        "1. Rats 3. Hag / 2. Imps 4. Wyrm",
        "1-2 Rats\t5 Hag / 3-4 Imps\t6 Wyrm",
        "1. Rats / 2. Imps / Hag / 4. Wyrm /  / Posted by me",
        "1. Rats / 2. ~~Bats~~ Imps / 3. Hag / 4. Wyrm",
        "# foes / Rats / Imps / # harder now / Hag / Wyrm",
        "d4  Foe   Rounds / 1   Rats  2 / 2   Imps  1 / 3   Hag   2 / 4   Wyrm  5",
        "Rounds,Foe,d4 / 2,Imps,2 / 1,Rats,1 / 3,Hag,3 / 4,Wyrm,4",
        "|1|Rats| / |-|-| / |2|Imps| / |3|Hag| / |4|Wyrm|",
        "|Foes||| / |-|-|-| / |d4|Foe|Mood| / |1|Rats|a| / |2|Imps|b| / |3|Hag|c| / |4|Wyrm|d|",
    ],
)
def test_rolls_order_the_entries_and_leave_their_names(text):
    assert names(text) == "Rats / Imps / Hag / Wyrm"


@pytest.mark.parametrize(
    "form",
    [
        "1. {} / {} /  / 2. {} / {}",
        "1 {} / {} / 2 {} / {}",
        "# Scenes / ## 1. {} / {} / ## 2. {} / {}",
        "### {} / {} /  / ### {} / {}",
        "**1. {}** / {} / **2. {}** / {}",
        "{} / {} /  / {} / {}",
        "- {}: {} / - {} — {}",
    ],
)
def test_a_title_and_its_description_are_a_name_and_a_hook(form):
    words = ("Save the Mill", "3 ogres are firing the thatch.", "Cut the Rope", "It holds up their bridge!")
    assert [text for scene in results(form.format(*words), "scenes") for text in scene.values()] == [*words]


@pytest.mark.parametrize(
    "text",
    [
        "Wren (3) - flies the kite / Odo (1)",
        "- Wren, 3 CP, flies the kite / - Odo: 1",
        "1. Wren [3] flies the kite / 2. Odo",
        "3 CP: Wren - flies the kite / 1 CP: Odo",
        "Wren / Control Point Value: 3 / flies the kite /  / Odo / CP 1",
        "Character Name,Control Point Value,Role / Wren,3 CP,flies the kite / Odo,1, / Total,4,",
    ],
)
def test_allies_come_with_their_cp_and_their_line(text):
    assert results(text, "roster") == [
        {"name": "Wren", "cp": 3, "about": "flies the kite"},
        {"name": "Odo", "cp": 1},
    ]


@pytest.mark.parametrize(
    "text",
    ["Name,CP,Status / Odo,1,Potentially available", "Name,CP,Status / Odo,1,Maybe", "Odo (1 CP, maybe)"],
)
def test_the_rulebooks_words_for_an_ally_to_recruit(text):
    assert results(text) == [{"name": "Odo", "cp": 1, "status": "to_recruit"}]


@pytest.mark.parametrize(
    "text",
    [
        "Side,Unit,Power,Speed,Special / Fen,Eels,1d6,2 hexes,Riverwalk: swims / Fen,Fen total,6,,"
        " / Sky,Total Eclipse,d10,Fast,Flying and Devastate / ,Total,16,,",
        "Name,Power,Speed,Abilities / Fen,,, / Eels,6,2,Riverwalk (swims) / Sky,,,"
        " / Total Eclipse,10,3,flying/devastate",
        "Power,Speed,Name,Abilities,Mood / (die),(hexes),,, / ,,Fen,,grim / 6,2,Eels,Riverwalk: swims,"
        " / ,,Sky,, / 10,3,Total Eclipse,Flying; Devastate,",
        "Fen /  / Eels / Power 6. Speed 2. / - Riverwalk: swims. /  / Sky /  / Total Eclipse"
        " / Power 10. Speed 3. / Flying and Devastate.",
        "Fen: / - Eels (Power 6, Speed 2) Riverwalk - swims / Sky:"
        " / - Total Eclipse: Power 10, Speed 3, Flying, Devastate",
        "## Fen / |Unit|Power|Speed|Special| / |-|-|-|-| / |Eels|6|2|Riverwalk. Swims| / ## Sky"
        " / |Unit|Speed|Power|Special| / |-|-|-|-| / |Total Eclipse|3|10|Flying & Devastate|",
    ],
    ids=["totals", "side rows", "side rows with notes", "blocks", "lines", "a table for each side"],
)
def test_armies_in_the_rulebooks_words(text):
    units = results(text)
    assert "swims" in units[0].pop("notes").lower()
    assert [tuple(unit.values()) for unit in units] == [
        ("Fen", "Eels", 6, 2, ["riverwalk"]),
        ("Sky", "Total Eclipse", 10, 3, ["flying", "devastate"]),
    ]


TERRAINS = "Encounters by terrain\n\n|d4|Hills|Fens|\n|-|-|-|\n|1-2|Goats|Eels|\n|3-4|Roc|Hag|\n"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        (TERRAINS, (), ["Goats", "Roc"]),
        (TERRAINS, ("--table", "fens"), ["Eels", "Hag"]),
        (TERRAINS, ("--column", "Fens=name", "--line", "5=skip"), ["Hag"]),
        ("1 hag\n2 imps", ("--numbers", "rolls"), ["hag", "imps"]),
        ("1 Hag\n2 An imp", ("--numbers", "counts"), ["1 Hag", "2 An imp"]),
        ("1. Hag\nShe bites hard.\n2. Imp", ("--line", "2=entry"), ["Hag", "She bites hard.", "Imp"]),
        ("1. Hag\nShe bites hard.\n2. Imp", ("--line", "1=skip"), ["Imp"]),
        (
            "Wer\tWas\nHag\told\nImp\tsmall",
            ("--line", "1=headings", "--column", "was=name"),
            ["old", "small"],
        ),
        ("Name,Power,Speed\nEels,6,2", ("--as", "table"), ["Eels"]),
    ],
)
def test_flags_change_the_reading(text, flags, expected):
    done = cli("import", "-", *flags, stdin=text.encode())
    assert [row.name for row in scenario_from(done.stdout).table] == expected


def test_the_list_shows_how_each_line_was_read():
    listed = cli("import", "-", "--list", stdin=TERRAINS.encode()).stdout
    assert re.findall(r"(?m)^ +(\d) (\w+)", listed) == [("3", "headings"), ("5", "entry"), ("6", "entry")]
    assert "2. Fens" in listed


@pytest.mark.parametrize(
    ("choices", "reason"), [({"lines": {"9": "skip"}}, "Line 9"), ({"columns": {"Bog": "name"}}, "'Bog'")]
)
def test_a_choice_about_what_is_not_there_is_refused(choices, reason):
    with pytest.raises(Refusal, match=reason):
        drafted(TERRAINS, **choices)


def test_a_line_that_is_joined_on_despite_its_number_is_named():
    assert "'7 orcs' on line 3" in remarks("1 Rats / 2 Hag / 7 orcs / 3 Wyrm")


def test_a_doubt_lapses_once_its_line_is_settled():
    text = "- Wren (3) / - Odo (1) / Vex / - Hob (2) / Total: 6"
    assert re.findall(r"line (\d) was read as", remarks(text, "roster")) == ["3"]
    assert "was read as" not in remarks(text, "roster", lines={"3": "detail"})


def test_what_describes_an_entry_with_no_name_is_named():
    assert "Hungry" in remarks("1. Rats / 2. / - Hungry / 3. Imps")


def test_other_sheets_are_named():
    told = " ".join(drafted(workbook(Day=[["Owls"], ["Bats"]], Night=[["Moths"]]), "a.xlsx").remarks)
    assert "'Moths'" in told


LINES = [
    *(
        "@",
        "@ @",
        "@:",
        "@ comes @ running @.",
        "  @",
        "# @",
        "## 2. @",
        "**@**",
        "// @",
        "> @",
        "~~@~~ @",
        "%%@%%",
    ),
    *(
        "1. @",
        "2. @",
        "3) @",
        "1 @",
        "2 @",
        "3 @",
        "2-8 @",
        "1 @   3 @",
        "- @",
        "  - @",
        "- 2 @",
        "d6 @",
        "d2 @",
    ),
    *(
        "@,@",
        "1,@",
        "2,@,@",
        "@,4",
        "@,,",
        ",@",
        "@\t@",
        "Name,Power,Speed",
        "d6,Foe",
        "@,6,2",
        "Total,6,@",
        "Name,CP",
    ),
    *(
        "|@|@|",
        "|-|-|",
        "|1|@|",
        "|2|@|@|",
        "|d6|Day|Night|",
        "Power 6. @",
        "Goal: @",
        "@ (2 CP) - @",
        "",
        "",
        "---",
    ),
]


@given(
    st.lists(st.sampled_from(LINES), min_size=1, max_size=12),
    st.sampled_from([None, "table", "scenes", "army", "roster"]),
    st.sampled_from(["", "a.csv", "a.md"]),
    st.sampled_from(["Zq", "zq"]),
)
def test_every_line_is_in_the_result_or_named_in_a_remark(lines, kind, name, stem):
    words = iter(stem + one + other for one in "abcdefgh" for other in "abcdefgh")
    text = re.sub("@", lambda _: next(words), "\n".join(lines))
    try:
        made = drafted(text, name, kind)
    except Refusal:
        return
    told = f"{made.text()} {made.remarks}".lower()
    for line in text.lower().split("\n"):
        lost = [word for word in re.findall(r"zq\w\w", line) if word not in told]
        assert not lost or ("columns passed over" in told and re.search("[|,\t]", line)), line

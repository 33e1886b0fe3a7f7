import io
import json
import zipfile
from datetime import datetime
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.files.importing.files import drafted, workbook
from tests.support import scenario_from
from wartable.core.errors import Refusal
from wartable.files.foreign import ForeignFile
from wartable.files.importing.findings import findings_in
from wartable.files.tables.clean_text import from_html, from_markdown

FOES = ["2d4 rats", "Bats, hungry", "An ogre"]


def rows_from_text(text):
    return drafted(text, "", "table").keys["table"]


def names(text):
    return [row["name"] for row in rows_from_text(text)]


def tables(text, name="foes.md"):
    data = text if isinstance(text, bytes) else dedent(text).encode()
    return [
        (each.title, [e.cells["name"] for e in each.entries]) for each in findings_in(ForeignFile(name, data))
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2d4 rats\nBats, hungry\nAn ogre",
        "Foes:\n2d4 rats\n\nBats, hungry\nAn ogre\n",
        "1. 2d4 rats\n2. Bats, hungry\n3. An ogre",
        "1.2d4 rats\r\n2.Bats, hungry\r\n3.An ogre",
        "1. 2d4 rats\n1. Bats, hungry\n1. An ogre",
        "1. 2d4 rats 2. Bats, hungry 3. An ogre",
        "1) 2d4 rats\n\n2) Bats, hungry\n\n3) An ogre\n\nPosted in Tables",
        "2: 2d4 rats\n3: Bats, hungry\n4+: An ogre",
        "1 - 2d4 rats\n2 - Bats, hungry\n3 - An ogre",
        "**1.** 2d4 rats\n**2.** Bats, hungry\n**3.** An ogre",
        "d100 Foes\n01–10 2d4 rats\n11—95 Bats, hungry\n96-00 An ogre",
        "1 2d4\nrats\n2 Bats,\nhungry\n3 An\nogre",
        "1\n2d4 rats\n2\nBats, hungry\n3\nAn ogre",
        "1.\t2d4 rats\n2.\tBats, hungry\n3.\tAn ogre",
        "- 2d4 rats\n- Bats, hungry\n- An ogre\n^foes",
        "•\t2d4 rats\n•\tBats, hungry\n•\tAn ogre",
        "d6\tFoe\n1-2\t2d4 rats\n3-5\tBats, hungry\n6\tAn ogre",
        '\ufeffMy foes,\n,\nRoll,Result\n1,2d4 rats\n,\n2,"Bats, hungry"\n3,An ogre',
        "sep=;\nW6;Gegner\n02-Jan;2d4 rats\n04-Mar;Bats, hungry\n5;An ogre",
        "1 2|2d4 rats\n3|Bats, hungry\n4|An ogre",
        "1|2d4 rats\n2|Bats, hungry\n3|An ogre",
        "|`dice: 1d%`|Foe|\n|--|:-:|\n|1-50|`dice: 2d4` rats\n|51-99|Bats, hungry|\n|00|An ogre|\n^id",
        "> [!note] Foes\n> | Foe |\n> |---|\n> | 2d4 rats |\n> | Bats, hungry |\n> | An ogre |",
        "| d4 | Foe | d4 | Foe |\n|-|-|-|-|\n| 1 | 2d4 rats | 3-4 | An ogre |\n| 2 | Bats, hungry | | |",
        "| d6 | No. | Foe |\n|-|-|-|\n| 1 | 2d4 | rats |\n| 2 | - | Bats, hungry |\n| 3 | 1 | An ogre |",
    ],
)
def test_a_table_is_the_same_however_it_was_typed(text):
    assert names(text) == FOES


def test_counts_are_not_taken_for_numbering():
    assert names("3 goblins\n12 rats\n2 ogres\nA troll") == ["3 goblins", "12 rats", "2 ogres", "A troll"]


def test_a_wrapped_line_may_start_with_a_number():
    assert names("1 A pit\n30 feet deep\n2 A two-\nheaded ﬁend\n3 Fog") == [
        "A pit 30 feet deep",
        "A two-headed fiend",
        "Fog",
    ]


def test_a_list_within_an_entry_becomes_its_notes():
    rows = rows_from_text("1. Bandits\n    1. asleep\n    2. drunk\n2. Wolves")
    assert rows == [{"name": "Bandits", "notes": "1. asleep\n2. drunk"}, {"name": "Wolves"}]


def test_columns_fill_the_keys_they_are_headed_with_and_else_the_notes():
    rows = rows_from_text("Name\tRounds\tEvent\tMood\nFire\t1\tyes\t\nOgre\tages\tno\tcross")
    assert rows == [
        {"name": "Fire", "rounds": "1", "event": True},
        {"name": "Ogre", "notes": "Mood: cross\nRounds: ages"},
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name\tRounds\nFire\td4\nOgre\t2\nImp\t3",
        "Rounds\tResult\td3\nd4\tFire\t1\n2\tOgre\t2\n3\tImp\t3",
        "```csv\nName,Rounds\nFire,d4\nOgre,2\nImp,3\n```",
    ],
)
def test_dice_among_the_values_are_no_heading(text):
    assert [tuple(row.values()) for row in rows_from_text(text)] == [
        ("Fire", "d4"),
        ("Ogre", "2"),
        ("Imp", "3"),
    ]


def test_repeated_entries_are_numbered():
    assert names("Wolves\nwolves\nWolves (2)") == ["Wolves", "wolves (2)", "Wolves (2) (2)"]


def test_a_note_gives_each_of_its_tables_under_its_heading():
    note = """\
        ---
        tags:
          - war
        ---
        ## By day
        | d2 | Foe |
        |----|-----|
        | 1  | [[Beasts/Wolf|Wolves]] |
        | 2  | Boars |

        ## Below
        | d2 | Level 1 | Level 2 |
        |----|---------|---------|
        | 1  | Rats    | Ghouls  |
        | 2  | Bats    | Wights  |

        ## By night
        1. Owls
        2. Moths
        """
    assert tables(note) == [
        ("By day", ["Wolves", "Boars"]),
        ("Below: Level 1", ["Rats", "Bats"]),
        ("Below: Level 2", ["Ghouls", "Wights"]),
        ("By night", ["Owls", "Moths"]),
    ]


def test_numbers_that_start_again_start_another_list():
    text = "d2 Day\n1 Wolves\n2 Boars\nd2 Night\n1 Owls\n2 Moths"
    assert tables(text, "foes.txt") == [("d2 Day", ["Wolves", "Boars"]), ("d2 Night", ["Owls", "Moths"])]


def test_a_workbook_gives_each_sheet_even_where_ranges_became_dates():
    data = workbook(
        Day=[[], [None, "d6", "Foe"], [None, datetime(2020, 1, 2), "Wolves"], [None, 3.0, "Boars"]],
        Night=[["Owls"], ["Moths"]],
    )
    assert tables(data, "foes.xlsx") == [("Day", ["Wolves", "Boars"]), ("Night", ["Owls", "Moths"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_csv_is_read_as_spreadsheets_save_it(encoding):
    data = "Name\r\nRené’s men\r\nOgres\r\n".encode(encoding)
    assert tables(data, "foes.csv") == [("Foes", ["René’s men", "Ogres"])]


def test_foundry_results_of_every_version_come_in_the_order_of_their_ranges():
    results = [
        {"range": [7, 9], "name": "Ogre", "description": "<p>Cross.</p>", "type": "text"},
        {"range": [1, 5], "text": "[[/r 2d4]] rats", "type": 0, "weight": 1},
        {"range": [6, 6], "name": "", "description": "<p>Bats</p><p>at dusk</p>"},
    ]
    assert rows_from_text(json.dumps({"name": "Foes", "results": results})) == [
        {"name": "2d4 rats"},
        {"name": "Bats at dusk"},
        {"name": "Ogre", "notes": "Cross."},
    ]


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("[[/r 1d6 + 6]] @UUID[Actor.a1]{orcs} &amp; [[1d4]] <b>dog</b>s", "1d6 + 6 orcs & 1d4 dogs"),
        ("[[/save constitution dc=15]] or &amp;Reference[poisoned]", "constitution DC 15 save or poisoned"),
        ("[[/r 2d6 # how many]]{2d6} @Compendium[world.foes.Imp]", "2d6 Imp"),
        ("[[/gmr 1d4]]{wolves}<script>howl()</script>", "1d4 wolves"),
        ("@Damage[2d6[fire]] to AC < 12", "2d6 fire to AC < 12"),
    ],
)
def test_foundry_markup_comes_through_as_words(html, words):
    assert from_html(html) == words


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        (r"**Two** [[Foes/Orc\|orcs]] and a [[Foes/Troll#Stats]]", "Two orcs and a Troll"),
        ("[Imps](my notes/imp.md)<br>`dice: 1d4|nodice` ==more== ![[imp.png]]", "Imps 1d4 more"),
        ("2d6*10 gold, 1d4*5 gems for <name>", "2d6*10 gold, 1d4*5 gems for <name>"),
    ],
)
def test_markdown_markup_comes_through_as_words(markdown, words):
    assert from_markdown(markdown) == words


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("a.md", "| d6 | Foe |\n|---|---|\n", "no rows"),
        ("a.csv", "d6,Foe\n", "no rows"),
        ("a.csv", "d6,Foe\n1,\n2,\n", "no rows"),
        ("a.json", '{"name": "Foes", "results": []}', "no rows"),
        ("a.json", '{"name": "Foes"}', "no 'results'"),
        ("a.json", '{"name": ', "cannot be read at line 1"),
        ("a.json", "[" * 100_000, "nested too deep"),
        ("a.md", "Only some prose.\n\nAnd more.", "No table or list"),
        ("a.txt", "", "empty"),
        ("a.xlsx", b"PK\x03\x04 and no more", "not a sound xlsx"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_table_is_refused_with_the_reason(name, text, reason):
    with pytest.raises(Refusal, match=reason):
        tables(text, name)


PIECES = [
    "1",
    "2",
    "00",
    ". ",
    "-",
    "|",
    "\t",
    ",",
    '"',
    "\n",
    "\n",
    "d6",
    "500d6",
    "Orc",
    "[[",
    "]]",
    "*",
    "<p>",
    " ",
]


@given(
    st.lists(st.sampled_from([*PIECES, "|-|-|\n", "Name", "Rounds", "\x1b", "# "]), max_size=40).map("".join)
)
def test_any_paste_is_refused_or_makes_a_sound_table(text):
    try:
        rows = rows_from_text(text)
    except Refusal:
        return
    scenario = scenario_from({"system": "moshpit", "objective": "Go", "openers": ["A", "B"], "table": rows})
    assert len(scenario.table) == len(rows)


def test_a_workbook_that_swells_is_refused_unread():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11_000_000))
    with pytest.raises(Refusal, match="too large"):
        tables(packed.getvalue(), "foes.xlsx")


def test_rounds_are_not_taken_for_the_names_of_a_table_that_has_none():
    with pytest.raises(Refusal, match="no rows"):
        findings_in(ForeignFile("gate.csv", b"d6,Encounter,Rounds\n1-3,,d4\n4-6,,d6\n"))


def test_a_foundry_results_secret_stays_out_of_its_name():
    text = (
        '<p><strong>Hag</strong></p><p>She sings.</p><section class="secret" id="a"><p>A twin.</p></section>'
    )
    results = [{"range": [1, 1], "text": text}, {"range": [2, 2], "text": text.replace("strong", "em")}]
    assert rows_from_text(json.dumps({"results": results})) == [
        {"name": "Hag", "notes": "She sings.\nA twin."},
        {"name": "Hag She sings.", "notes": "A twin."},
    ]

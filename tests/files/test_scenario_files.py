import pytest

from tests.support import faults_in, scenario_from
from wartable import ScenarioError, check
from wartable.files.scenario_file import parse_scenario

SOUND = """\
system: flashpoints
map:
  grid: |
    . . ~ .
    # . . .
    . . . h
sides:
  - name: Blue
    units:
      - {name: Pikes, type: pikemen, at: A1}
  - name: Red
    units:
      - name: Riders
        type: cavalry
        at: D1
"""
GRID = "grid: |\n    . . ~ .\n    # . . .\n    . . . h"
END = "at: D1\n"


def edited(*swaps):
    text = SOUND
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("A1", "C1", 10, "in the river at C1. Move them to passable ground, such as C2"),
        ("A1", "D1", 15, "Riders and Pikes are both at D1"),
        ("A1", "E1", 10, "off the map, which runs from A1 to D3"),
        ("A1", "here", 10, "not a hex"),
        ("# . . .", "# . .", 5, "Row 2 of the grid has 3 hexes, and others have 4. Add 1"),
        (". . . h", ". . . q", 6, "'q' at D3 is not a terrain symbol"),
        (END, END + "        Type: dragon\n", 16, "given twice, first on line 14"),
        ("pikemen", "pikmen", 10, "Did you mean 'pikemen'?"),
        ("type: cavalry", "tpye: cavalry", 14, "Did you mean 'type'?"),
        ("type: pikemen", "power: 6", 10, "or its speed"),
        ("type: pikemen", "power: 2, speed: 1", 10, "at least 4"),
        ("A1", "A1, abilities: [flyng]", 10, "Did you mean 'flying'?"),
        ("A1", "A1, notes: They wait, then charge", 10, "put that text in quotes"),
        ("Riders", "PIKES", 13, "already a unit called"),
        ("name: Red", "name: Red\n    allies: Blue", 7, "nobody to fight"),
        ("name: Red", "name: Red\n    dressing: [Enemy Champ]", 12, "'Enemy Champion'?"),
        ("flashpoints", "flashpoint", 1, "Did you mean 'flashpoints'?"),
        ("system: flashpoints", "title: Nothing", 1, "does not name its system"),
        (END, END + "format: 2\n", 16, "newer Wartable"),
        (END, END + "house_rules: {ties: rerol}\n", 16, "Did you mean 'reroll'?"),
        (END, END + "party: [{name: Ash, at: A2}]\n", 16, "Ash cannot stand in the wall"),
        (END, END + "victory:\n  conditions:\n    - {side: Red, destroys: Pike}\n", 18, "'Pikes'?"),
        (END, END + "victory:\n  conditions:\n    - {side: Red, holds: A1}\n", 18, "go together"),
        (END, END + "abilities: [{name: Nets, power: 2, when: {against: flyng}}]\n", 16, "'Flying'?"),
        (END, END + "title: Cannae: the trap\n", 16, "holds a colon in quotes"),
        (END, END + "---\nsystem: moshpit\n", 17, "second scenario"),
        (END, END + 'title: "\\U99999999"\n', 15, "backslash"),
        (END, END + 'title: "\\ud800"\n', 16, "no letter"),
        ("system:", "%YAML 1.3\n---\nsystem:", 1, "starts with %"),
        ("system:", "```yaml\nsystem:", 1, "backticks"),
        ("system: ", "system:\xa0", 2, "no-break space"),
        ("  - name: Red", "\t- name: Red", 11, "not tabs"),
        ("Riders", "Legion #3", 13, "Put the name in quotes"),
        ("name: Red", "name: Red\n    color: #aa0000", 12, "Put the colour in quotes"),
        ("  grid:", "  legend:\n    #: cliff\n  grid:", 4, "Put the symbol in quotes"),
        (GRID, "grid:\n    - . . ~ .\n    - # . . .\n    - . . . h", 5, "reads this wall as a comment"),
        (GRID, "grid: . . ~ . #", 3, "reads this wall as a comment"),
    ],
)
def test_a_fault_is_one_line_with_its_place_and_its_cure(old, new, line, words):
    (fault,) = faults_in(edited(old, new))
    assert fault.startswith(f"test.yaml:{line}: ") and words in fault


def test_stray_spaces_at_the_head_of_a_block_of_text_are_named():
    with pytest.raises(ScenarioError, match=r"test.yaml:4: .* spaces from the empty line"):
        parse_scenario(b"system: moshpit\npitch: >\n \n   Hold the ford.\n", "test.yaml")


def test_all_faults_come_at_once_in_the_order_of_the_file():
    text = edited(
        "pikemen, at: A1",
        "pikmen, at: Z9",
        ". . . h",
        ". . h",
        END,
        "at: C1\n        powr: 8\ntitle: a\ntitle: b\n",
    )
    assert [int(fault.split(":")[1]) for fault in faults_in(text)] == [6, 10, 10, 15, 16, 18]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("at: A1", "at: here"),
        ("at: A1", "at: "),
        (", at: A1", ""),
        ("name: Pikes, ", ""),
        ("Pikes", "[Pikes]"),
        ("name: Blue", "name: ''"),
        (END, END + "unit_types: [{name: Mob, power: many, speed: 1}]\n"),
    ],
)
def test_a_value_that_an_entry_cannot_do_without_hides_none_of_its_other_faults(old, new):
    text = edited(old, new, "pikemen", "pikmen").replace("speed: 1", "speed: 1, abilities: [flyng]")
    faults = faults_in(text)
    assert len(faults) == 2 + ("flyng" in text)
    assert sum("Did you mean" in fault for fault in faults) == len(faults) - 1


def test_an_entry_with_no_name_is_not_offered_as_a_cure():
    (fault,) = faults_in(edited("name: Pikes, ", "", END, END + "        orders: hunt Pikes\n"))
    assert "'name' is missing" in fault


def test_units_with_no_hex_are_not_said_to_share_one_or_to_be_off_the_map():
    assert ["not a hex" in fault for fault in faults_in(edited("A1", "here", "D1", "there"))] == [True, True]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_file_that_notepad_saved_as_unicode_means_the_same(encoding):
    text = edited("Pikes", "Épées")
    assert meaning(f"\N{BYTE ORDER MARK}{text}".replace("\n", "\r\n").encode(encoding)) == meaning(
        text.encode()
    )


def test_a_load_can_be_written_in_the_rulebooks_words():
    party = "party: [{name: Ash, load: Lightly encumbered}, {name: Bryn, load: morbidly-encumbered}]"
    assert [pc.load for pc in scenario_from(SOUND + party).party] == ["light", "morbid"]


def test_a_lesson_can_have_notes_like_any_entry():
    (lesson,) = scenario_from(SOUND + "lessons: [{phase: combat, text: Roll., notes: Too curt?}]").lessons
    assert lesson.notes == "Too curt?"


def test_odd_values_mean_what_the_gm_meant():
    scenario = scenario_from(
        edited("Pikes", "No", "A1", "0304", GRID, "grid: |" + "\n    # . . . #" * 4) + "title: 1066\n"
    )
    pikes = scenario.sides[0].units[0]
    assert (scenario.title, pikes.name, str(pikes.at)) == ("1066", "No", "C4")
    assert scenario.map.field().grid == ("#...#",) * 4
    assert (
        str(scenario_from(edited("A1", "E4", GRID, "grid: |" + "\n    ....." * 4)).sides[0].units[0].at)
        == "E4"
    )


def meaning(data):
    scenario = parse_scenario(data, "test.yaml")
    return scenario.map.field(), scenario.muster().unit(scenario.sides[0].units[0], ""), scenario.house_rules


@pytest.mark.parametrize(
    "text",
    [
        "\N{BYTE ORDER MARK}" + SOUND.replace("\n", "\r\n"),
        f"# My battle\n\n---\n{SOUND}\n\n",
        edited("system: flashpoints", "System: Flash Points", "type: pikemen", "TYPE: Pike-Men", "A1", "a1"),
        edited("A1", "A1, abilities: Pike Square, hidden: No", END, END + "House Rules: {largest-die: None}"),
        edited("grid: |", "grid:"),
        edited("grid: |", "grid: >  # the field"),
        edited("    . . ~ .", "     ..~.", ". . . h", ".\t.\t.\tH\n\n  # no more rows"),
        edited(GRID, "grid:\n    - . . ~ .\n    - '# . . .'  # a wall\n    - . . . h"),
        edited("name: Blue", "name: Blue  # 1st to move"),
    ],
)
def test_a_file_as_people_type_it_means_the_same_as_a_clean_one(text):
    assert meaning(text.encode()) == meaning(SOUND.encode())


def test_the_title_is_the_files_name_unless_it_is_given():
    assert parse_scenario(SOUND.encode(), "maps/Old Ford.yaml").title == "Old Ford"


def test_a_map_of_120_by_120_is_allowed():
    assert (
        scenario_from(edited(GRID, "grid: |" + ("\n    " + "." * 120) * 120, "A1", "DP120")).map.field().rows
        == 120
    )


DOUBLING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 50}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (edited(". . . h", "." * 201), "up to 200 by 200"),
        (SOUND + "#" * 10**6, "over 1,000,000 bytes"),
        (SOUND + "notes: " + "[" * 2000, "nested"),
        (SOUND + DOUBLING, "more than 100,000 values"),
        (SOUND + "".join(f"key{n}: 1\n" for n in range(20_000)), "more than 300 keys"),
        (SOUND + "      - {name: Mob}\n" * 400, "More faults follow"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_past_a_limit_is_refused(text, words):
    assert words in faults_in(text)[-1]


def test_a_file_that_is_not_utf8_is_refused_at_its_line():
    with pytest.raises(ScenarioError, match=r"test\.yaml:10: This is not UTF-8"):
        parse_scenario(edited("Pikes", "Épées").encode("cp1252"), "test.yaml")


def test_what_is_not_a_file_is_one_fault(tmp_path):
    assert "Did you mean 'cannae'?" in check("canae")[0]
    assert "cannot be opened" in check(tmp_path)[0]

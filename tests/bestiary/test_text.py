"""Stat blocks in Markdown and plain text, and notes for Fantasy Statblocks."""

import pytest

from tests.bestiary.reading import figures, plain_block, results, text_of

IMP = ("Bog Imp", 9, 13, "1/4")
SCORES = "| 8 (-1) | 16 (+3) | 12 (+1) | 10 (+0) | 9 (-1) | 14 (+2) |"
FIFTH_EDITION = {
    "a PDF": """BOG IMP
Small fiend (devil), chaotic evil
Armor Class 13 (natural armor)
Hit Points 9 (2d6 + 2)
Speed 20 ft.
STR DEX CON INT WIS CHA
8 (−1) 16 (+3) 12 (+1) 10 (+0) 9 (−1) 14 (+2)
Challenge ¼ (50 XP)
ACTIONS
Fork. Melee Weapon Attack: +5 to hit, reach 5 ft., one
target. Hit: 5 (1d4 + 3) piercing damage.""",
    "a web page, 2024": """Bog Imp
Small Fiend, Chaotic Evil
AC 13    Initiative +3 (13)
HP 9 (2d6 + 2)
Mod\tSave
STR\t8\t-1\t-1
DEX\t16\t+3\t+5
CON\t12\t+1\t+1
Mod\tSave
INT\t10\t+0\t+0
WIS\t9\t-1\t-1
CHA\t14\t+2\t+2
CR 1/4 (XP 50; PB +2)
Actions
Fork. Melee Attack Roll: +5, reach 5 ft. Hit: 5 (1d4 + 3) Piercing damage.""",
    "a value to a line": "Bog Imp\nSmall fiend, chaotic evil\nArmor Class\n13\nHit Points\n9 (2d6 + 2)\n"
    "STR\n8 (-1)\nDEX\n16 (+3)\nCON\n12 (+1)\nINT\n10 (+0)\nWIS\n9 (-1)\nCHA\n14 (+2)\n"
    "Challenge\n1/4 (50 XP)\n"
    "Actions\nFork. Melee Weapon Attack: +5 to hit. Hit: 5 (1d4 + 3) piercing damage.",
    "Homebrewery": """# The Fen
<!-- ## Old Imp
*Small fiend, evil*
**Armor Class** 1
**Hit Points** 1 -->
{{monster,frame
## Bog Imp
*Small Fiend, Chaotic Evil*
{{stats
{{vitals
**AC** :: 13
**HP** :: 9 (2d6 + 2)
\\column
}}
{{tables
|   |   | MOD | SAVE |
|:--|:-:|:---:|:----:|
|Str| 8 | -1 | -1 |
|Int| 10 | +0 | +0 |

|   |   | MOD | SAVE |
|:--|:-:|:---:|:----:|
|Dex| 16 | +3 | +3 |
|Wis| 9 | -1 | -1 |
|Con| 12 | +1 | +1 |
|Cha| 14 | +2 | +2 |
}}
**CR** :: 1/4 (XP 50)
}}
:
***Fork.*** *Melee Attack Roll:* +5. *Hit:* 5 (1d4 + 3) {{color:red Piercing}} damage.
}}
Elsewhere, a tavern.""",
    "block quotes": """___
> ## Bog Imp
>*Small fiend, chaotic evil*
> ___
> - **Armor Class:** 13
> - **Hit Points**: 9(2d6 + 2)
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:-:|:-:|:-:|:-:|:-:|:-:|
>|8 (-1)|16 (+3)|12 (+1)|10 (+0)|9 (-1)|14 (+2)|
>___
> - **Challenge** 1/4 (50 XP)
> ### Actions
> ***Fork.*** +5 to hit. *Hit:* 5 (1d4 + 3) [piercing](rules.md#piercing) damage.

Elsewhere, a tavern.""",
    "HTML, under a heading that is no name": """# Bog Imp
## Stat Block
_Small Fiend, Chaotic Evil_

**AC** 13 **Initiative** +3 (13) <br>
**HP** `dice: 2d6 + 2|text(9)` (2d6 + 2) <br>
<table><tr><td><b>STR</b></td><td>8</td><td>DEX</td><td>16</td><td>CON</td><td>12</td></tr>
<tr><td>INT</td><td>10</td><td>WIS</td><td>9</td><td>CHA</td><td>14</td></tr></table>

**CR** 1/4&nbsp;(XP 50)<br>
**_Fork._** +5 to hit. _Hit:_ 5 (1d4 + 3) [[Damage|piercing]] damage.<script>alert(1)</script>
# Elsewhere""",
}


@pytest.mark.parametrize("form", FIFTH_EDITION)
def test_every_layout_gives_the_same_creature_and_clean_text(form):
    assert figures(FIFTH_EDITION[form]) == [IMP]
    text = text_of(FIFTH_EDITION[form])
    assert SCORES in text
    assert any(line.startswith("**") and "+5" in line and "1d4 + 3" in line for line in text.split("\n"))
    assert not [mark for mark in ("<", ">", "{", "}", "::", "[", "\\", "&", "`", "Elsewhere") if mark in text]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows(encoding):
    data = plain_block("Wärg").replace("\n", "\r\n").encode(encoding)
    assert figures(data) == [("Wärg", 9, 13, "1/4")]


def test_a_block_takes_nothing_from_its_neighbours():
    broken = "Mist\nTiny elemental, neutral\nArmor Class 11\nSpeed 5 ft.\n"
    unranked = "Toad\nTiny beast, unaligned\nHit Points 2\nWeb. It has AC 10; hp 5.\n"
    found = figures(broken + unranked + plain_block())
    assert found == ["Mist", ("Toad", 2, None, None), IMP]
    assert figures(plain_block() + broken.replace("Armor Class 11\n", "")) == [IMP, "Mist"]
    assert len(results(unranked)[0].remarks) == 2


@pytest.mark.parametrize("hp", ["half its maker's", "5 + 10 per level", "0", "99999999", "1.500"])
def test_hit_points_that_are_no_number_are_not_guessed(hp):
    assert figures(plain_block(hp=hp)) == ["Bog Imp"]


@pytest.mark.parametrize(
    ("written", "expected", "remarks"),
    [
        (
            "## Newt\nSlimy.\n\n| Armor Class | 6 [13] |\n|--|--|\n| Hit Dice | 3+1* (14hp) |",
            (14, 13, "3+1"),
            0,
        ),
        ("Newt\nSlimy, and wet.\nAC 7 [12], HD ½ (2hp), Att 1 × bite (1d3), ML 6", (2, 12, "1/2"), 0),
        ("**Newt** (2d4): AC −1 [20], HD 1-1, hp 3, Att 1 × bite", (3, 20, "1-1"), 0),
        ("Newt: HD 2; AC 5[14]; Atk bite (1d6)", (9, 14, "2"), 1),
        ("Newt\nFREQUENCY: Rare\nARMOR CLASS: 4\nMOVE: 9\nHIT DICE: 2+2", (11, 15, "2+2"), 2),
        ("Newt\nArmor Class: 15 (13)\nHit Dice: 1d4 Hit Points", (2, 15, "1/2"), 1),
        ("Newt\nAC 3 [16]\nHD 3 to 5 (13 / 18 / 22hp)", (13, 16, "3"), 1),
        ("# Newt\n| AC | HD | Move |\n|-|-|-|\n| 6 [13] | 2 (9hp) | 90' |", (9, 13, "2"), 0),
        (
            "Newt Creature –1\nPerception +2\nAC 16; Fort +5, Ref +7\nHP 6; Weaknesses fire 2",
            (6, 16, "-1"),
            0,
        ),
        ("**Name:** Newt\n**AC:** 13\n**HP:** 22\n**CR:** 2", (22, 13, "2"), 0),
        ("Newt Tiny beast, unaligned Armor Class 13 Hit Points 22 Speed 5 ft. Challenge 2", (22, 13, "2"), 0),
        ("Newt\nHit Points 22\nChallenge 2", (22, None, "2"), 1),
        ("Newt\nAC 13, HP 22, CR 1/2", (22, 13, "1/2"), 0),
    ],
)
def test_old_school_and_short_blocks(written, expected, remarks):
    assert figures(written) == [("Newt", *expected)]
    assert len(results(written)[0].remarks) == remarks


def test_a_family_is_no_creature_but_lends_its_main_entry():
    note = "# Newt\n- **Slime:** It burns.\n" + "".join(
        f"## {name}\nAC 6 [13]\nHD 1 (4hp)\n- **Slime:** See main entry.\n"
        for name in ("Red Newt", "Old Newt")
    )
    assert [each[0] for each in figures(note)] == ["Red Newt", "Old Newt"]
    assert "It burns" in text_of(note)


@pytest.mark.parametrize(
    "text",
    [
        "1. Goblins: AC 6, HD 1\n2. Orcs: AC 6, HD 1",
        "| Name | AC | HP |\n|-|-|-|\n| Pikes | 14 | 9 |\n| Bows | 12 | 7 |",
        "Name,AC,HP,CR\nPikes,14,9,1",
        "Armor Class. A monster has one.\nHit Points. And these.",
    ],
)
def test_tables_and_prose_are_no_stat_blocks(text):
    assert figures(text) == []


def fence(yaml):
    return f"```statblock\n{yaml}\n```\n"


NOTE = "name: Bog Imp\nac: 13 (hide)\nhp: 9\ncr: 0.25\nactions:\n  - name: Fork\n    desc: +5 to hit"


def test_a_note_is_one_creature_wherever_its_fields_are():
    assert figures(f"---\nname: Bog Imp\nstatblock: inline\n---\n{fence(NOTE)}") == [IMP]
    assert figures(f"---\nstatblock: true\n{NOTE}\n---\nLore.") == [IMP]
    assert figures(f"---\nstatblock: true\n{NOTE}\n---\n{fence('creature: Bog Imp')}") == [IMP]
    pathfinder = "name: Newt\nlevel: 2\narmorclass:\n  - desc: 17; Fort +5\nhealth:\n  - desc: 30"
    assert figures(f"---\nstatblock: true\n{pathfinder}\n---\n{fence('creature: Newt')}") == [
        ("Newt", 30, 17, "2")
    ]
    assert figures("".join(f"> {line}\n" for line in fence(NOTE).split("\n"))) == [IMP]
    assert figures(fence(NOTE.replace("name: Bog Imp\n", "")), name="Bog Imp.md") == [IMP]
    assert figures(fence("name: Newt\nac: 4 [15]\nhit_dice: 3+1*\nhp: 14")) == [("Newt", 14, 15, "3+1")]


def test_a_note_that_is_not_quite_yaml():
    note = fence(f"source: A\n{NOTE}: one target\nsource: B\nloot: [[Hoards|]]\nroll: *6")
    assert figures(note) == [IMP]
    assert "**Fork.** +5 to hit: one target" in text_of(note)


def test_a_fence_that_names_another_creature():
    chief = fence("monster: Bog Imp\nname: Imp Chief\nhp: 30\nactions+:\n  - name: Shout\n    desc: Loud.")
    assert figures(chief + fence(NOTE)) == [("Imp Chief", 30, 13, "1/4"), IMP]
    assert "Fork" in text_of(chief, fence(NOTE))
    assert "Shout" in text_of(chief, fence(NOTE))
    assert figures(fence("monster: Lich")) == ["Lich"]


def test_old_school_layouts():
    columns = "## Wolf\n| | Normal | Dire |\n|-|-|-|\n| Armor Class: | 13 | 14 |\n| Hit Dice: | 2 | 4 |\n"
    assert figures(columns) == [("Wolf", 9, 13, "2"), ("Dire Wolf", 18, 14, "4")]
    dice_first = "Troll\nHit Dice: 6+3\nArmor Class: 4 [15]\nChallenge Level/XP: 8/800\n"
    no_dice = "## Bat\n* HD: (HP 1)\n* AC: 13\n\n## Ghost\n* HD: varies\n* AC: 15\n"
    assert figures(no_dice) == [("Bat", 1, 13, None), "Ghost"]
    in_points = "GOBLIN\nARMOR CLASS: 6\nHIT DICE: 1-7 Hit points\n"
    assert figures(dice_first, in_points) == [("Troll", 30, 15, "6+3"), ("Goblin", 4, 13, "1/2")]

"""The cast, from lists and from notes."""

import pytest

from tests.support import mentions
from wartable.campaign.cast_import import from_notes, from_roster
from wartable.campaign.model import Person
from wartable.core.errors import Refusal
from wartable.files.foreign import ForeignFile
from wartable.files.importing.findings import findings_in, importers
from wartable.files.importing.tables import TableChoices

NOTE = """---
aliases:
  - The Ferryman
cp: 2
description: Knows every **sandbank**.
status: Dead, at the ford
---
# Old Tam
![[tam portrait.png|200]]

- Rival of [[People/Mirela Voss|Mirela]]
- Secretly the father of [[Bors]]
Mentor: [[Bors]]
Relationships: secretly lover of Bors
"""


def pasted(text):
    found = findings_in(ForeignFile("", text.encode()), [importers()["roster"]])[0]
    return {each.name: each for each in from_roster(found.draft(TableChoices()).part["roster"], ())}


def ties(person):
    return [(each.how, each.to) for each in person.ties if not each.secret]


def test_a_list_gives_other_names_and_ties():
    cast = pasted(
        "- Old Tam (2 CP) - a boatman, aka the Ferryman or Tamlin. Rival of Mirela\n"
        '- Mirela "Red" Voss (1 CP) - smuggler, mentor to Old Tam and proud of it\n'
        "- Bors (3 CP) - master of disguise, friend of old dogs\n"
    )
    assert cast["Old Tam"].also_called == ("the Ferryman", "Tamlin")
    assert cast["Old Tam"].about == "a boatman."
    assert (cast["Mirela Voss"].about, "proud" in cast["Mirela Voss"].notes) == ("smuggler", True)
    assert ties(cast["Old Tam"]) == [("rival of", "Mirela Voss")]
    assert (cast["Mirela Voss"].also_called, ties(cast["Mirela Voss"])) == (
        ("Red",),
        [("mentor to", "Old Tam")],
    )
    assert ties(cast["Bors"]) == []


@pytest.mark.parametrize(
    ("line", "about", "secret"),
    [
        ("the duke's widow. Secretly the Grey Fox", "the duke's widow", "Grey Fox"),
        ("an ogre (GM: will betray them)", "an ogre", "betray"),
        ("abbess, secretly the mother of Pip", "abbess", "mother"),
        ("a baker. Spies on them, but the players don't know", "a baker", "Spies"),
        ("keeper of the secret stair", "keeper of the secret stair", ""),
    ],
)
def test_what_a_line_calls_secret_stays_off_the_card(line, about, secret):
    person = pasted(f"- Oriel (2 CP) - {line}\n- Pip (1 CP)\n")["Oriel"]
    assert (person.about, secret in person.notes, ties(person)) == (about, True, [])


def test_a_tie_that_is_in_the_gms_column_or_to_an_alias_is_secret():
    cast = pasted(
        "Name\tCP\tAbout\tNotes\nVane\t2\taka the Whisperer\t\nPip\t1\tservant of the Whisperer\t\n"
        "Sir Aldous Penhallow\t3\tdead, killed at the ford\tFather of Pip\nOsric\t1\tenemy of Sir Aldous\t\n"
    )
    assert [[tie.secret for tie in each.ties] for each in cast.values()] == [[], [True], [True], [False]]
    assert cast["Sir Aldous Penhallow"].fate == "gone"


def test_a_sheet_gives_them_in_columns():
    cast = pasted(
        "Name\tCP\tAliases\tTies\tFate\n"
        "Tam\t2\tFerryman; Tamlin\trival of Bors\t\nBors\t3\t\t\tcaptured by gnolls\n"
    )
    assert (cast["Tam"].also_called, ties(cast["Tam"])) == (("Ferryman", "Tamlin"), [("rival of", "Bors")])
    assert (cast["Bors"].fate, cast["Bors"].became) == ("captured", "Captured by gnolls")


@pytest.mark.parametrize(
    "data", [NOTE.encode(), NOTE.replace("\n", "\r\n").encode("utf-8-sig"), NOTE.encode("utf-16")]
)
def test_a_note_is_one_person_and_its_text_stays_the_gms(data):
    (tam,) = from_notes([ForeignFile("Old Tam.md", data)], [Person(name="Mirela Voss"), Person(name="Bors")])
    assert (tam.name, tam.also_called, tam.cp, tam.fate) == ("Old Tam", ("The Ferryman",), 2, "gone")
    assert (tam.about, tam.portrait) == ("Knows every sandbank.", "tam portrait.png")
    assert ([each.to for each in tam.ties], ties(tam)) == (["Mirela Voss"], [])
    assert "Secretly" in tam.notes


def test_a_cards_line_never_comes_from_the_text_of_a_note():
    (tam,) = from_notes([ForeignFile("Tam.md", b"Role: the traitor\n")], ())
    assert (tam.about, tam.notes) == ("", "Role: the traitor")


def test_a_note_that_cannot_be_used_is_named():
    with pytest.raises(Refusal) as raised:
        from_notes([ForeignFile("Tam.md", b"---\ncp: lots\n---\n")], ())
    assert mentions(str(raised.value), "Tam", "cp")

"""The store, searching it, and the command line."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.bestiary.reading import file_of, plain_block
from tests.support import cli
from wartable.bestiary import store
from wartable.bestiary.adding import add_files
from wartable.bestiary.search import search
from wartable.bestiary.store import Bestiary
from wartable.core.errors import Refusal
from wartable.foes.monsters import Monster
from wartable.markdown_tree import markdown_tree


@pytest.fixture
def bestiary(tmp_path):
    return Bestiary(tmp_path)


def held(bestiary):
    return [(each.name, each.hp) for each in bestiary.monsters()]


def test_looking_creates_nothing(bestiary):
    assert bestiary.namesakes("Imps") == bestiary.monsters() == []
    assert add_files(bestiary, [file_of("A shopping list")])["found"] == 0
    assert not bestiary.path.exists()


def test_adding_again(bestiary):
    def add(name, hp, source):
        return bestiary.add([(source, Monster(name=name, hp=hp))])[0]

    assert [add("Imp", 9, "a.md"), add("Toad", 2, ""), add("Imp", 9, "b.md")] == [
        "added",
        "added",
        "unchanged",
    ]
    assert add("Imp", 11, "a.md") == "updated"
    assert [add("Imp", 20, "b.md"), add("Toad", 3, "")] == ["added_namesake"] * 2
    assert held(bestiary) == [("Imp", 11), ("Toad", 2), ("Imp", 20), ("Toad", 3)]
    assert [each.hp for each in bestiary.namesakes("the imps")] == [11, 20]


def test_an_addition_is_stored_whole_or_not_at_all(bestiary, monkeypatch):
    monkeypatch.setattr(store, "MAX_ENTRIES", 2)
    bestiary.add([("a.md", Monster(name="Imp", hp=9))])
    with pytest.raises(Refusal, match="at most 2"):
        bestiary.add([("a.md", Monster(name=name, hp=1)) for name in ("Imp", "Toad", "Newt")])
    assert held(bestiary) == [("Imp", 9)]


def test_the_first_format_still_opens(bestiary):
    with closing(sqlite3.connect(bestiary.path)) as db:
        db.executescript((Path(__file__).parent / "format_1.sql").read_text(encoding="utf-8"))
    assert bestiary.namesakes("imps") == [Monster(name="Imp", hp=9, ac=13, rank="1/4", game="5e", text="Hi")]
    bestiary.add([("", Monster(name="Toad", hp=2))])
    assert held(bestiary) == [("Imp", 9), ("Toad", 2)]


def test_a_newer_or_damaged_file_is_left_alone(bestiary):
    bestiary.add([("", Monster(name="Imp", hp=9))])
    with closing(sqlite3.connect(bestiary.path)) as db:
        db.execute("PRAGMA user_version = 99")
    for data, word in ((bestiary.path.read_bytes(), "newer"), (b"spoilt" * 100, "damaged")):
        bestiary.path.write_bytes(data)
        with pytest.raises(Refusal, match=word):
            bestiary.add([("", Monster(name="Toad", hp=2))])
        assert bestiary.path.read_bytes() == data


def test_a_backup_puts_back_what_was_removed_or_damaged(bestiary):
    bestiary.add([("", Monster(name="Imp", hp=9)), ("", Monster(name="Toad", hp=2))])
    for entry in bestiary.listing().entries:
        bestiary.remove([entry["id"]])
    bestiary.add([("", Monster(name="Newt", hp=1))])
    whole = max(bestiary.backups(), key=lambda each: each["monsters"])["id"]
    assert (bestiary.add_from_backup(whole), held(bestiary)) == (2, [("Newt", 1), ("Imp", 9), ("Toad", 2)])
    bestiary.path.write_bytes(b"spoilt" * 100)
    assert bestiary.add_from_backup(bestiary.backups()[0]["id"]) == len(held(bestiary)) == 3
    assert [each.read_bytes()[:6] for each in bestiary.path.parent.glob("*.damaged-*")] == [b"spoilt"]


def test_search(bestiary):
    ranks = {"Werewolf": "3", "Dire Wolf": "1", "Wolf Spider": "1/4", "Wolf": "2+2", "Wärg": None}
    games = {"Wolf": "old-school", "Wärg": None}
    bestiary.add(
        [
            (
                "fen/beasts.md",
                Monster(name=name, hp=1, rank=rank, game=games.get(name, "5e"), text="*Big fey*"),
            )
            for name, rank in ranks.items()
        ]
    )

    def names(words="", **options):
        return [each["name"] for each in search(bestiary, words, **options)["entries"]]

    assert names("WOLVES") == ["Wolf", "Wolf Spider", "Dire Wolf", "Werewolf"]
    assert names("warg") == names("fey wa beasts") == ["Wärg"]
    assert names("wolf", lowest=1, highest=2.5) == ["Wolf", "Dire Wolf"]
    assert names(game="old-school") == ["Wärg", "Wolf"]
    found = search(bestiary, "wolf", limit=1)
    assert (len(found["entries"]), found["matches"], found["total"]) == (1, 4, 5)
    bestiary.remove([found["entries"][0]["id"]])
    assert "Wolf" not in names()
    bestiary.restore()
    assert "Wolf" in names()


def test_the_command_line(tmp_path):
    def run(*arguments):
        return cli("bestiary", *arguments, "--data", tmp_path / "data", cwd=tmp_path)

    notes = {"b.md": "Toad", "a/z.txt": "Newt", ".trash/c.md": "Ghost"}
    for name, text in {**{k: plain_block(v) for k, v in notes.items()}, "readme.md": "Hello"}.items():
        (path := tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "mixed.md").write_text(plain_block("Mist", "some") + plain_block("Imp"))
    assert json.loads(run("list", "--json").stdout) == []
    assert run("add", "vault", "missing.md").returncode == 1
    assert run("list").stdout == ""
    added = run("add", "vault")
    assert (added.returncode, "readme.md" in added.stderr) == (0, True)
    added = run("add", "mixed.md")
    assert (added.returncode, "mixed.md: Mist" in added.stderr) == (1, True)
    assert "Already" in run("add", "vault").stdout
    listed = json.loads(run("list", "--json").stdout)
    assert [each["name"] for each in listed] == ["Toad", "Newt", "Imp"]
    assert listed[0] | {"text": ""} == {"name": "Toad", "hp": 9, "ac": 13, "rank": "1/4", "text": ""}
    assert run("remove", "toad", "Nute").returncode == 1
    assert run("remove", "toad", "Newt").returncode == 0
    assert len(run("list").stdout.splitlines()) == 1


def test_markdown_reaches_the_screen_as_known_tags_and_text():
    tree = markdown_tree("**a** <img src=x onerror=y> [b](http://c) ![d](e)\nf")
    strong, line_break = {"tag": "strong", "children": ["a"]}, {"tag": "br", "children": []}
    assert tree == [
        {"tag": "p", "children": [strong, " <img src=x onerror=y> ", "b", " ", "d", line_break, "f"]}
    ]
    assert json.dumps(markdown_tree("*a **b " * 500 + "c" + " b** a*" * 500)).count("tag") <= 30

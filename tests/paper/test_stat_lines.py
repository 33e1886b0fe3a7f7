"""The GM's pack has each fight's foes, with the numbers that play would give them."""

import json

import pytest
from pypdf import PdfReader

from tests.foes.battles import GRUKK, foes, in_row, in_scene, pit, two_combats
from tests.paper.battles import pages, words
from tests.support import cli

WORG = {"name": "Worg", "count": "d3", "from_round": 3, "notes": "Secret howl"}


def line_of(foe):
    return f"CR {foe['rank']}, AC {foe['ac']}, {foe['max_hp']} hp"


def test_a_scene_has_the_lines_that_play_gives_and_the_players_have_none():
    draft = two_combats({"foes": [GRUKK, WORG], "track": 4})
    text, played = words(pages(draft)), foes(in_scene(GRUKK, WORG))
    assert f"Grukk (boss, {line_of(played['Grukk'])})" in text
    assert "Worg ×1–3 (soldier, from round 3" in text
    assert "4 successes before 3 failures, at DC 14" in text
    assert "Secret howl" in text
    assert "**" not in text
    theirs = words(pages(draft, **{"for": "players"}))
    assert [each for each in ("Grukk", "Worg", "Secret", " hp") if each in theirs] == []


def test_a_row_without_foes_has_those_of_its_text():
    played = next(iter(foes(in_row("2d4 raiders", "An ogre")).values()))
    assert f"Raiders ×2–8 (soldier, {line_of(played)})" in words(pages(pit("2d4 raiders", "An ogre")))


def test_the_gms_own_text_is_printed_as_text_with_boxes_that_count_down():
    block = "| STR | DEX |\n|---|---|\n| 17 | 9 |\n\n### Actions\n**Maul** +7, #panic() $x$"
    warden = {"name": "Warden", "count": 1, "hp": 93, "text": block}
    text = words(pages(pit({"name": "The gate", "foes": [warden]})))
    assert "STR 17, DEX 9. Actions. Maul +7, #panic() $x$" in text
    assert "93 90 85 80" in text


@pytest.mark.parametrize(("own", "level"), [({}, 6), pytest.param({"level": 9}, 9, marks=pytest.mark.soak)])
def test_a_wars_battles_take_its_game_and_its_level_unless_they_have_one(own, level):
    battle = {key: value for key, value in pit("An ogre").items() if key not in ("game", "level")}
    war = {"system": "war", "game": "pf2e", "level": 6, "battles": [{"name": "A", "battle": battle | own}]}
    assert f"level {level}, in Pathfinder 2e" in words(pages(war))


def test_print_takes_the_game_of_the_saved_party(tmp_path):
    (tmp_path / "party.json").write_text(json.dumps({"game": "old-school", "level": 5}))
    cli("print", "breach-at-harrowgate", "-o", tmp_path / "gm.pdf", "--data", tmp_path)
    text = words(PdfReader(tmp_path / "gm.pdf").pages)
    assert "level 5, in Old-school" in text
    assert "Goblin looter ×2–5 (minion, HD" in text

"""What holds for the chronicle of every system, under random play."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from markdown_it import MarkdownIt

from tests.chronicle.battles import barricades, both_forms, markdown, story
from tests.every_system.test_invariants import accepts, random_play, trial_for
from tests.sampling import sweep
from tests.support import ScriptedBattle
from wartable import resume, systems
from wartable.chronicle.prose import read_phrases
from wartable.core.catalog import SYSTEMS
from wartable.record.data_folder import DataFolder

every_system = pytest.mark.parametrize("system", SYSTEMS)


def played(system, seed, folder=None):
    table, commands = random_play(system, seed, folder)
    for command in commands:
        accepts(table, command)
    return table


@every_system
@pytest.mark.parametrize("seed", sweep(range(6), 2))
def test_any_battle_can_be_told_in_whole_sentences_each_with_its_picture(system, seed):
    table = played(system, seed)
    for audience in ("gm", "players"):
        text, page = both_forms(table, audience)
        assert not re.search(r"[{}]|\bNone\b| [,.]|\w\.\.(?!\.)|  ", text), text
        frames = json.loads(re.search(r'id="frames">(.*?)</script>', page)[1])["frames"]
        assert len(frames) == page.count('data-frame="') > 0
        assert None not in [frame["picture"] for frame in frames]


@every_system
@pytest.mark.parametrize("seed", sweep(range(8), 1))
def test_twins_with_different_secrets_give_the_players_one_chronicle_until_play_reveals_one(system, seed):
    trial, rng = trial_for(system), Random(seed)
    twins = [ScriptedBattle(trial.scenario(Random(seed), secret), seed) for secret in (0, 1)]
    twins[0].narrate(text="SECRET line", secret=True)  # which also puts their steps out of line
    for _ in range(40):
        steps, command = [table.view()["step"] for table in twins], trial.command(twins[0].view(), rng)
        if "SECRET" in json.dumps(command):  # at the other table it would make that name public
            continue
        done = [accepts(table, command) for table in twins]
        if done[0] != done[1] or any(trial.revealed(table.view()) for table in twins):
            for table, step in zip(twins, steps, strict=True):
                table.rewind(step=step)
    ours, theirs = (both_forms(table, "players") for table in twins)
    assert ours == theirs
    assert "SECRET" not in "".join(ours)
    assert "SECRET line" in markdown(twins[0], "gm")


@every_system
def test_a_line_is_logged_told_stored_and_undone(system, tmp_path):
    with played(system, 1, DataFolder(tmp_path)) as table:
        state = table.referee.state
        assert table.narrate(text=" A heron\n flew over. ")["log"][-1]["text"] == "A heron flew over."
        assert table.view("players")["log"][-1]["text"] == "A heron flew over."
        assert table.referee.state == state
        assert "*A heron flew over.*" in markdown(table, "players")
        with resume(data=tmp_path) as again:
            assert again.view() == table.view()
        table.undo()
        assert "heron" not in markdown(table, "players")
        seen = table.view("players")
        table.narrate(text="The heron is a spy.", secret=True)
        assert table.view("players") == seen
        assert "empty" in table.refuses("narrate", text=" \x00 ")
        assert "2000" in table.refuses("narrate", text="a" * 2001).replace(",", "")


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        "# a [b](c) ![d](e) *f* `g` &amp; \\",
        "1. one",
        "- two",
        "===",
        "5%% x%%",
        "{who}",
    ],
)
def test_a_users_text_stays_text(typed):
    table = ScriptedBattle(
        {
            "system": "control-points",
            "title": typed,
            "pitch": typed,
            "objectives": [{"name": typed, "threshold": 1}],
        }
    )
    table.narrate(text=typed)
    text, page = both_forms(table, "gm")
    tokens = MarkdownIt("commonmark").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    assert {token.type.partition("_")[0] for token in tokens} == {"heading", "paragraph", "inline"}
    assert {child.type.partition("_")[0] for child in inline} == {"text", "em", "strong"}
    assert [child.content for child in inline].count(typed) == 3
    assert "%%" not in text
    assert page.count("<script") == page.count("</script") == 2


@pytest.mark.parametrize(
    "path", sorted(Path(systems.__file__).parent.glob("*/chronicle/phrases.toml")), ids=lambda p: p.parts[-3]
)
def test_no_phrase_cares_whether_a_name_is_one_or_many(path):
    name = r"\{(who|side|winner|loser|friend|foe|by|one|other|what|pc)\}"
    for card in (card for wordings in read_phrases(path).values() for card in wordings):
        assert not re.search(rf"{name} (was|were|is|are|has|have)\b|{name}[^.]* its\b", card, re.IGNORECASE)


def test_the_same_battle_is_always_told_in_the_same_words():
    one, other = barricades(), barricades()
    assert both_forms(one, "gm") == both_forms(other, "gm")
    assert story(one).chapters[1].passages

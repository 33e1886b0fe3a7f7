"""The log and the refusals of every system are in a GM's words, under random play."""

import re
from random import Random

import pytest

from tests.every_system.test_invariants import accepts, random_play, seeds
from tests.sampling import examples
from wartable import Refusal
from wartable.core.catalog import SYSTEMS

pytestmark = pytest.mark.parametrize("system", SYSTEMS)
CODE = re.compile(r"[→{}\[\]]|->|[a-z]_[a-z]|\b(None|True|False)\b|: (status|power|speed|down|at|load) \w+ ")
SINGULAR = r"(?:^|[.:,] |\bso )(?>{}) (is|has|was|[a-z]+[^s\W]s)\b"


def names_in(view):
    lists = ("units", "sides", "party", "roster", "objectives", "carried")
    foes = (foe for fight in view["fights"] for foe in fight["foes"])
    return {each["name"] for each in (*foes, *(each for key in lists for each in view.get(key) or ()))}


@seeds
@examples(20)
def test_the_log_is_sentences_that_suit_the_name_of_one_or_of_many(system, seed):
    table, commands = random_play(system, seed)
    names = names_in(table.view())
    for command in commands:
        if accepts(table, command):
            names |= names_in(table.view())
    longest_first = map(re.escape, sorted(names, key=len, reverse=True))
    singular = re.compile(SINGULAR.format("|".join(longest_first) or "$^"))
    log = table.do({"do": "view", "lines": 10_000})["log"]
    lines = [each["text"] for line in log for each in (line, *line.get("blows", ()))]
    assert lines
    assert [line for line in lines if CODE.search(line) or singular.search(line)] == []


@seeds
@examples(10)
def test_a_faulty_value_names_its_key_to_a_script_and_not_on_a_screen(system, seed):
    table, commands = random_play(system, seed)
    rng, checked = Random(seed), 0
    for command in commands:
        for key in command.keys() - {"do", "battle"}:
            try:
                table.referee.read({**command, key: rng.choice(["", -10_000, 10**30, 1.5, "é" * 3000])})
            except Refusal as refusal:
                checked += f"'{key}'" in str(refusal)
                assert not re.search(rf"'{key}'|Value error|[a-z]_[a-z](?![^']*')", refusal.on_screen)
                assert refusal.on_screen
        accepts(table, command)
    assert checked

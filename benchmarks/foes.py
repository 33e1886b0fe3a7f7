"""How long fitting a fight takes. Given `wartable bestiary list --json`, how near our 5e lines are."""

import json
import re
import sys
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.timing import baseline, median_seconds, show
from wartable.dice.notation import parse
from wartable.foes.attacks import attacks_in
from wartable.foes.fight import Foes, Plan, Wanted
from wartable.foes.fitting import fit, mean_of
from wartable.foes.game import STOCK_GAMES, rank_value, stock_game
from wartable.foes.keys import MAX_ENTRIES, Role


def time_fitting():
    for game in STOCK_GAMES:
        for entries in (1, 3, 6, MAX_ENTRIES):
            wanted = (Wanted(name=f"Foe {n}", role=list(Role)[-1 - n % len(Role)]) for n in range(entries))
            fitting = partial(fit, Foes(chosen=stock_game(game)), Plan(scene="", foes=tuple(wanted)))
            worst = max(
                median_seconds(partial(fitting, (level,) * 5, mean_of), 5) for level in (1, 6, 12, 20)
            )
            show(f"{game}, {entries} entries, at the slowest level", worst, 0.02)


def attacks_a_round(text):
    """`Multiattack. It makes one Bite attack and two Claw attacks` is 3."""
    numbers = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
    found = re.search(r"Multiattack[^\n]*? makes ((?:(?! or )[^.:\n])*)", text)
    return sum(numbers.get(word, 0) for word in (found[1].split() if found else ())) or 1


def compare(monsters):
    """Our soldier of the same challenge rating, less the real monster."""
    gaps = {"hit points, %": [], "AC": [], "attack bonus": [], "damage in a round, %": []}
    for monster in monsters:
        if (value := rank_value(monster["rank"])) is None:
            continue
        ours = stock_game("5e").at_rank(value)
        gaps["hit points, %"].append(100 * (ours.hp / monster["hp"] - 1))
        gaps["AC"].append(ours.ac - monster["ac"])
        if attacks := [each for each in attacks_in(monster["text"]) if each.bonus is not None]:
            best = max((parse(each.damage).lowest + parse(each.damage).highest) / 2 for each in attacks)
            gaps["attack bonus"].append(ours.attack - max(each.bonus for each in attacks))
            theirs = best * attacks_a_round(monster["text"])
            gaps["damage in a round, %"].append(100 * (ours.damage * ours.attacks / theirs - 1))
    for what, each in gaps.items():
        apart = median(map(abs, each))
        print(f"{what}: median {median(each):+.0f}, median distance {apart:.0f}, of {len(each)}")


if __name__ == "__main__":
    if sys.argv[1:]:
        compare(json.loads(Path(sys.argv[1]).read_text()))
    else:
        baseline()
        time_fitting()

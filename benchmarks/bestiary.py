"""Adding 3,000 monsters of about 3 kB each, and searching them."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.timing import baseline, median_seconds, show
from wartable.bestiary.adding import add_files
from wartable.bestiary.reading import MonsterFile
from wartable.bestiary.search import search
from wartable.bestiary.store import Bestiary

BUDGET = 0.1
ENTRIES = 3000


def monsters():
    chance = random.Random(1)
    attack = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage. "
    for number in range(ENTRIES):
        tribe = "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=7)).title()
        yield {
            "name": f"{tribe} {chance.choice(['Goblin', 'Wolf', 'Dragon', 'Knight', 'Ooze'])} {number}",
            "size": "Medium",
            "type": chance.choice(["humanoid", "beast", "undead"]),
            "armor_class": 14,
            "hit_points": 30,
            "challenge_rating": chance.randrange(21),
            "actions": [{"name": f"Attack {n}", "desc": attack * 4} for n in range(8)],
        }


def main():
    baseline()
    file = MonsterFile("monsters.json", json.dumps(list(monsters())).encode())
    with tempfile.TemporaryDirectory() as folder:
        bestiary = Bestiary(Path(folder))
        show(f"add {ENTRIES:,} monsters", median_seconds(lambda: add_files(bestiary, [file]), runs=1))
        for words, options in (("", {}), ("g", {}), ("undead wolves", {}), ("", {"lowest": 2, "highest": 5})):
            seconds = median_seconds(lambda w=words, o=options: search(bestiary, w, limit=50, **o))
            show(f"search for {words!r} {options or ''}", seconds, BUDGET)
        first_searches = []
        for _ in range(5):
            bestiary.restore()
            first_searches.append(median_seconds(lambda: search(bestiary, "g", limit=50), runs=1))
        show("the first search after a change", sorted(first_searches)[2], BUDGET)
        show("find a foe's namesakes", median_seconds(lambda: bestiary.namesakes("Goblins")))


if __name__ == "__main__":
    main()

"""Reading made-up monsters in the tests."""

import json

from wartable.bestiary.formats.creature import Unread
from wartable.bestiary.reading import MonsterFile, read_files


def file_of(content, name=""):
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    return MonsterFile(name, text if isinstance(text, bytes) else text.encode())


def results(*contents, name=""):
    return [each for _, found in read_files([file_of(c, name) for c in contents]) for each in found]


def figures(*contents, name=""):
    """The name, hit points, AC and rank of each creature; only the name of one that is left out."""
    return [
        each.name
        if isinstance(each, Unread)
        else (each.monster.name, each.monster.hp, each.monster.ac, each.monster.rank)
        for each in results(*contents, name=name)
    ]


def text_of(*contents):
    return results(*contents)[0].monster.text


def plain_block(name="Bog Imp", hp=9):
    return f"{name}\nSmall fiend, chaotic evil\nArmor Class 13\nHit Points {hp}\nChallenge 1/4 (50 XP)\n"

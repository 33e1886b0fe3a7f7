"""What every reader makes: a creature, from its numbers as they were written and the parts of its text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from wartable.bestiary.formats import numbers
from wartable.bestiary.formats.fields import joined, whole, words
from wartable.bestiary.formats.markup import clean, plain, table
from wartable.core.words import quote
from wartable.foes.monsters import MAX_STAT_BLOCK, Monster

ABILITIES = {
    name[:3].lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_FIELD_NAMES = {"hp": "hit points", "ac": "AC"}


class Unread(Exception):
    """A creature that cannot be read or, with no name, a file."""

    def __init__(self, name: str, reason: str) -> None:
        self.name = plain(name[:200])
        super().__init__(plain(f"{self.name} was left out. {reason[:400]}") if self.name else reason)


@dataclass(frozen=True)
class Creature:
    monster: Monster
    remarks: list[str]


Reader = Callable[[], Creature]
"""Reads one creature, or raises `Unread`. It is called once all files are open, as it may copy another."""


class StatBlock:
    """Gathers a creature's text as Markdown: its kind, lines of facts, sections of actions, and its lore."""

    def __init__(self, name: Any, game: str | None) -> None:
        self.name, self.game = plain(words(name)), game
        self.remarks: list[str] = []
        self._paragraphs: list[str] = []
        self._sections: dict[str, list[str]] = {}
        self._is_among_facts = False

    def kind(self, text: str) -> None:
        if text := plain(text):
            self.paragraph(f"*{text[0].upper()}{text[1:]}*")

    def fact(self, label: str, value: Any) -> None:
        if text := " ".join(clean(words(value)).split()).strip(";, "):
            line = f"**{label}** {text}"
            self._paragraphs.append(f"{self._paragraphs.pop()}\n{line}" if self._is_among_facts else line)
            self._is_among_facts = True

    def scores(self, scores: Sequence[Any]) -> None:
        if len(scores) == len(ABILITIES) and any(map(words, scores)):
            self.paragraph(score_table(scores))

    def paragraph(self, markdown: str) -> None:
        self._paragraphs.append(markdown)
        self._is_among_facts = False

    def entry(self, section: str, name: Any, description: Any) -> None:
        """A trait or an action, or with no name some prose. Sections come in the order first named."""
        title = plain(words(name)).rstrip(".:")
        text = re.sub(r"(?<![\n|])\n(?=[a-z(])", " ", clean(words(description)))
        gap = "\n\n" if text.startswith(("- ", "|", "#")) else " "
        if paragraph := joined([title and f"**{title}.**", text], gap):
            self._sections.setdefault(section, []).append(paragraph)

    def finish(self, *, hp: Any, ac: Any, rank: Any) -> Creature:
        """Raises `Unread` without a name or hit points. A missing AC or rank is only remarked on."""
        if not self.name:
            raise Unread("A creature", "It has no name.")
        hp, ac, rank = (plain(words(each)[:400]) for each in (hp, ac, rank))
        is_old_school = self.game == "old-school"
        points = numbers.hit_points(hp, rank if is_old_school else "", self.remarks)
        if not points:
            given = f"Its hit points are given as {quote(hp)}." if hp else "It gives no hit points."
            raise Unread(self.name, f"{given} Put a number there, and add it again.")
        armor = numbers.armor_class(ac, self.remarks, is_old_school=is_old_school)
        level = numbers.hit_dice(rank, self.remarks) if is_old_school else numbers.rating(rank)
        for what, found, written in (("AC", armor, ac), ("rank", level, rank)):
            if found is None:
                self.remarks.append(f"It has no {what}" + (f", only {quote(written)}." if written else "."))
        sections = (joined([f"### {title}", *each], "\n\n") for title, each in self._sections.items())
        text = joined([*self._paragraphs, *sections], "\n\n")
        if len(text) > MAX_STAT_BLOCK:
            text = text[:MAX_STAT_BLOCK]
            self.remarks.append(f"Only the first {MAX_STAT_BLOCK:,} characters of its text were kept.")
        try:
            monster = Monster(name=self.name, hp=points, ac=armor, rank=level, text=text, game=self.game)
        except ValidationError as error:
            field = str(error.errors()[0]["loc"][0])
            raise Unread(
                self.name, f"Check its {_FIELD_NAMES.get(field, field)}: too long or large."
            ) from None
        return Creature(monster, [plain(remark) for remark in self.remarks])


def recharge(lowest: str) -> str:
    return "Recharge 6" if lowest == "6" else f"Recharge {lowest}–6"


def modifier(score: int) -> int:
    return (score - 10) // 2


def score_table(scores: Sequence[Any]) -> str:
    cells = [
        plain(words(each)) if (score := whole(each)) is None else f"{score} ({modifier(score):+})"
        for each in scores
    ]
    return table([[name.upper() for name in ABILITIES], cells])

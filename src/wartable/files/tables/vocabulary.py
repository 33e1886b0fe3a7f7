"""The words by which one kind of entry is known: its columns' headings, and its figures in a line of text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from wartable.core.words import fold

ALONE = r"(?:^|(?<=[-–—:;,=)] )|(?<=[(\[]))({})(?= *(?:$|[)\]]|[-–—:;,.] )| \(|[.;,]$)"
"""Makes a pattern for a figure that stands between punctuation marks, as in `Vex (maybe, 2)`."""
MARKS = " -–—:;,.=|/"
_COMMON = {
    "name": "title, encounter, result, entry, entries, foe, enemy, enemies, monster, creature, flashpoint,"
    " scene, outcome, text, item, unit, ally, allies, npc, character, who",
    "count": "quantity, qty, how many, copies, amount, number appearing, no appearing, appearing, number, no",
    "notes": "gm note, comment, description, detail",
    "skip": "weight, max, high, to",
}
_FILLERS = {"the", "of", "value", "rating", "score", "base", "starting", "name"}
_OTHER_HEADINGS = re.compile(
    r"type|race|class|level|effect|side|power|speed|cp|round|status|role|player"
    r"|specie|ancestry|heritage|background|alignment|occupation|profession|job|faction|location"
)


@lru_cache(maxsize=4096)
def _stem(heading: str) -> str:
    """Without what does not matter in a heading: `Control Point Values (CP):` is `controlpoint`."""
    words = re.findall(r"\w+", re.sub(r"\(.{0,40}\)|_", " ", fold(heading[:80])))
    return "".join([word for word in words if word not in _FILLERS] or words[-1:]).removesuffix("s")


@dataclass(frozen=True)
class Vocabulary:
    """Its patterns take no heed of letter case."""

    headings: Mapping[str, str]
    """Each key of an entry, with the other words that may head its column, the likeliest first."""
    description: str = "notes"
    """The key for the words that describe an entry of a list."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """For each key that a line may give in passing, a pattern whose last matched group is the value."""
    numeric: tuple[str, ...] = ()
    """The keys for columns of numbers that have no headings, in order."""
    detail: str = "(?!)"
    """A pattern for the start of other lines that describe the entry above."""
    divider: str = "(?!)"
    """A pattern for what parts a name from its description on one line."""
    group: str = ""
    """A pattern for a line that plainly heads a group, if entries can be grouped."""

    @cached_property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(["roll", "name", *self.headings, "count", "notes", "skip"]))

    @property
    def has_sides(self) -> bool:
        return "side" in self.headings

    @cached_property
    def _stems(self) -> dict[str, tuple[int, str]]:
        stems: dict[str, tuple[int, str]] = {}
        for key, others in (*self.headings.items(), *_COMMON.items()):
            for word in filter(str.strip, (key, *others.split(","))):
                stems.setdefault(_stem(word), (len(stems), key))
        return stems

    @cached_property
    def _figure(self) -> re.Pattern[str]:
        return re.compile("|".join(self.figures.values()) or "(?!)", re.IGNORECASE)

    def ranked_key(self, heading: str) -> tuple[int, str]:
        """The key that a heading stands for, if any. Of two columns with one key, the lower rank has it."""
        return self._stems.get(_stem(heading), (len(self._stems), "name" * fold(heading).endswith(" name")))

    def key_of(self, heading: str) -> str:
        return self.ranked_key(heading)[1]

    def is_heading(self, cell: str) -> bool:
        return len(cell) < 40 and bool(self.key_of(cell) or _OTHER_HEADINGS.fullmatch(_stem(cell)))

    def is_group(self, text: str) -> bool:
        return bool(self.group and re.fullmatch(self.group, text.rstrip(":"), re.IGNORECASE))

    def labelled(self, text: str) -> tuple[str, str] | None:
        """The key and the value of a line such as `Goal: hold the gate`."""
        label, colon, value = text.partition(":")
        key = self.key_of(label) if colon and len(label) < 30 else ""
        return None if key in ("", "name", "count", "skip") else (key, value.strip())

    def has_figures(self, text: str) -> bool:
        return bool(self._figure.search(text))

    def is_detail(self, text: str) -> bool:
        """Whether a line is plainly about the entry above, as `Power 6.` and `Goal: …` are."""
        is_figure = self._figure.match(text) and not re.match(r"\d+ ?[x×]", text)
        return bool(is_figure or self.labelled(text) or re.match(self.detail, text, re.IGNORECASE))

    def split(self, text: str) -> tuple[str, str]:
        """A list's entry as its name and the rest. A figure may come first, as in `3 CP: Aegis`."""
        first = self._figure.match(text)
        figure, text = (f"{first[0]}, ", text[first.end() :].lstrip(MARKS)) if first else ("", text)
        before = re.split(f"(?i){self.divider}|{self._figure.pattern}", text, maxsplit=1)[0]
        name = re.sub(r"(?:[(\[][^()\[\]]*|\. )$", "", before).rstrip(MARKS.replace(".", ""))
        name = name if name and before != text else text
        return name, figure + text[len(name) :].lstrip(MARKS)

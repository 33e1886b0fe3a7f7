"""The words by which one kind of entry is known: its columns' headings, and its figures in a line of text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from wartable.core.words import fold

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
    has_groups: bool = False
    """Whether entries fall under sides or the like, so that several tables can make one."""

    @cached_property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(["name", *self.headings, "count", "notes"]))

    @cached_property
    def _stems(self) -> dict[str, tuple[int, str]]:
        stems: dict[str, tuple[int, str]] = {}
        for key, others in (*self.headings.items(), *_COMMON.items()):
            for word in filter(str.strip, (key, *others.split(","))):
                stems.setdefault(_stem(word), (len(stems), key))
        return stems

    def ranked_key(self, heading: str) -> tuple[int, str] | None:
        """The key that a heading stands for. Of two columns with one key, the lower rank has it."""
        last_resort = (len(self._stems), "name") if fold(heading).endswith(" name") else None
        return self._stems.get(_stem(heading), last_resort)

    def key_of(self, heading: str) -> str | None:
        return ranked[1] if (ranked := self.ranked_key(heading)) else None

    def is_heading(self, cell: str) -> bool:
        return len(cell) < 40 and bool(self.key_of(cell) or _OTHER_HEADINGS.fullmatch(_stem(cell)))

    def labelled(self, text: str) -> tuple[str, str] | None:
        """The key and the value of a line such as `Goal: hold the gate`."""
        label, colon, value = text.partition(":")
        key = self.key_of(label) if colon and len(label) < 30 else None
        return (key, value.strip()) if key and key not in ("name", "count", "skip") else None

    def is_detail(self, text: str) -> bool:
        """Whether a line is plainly about the entry above, as `Power 6.` and `Goal: …` are."""
        patterns = (self.detail, *self.figures.values())
        return bool(self.labelled(text)) or any(re.match(each, text, re.IGNORECASE) for each in patterns)

    def has_figures(self, text: str) -> bool:
        return any(re.search(each, text, re.IGNORECASE) for each in self.figures.values())

    def split(self, text: str) -> tuple[str, str]:
        """A list's entry as its name, and what follows that."""
        patterns = (self.divider, *self.figures.values())
        starts = [found.start() for each in patterns if (found := re.search(each, text, re.IGNORECASE))]
        name = text[: min(starts, default=0)].rstrip(" -–—:;,.([|")
        return (name, text[len(name) :].lstrip(" -–—:;,.|")) if name else (text, "")

"""Finding entries as the GM types."""

import re
import unicodedata
from functools import lru_cache
from math import inf

from wartable.bestiary.store import Bestiary, Listing
from wartable.bestiary.views import EntrySummary, SearchResults
from wartable.foes.game import rank_value
from wartable.foes.names import singular_word

MAX_WORDS = 12


def search(
    bestiary: Bestiary,
    words: str = "",
    *,
    game: str | None = None,
    lowest: float = -inf,
    highest: float = inf,
    limit: int | None = None,
) -> SearchResults:
    """The entries that have every word, or its singular, in their name, kind or file's name.

    The very name comes first, then names that begin so, then other names, each in alphabetical order. A
    `game` lets through entries whose game is unknown.
    """
    listing = bestiary.listing()
    typed = _plain(words).split()[:MAX_WORDS]
    singular = [singular_word(word) for word in typed]
    phrases = (" ".join(typed), " ".join(singular))
    rows = _searchable(listing)
    for word, one in zip(typed, singular, strict=True):
        rows = [row for row in rows if word in row[1] or one in row[1]]
    if game:
        rows = [row for row in rows if row[2]["game"] in (game, None)]
    if (lowest, highest) != (-inf, inf):
        ranked = ((row, rank_value(row[2]["rank"])) for row in rows)
        rows = [row for row, value in ranked if value is not None and lowest <= value <= highest]

    def distance(row: tuple[str, str, EntrySummary]) -> int:
        name = row[0]
        if name.startswith(phrases):
            return 0 if name in phrases else 1
        if f" {phrases[1]}" in name:
            return 2
        return 3 if all(word in name or one in name for word, one in zip(typed, singular, strict=True)) else 4

    best = [entry for _, _, entry in sorted(rows, key=distance)[:limit]]
    return {"entries": best, "matches": len(rows), "total": len(listing.entries)}


@lru_cache(maxsize=2)
def _searchable(listing: Listing) -> list[tuple[str, str, EntrySummary]]:
    """Each entry's name, all its words, and itself. Of namesakes the newest, which foes use, is first."""
    rows = []
    for entry in reversed(listing.entries):
        name = _plain(entry["name"])
        rows.append(
            (name, f"{name} {_plain(entry['kind'])} {_plain(entry['file'].rpartition('.')[0])}", entry)
        )
    return sorted(rows, key=lambda row: row[0])


@lru_cache(maxsize=1024)  # many entries share a kind and a file
def _plain(text: str) -> str:
    """Without capitals, accents or punctuation."""
    letters = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.sub(r"[\W_]+", " ", letters).strip()

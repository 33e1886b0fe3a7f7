"""The rules that propose how a list is read: which lines are entries, and what the others are."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from wartable.core.words import quote
from wartable.files.tables.grid import Reading, Role, Row
from wartable.files.tables.lists import titles_in
from wartable.files.tables.numbers import are_rolls
from wartable.files.tables.vocabulary import Vocabulary

_UNFINISHED = re.compile(r"(?:^|[,&]|\w-|\b(?:an?|the|of|and|or|with|in|on|to|by|from|for|at))$")
_COUNTED = re.compile(r"(?:An?|\d*d\d\S*) [a-z][^.!?]*$")
"""A line like `A scout` or `2d4 rats`."""


def read_list(rows: Sequence[Row], vocabulary: Vocabulary, numbers: str | None = None) -> Reading:
    """`numbers` is what the leading numbers are, if the GM has said."""
    return _ListReader(rows, vocabulary).read(numbers)


class _ListReader:
    """Rows are known by their places in `rows`."""

    def __init__(self, rows: Sequence[Row], vocabulary: Vocabulary) -> None:
        self.rows, self.vocabulary = rows, vocabulary
        self.titles = titles_in(rows, vocabulary)
        body = [at for at in range(len(rows)) if at not in self.titles]
        self.candidates = [at for at in body if not vocabulary.is_detail(rows[at].words)] or body
        self.details = set(body).difference(self.candidates)
        self.figured = {at for at in body if vocabulary.has_figures(rows[at].words)}
        self.roles = [Role.SKIP] * len(rows)
        self.reading = Reading(self.roles, ["roll", "name", vocabulary.description], [""] * 3)

    def read(self, numbers: str | None) -> Reading:
        entries = self._numbered()
        self.reading.columns[0] = numbers = numbers or ("roll" if self._are_rolls(entries) else "count")
        if not entries or numbers in ("count", "name"):
            entries = self._unnumbered()
        if len(entries) > 2 and self.vocabulary.key_of(self.rows[entries[0]].text) == "name":
            self.roles[entries.pop(0)] = Role.HEADINGS
        if entries:
            self._read_between(entries)
            self._read_titles()
        return self.reading

    def _outermost(self, lines: Iterable[int]) -> list[int]:
        """Allowing for a stray space, and for numbers that are lined up on the right."""
        indents = {at: self.rows[at].indent for at in lines}
        margin = max(next(iter(indents.values()), 0), min(indents.values(), default=0) + 1)
        return [at for at, indent in indents.items() if indent <= margin]

    def _numbered(self) -> list[int]:
        """The lines whose numbers count the entries off, as against a wrapped line such as `30 feet deep`."""
        rows = self.rows
        listed = self._outermost(at for at in self.candidates if rows[at].numbers or rows[at].is_bullet)
        numbered = {at: numbers for at in listed if (numbers := rows[at].numbers)}
        capitals = {at for at in numbered if rows[at].cells[1][:1].isupper()}
        sure = {at for at in numbered if rows[at].is_marked}
        sure = sure or (capitals if len(capitals) * 2 > len(numbered) else set(numbered))
        lows, highs = {numbered[at].low for at in sure}, {0, *(numbered[at].high for at in sure)}
        for at, (low, high) in numbered.items():  # the others count if they fill a gap
            if low not in lows and low - 1 in highs and (high + 1 in lows or not rows[at].is_sentence):
                sure.add(at)
                lows.add(low)
                highs.add(high)
        return sorted(sure)

    def _are_rolls(self, numbered: list[int]) -> bool:
        rows = self.rows
        entries = [(row.numbers, row.cells[1]) for at in numbered if (row := rows[at]).numbers]
        is_headed = any(re.search(r"(?i)\b\d?[dw][\d%]|\broll", rows[at].text) for at in self.titles)
        is_headed &= len(entries) * 3 > len(self.candidates) and min(entries)[0].low <= 2
        if is_headed or any(rows[at].is_marked for at in numbered):
            return True
        has_others = any(rows[at].is_name and not rows[at].numbers for at in self.candidates[1:])
        has_others |= any(_COUNTED.match(row.text) for row in rows)
        are, self.reading.doubts = are_rolls(entries, has_others)
        return are

    def _unnumbered(self) -> list[int]:
        """The outermost bullets, unless they describe plain lines."""
        rows = self.rows
        bullets = self._outermost(at for at in self.candidates if rows[at].is_bullet)
        plain = self._outermost(at for at in self.candidates if rows[at].is_plain)
        first_given = min(self.figured | self.details, default=-1)
        if models := [at for at in bullets + plain if at <= first_given]:
            is_bulleted = max(models) in bullets  # the first entry with figures shows how all are written
        else:
            is_bulleted = sum(rows[at].is_name for at in plain) < max(len(bullets), 2)
        if bullets and (is_bulleted or rows[bullets[0]].indent < 0):
            return bullets
        if plain == self.candidates[:1] and len(self.candidates) > 2 and first_given < 0:
            return self.candidates[1:]  # a title above an indented list
        return self._names_among(plain) or plain or self.candidates

    def _names_among(self, plain: list[int]) -> list[int]:
        """The lines that start entries, if there is reason to think that the others describe them."""
        names = [at for at in plain if self._starts_entry(at)]
        is_paired = len(plain) > 3 and [at for at in plain if at in self.figured] == plain[::2]
        if is_paired and not any(self.rows[at].text.istitle() for at in plain[1::2]):
            return plain[::2]
        if self.figured or self.details:
            return names
        if names[1:] and names[0] == plain[0] and sum(map(self._is_described, names)) * 3 > len(names) * 2:
            self.reading.doubts.append("Each sentence was read as describing the name above it.")
            return names
        return []

    def _is_described(self, at: int) -> bool:
        return at + 1 in self.details or any(row.is_sentence for row in self.rows[at + 1 : at + 2])

    def _starts_entry(self, at: int) -> bool:
        """Of a plain line: it heads a paragraph that describes it, or starts with a name that is no label."""
        row = self.rows[at]
        if row.follows_gap and self._is_described(at) and not self.rows[at + 1].follows_gap:
            return True
        is_name = Row(0, self.vocabulary.split(row.text)[:1]).is_name
        is_label = ": " in row.text and (at - 1 in self.details or not row.follows_gap)
        return at in self.figured or (is_name and not is_label)

    def _read_between(self, entries: list[int]) -> None:
        """Each entry, and the lines down to the next."""
        rows, spans = self.rows, list(pairwise([*entries, len(self.rows)]))
        under = [rows[at + 1] for at, end in spans if end > at + 1 and not rows[at + 1].follows_gap]
        if rows[entries[0]].is_bullet:  # a name may only have lost its bullet
            under = [row for row in under if not (row.is_name and row.text.istitle())]
        are_described = sum(not row.text[0].islower() for row in under) * 2 > len(spans)
        are_sentences = sum(rows[at].text.endswith(".") for at in entries) * 3 >= len(entries)
        has_paragraphs = any(
            rows[at].follows_gap for start, end in spans[:-1] for at in range(start + 1, end)
        )
        for start, end in spans:
            first, self.roles[start] = rows[start], Role.ENTRY
            for at in range(start + 1, end):
                row, above = rows[at], rows[at - 1]
                is_own = (
                    at in self.details or row.indent > first.indent or row.is_bullet or not above.cells[1]
                )
                if end == len(rows) and row.follows_gap and not (is_own or has_paragraphs):
                    break  # what comes after the list
                if row.level or (not row.cells[1] and first.cells[1]):
                    continue  # a number alone is that of a PDF's page
                can_wrap = row.is_plain and at not in self.details
                is_under_title = (are_described and above is first) or (above.is_name and is_own)
                if can_wrap and _is_wrapped(above, row, is_under_title, are_sentences):
                    self.roles[at] = Role.WRAPPED
                    if row.numbers:
                        self._doubt(at, "going on from the line above, though it starts with a number")
                elif self._is_figured_again(start, at):
                    self.roles[at] = Role.ENTRY
                    self._doubt(at, "an entry, since it has figures of its own")
                elif is_own or are_described or not row.is_name or at in self.titles:
                    self.roles[at] = Role.DETAIL
                else:
                    self._read_stray(at, first, rows[min(end, len(rows) - 1)])

    def _is_figured_again(self, start: int, at: int) -> bool:
        """Whether a line gives a name and figures, under an entry that already has its own."""
        name, rest = self.vocabulary.split(self.rows[at].words)
        is_named = at not in self.details and Row(0, (name,)).is_name
        return is_named and {start, at} <= self.figured and self.vocabulary.is_detail(rest.lstrip("(["))

    def _read_stray(self, at: int, before: Row, after: Row) -> None:
        """A name with no number or bullet is an entry, unless the numbers leave no room for one."""
        is_full = before.numbers and after.numbers and after.numbers.low == before.numbers.high + 1
        self.roles[at] = Role.DETAIL if is_full else Role.ENTRY
        role = "describing the entry above" if is_full else "an entry"
        self._doubt(at, f"{role}, though it has no number or bullet")

    def _doubt(self, at: int, read_as: str) -> None:
        row = self.rows[at]
        self.reading.row_doubts[at] = f"{quote(row.text)} on {row.where} was read as {read_as}."

    def _read_titles(self) -> None:
        """What stands just above an entry, and is not written like one, names a group or the whole list."""
        rows, roles, vocabulary = self.rows, self.roles, self.vocabulary
        entries = [at for at, role in enumerate(roles) if role is Role.ENTRY]
        spans = pairwise([*entries, len(rows)])
        given = {at for at, end in spans if self.figured.intersection(range(at, end))}
        above = [at - 1 for at in entries if at and vocabulary.group]
        groups = [at for at in above if at in self.titles]
        names = [
            at
            for at in above
            if rows[at].is_name and at not in given and at not in self.details
            if not rows[at + 1].is_plain or (vocabulary.has_sides and at + 1 in given)
        ]
        groups = sorted({*groups, *names}) if names and min(names + groups) <= entries[0] else groups
        if len(groups) > 1 or any(at >= entries[0] or vocabulary.is_group(rows[at].text) for at in groups):
            for at in groups:
                roles[at] = Role.SIDE
                self.reading.row_doubts.pop(at, None)
        free = [at for at in range(entries[0]) if roles[at] is Role.SKIP and len(rows[at].text) <= 80]
        if free := [at for at in free if at in self.titles or not rows[at].is_sentence]:
            roles[max(free, key=lambda at: (at in self.titles, not rows[at].level, at))] = Role.TITLE


def _is_wrapped(above: Row, row: Row, is_under_title: bool, are_sentences: bool) -> bool:
    """A line is wrapped when it is full, so the one above cannot be much the shorter."""
    words = above.cells[1]
    if _UNFINISHED.search(words) and not above.level:
        return True
    if row.follows_gap or above.level or above.indent < 0 or words.endswith((".", "!", "?", ":")):
        return False
    if row.text[0].isupper():
        return not is_under_title and len(words) >= (20 if are_sentences else 50)
    return len(words) > 24 or len(row.text.split()) < 4

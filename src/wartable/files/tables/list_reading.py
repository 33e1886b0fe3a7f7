"""The rules that propose how a list is read: which lines are entries, and what the others are."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wartable.core.words import quote
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.lists import is_name, is_plain, is_sentence, is_title
from wartable.files.tables.numbers import are_rolls
from wartable.files.tables.vocabulary import Vocabulary

_UNFINISHED = re.compile(r"(?:[,&]|\w-|\b(?:an?|the|of|and|or|with|in|on|to|by|from|for|at))$")
_COUNTED = re.compile(r"(?:An?|\d*d\d\S*) [a-z][^.!?]*$")
"""A line like `A scout` or `2d4 rats`."""


def read_list(grid: Grid, vocabulary: Vocabulary, numbers: str | None = None) -> Reading:
    """`numbers` is what the leading numbers are, if the GM has said."""
    rows = grid.rows
    titles = {at for at in range(len(rows)) if is_title(rows, at, vocabulary)}
    details = {at for at, row in enumerate(rows) if vocabulary.is_detail(row.text)}
    body = [at for at in range(len(rows)) if at not in titles]
    starts, doubts = _numbered(rows, [at for at in body if at not in details]), list[str]()
    details = details if len(details | titles) < len(rows) else set()
    if numbers is None and not any(rows[at].is_marked for at in starts):
        is_headed = any(re.search(r"(?i)\b1?[dw](\d+|%)|\broll", rows[at].text) for at in titles)
        lines = [
            rows[at] for at in body if at not in details and (at > body[0] or _COUNTED.match(rows[at].text))
        ]
        others = [row for row in lines if not row.numbers]
        has_others = any(_COUNTED.match(r.text) or (is_plain(r) and is_name(r)) for r in others)
        entries = [(row.numbers, row.cells[1]) for at in starts if (row := rows[at]).numbers]
        is_rolled, doubt = are_rolls(entries, has_others)
        is_headed &= bool(entries) and len(entries) * 2 > len(others) and min(entries)[0].low <= 2
        numbers = "roll" if is_rolled or is_headed else "count"
        doubts += [doubt] if doubt and not is_headed else []
    reading = Reading(
        [Role.SKIP] * len(rows), [numbers or "roll", "name", vocabulary.description], [""] * 3, doubts
    )
    if not starts or numbers in ("count", "name"):
        starts = _bulleted(rows, body, details) or _bare(rows, body, details, doubts)
    _assign(rows, starts, titles, details, reading)
    above = [at for at in range(starts[0] if starts else 0) if at in titles or not is_sentence(rows[at])]
    if vocabulary.has_groups:
        _find_sides(rows, titles, reading, vocabulary)
    if above := [at for at in above if reading.roles[at] is Role.SKIP and len(rows[at].text) <= 80]:
        named = [at for at in above if at in titles]
        reading.roles[next((at for at in named if not rows[at].level), (named or above)[-1])] = Role.TITLE
    for at in body[:1]:
        is_named = vocabulary.key_of(rows[at].text) == "name" and is_plain(rows[at]) and len(body) > 2
        if rows[at].line == grid.header_line or (is_named and reading.roles[at] is Role.ENTRY):
            reading.roles[at] = Role.HEADINGS
    return reading


def _numbered(rows: Sequence[Row], body: list[int]) -> list[int]:
    """The lines whose numbers count the entries off, as against a wrapped line such as `30 feet deep`."""
    numbered = {at: numbers for at in body if (numbers := rows[at].numbers)}
    marked = [at for at in numbered if rows[at].is_marked]
    clear = [at for at in numbered if rows[at].cells[1][:1].isupper()]
    sure = marked or (clear if len(clear) * 2 > len(numbered) else list(numbered))
    if not sure:
        return []
    margin = max(rows[sure[0]].indent, min(rows[at].indent for at in sure) + 1)
    sure = [at for at in sure if rows[at].indent <= margin]
    if len(sure) * 2 < sum(rows[at].is_bullet and rows[at].indent < margin - 1 for at in body):
        return []
    taken, highest = {numbered[at].low for at in sure}, max(numbered[at].high for at in sure)
    last = sure[-1]
    for at in sorted(numbered.keys() - sure):
        low, is_last = numbered[at].low, at > last
        fits = low < highest or (not marked and not is_sentence(rows[at])) or (is_last and low == highest + 1)
        if low not in taken and fits and low <= highest + 1 and rows[at].indent <= margin:
            taken.add(low)
            sure.append(at)
            highest = max(highest, numbered[at].high)
    return sorted(sure)


def _bulleted(rows: Sequence[Row], body: list[int], details: set[int]) -> list[int]:
    """The outermost bullets, unless they only describe entries that have none."""
    outermost = min((rows[at].indent for at in body if rows[at].is_bullet), default=0)
    bullets = [at for at in body if rows[at].is_bullet and rows[at].indent <= outermost + 1]
    if not bullets or min(details, default=len(rows)) <= bullets[0]:
        return []
    others = [
        row for at in body if at not in details and is_plain(row := rows[at]) and row.indent <= outermost
    ]
    names = sum(is_name(row) for row in others)
    return bullets if names <= len(bullets) else []


def _bare(rows: Sequence[Row], body: list[int], details: set[int], doubts: list[str]) -> list[int]:
    """Every line at the margin, or only the names if each has a description under it."""
    margin = min((rows[at].indent for at in body), default=0)
    lines = [at for at in body if at not in details and is_plain(rows[at]) and rows[at].indent <= margin + 1]
    if lines == body[:1] and len(body) > 2 and not details:
        return body[1:]  # a title above an indented list
    firsts = [at for at in lines if rows[at].follows_gap or at == body[0]]
    names = [at for at in lines if is_name(rows[at])]

    def is_described(at: int) -> bool:
        return at + 1 in details or (at + 1 < len(rows) and is_sentence(rows[at + 1]))

    is_set_out = len(firsts) > 1 and all(is_described(at) and not rows[at + 1].follows_gap for at in firsts)
    if is_set_out and (len(lines) <= 2 * len(firsts) or set(firsts) <= set(names)):
        return sorted({*firsts, *(at for at in names if is_described(at) and ": " not in rows[at].text)})
    if details or (
        len(names) > 1 and sum(map(is_described, names)) * 3 > len(names) * 2 and names[0] == lines[0]
    ):
        doubts += (
            [] if details else ["Each sentence was read as describing the name above it, not as an entry."]
        )
        unlabelled = (at for at in names if ": " not in rows[at].text or rows[at].follows_gap)
        return sorted({*unlabelled, *(at for at in firsts if at + 1 in details or at == body[0])})
    return lines or body


def _assign(
    rows: Sequence[Row], starts: list[int], titles: set[int], details: set[int], reading: Reading
) -> None:
    """Each entry, and the lines down to the next."""
    spans = list(pairwise([*starts, len(rows)]))
    is_usual = sum(end > at + 1 and not rows[at + 1].follows_gap for at, end in spans) * 2 >= len(spans)
    has_paragraphs = any(rows[at].follows_gap for start, end in spans[:-1] for at in range(start + 1, end))
    for start, end in spans:
        reading.roles[start] = Role.ENTRY
        for at in range(start + 1, end):
            row, above = rows[at], rows[at - 1]
            is_own = at in details or row.indent > rows[start].indent or row.is_bullet or not above.cells[1]
            if end == len(rows) and row.follows_gap and not (is_own or has_paragraphs):
                break  # what comes after the list
            if row.level or (not row.cells[1] and rows[start].cells[1]):
                continue  # a number alone is that of a PDF's page
            if at not in details and is_plain(row) and _is_wrapped(above, row):
                reading.roles[at] = Role.WRAPPED
            elif is_own or is_usual or at in titles or is_sentence(row) or row.text[0].islower():
                reading.roles[at] = Role.DETAIL
            else:
                reading.roles[at] = Role.ENTRY
                reading.doubts.append(
                    f"{row.where.capitalize()}, {quote(row.text)}, has no number or bullet. It was read as an"
                    " entry, but may belong to the one above."
                )


def _is_wrapped(above: Row, row: Row) -> bool:
    """A line is wrapped when it is full, so the one above cannot be much the shorter."""
    words = above.cells[1]
    if not words or (_UNFINISHED.search(words) and not above.level):
        return True
    if row.follows_gap or above.level or words.endswith((".", "!", "?", ":")):
        return False
    return len(words) >= 50 or (not row.text[0].isupper() and (len(words) > 24 or len(row.text.split()) < 4))


def _find_sides(rows: Sequence[Row], titles: set[int], reading: Reading, vocabulary: Vocabulary) -> None:
    """The titles just above entries, if there are several; and, of units with figures, names with none."""
    roles = reading.roles
    above = [at for at in range(len(rows) - 1) if roles[at + 1] is Role.ENTRY]
    sides = [at for at in above if at in titles or (roles[at] is Role.SKIP and not is_sentence(rows[at]))]
    if "side" in vocabulary.headings:
        bare = [at for at in above if roles[at] is Role.ENTRY and not vocabulary.has_figures(rows[at].text)]
        bare = [at for at in bare if any(vocabulary.has_figures(row.text) for row in rows[at + 1 : at + 3])]
        is_first = bare and bare[0] == roles.index(Role.ENTRY)
        sides += [
            at for at in bare if is_first and is_plain(rows[at]) and not vocabulary.split(rows[at].text)[1]
        ]
        sides += [at for at in above if re.match(r"(?i)(side|army|faction):", rows[at].text)]
    for at in sides if len(sides) > 1 or "side" in vocabulary.headings else ():
        roles[at] = Role.SIDE

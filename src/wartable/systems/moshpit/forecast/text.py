"""A Moshpit forecast for a terminal."""

import textwrap
from collections.abc import Iterator

from wartable.core.words import listing, out_by, percent
from wartable.systems.moshpit.figure_types import Figures, FullOdds

_BARS = 14
_BAR_WIDTH = 40


def as_text(title: str, figures: Figures) -> str:
    lines = [title]
    for letter, (name, opener) in zip("ABCDEFGHIJKL", figures["openers"].items(), strict=False):
        lines += [
            "",
            f"{letter}. {name}",
            *(f"   {line}".rstrip() for line in _opener(opener, figures["deadline"])),
        ]
    lines += ["", "Chance of meeting each row", *_meetings(figures)]
    for warning in figures["warnings"]:
        lines += ["", textwrap.fill(warning["text"], 100, initial_indent="! ", subsequent_indent="  ")]
    return "\n".join([*lines, "", _method(figures)])


def _method(figures: Figures) -> str:
    margins = [margin["chance"] for each in figures["openers"].values() if (margin := each["margin"])]
    how = (
        f"From trial runs, so a chance may be out by {out_by(max(margins))}"
        if margins
        else "The odds are exact"
    )
    return f"{how}. Every foe is defeated, and no tougher row is taken."


def _opener(opener: FullOdds, deadline: int | None) -> Iterator[str]:
    rounds, encounters = opener["mean_rounds"], opener["mean_encounters"]
    yield f"On average {rounds:.1f} rounds in all, and {encounters:.1f} encounters after the opener."
    if opener["p_deadline"] is not None:
        yield f"Through by the end of round {deadline}: {percent(opener['p_deadline'])}."
    suggested = (f"round {opener['deadline_for'][chance]} for {chance}%" for chance in ("50", "75", "90"))
    yield f"A deadline to set: {listing(suggested, 'or')}."
    yield from ("", *_chart(opener), "")
    yield "opener takes  encounters  rounds in all" + ("  in time" if deadline is not None else "")
    for each in opener["by_length"]:
        in_time = "" if each["p_deadline"] is None else f"{percent(each['p_deadline']):>9}"
        yield f"{each['rounds']:12}{each['encounters']:12}{each['mean_rounds']:15.1f}{in_time}"


def _chart(opener: FullOdds) -> Iterator[str]:
    chances = {int(rounds): chance for rounds, chance in opener["rounds"].items()}
    first, last = min(chances), opener["deadline_for"]["99"]
    step = (last - first) // _BARS + 1
    starts = range(first, last + 1, step)
    bars = [sum(chances.get(start + each, 0) for each in range(step)) for start in starts]
    for start, chance in zip(starts, bars, strict=True):
        label = str(start) if step == 1 else f"{start}-{start + step - 1}"
        yield f"{label:>9} {percent(chance):>4} {'#' * round(chance / max(bars) * _BAR_WIDTH)}".rstrip()


def _meetings(figures: Figures) -> Iterator[str]:
    openers = list(figures["openers"].values())
    yield "    row" + "".join(f"{letter:>6}" for letter in "ABCDEFGHIJKL"[: len(openers)])
    for row in figures["rows"]:
        chances = "".join(f"{percent(opener['p_meet'][row['name']]):>6}" for opener in openers)
        yield f"{row['label']:>7}{chances}  {textwrap.shorten(row['name'], 80, placeholder='...')}"

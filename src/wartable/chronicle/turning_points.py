"""The turning points: the chapters in which some measure of the battle swung the most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wartable.chronicle.markup import Html, el
from wartable.chronicle.story import Chapter, Kind, Passage, SummarySection
from wartable.core.words import capital, percent

_MOST = 3
_WIDTH, _HEIGHT, _LEFT, _TOP = 600, 130, 46, 12


@dataclass(frozen=True, slots=True)
class Measure:
    """A number that shows how the battle stands, chapter by chapter."""

    name: str
    """As the subject of a sentence: `the chance of victory for Rome`."""
    readings: Sequence[float]
    """Before the first chapter, and after each."""
    is_forecast: bool = True
    full: float = 1
    """The top of the chart."""
    notable: float = 0.05
    """The least swing that is worth telling."""
    written: Callable[[float], str] = percent


def turning_points(chapters: Sequence[Chapter], measure: Measure) -> Iterator[SummarySection]:
    """Marks those chapters, and gives the summary's section on them."""
    swings = list(pairwise(measure.readings))
    sizes = [abs(after - before) for before, after in swings]
    largest = sorted(range(len(swings)), key=lambda at: -sizes[at])[: min(_MOST, (len(swings) + 1) // 2)]
    chosen = sorted(at for at in largest if sizes[at] >= max(measure.notable, sizes[largest[0]] / 3))
    entries = []
    for at in chosen:
        before, after = swings[at]
        went = "rose" if after > before else "fell"
        told = f"{measure.name} {went} from {measure.written(before)} to {measure.written(after)}."
        lead = "Nothing swung the battle more" if at == largest[0] else "A turning point"
        chapters[at].passages.append(Passage(f"{lead}: {told}", kind=Kind.TURNING))
        entries.append((chapters[at].title, capital(told)))
    if entries:
        yield SummarySection(
            "Turning points", entries, figure=_chart(measure, chosen), is_secret=measure.is_forecast
        )


def _chart(measure: Measure, chosen: Sequence[int]) -> Html:
    def height(value: float) -> float:
        return round(_TOP + _HEIGHT * (1 - value / measure.full), 1)

    across = (_WIDTH - _LEFT - 10) / (len(measure.readings) - 1)
    spots = [(round(_LEFT + at * across, 1), height(value)) for at, value in enumerate(measure.readings)]
    points = [f"{x},{y}" for x, y in spots]
    baseline = height(0)
    drawing = el(
        "svg.chart",
        [
            [
                el("path.rule", d=f"M{_LEFT} {height(value)}H{_WIDTH - 10}"),
                el("text", measure.written(value).split()[0], x=_LEFT - 8, y=height(value) + 4),
            ]
            for value in (0, measure.full / 2, measure.full)
        ],
        el("polygon", points=" ".join([f"{_LEFT},{baseline}", *points, f"{spots[-1][0]},{baseline}"])),
        el("polyline", points=" ".join(points)),
        [el("polyline.swing", points=" ".join(points[at : at + 2])) for at in chosen],
        [el("circle", cx=spots[at + 1][0], cy=spots[at + 1][1], r=5) for at in chosen],
        viewBox=f"0 0 {_WIDTH} {_HEIGHT + 2 * _TOP}",
        aria_hidden="true",
    )
    return el("figure", drawing, el("figcaption", f"{capital(measure.name)}, from first to last."))

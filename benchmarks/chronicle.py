"""How the players' chronicle, which has no forecasts, grows with the log. In processor time."""

from time import process_time

from benchmarks.timing import baseline, median_seconds, show
from benchmarks.varied_battle import played_out
from wartable.chronicle import History, as_page, chronicle
from wartable.core.system import Audience


def measure(count):
    referee, events = played_out(count)
    history = History.of(referee.timeline)
    seconds = median_seconds(lambda: as_page(chronicle(history, Audience.PLAYERS)), 3, process_time)
    show(f"{count} units, {events:,} events", seconds)
    return events, seconds


if __name__ == "__main__":
    baseline(process_time)
    (events, seconds), (more_events, more_seconds) = map(measure, (240, 800))
    print(f"{more_events / events:.1f} times the log takes {more_seconds / seconds:.1f} times as long")

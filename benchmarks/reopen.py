"""Reopening a battle of 2,400 units that was fought to its end, in processor time."""

from contextlib import closing
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.timing import baseline, median_seconds, show
from benchmarks.varied_battle import played_out
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee


def reopen(path):
    with closing(Referee.open(path)) as referee:
        referee.view()


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        referee, events = played_out(2400, DataFolder(data))
        path = referee.file.path
        referee.close()
        del referee
        baseline(process_time)
        show(f"reopen {events:,} events", median_seconds(lambda: reopen(path), 3, process_time), 1)

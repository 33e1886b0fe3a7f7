"""Listing battles. Opening hundreds takes too long for the home page, so their summaries are remembered."""

import json
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path

from wartable.record.battle_file import BattleFile, Summary
from wartable.record.disk import write_whole
from wartable.record.errors import RecordError

Listing = dict[str, Summary | RecordError]
"""Each battle by its id, the last played first. One that cannot be read comes with the reason."""

WORTH_REMEMBERING = 50
"""The fewest battles whose summaries are written down."""
_SETTLED_SECONDS = 3
"""Some disks keep a file's time only to two seconds, so a newer one may change again without showing it."""


def summary_of(path: Path) -> Summary | RecordError:
    try:
        with closing(BattleFile(path)) as file:
            return file.summary()
    except RecordError as error:
        return error


def listing(paths: Iterable[Path], cache: Path | None = None) -> Listing:
    """`cache` is a file that can be lost or spoilt at no cost but time."""
    known, settled, found, times = _read(cache), dict[str, Summary](), Listing(), dict[str, float]()
    for path in paths:
        status = path.lstat()
        key = f"{path.name} {status.st_size} {status.st_mtime_ns}"
        found[path.stem] = summary = known.get(key) or summary_of(path)
        times[path.stem] = summary.updated if isinstance(summary, Summary) else status.st_mtime
        is_settled = time.time() - status.st_mtime > _SETTLED_SECONDS and not path.is_symlink()
        if isinstance(summary, Summary) and is_settled:
            settled[key] = summary
    if cache and settled != known and (known or len(settled) >= WORTH_REMEMBERING):
        with suppress(RecordError):
            write_whole(cache, json.dumps({key: astuple(each) for key, each in settled.items()}).encode())
    return {name: found[name] for name in sorted(found, key=lambda name: -times[name])}


def _read(cache: Path | None) -> dict[str, Summary]:
    with suppress(OSError, ValueError, TypeError, AttributeError):
        return {key: Summary(*row) for key, row in json.loads(cache.read_bytes()).items()} if cache else {}
    return {}

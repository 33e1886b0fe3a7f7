"""The scenarios that the app offers: the bundled ones, the GM's own, and the one it was started with."""

import hashlib
import os
import re
import shutil
import threading
from functools import cache
from itertools import count
from pathlib import Path

from wartable.core.errors import Refusal
from wartable.core.scenario import Scenario
from wartable.core.words import quote, suggest
from wartable.files.headings import heading_of
from wartable.files.scenario_file import MAX_BYTES, read_scenario, read_to_limit
from wartable.library import bundled
from wartable.record.disk import draft_in, put_in_place, write_whole
from wartable.record.errors import NotFound, Overtaken, writing_in
from wartable.web.reply_types import BundledScenario

OPENED = "opened"
"""The name of the file that the app was started with. The GM's own go by their file names."""
ENDINGS = (".yaml", ".yml")


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def contents_of(path: Path) -> bytes:
    try:
        return read_to_limit(path)
    except OSError as error:
        raise NotFound(f"{path} cannot be opened ({error.strerror}).") from None


def file_stem(title: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title.lower().replace("'", "")))[:50].strip("-")
    is_a_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem)  # to Windows
    return f"{stem}-battle" if is_a_device else stem or "battle"


def bundled_scenarios() -> list[BundledScenario]:
    headings = {name: heading_of(path.read_bytes(), path.name) for name, path in bundled().items()}
    return [
        {"name": name, "system": each["system"], "title": each.get("title", name)}
        for name, each in headings.items()
    ]


class Shelf:
    def __init__(self, folder: Path) -> None:
        """`folder` holds the GM's own files."""
        self.folder = folder
        self.opened: Path | None = None
        self._lock = threading.Lock()

    @property
    def folders(self) -> list[Path]:
        """Where the battles that a draft names are looked for."""
        return [self.opened.parent, self.folder] if self.opened else [self.folder]

    def own(self) -> dict[str, Path]:
        """The files that are saved in place."""
        opened = self.opened and not any(self.opened == path.resolve() for path in bundled().values())
        return ({OPENED: self.opened} if opened and self.opened else {}) | _files_in(self.folder)

    def paths(self) -> dict[str, Path]:
        return ({OPENED: self.opened} if self.opened else {}) | self.own() | bundled()

    def path(self, name: str) -> Path:
        return bundled().get(name) or _among(self.paths(), name)

    def scenario(self, name: str) -> Scenario:
        return (read_bundled if name in bundled() else read_scenario)(self.path(name))

    def read(self, name: str) -> bytes:
        return contents_of(self.path(name))

    def add(self, data: bytes, title: str) -> str:
        """Store a new file, and return its name."""
        with self._lock:
            path = _unused(self.folder / f"{file_stem(title)}.yaml")
            write_whole(path, _within_limit(data))
        return path.name

    def replace(self, name: str, data: bytes, version: str) -> None:
        """Save over a file, if it is still the `version` that was last seen."""
        with self._lock:
            path, found = _among(self.own(), name).resolve(), self.read(name)
            if found == data:
                return
            if not os.access(path, os.W_OK):
                raise Refusal(f"{path} is read-only.")
            with draft_in(path.parent) as draft:
                draft.write_bytes(_within_limit(data))
                shutil.copymode(path, draft)
                if version_of(self.read(name)) != version:
                    raise Overtaken(f"{path.name} has been changed in another place.")
                put_in_place(draft, path)

    def retitle(self, name: str, title: str) -> str:
        """Name a file after a title, and return its name."""
        path, stem = _among(_files_in(self.folder), name), file_stem(title)
        if re.fullmatch(rf"{re.escape(stem)}(-\d+)?", path.stem):
            return name
        with self._lock, writing_in(self.folder):
            return path.rename(_unused(path.with_stem(stem))).name

    def delete(self, name: str) -> str:
        """Set a file aside, and return the name by which `undelete` knows it."""
        return self._move(_among(_files_in(self.folder), name), self.folder / "deleted")

    def undelete(self, name: str) -> str:
        return self._move(_among(_files_in(self.folder / "deleted"), name), self.folder)

    def _move(self, path: Path, folder: Path) -> str:
        with self._lock, writing_in(folder):
            folder.mkdir(exist_ok=True)
            return path.rename(_unused(folder / path.name)).name


def _files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("[!.]*"))
    return {path.name: path for path in paths if path.suffix.lower() in ENDINGS and path.is_file()}


def _among(paths: dict[str, Path], name: str) -> Path:
    if name not in paths:
        raise NotFound(f"There is no scenario called {quote(name)}. {suggest(name, paths)}")
    return paths[name]


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in numbered if not each.exists())


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise Refusal(f"A scenario may be up to {MAX_BYTES:,} bytes. Shorten its notes.")
    return data


read_bundled = cache(read_scenario)

"""The GM's pictures. Each is named by a hash of its content, so it is stored once and never changes."""

import hashlib
import re
from pathlib import Path

from wartable.core.errors import Refusal
from wartable.core.images import SIGNATURES, fitted, format_of
from wartable.core.words import quote
from wartable.record.disk import write_whole
from wartable.record.errors import NotFound

MAX_PICTURE_BYTES = 100_000_000
KEPT_BYTES = 15_000_000
"""A picture that arrives with more than this is compressed."""
MAX_BYTES_IN_A_BATTLE = 60_000_000

_NAME = re.compile(rf"\b[0-9a-f]{{32}}\.(?:{'|'.join(SIGNATURES)})\b")


def name_for(data: bytes) -> str:
    """The name of the picture in `data`, such as `9f86…0f00.png`. Refuses what is not one."""
    return f"{hashlib.sha256(data).hexdigest()[:32]}.{format_of(data)}"


def names_in(text: str) -> list[str]:
    return list(dict.fromkeys(_NAME.findall(text)))


def no_such_picture(name: str) -> NotFound:
    return NotFound(f"There is no picture called {quote(name)}.")


class Pictures:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, data: bytes) -> str:
        """Store a picture, scaled down if it is big. Returns the name by which a scenario can use it."""
        if len(data) > MAX_PICTURE_BYTES:
            raise Refusal(f"A picture may be up to {MAX_PICTURE_BYTES // 10**6} MB. Save a smaller copy.")
        return self.store(fitted(data, KEPT_BYTES))

    def store(self, data: bytes) -> str:
        """Just as it is, so under the name that it had elsewhere."""
        if not (path := self._folder / name_for(data)).is_file():
            write_whole(path, data)
        return path.name

    def remove(self, name: str) -> None:
        if _NAME.fullmatch(name):
            (self._folder / name).unlink(missing_ok=True)

    def find(self, name: str) -> bytes | None:
        is_here = _NAME.fullmatch(name) and (self._folder / name).is_file()
        return (self._folder / name).read_bytes() if is_here else None

    def read(self, name: str) -> bytes:
        if (data := self.find(name)) is None:
            raise no_such_picture(name)
        return data

    def named_in(self, text: str) -> list[str]:
        """The stored pictures whose names occur in some text."""
        return [name for name in names_in(text) if (self._folder / name).is_file()]

"""The GM's pictures. Each is named by a hash of its content, so it is stored once and never changes."""

import hashlib
import re
from pathlib import Path

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.record.disk import write_whole
from wartable.record.errors import NotFound

MAX_PICTURE_BYTES = 15_000_000
MAX_BYTES_IN_A_BATTLE = 60_000_000

_SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"RIFF....WEBP"}
_NAME = re.compile(rf"\b[0-9a-f]{{32}}\.(?:{'|'.join(_SIGNATURES)})\b")


def name_for(data: bytes) -> str:
    """The name of the picture in `data`, such as `9f86…0f00.png`. Refuses what is not one."""
    if len(data) > MAX_PICTURE_BYTES:
        raise Refusal(f"A picture may be up to {MAX_PICTURE_BYTES // 10**6} MB. Save a smaller copy.")
    for ending, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return f"{hashlib.sha256(data).hexdigest()[:32]}.{ending}"
    raise Refusal("That is not a PNG, JPEG or WebP picture. Save it as one of those.")


def media_type(name: str) -> str:
    return f"image/{name.rpartition('.')[2]}"


def no_such_picture(name: str) -> NotFound:
    return NotFound(f"There is no picture called {quote(name)}.")


class Pictures:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, data: bytes) -> str:
        """Store a picture, and return the name by which a scenario or a command can use it."""
        name = name_for(data)
        if not (self._folder / name).is_file():
            write_whole(self._folder / name, data)
        return name

    def find(self, name: str) -> bytes | None:
        is_here = _NAME.fullmatch(name) and (self._folder / name).is_file()
        return (self._folder / name).read_bytes() if is_here else None

    def read(self, name: str) -> bytes:
        if (data := self.find(name)) is None:
            raise no_such_picture(name)
        return data

    def named_in(self, text: str) -> list[str]:
        """The stored pictures whose names occur in some text."""
        return [name for name in dict.fromkeys(_NAME.findall(text)) if (self._folder / name).is_file()]

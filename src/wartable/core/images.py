"""Decoding, scaling and encoding the GM's pictures. Pillow is imported late, to keep start-up quick."""

import io
import math
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TYPE_CHECKING

from wartable.core.errors import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 150_000_000
"""No larger picture is ever decoded."""
KEPT_PIXELS = 25_000_000
KEPT_SIDE = 8192
"""A picture with more pixels than these, in all or along a side, is scaled down."""

SIGNATURES = {"png": rb"\x89PNG\r\n\x1a\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"RIFF....WEBP"}
_ORIENTATION = 0x0112
_one_at_a_time = Lock()
"""The largest picture takes over a gigabyte to scale."""


def format_of(data: bytes) -> str:
    """`png`, `jpeg` or `webp`. Refuses anything else."""
    for name, signature in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    raise Refusal("That is not a PNG, JPEG or WebP picture. Save it as one of those.")


def media_type(data: bytes) -> str:
    return f"image/{format_of(data)}"


def data_url(data: bytes) -> str:
    return f"data:{media_type(data)};base64,{b64encode(data).decode()}"


def fitted(data: bytes, most_bytes: int) -> bytes:
    """A sound picture, upright and of a fair size. One that is so already comes back byte for byte."""
    with _one_at_a_time, _opened(data) as image:
        is_fair = len(data) <= most_bytes and not is_oversize(image.size)
        if is_fair and image.getexif().get(_ORIENTATION, 1) == 1:
            image.load()
            return data
    kept = decoded(data)
    while len(data := encoded(kept)) > most_bytes:
        kept = kept.reduce(2)
    return data


def size_of(data: bytes) -> tuple[int, int]:
    """Only its header is read."""
    with _opened(data) as image:
        return image.size


def is_oversize(size: tuple[int, int]) -> bool:
    return _kept_size(size) != size


def decoded(data: bytes) -> "Image":
    """Its first frame, upright and scaled to a fair size: RGB, or RGBA if any of it is transparent."""
    from PIL import ImageOps
    from PIL.Image import Resampling

    with _one_at_a_time, _opened(data) as image:
        size = _kept_size(image.size)
        _, whole = image.draft(None, size) or (None, None)  # a JPEG can be decoded at a fraction of its size
        image.load()
        profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
        if image.mode == "I;16":  # converting would clip it to white
            image = image.point(lambda level: level / 257)
        mode = "RGBA" if image.has_transparency_data else "RGB"
        notes = image.getexif()
        kept = (image if image.mode == mode else image.convert(mode)).resize(size, Resampling.BICUBIC, whole)
        kept.getexif()[_ORIENTATION] = notes.get(_ORIENTATION, 1)
        ImageOps.exif_transpose(kept, in_place=True)
    if mode == "RGBA" and kept.getchannel("A").getextrema() == (255, 255):
        kept = kept.convert("RGB")
    kept.info = {"icc_profile": profile}
    return kept


def encoded(image: "Image") -> bytes:
    """As JPEG, or as WebP if it is RGBA. Its colour profile is the only metadata that goes with it."""
    saved, kind = io.BytesIO(), "webp" if image.mode == "RGBA" else "jpeg"
    image.save(saved, kind, quality=90, method=0, icc_profile=image.info.get("icc_profile"))
    return saved.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    """Not by `Image.open`, whose own limit on pixels can be changed only for the whole process."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    readers: dict[str, Callable[[io.BytesIO], Image]]
    readers = {"png": PngImageFile, "jpeg": JpegImageFile, "webp": WebPImageFile}
    try:
        image = readers[format_of(data)](io.BytesIO(data))
        if image.width * image.height > MAX_PIXELS:
            raise Refusal(
                f"A picture may have up to {MAX_PIXELS // 10**6} million pixels, and that one is"
                f" {image.width:,} by {image.height:,}. Save a smaller copy, and choose that."
            )
        yield image
    except Refusal:
        raise
    except Exception as error:  # a damaged file can make Pillow raise nearly anything
        raise Refusal("That picture cannot be read. Save it again, and choose it anew.") from error


def _kept_size(size: tuple[int, int]) -> tuple[int, int]:
    width, height = size
    scale = min(1, KEPT_SIDE / max(width, height), math.sqrt(KEPT_PIXELS / (width * height)))
    return max(1, int(width * scale)), max(1, int(height * scale))

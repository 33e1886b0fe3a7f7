"""Writing a PNG strip by strip. Pillow and typst each need the whole picture in memory."""

import struct
import zlib
from collections.abc import Iterable
from io import BytesIO

_RGBA, _FILTER_UP = 6, 2


def join_strips(strips: Iterable[bytes], width: int, height: int) -> bytes:
    """One picture from PNGs of its width, from the top down. What lies below its `height` is cut off."""
    import numpy as np
    from PIL import Image

    file, compressor = BytesIO(), zlib.compressobj(level=3)
    file.write(b"\x89PNG\r\n\x1a\n")
    file.write(_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _RGBA, 0, 0, 0)))
    above = np.zeros(4 * width, np.uint8)
    for strip in strips:
        rows = np.asarray(Image.open(BytesIO(strip)).convert("RGBA")).reshape(-1, 4 * width)[:height]
        filtered = np.full((len(rows), 1 + 4 * width), _FILTER_UP, np.uint8)
        np.subtract(rows[0], above, out=filtered[0, 1:])
        np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
        file.write(_chunk(b"IDAT", compressor.compress(filtered.data)))
        above, height = rows[-1].copy(), height - len(rows)
        del rows, filtered  # before the next strip is drawn
    file.write(_chunk(b"IDAT", compressor.flush()) + _chunk(b"IEND", b""))
    return file.getvalue()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

"""Small pictures to test with."""

import io
import struct
import zlib

from PIL import Image

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)


def saved(image, kind="png", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def plain(kind="png", color=RED, size=(8, 8)):
    return saved(Image.new("RGB", size, color), kind)


def photograph(kind="jpeg", size=(80, 80)):
    """Red on the left and blue on the right, once it is turned as its camera says."""
    picture, notes = Image.new("RGB", size, RED), Image.Exif()
    picture.paste(BLUE, (0, 0, size[0], size[1] // 2))
    notes[0x0112] = 6
    return saved(picture, kind, exif=notes)


def enormous():
    """A PNG whose header says 30,000 pixels a side."""
    data = plain()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]

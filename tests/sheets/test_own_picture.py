"""The GM's own picture of the field: on paper, in exports and in the chronicle."""

import base64
import io
import json
import re

import pytest
from PIL import Image

from tests.sheets.battles import flashpoints, made, pages, words
from tests.support import Table, wartable
from wartable.core.errors import Refusal
from wartable.record.data_folder import DataFolder
from wartable.record.pictures import name_for

RED, BLUE = (200, 0, 0), (0, 0, 200)


def photograph():
    """Red on the left and blue on the right, once it is turned as its camera says."""
    picture, saved, notes = Image.new("RGB", (80, 80), RED), io.BytesIO(), Image.Exif()
    picture.paste(BLUE, (0, 0, 80, 40))
    notes[0x0112] = 6
    picture.save(saved, "jpeg", exif=notes)
    return saved.getvalue()


PHOTOGRAPH = photograph()
NAME = name_for(PHOTOGRAPH)
FOUND = {NAME: PHOTOGRAPH}.get
MAP = {"grid": ["....."] * 3, "picture": {"name": NAME, "width": 5, "x": -1.2, "y": -1}}
DRAFT = flashpoints(map=MAP)


def test_a_png_has_the_picture_upright_and_where_the_gm_laid_it():
    exported = Image.open(io.BytesIO(made(DRAFT, "png", pictures=FOUND, hex_size=100).data)).convert("RGB")
    # The colours meet 1.3 hexes to the right of the middle of A1, which is 58 pixels from the edge.
    assert exported.getpixel((58 + 130 - 22, 125)) == pytest.approx(RED, abs=30)
    assert exported.getpixel((58 + 130 + 22, 125)) == pytest.approx(BLUE, abs=30)


def test_paper_has_the_picture_once_and_the_drawn_terrain_too():
    printed = pages(DRAFT, pictures=FOUND, tiled=True, **{"for": "players"})
    shown = [image.indirect_reference.idnum for page in printed for image in page.images]
    assert (len(shown), len(set(shown))) == (2, 1)
    assert "The ground, as the rules read it" in words(printed)


@pytest.mark.parametrize("wishes", [{}, {"pictures": FOUND, "black_and_white": True}])
def test_the_terrain_is_drawn_if_the_picture_is_missing_or_colour_is_not_wanted(wishes):
    plain = flashpoints(map={"grid": MAP["grid"]})
    assert made(DRAFT, "svg", **wishes).data == made(plain, "svg", **wishes).data


def test_a_damaged_picture_is_refused():
    with pytest.raises(Refusal, match="Your picture of the map cannot be read"):
        made(DRAFT, "png", pictures=lambda name: b"\x89PNG\r\n\x1a\n cut short")


def test_the_commands_find_the_picture_in_the_data_folder(tmp_path):
    folder, written = DataFolder(tmp_path / "data"), base64.b64encode(PHOTOGRAPH).decode()
    (tmp_path / "ford.yaml").write_text(json.dumps(DRAFT))
    export = ("export", tmp_path / "ford.yaml", "-o", tmp_path / "map.svg", "--data", folder.path)
    assert "picture is not in" in wartable(*export).stderr
    folder.pictures.add(PHOTOGRAPH)
    wartable(*export, check=True)
    assert written in (tmp_path / "map.svg").read_text("utf-8")

    Table(DRAFT, folder=folder).close()
    wartable("chronicle", "--for", "players", "--data", folder.path, "-o", tmp_path / "told.html", check=True)
    drawings = re.findall(r"svg\+xml;base64,([\w+/=]+)", (tmp_path / "told.html").read_text("utf-8"))
    assert sum(written.encode() in base64.b64decode(each) for each in drawings) == 1

"""The GM's own picture of the field: on paper, in exports and in the chronicle."""

import base64
import io
import json
import re

import pytest
from PIL import Image

from tests.paper.battles import flashpoints, made, pages, words
from tests.pictures import BLUE, RED, enormous, opened, photograph, plain, saved
from tests.support import ScriptedBattle, cli
from tests.systems.flashpoints.test_editor import opened as in_the_editor
from wartable.chronicle import History, as_page, chronicle
from wartable.core.errors import Refusal
from wartable.core.system import Audience
from wartable.record.data_folder import DataFolder
from wartable.record.pictures import name_for
from wartable.systems.flashpoints.maps.own_picture import cut_to_field
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.hexes import Hex

WHITE = (255, 255, 255)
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
    assert_is_cut(printed[0].images[0].image)
    assert "The ground, as the rules read it" in words(printed)


@pytest.mark.parametrize("options", [{}, {"pictures": FOUND, "black_and_white": True}])
def test_the_terrain_is_drawn_if_the_picture_is_missing_or_colour_is_not_wanted(options):
    drawn = flashpoints(map={"grid": MAP["grid"]})
    assert made(DRAFT, "svg", **options).data == made(drawn, "svg", **options).data


@pytest.mark.parametrize(("data", "reason"), [(PHOTOGRAPH[:300], "cannot be read"), (enormous(), "pixels")])
def test_a_stored_picture_that_is_damaged_or_past_the_limit_is_refused(data, reason):
    with pytest.raises(Refusal, match=f"Your picture of the map.*{reason}"):
        made(DRAFT, "png", pictures=lambda name: data)


@pytest.mark.parametrize("hexes", ["flat", "pointy"])
@pytest.mark.parametrize("shifted", ["even", "odd"])
def test_holes_ragged_edges_and_all_beyond_the_grid_are_erased(hexes, shifted):
    grid = ["x......x", "........", "..xxx...", "..x.x.x.", "..xxx...", "........", "xxxxxxxx", ".xx....x"]
    placed = {"name": NAME, "width": 12, "x": -2, "y": -1.5}
    ground = Map.model_validate({"hexes": hexes, "shifted": shifted, "grid": grid, "picture": placed})
    field = ground.field()
    cut = opened(cut_to_field(plain(size=(120, 150)), ground.picture, field))
    assert cut.height / cut.width == 150 / 120
    for at in (Hex(column, row) for column in range(9) for row in range(9)):
        x, y = field.geometry.centre(at)
        for across, down in ((0, 0), (0.44, 0), (-0.44, 0), (0, 0.44), (0, -0.44)):
            seen = cut.getpixel(((x + across + 2) * cut.width / 12, (y + down + 1.5) * cut.width / 12))
            assert seen == pytest.approx(RED if at in field else WHITE, abs=40), at


def pictures_in(svg):
    return [opened(base64.b64decode(each)) for each in re.findall(r"image/jpeg;base64,([\w+/=]+)", svg)]


def assert_is_cut(picture):
    assert picture.getpixel((picture.width // 3, picture.height // 3)) == pytest.approx(RED, abs=30)
    assert picture.getpixel((picture.width // 4, picture.height - 9)) == pytest.approx(WHITE, abs=9)


def test_the_commands_find_the_picture_in_the_data_folder(tmp_path):
    folder = DataFolder(tmp_path / "data")
    (tmp_path / "ford.yaml").write_text(json.dumps(DRAFT))
    export = ("export", tmp_path / "ford.yaml", "-o", tmp_path / "map.svg", "--data", folder.path)
    assert "picture is not in" in cli(*export).stderr
    folder.write(f"pictures/{NAME}", PHOTOGRAPH)
    cli(*export).check_returncode()
    assert_is_cut(*pictures_in((tmp_path / "map.svg").read_text("utf-8")))

    ScriptedBattle(DRAFT, folder=folder).close()
    cli(
        "chronicle", "--for", "players", "--data", folder.path, "-o", tmp_path / "told.html"
    ).check_returncode()
    drawings = re.findall(r"svg\+xml;base64,([\w+/=]+)", (tmp_path / "told.html").read_text("utf-8"))
    assert_is_cut(*pictures_in("".join(base64.b64decode(each).decode() for each in drawings)))


def test_the_chronicle_draws_the_terrain_in_place_of_a_picture_past_the_limit():
    timeline = ScriptedBattle(DRAFT).referee.timeline
    with_it, without = (
        as_page(chronicle(History.of(timeline, found), Audience.PLAYERS)).html
        for found in ({NAME: enormous()}, {})
    )
    assert with_it == without


def test_a_transparent_picture_is_exported_as_such():
    glass = saved(Image.new("RGBA", (80, 80), (*RED, 128)))
    exported = opened(made(DRAFT, "png", pictures=lambda name: glass, hex_size=100).data)
    assert exported.getpixel((166, 125)) == pytest.approx((*RED, 128), abs=12)


def test_a_picture_is_placed_in_the_editor_and_shown_cut_on_the_tv_and_a_huge_one_is_not(local, screens):
    picture = plain(size=(60, 45))
    editor = in_the_editor(local, screens)
    gm = editor.page
    editor.tab("Map")
    with gm.expect_file_chooser() as chooser:
        editor.press("Add a picture of the field")
    chooser.value.set_files({"name": "vale.png", "mimeType": "image/png", "buffer": picture})
    gm.locator(".own-picture").wait_for()
    before = editor.scenario().map.picture
    editor.drag("C2", "C3")
    after = editor.scenario().map.picture
    assert (round(after.x - before.x, 1), round(after.y - before.y, 1)) == (0, 1)

    editor.press("Start the battle")
    gm.wait_for_url("**/battle?*")
    gm.locator(".own-picture img").evaluate("picture => picture.decode()")
    tv = screens.player(local, (640, 360))
    tv.locator(".own-picture img").evaluate("picture => picture.decode()")
    shot = opened(tv.locator(".board").screenshot()).convert("RGB")
    assert RED in {color for _, color in shot.getcolors(10**7)}
    cut = opened(local.http.get(tv.locator(".own-picture img").get_attribute("src")).content)
    assert cut.getpixel((cut.width // 4, cut.height - 1))[3] == 0

    DataFolder(local.data).write(f"pictures/{name_for(enormous())}", enormous())
    battle = local.new_battle(flashpoints(map={**MAP, "picture": {"name": name_for(enormous()), "width": 5}}))
    with gm.expect_request(lambda asked: "/map?" in asked.url and not asked.post_data_json["picture"]):
        gm.goto(f"{local.url}/battle?id={battle}")

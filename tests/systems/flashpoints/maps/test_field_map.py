import io
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from wartable.core.model import COLORS
from wartable.paper import typeset
from wartable.systems.flashpoints.maps.art.courses import spans
from wartable.systems.flashpoints.maps.art.paints import PAPER, PARCHMENT
from wartable.systems.flashpoints.maps.art.plan import Plan
from wartable.systems.flashpoints.maps.counters import pc_svg, unit_svg
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, field_svg
from wartable.systems.flashpoints.rules.field import Label, Map
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.terrain import Look
from wartable.systems.flashpoints.rules.units import Emblem

LEGEND = {chr(ord("A") + at): {"name": look.value, "look": look.value} for at, look in enumerate(Look)}
LEGEND |= {"1": {"name": "lava", "like": "river", "color": "orange"}, "2": {"name": "pit", "height": -1}}
SHAPES = [{"hexes": hexes, "shifted": shifted} for hexes in ("flat", "pointy") for shifted in ("even", "odd")]


def field_of(grid, **shape):
    return Map(grid=grid, legend=LEGEND, **shape).field()


def pixels(svg, scale=1):
    _, _, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    return Image.open(io.BytesIO(typeset.png(svg, width * scale, height * scale))).convert("RGB")


def is_water(field, picture, point):
    left, top, _, _ = bounds(field)
    red, _, blue = picture.getpixel((point.real - left, point.imag - top))
    return blue > red + 15


def centre(field, at):
    return complex(*field.geometry.centre(Hex.parse(at))) * PITCH


@st.composite
def grids(draw):
    width = draw(st.integers(1, 7))
    return draw(
        st.lists(st.text([*LEGEND, *"~~~==##x^."], min_size=width, max_size=width), min_size=1, max_size=7)
    )


@given(grids(), st.sampled_from(SHAPES), st.booleans())
def test_any_field_is_plain_svg_with_every_hex_inside_its_bounds(grid, shape, dark):
    field = field_of(grid, **shape)
    root = ElementTree.fromstring(field_svg(field, dark=dark))
    left, top, width, height = bounds(field, tight=True)
    assert list(map(float, root.get("viewBox").split())) == pytest.approx(bounds(field), abs=0.001)
    assert not any({"style", "class", "filter"} & set(each.attrib) for each in root.iter())
    for at in field:
        x, y = (each * PITCH for each in field.geometry.centre(at))
        assert min(x - left, y - top, left + width - x, top + height - y) > PITCH / 2 - 0.001


def test_every_look_is_drawn_differently():
    drawn = {field_svg(field_of(f"...\n.{symbol}.\n...")) for symbol in LEGEND}
    assert len(drawn) == len(LEGEND)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_river_runs_on_into_its_neighbours_and_leaves_dry_hexes_dry(shape):
    field = field_of(". ~ . .\n. ~ ~ .\n. . ~ .\n. . ~ .", **shape)
    picture = pixels(field_svg(field))
    for at in field:
        assert is_water(field, picture, centre(field, str(at)) + 3) == field[at].impassable
        for other in field.beside(at):
            if field[at].impassable and field[other].impassable:
                middle = (centre(field, str(at)) + centre(field, str(other))) / 2
                assert is_water(field, picture, middle + 3 + 3j)


@pytest.mark.parametrize(
    ("grid", "hexes", "runs_down"), [(".~.\n.=.\n.~.", "flat", True), ("...\n~=~\n...", "pointy", False)]
)
def test_a_bridge_lies_across_its_river(grid, hexes, runs_down):
    field = field_of(grid, hexes=hexes)
    plan = Plan(field, PARCHMENT, bounds(field))
    [(one, other)] = spans(plan).values()
    along = (other - one).imag if runs_down else (other - one).real
    assert abs(along) < 0.51 * PITCH


def test_a_hole_shows_the_margin_whatever_grows_round_it():
    field = field_of("fff\nfxf\nfff")
    picture, (left, top, _, _), hole = pixels(field_svg(field)), bounds(field), centre(field, "B2")
    inside = picture.crop(
        (hole.real - left - 30, hole.imag - top - 30, hole.real - left + 30, hole.imag - top + 30)
    )
    assert [color for _, color in inside.getcolors()] == [picture.getpixel((2, 2))]


def test_a_window_shows_what_the_whole_map_has_there():
    symbols = [*LEGEND, *"~~~###..."]
    field = field_of(
        ["".join(symbols[(x * x + 7 * y + x * y) % len(symbols)] for x in range(14)) for y in range(12)]
    )
    theme, window = PAPER, (500, 450, 200, 200)
    whole = pixels(field_svg(field, theme=theme, window=(-100, -100, 1400, 1400))).crop((600, 550, 800, 750))
    difference = ImageChops.difference(whole, pixels(field_svg(field, theme=theme, window=window))).convert(
        "L"
    )
    assert sum(difference.histogram()[40:]) < 200


def test_over_a_picture_the_ground_is_left_clear():
    field = field_of("f~\nh.")
    assert field_svg(field, grid_only=True) == field_svg(field_of("..\n.."), grid_only=True)
    assert (
        Image.open(io.BytesIO(typeset.png(field_svg(field, grid_only=True), 290, 338))).getpixel((102, 94))[3]
        == 0
    )


def test_names_stay_text():
    name = '</text><script>"Ὄλυμπος" & co'
    svg = field_svg(field_of("....\n...."), [Label(name=name + "\uffff", at="A1")])
    assert name in " ".join(each.text or "" for each in ElementTree.fromstring(svg).iter())
    assert "<&" in [each.text for each in ElementTree.fromstring(pc_svg("<&")).iter()]


def test_counters_differ_by_die_by_emblem_and_by_side_without_colour():
    drawn = [unit_svg(power, "#808080", 0, Emblem.BOW) for power in (4, 8, 10, 12, 14, 20, 1000)]
    drawn += [unit_svg(6, "#808080", 0, emblem) for emblem in Emblem]
    drawn += [unit_svg(6, "#808080", pattern, Emblem.BOW) for pattern in range(1, 12)]
    assert len({pixels(svg, 0.4).convert("L").tobytes() for svg in drawn}) == len(drawn)


@pytest.mark.parametrize("color", [*COLORS.values(), "#ffffff", "#000000", "#ffff00", "#999999"])
def test_power_stands_out_from_any_colour(color):
    darkest, lightest = (
        pixels(unit_svg(8, color, 0, Emblem.BOW)).convert("L").crop((40, 48, 60, 74)).getextrema()
    )
    assert lightest - darkest > 100

import gzip
import json
import zlib
from itertools import combinations

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from tests.files.importing.files import drafted, imported, layer, tileset, tmx, wxx
from wartable.core.errors import Refusal
from wartable.files.foreign import ForeignFile
from wartable.systems.flashpoints.importing.maps.guesses import guess

ROWS = [[1, 2, 3], [2, 0, 1]]


def grid(data, name="file", **choices):
    return list(imported(data, name, **choices).map.field().grid)


def labels(data, **choices):
    return [(each.name, str(each.at), each.hidden) for each in imported(data, **choices).map.labels]


def as_json(**more):
    tiles = [{"id": 0, "class": "grass"}, {"id": 1, "image": "../art/hexForest02.png"}]
    tiles.append({"id": 2, "properties": [{"name": "Terrain", "value": "river"}]})
    return json.dumps({"orientation": "hexagonal", "tilesets": [{"firstgid": 1, "tiles": tiles}], **more})


@pytest.mark.parametrize(
    "data",
    [
        tmx(layer(ROWS)),
        tmx(layer(ROWS, bytes)),
        tmx(layer(ROWS, zlib.compress, "zlib")),
        tmx(layer(ROWS, gzip.compress, "gzip")),
        tmx(layer(ROWS, zstandard.compress, "zstd")),
        tmx(layer([[gid and gid | 0xF0000000 for gid in row] for row in ROWS])),
        tmx(f"<group>{layer([[0] * 5, *([0, *row, 0] for row in ROWS)])}</group>"),
        tmx(
            '<layer width="3" height="2"><data><tile gid="1"/><tile gid="2"/><tile gid="3"/>'
            '<tile gid="2"/><tile/><tile gid="1"/></data></layer>'
        ),
        tmx(
            '<layer width="99" height="99"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="2">'
            '1,2,2,0</chunk><chunk x="0" y="-1" width="2" height="2">3,0,1,0</chunk></data></layer>'
        ),
        as_json(layers=[{"width": 3, "height": 2, "data": [1, 2, 3, 2, 0, 1]}]),
    ],
    ids=["csv", "base64", "zlib", "gzip", "zstd", "flipped", "margins", "xml", "chunks", "json"],
)
def test_a_tiled_map_is_the_same_however_it_was_saved(data):
    assert grid(data) == [".f~", "fx."]


@given(st.sampled_from("xy"), st.sampled_from(["odd", "even"]), *[st.integers(-3, 3)] * 2, st.booleans())
def test_every_hex_keeps_its_neighbours(axis, index, left, top, is_cropped):
    def centre(column, row):
        """Where Tiled draws it."""
        line, along = (column, row) if axis == "x" else (row, column)
        return complex(line * 0.866, along + 0.5 * (line % 2 == (index == "odd")))

    ids = ",".join(map(str, range(1, 17)))
    chunk = f'<chunk x="{left}" y="{top}" width="4" height="4">{ids}</chunk>'
    data = tmx(f'<layer><data encoding="csv">{chunk}</data></layer>', axis=axis, index=index, tiles=())
    field = imported(data, crop=("D4", "B2") if is_cropped else None).map.field()
    tiles = {at: int(field[at].name.removeprefix("tile ")) for at in field}
    drawn = {at: centre(left + tile % 4, top + tile // 4) for at, tile in tiles.items()}
    assert len(drawn) == (9 if is_cropped else 16)
    for one, other in combinations(drawn, 2):
        assert (other in field.beside(one)) == (abs(drawn[one] - drawn[other]) < 1.1)


def test_layers_add_up_and_a_road_over_a_river_is_a_bridge():
    assert grid(tmx(layer([[1, 1, 1, 2]]), layer([[0, 3, 3, 0]]), layer([[4, 4, 0, 4]]))) == ["r=~f"]


def test_a_map_without_its_tileset_has_numbered_tiles_to_assign():
    data = tmx(layer(ROWS), source="land.tsx")
    assert "'land.tsx' did not come with the map" in drafted(data).remarks[0]
    assert grid(data) == ["123", "2x1"]
    assert grid(data, terrain={"tile 0": "Marsh", "2": "^"}) == ["m1^", "1xm"]


@pytest.mark.parametrize(
    ("source", "is_read"),
    [("sets/near.tsx", True), ("../art/beside.tsx", True), ("../far.tsx", False), ("link.tsx", False)],
)
def test_a_tileset_is_read_only_from_within_the_maps_folder(tmp_path, source, is_read):
    (tmp_path / "maps/sets").mkdir(parents=True)
    for name in ("maps/sets/near.tsx", "maps/beside.tsx", "far.tsx"):
        (tmp_path / name).write_text(f"<tileset>{tileset('forest')}</tileset>")
    (tmp_path / "maps/link.tsx").symlink_to(tmp_path / "far.tsx")
    (path := tmp_path / "maps/map.tmx").write_text(tmx(layer([[1, 1]]), source=source))
    assert grid(ForeignFile.at(path)) == ["ff" if is_read else "11"]


def test_tileds_objects_become_labels_and_its_hidden_layers_stay_the_gms():
    things = '<objectgroup><object name="Mill" x="50" y="40"/><object name="Trap" x="20" y="20" visible="0"/>'
    data = tmx(layer([[1, 1]]), layer([[0, 2]], more='visible="0"'), f"{things}<object/></objectgroup>")
    assert grid(data) == [".."]
    assert labels(data) == [("Mill", "B1", False), ("Trap", "A1", True), ("Forest", "B1", True)]
    assert "Left out: objects with no name (1)." in drafted(data).remarks


def text_map(columns, rows, first=1):
    return "".join(f"{x + first:02}{y + first:02} grass\n" for x in range(columns) for y in range(rows))


def test_text_mappers_words_add_up_whichever_comes_first():
    text = (
        "0101 light-green fir-forest\n0201 mountain cave “The Maw” 20\n0301 hill\n0301 trees\n0501 soil town"
    )
    assert grid(text) == ["f^wxt"]
    assert labels(text) == [("The Maw", "B1", False)]


def test_text_mappers_river_paths_become_river_hexes():
    text = "0200-0205 river\n0102-0302 road\n" + text_map(3, 4) + "0204 ocean\ninclude icons.txt"
    assert grid(text) == [".~.", "r=r", ".~.", ".s."]


@pytest.mark.parametrize(
    ("text", "hexes", "shifted"),
    [
        (text_map(2, 2), "flat", "even"),
        (text_map(2, 2, first=0), "flat", "odd"),
        ("-01-01 grass\n00-01 grass", "flat", "even"),
        ("100.101 grass\n101.101 grass", "flat", "odd"),
        (f"# Vale\n```text-mapper\noption horizontal\n{text_map(2, 2)}```\n1. A list", "pointy", "even"),
        (f"option swap-even-odd\n{text_map(2, 2)}", "flat", "odd"),
    ],
)
def test_text_mappers_even_columns_sit_lower(text, hexes, shifted):
    ground = imported(text).map
    assert (ground.hexes, ground.shifted, ground.field().columns) == (hexes, shifted, 2)


def test_a_list_with_ranges_is_no_text_mapper_map():
    assert len(imported("01-10 temple\n11-20 tomb\n21-99 mine").table) == 3


def test_worldographers_rows_are_columns():
    assert grid(wxx([[0, 1], [2, 3], [1, 1]])) == ["sw.", ".m."]
    assert imported(wxx([[1, 1]], orientation="ROWS")).map.hexes == "pointy"


def test_what_worldographer_keeps_for_the_gm_stays_so():
    more = """<features>
        <feature type="Settlement Village"><location x="150" y="150"/><label><location/>Ash</label></feature>
        <feature type="Military Fort" isGMOnly="true"><location x="375" y="600"/></feature></features>
        <labels><label isGMOnly="true"><location x="150" y="450"/>Gold</label></labels>
        <notes><note x="150" y="150" title="Spy"><notetext>&lt;p>The miller</notetext></note></notes>"""
    data = wxx([[1, 1], ["3!", 1]], more)
    assert grid(data) == ["t.", ".."]
    assert labels(data) == [
        ("Ash", "A1", False),
        ("Military Fort", "B2", True),
        ("Gold", "A2", True),
        ("Spy", "A1", True),
        ("Flat Swamp", "B1", True),
    ]
    assert grid(data, reveal=True) == ["tm", ".."]


def test_worldographers_rivers_are_followed_and_other_shapes_are_told_of():
    river = '<shape tags="river"><p type="m" x="375" y="300"/><p x="375" y="900"/></shape>'
    data = wxx([[1] * 3] * 3, f'<shapes>{river}<shape tags="border"/></shapes>')
    assert grid(data) == [".~."] * 3
    assert "drawn shapes" in drafted(data).remarks[0]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("SnowMountain", "peak"),
        ("moutain", "peak"),
        ("deep_water", "sea"),
        ("Flat Forest", "forest"),
        ("Fin", None),
    ],
)
def test_terrain_is_guessed_from_its_name(theirs, ours):
    assert guess(theirs) == ours


def test_a_world_must_be_cropped_to_a_battlefield():
    world = tmx(layer([[1] * 250]))
    with pytest.raises(Refusal, match="250 by 1 hexes, and a battlefield may be up to 200"):
        drafted(world)
    assert grid(world, crop=("GZ1", "HB1")) == ["..."]


def test_a_map_that_is_all_sea_still_makes_a_sound_scenario():
    assert grid(wxx([[0, 0]])) == ["s", "s"]


LAUGHS = '<?xml version="1.0"?><!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><map>&b;</map>'
BOMB = layer([[1, 1]], lambda _: zlib.compress(bytes(10**7)), "zlib")
REFUSED = {
    "a square grid": tmx(layer(ROWS)).replace("hexagonal", "orthogonal"),
    "an isometric grid": tmx(layer(ROWS)).replace("hexagonal", "staggered"),
    "hexOrientation is 'SQUARE'": wxx([[1, 1]], orientation="SQUARE"),
    "for square grids": "0101 empty\n0102 empty\ninclude gridmapper.txt",
    "icons or settings": '<?xml version="1.0"?><map type="WORLD-CONFIG"/>',
    "a Tiled tileset": '<?xml version="1.0"?><tileset/>',
    "no painted hexes": tmx(layer([[0, 0]])),
    "does not hold 4 by 2": tmx(layer(ROWS).replace('width="3"', 'width="4"')),
    "'width' cannot be read": tmx(layer(ROWS).replace('width="3"', 'width="wide"')),
    "XML cannot be read": wxx([[1, 1]])[:-40],
    "defines entities": LAUGHS,
    "does not hold 2 by 1": tmx(BOMB),
    "unpacks to over 40 MB": gzip.compress(bytes(41 * 10**6), 1),
    "nested more than 20": tmx("<group>" * 2000 + "</group>" * 2000),
    "90,000 by 90,000 hexes": tmx(
        '<layer width="90000" height="90000"><data encoding="csv">1</data></layer>'
    ),
    "up to 500 by 500": "01.01 grass\n900.900 grass",
    "rivers and roads run": "0101 grass\n" + "01.01" + "-9999.9999-01.01" * 50 + " river",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_map_that_will_not_do_is_refused_with_the_reason(reason):
    with pytest.raises(Refusal, match=reason):
        drafted(REFUSED[reason])


def test_a_map_that_is_mostly_river_comes_with_a_warning():
    hexes = "".join(f"0{column}0{row} grass\n" for column in (1, 2, 3) for row in (1, 2, 3))
    assert drafted(f"{hexes}0101-0103 river").warning is None
    flooded = f"{hexes}0101-0103 river\n0301-0303 river"
    assert "6 of its 9 hexes. If that is only brooks, make 'river path'" in drafted(flooded).warning
    assert drafted(flooded, terrain={"river path": "nothing"}).warning is None

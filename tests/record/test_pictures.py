"""Pictures as they arrive, and as they are served."""

from random import Random

import pytest
from fastapi.testclient import TestClient
from PIL import Image

from tests.pictures import BLUE, GREEN, RED, enormous, opened, photograph, plain, saved
from tests.record.duel import DUEL
from tests.support import ScriptedBattle
from wartable import Refusal
from wartable.copies import import_battle
from wartable.core import images
from wartable.record import pictures
from wartable.record.data_folder import DataFolder
from wartable.web.app import create_app
from wartable.web.table import GameTable


@pytest.fixture
def kept(folder, monkeypatch):
    """A picture as it is stored, where 100 pixels a side is big."""
    monkeypatch.setattr(images, "KEPT_SIDE", 100)
    return lambda data: opened(folder.pictures.read(folder.pictures.add(data)))


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_fair_picture_is_stored_as_it_is_once_under_a_name_from_its_content(folder, kind):
    name = folder.pictures.add(data := plain(kind))
    assert folder.pictures.add(data) == name != folder.pictures.add(plain(kind, BLUE))
    assert (folder.pictures.read(name), images.media_type(data)) == (data, f"image/{kind}")
    assert len(list((folder.path / "pictures").iterdir())) == 2


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
@pytest.mark.parametrize(("size", "upright"), [((40, 80), (80, 40)), ((400, 800), (100, 50))])
def test_a_photograph_is_turned_upright_and_keeps_its_shape(kept, kind, size, upright):
    picture = kept(photograph(kind, size))
    assert (picture.size, dict(picture.getexif())) == (upright, {})
    assert picture.getpixel((picture.width // 2 - 8, 20)) == pytest.approx(RED, abs=30)
    assert picture.getpixel((picture.width // 2 + 8, 20)) == pytest.approx(BLUE, abs=30)


@pytest.mark.parametrize(
    ("mode", "color", "kind", "seen"),
    [
        ("RGBA", (*RED, 128), "png", (*RED, 128)),
        ("RGBA", (*RED, 255), "png", RED),
        ("P", GREEN, "png", GREEN),
        ("1", 1, "png", (255, 255, 255)),
        ("I;16", 100 * 257, "png", (100, 100, 100)),
        ("CMYK", (255, 0, 255, 0), "jpeg", (0, 255, 0)),
    ],
)
def test_scaling_keeps_colour_and_transparency(kept, mode, color, kind, seen):
    picture = kept(saved(Image.new(mode, (300, 150), color), kind))
    assert picture.size == (100, 50)
    assert picture.getpixel((50, 25)) == pytest.approx(seen, abs=8)


@pytest.mark.parametrize("kind", ["png", "webp"])
def test_a_big_animation_becomes_its_first_frame(kept, kind):
    first, second = (Image.new("RGB", (200, 200), color) for color in (RED, BLUE))
    picture = kept(saved(first, kind, save_all=True, append_images=[second]))
    assert picture.getpixel((50, 50)) == pytest.approx(RED, abs=8)


def test_a_heavy_picture_is_compressed_until_it_fits(folder, monkeypatch):
    monkeypatch.setattr(pictures, "KEPT_BYTES", 3000)
    noise = Image.frombytes("RGB", (128, 128), Random(1).randbytes(128 * 128 * 3))
    assert len(folder.pictures.read(folder.pictures.add(saved(noise)))) <= 3000


def test_what_is_no_picture_damaged_or_past_a_limit_is_refused_and_not_stored(folder, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURE_BYTES", 2_000_000)
    for data, reason in (
        (b"<svg onload='alert(1)'/>", "not a PNG, JPEG or WebP"),
        (plain(size=(300, 300))[:200], "cannot be read"),
        (b"RIFF\n\0\0\0WEBP and so on", "cannot be read"),
        (enormous(), "150 million pixels.*30,000 by 30,000"),
        (plain() + bytes(2_000_000), "up to 2 MB"),
    ):
        with pytest.raises(Refusal, match=reason):
            folder.pictures.add(data)
    assert not (folder.path / "pictures").exists()


def imported_with(data, folder, tmp_path, **placed):
    """A battle from elsewhere, whose picture was stored whatever its size. Returns its id and the address."""
    elsewhere, name = DataFolder(tmp_path / "elsewhere"), pictures.name_for(data)
    elsewhere.write(f"pictures/{name}", data)
    ground = {**DUEL["map"], "picture": {"name": name, "width": 40, **placed}}
    with ScriptedBattle({**DUEL, "map": ground}, folder=elsewhere) as table:
        return import_battle(folder, elsewhere.export(table.id)), f"/table/pictures/{name}"


def clients(folder, battle_id):
    table = GameTable(folder, lan=True)
    table.show(battle_id)
    app, settings = create_app(table), table.access.settings
    gm = TestClient(app, base_url="http://127.0.0.1", headers={"Authorization": f"Bearer {settings.key}"})
    player = TestClient(app, base_url="http://127.0.0.1")
    player.get(f"/join/{settings.invitation}", follow_redirects=False)
    return gm, player


def test_players_and_the_gms_own_tv_get_only_what_lies_under_the_hexes(folder, tmp_path):
    battle_id, address = imported_with(data := plain(size=(400, 400)), folder, tmp_path, x=-20, y=-20)
    gm, player = clients(folder, battle_id)
    assert gm.get(address).content == data
    for reply in (player.get(address), gm.get(f"{address}?shown=1")):
        picture = opened(reply.content)
        assert picture.getpixel((picture.width // 2,) * 2) == pytest.approx((*RED, 255), abs=30)
        outside = picture.getpixel((picture.width // 4,) * 2)
        assert outside[3] == 0
        assert outside[:3] != pytest.approx(RED, abs=60)


def test_naming_a_picture_in_other_text_does_not_hand_it_to_players(folder):
    name = folder.pictures.add(plain())
    with ScriptedBattle({**DUEL, "title": name}, folder=folder) as table:
        _, player = clients(folder, table.id)
    assert player.get(f"/table/pictures/{name}").status_code == 404


def test_a_big_picture_in_an_imported_battle_is_served_scaled_though_it_is_not_on_show(folder, tmp_path):
    _, address = imported_with(plain(size=(2 * images.KEPT_SIDE, 20)), folder, tmp_path)
    gm, _ = clients(folder, None)
    assert opened(gm.get(address).content).size == (images.KEPT_SIDE, 10)


def test_a_battle_with_a_picture_past_the_limit_opens_and_the_picture_is_refused(folder, tmp_path):
    battle_id, address = imported_with(enormous(), folder, tmp_path)
    gm, player = clients(folder, battle_id)
    assert gm.get(f"/api/battles/{battle_id}").json()["ok"]
    for client in (gm, player):
        assert "million pixels" in client.get(address).json()["error"]

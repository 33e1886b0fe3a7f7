"""Storing campaigns, keeping them apart, and moving them."""

import io
import json
import zipfile

import pytest
from PIL import Image

from tests.campaign.battles import PIT, RAID, RAID_PLAYED
from tests.support import mentions
from wartable.campaign import store


def portrait(gm):
    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "png")
    return gm.call("POST", "/app/uploads/picture", content=picture.getvalue())["name"]


@pytest.mark.parametrize(
    "saved",
    [
        '{"party": [{"name": "Ash"}, {"name": "Bryn", "load": "mounted"}]}',  # as the first release wrote it
        '{"party": [{"name": "Ash", "level": 4}], "game": "5e", "level": 3}',
    ],
)
def test_the_saved_party_becomes_the_first_campaigns(gm, saved):
    gm.folder.write("party.json", saved.encode())
    old = gm.play(PIT)
    assert gm.call("GET", "/app/party") == json.loads(saved)
    gm.call("POST", "/app/campaigns", {"name": "Tuesdays"})
    assert gm.call("GET", "/app/party") == {"party": []}
    assert gm.call("GET", "/app/campaigns")["elsewhere"] == [old]
    (gm.folder.path / "party.json").unlink()
    gm.call("POST", "/app/campaigns/first/choose")
    assert gm.call("GET", "/app/party") == json.loads(saved)


def test_a_battle_goes_back_to_the_campaign_that_it_was_played_in(gm):
    first = gm.play(RAID, *RAID_PLAYED)
    second = gm.call("POST", "/app/campaigns", {"name": "Tuesdays"})["id"]
    own = gm.play(PIT)
    gm.take_back(first)
    assert gm.campaign["cast"] == []
    assert [each["id"] for each in gm.call("GET", "/app/campaigns/present/battles")] == [own]
    assert gm.http.delete(f"/app/campaigns/{second}").status_code == 422
    gm.call("POST", "/app/campaigns/first/choose")
    assert "Tam" in gm.named("cast")
    assert gm.call("GET", "/app/campaigns")["elsewhere"] == [own]


def test_ties_follow_a_new_name_and_a_removal_can_be_undone(gm):
    gm.edit(newcomers=[{"name": "Tam", "ties": [{"how": "rival of", "to": "Mirela"}]}, "Mirela"])
    gm.edit(person={"was": "Mirela", "now": {"name": "Mira"}})
    assert gm.named("cast")["Tam"]["ties"] == [{"how": "rival of", "to": "Mira", "secret": False}]
    edits = "/app/uploads/campaigns/present"
    assert mentions(gm.refusal(edits, {"person": {"was": "Mira", "now": {"name": "TAM"}}}), "TAM", "already")
    before, undo = gm.campaign, gm.edit(person={"was": "Mira"})["undo"]
    assert gm.named("cast")["Tam"]["ties"] == []
    assert gm.call("POST", f"/app/campaigns/present/backups/{undo}/restore")["campaign"] == before


def test_a_damaged_campaign_is_left_alone_and_comes_back_from_a_backup(gm, monkeypatch):
    monkeypatch.setattr(store, "RECENT_BACKUPS", 3)
    for name in "ABCDE":
        gm.edit(newcomers=[name])
    before, path = gm.campaign, gm.folder.path / "campaigns/first.json"
    path.write_text("{")
    assert gm.http.post("/app/uploads/campaigns/present", json={"name": "Lost"}).status_code == 507
    assert path.read_text() == "{"
    gm.play(PIT)
    backups = gm.call("GET", "/app/campaigns/present/backups")
    assert len(backups) == 3
    assert gm.call("POST", f"/app/campaigns/present/backups/{backups[0]['id']}/restore")["campaign"] == before


def test_a_campaign_moves_as_one_file_with_its_pictures_and_battles(gm):
    picture = portrait(gm)
    gm.edit(name="Salt", newcomers=[{"name": "Wren", "portrait": picture}])
    gm.take_back(gm.play(RAID, *RAID_PLAYED))
    before, data = gm.campaign, gm.http.get("/app/campaigns/present/export").content
    (gm.folder.path / "pictures" / picture).unlink()

    with zipfile.ZipFile(spoilt := io.BytesIO(data), "a") as archive:
        archive.writestr("battles/other.wartable", b"no battle")
    for bad in (spoilt.getvalue(), data[:-30], b""):
        gm.refusal("/app/uploads/bundle", content=bad)
    assert len(gm.call("GET", "/api/battles")) == 1

    assert gm.call("POST", "/app/uploads/bundle", content=data)["campaign"] != "first"
    assert (gm.campaign["name"], gm.campaign["cast"]) == ("Salt 2", before["cast"])
    assert gm.campaign["battles"] == [gm.campaign["fought"][0]["id"]] != [before["fought"][0]["id"]]
    assert gm.folder.pictures.find(picture)


def test_an_exported_scenario_carries_its_pictures(gm):
    picture = portrait(gm)
    plain = gm.call("POST", "/app/files", {"draft": RAID})["name"]
    assert gm.http.get(f"/app/files/{plain}/download").text.startswith("system")
    name = gm.call("POST", "/app/files", {"draft": RAID | {"cast": [{"name": "Wren", "portrait": picture}]}})[
        "name"
    ]
    data = gm.http.get(f"/app/files/{name}/download").content
    gm.call("DELETE", f"/app/files/{name}")
    (gm.folder.path / "pictures" / picture).unlink()
    stored = gm.call("POST", "/app/uploads/bundle", content=data)["scenario"]
    assert gm.call("GET", f"/app/files/{stored}")["draft"]["cast"][0]["portrait"] == picture
    assert gm.folder.pictures.find(picture)

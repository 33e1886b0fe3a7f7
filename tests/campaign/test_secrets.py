"""What a campaign knows and its players do not."""

import pytest

from tests.campaign.battles import FIELD, RAID, RAID_PLAYED
from tests.support import mentions


@pytest.mark.soak
def test_no_marked_secret_is_in_the_players_chronicle_of_a_campaign(gm):
    tie = {"how": "SECRET son of", "to": "SECRET friend"}
    gm.edit(
        newcomers=[
            {"name": "Tam", "notes": "SECRET debt", "became": "SECRET spy", "ties": [tie]},
            {"name": "SECRET friend", "about": "SECRET line"},
            {"name": "SECRET rival", "ours": False, "history": [{"battle": "Long ago"}]},
        ]
    )
    gm.take_back(gm.play(gm.bring(RAID, cast=["Tam", "SECRET friend"]), *RAID_PLAYED))
    lurking = {"power": 6, "speed": 2, "hidden": True}
    sides = [
        side | {"units": [*side["units"], {"name": f"SECRET {at}", "at": at, **lurking}]}
        for side, at in zip(FIELD["sides"], ("A3", "F1"), strict=True)
    ]
    gm.take_back(gm.play(FIELD | {"sides": sides}, {"do": "call", "winners": ["Town"]}))

    url = "/app/campaigns/present/chronicle?"
    assert mentions(gm.http.get(f"{url}save=md&for=gm").text, "SECRET spy", "SECRET friend", "SECRET A3")
    for save in ("md", "html"):
        told = gm.http.get(f"{url}save={save}&for=players").text
        assert mentions(told, "Tam", "Pikes")
        assert "SECRET" not in told

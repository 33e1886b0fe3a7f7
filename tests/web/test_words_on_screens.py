"""What a tap is told, and what a battle in a war is called."""

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first


def test_a_refusal_names_its_key_to_a_script_and_not_to_a_tap(local):
    battle, command = local.new_battle("first-battle"), {"do": "set_unit", "who": "Militia", "speed": -3}
    script = local.http.post(f"/api/battles/{battle}/commands", json=command).json()["error"]
    draft = {"system": "moshpit", "objective": "Run", "house_rules": {"round_divisor": 0}}
    faults = [each["message"] for each in local.http.post("/app/drafts/check", json=draft).json()]
    party = local.http.put("/app/party", json={"party": [{"name": " "}]}).json()["error"]
    assert "'speed'" in script
    assert any("rounds that count as one" in fault for fault in faults)
    assert party.startswith("The name is empty")


@pytest.mark.soak
def test_an_event_for_nobody_asks_for_a_choice(local):
    draft = local.http.get("/app/starters/flashpoints").json()
    draft["events"] = [{"name": "Sortie", "when": {"turn": 3}, "orders": [{"who": [], "orders": "advance"}]}]
    [fault] = local.http.post("/app/drafts/check", json=draft).json()
    assert "Choose" in fault["message"]


def test_a_battle_written_in_a_war_has_one_name_and_title(local, screens):
    gm = screens.gm(local, "/prepare?scenario=the-drowned-king")
    press(gm, "Write a new battle")
    press_first(gm.get_by_role("dialog"), "Moshpit")
    gm.get_by_role("button", name="Back to the war").wait_for()
    gm.get_by_label("Title", exact=True).fill("The Ford")
    gm.keyboard.press("Tab")
    press_first(gm, "Back to the war")
    name = gm.locator(".war-entry[role=group]").last.get_by_role("textbox").first
    expect(name).to_have_value("The Ford")
    name.fill("The Weir")
    gm.keyboard.press("Tab")
    press(gm.locator(".war-entry[role=group]").last, "Edit")
    gm.get_by_role("button", name="Back to the war").wait_for()
    expect(gm.get_by_label("Title", exact=True)).to_have_value("The Weir")

"""Wars and inner battles, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import press
from tests.systems.war.wars import muster, skirmish, war_of

TEAMS = {
    "Light the Beacon": ["Lathe Pikes", "Marsh Fowlers", "A cart of lamp oil", "The Miller's Twins"],
    "Guard the Barrows": ["Mother Tansy", "Reeve Aldous", "The Eel-Wives"],
}


def where(page):
    return page.get_by_role("navigation", name="Where the party is")


def race_through(app, battle):
    view = app.do(battle, "view")
    app.do(battle, "open", opener=view["openers"][0]["name"])
    while app.do(battle, "end_encounter", rounds=1)["phase"] != "through":
        app.do(battle, "roll")


@pytest.mark.soak
def test_the_bundled_war_is_played_through_a_nested_scene_and_carry_overs_to_its_chronicle(serve, screens):
    app = serve("--lan")
    battle = app.new_battle("the-drowned-king")
    gm = screens.gm(app, f"/battle?id={battle}")
    expect(gm.locator(".war-place")).to_have_count(9)
    tv, phone = screens.tv(app), screens.phone(app, "Pike")
    expect(tv.locator(".war-place")).to_have_count(1)

    press(gm, "Begin the battle")
    expect(where(phone)).to_contain_text("The Drowned King")
    app.do(battle, "recruit", who="The Eel-Wives", status="available")
    for objective, team in TEAMS.items():
        for who in team:
            app.do(battle, "assign", who=who, to=objective)
    app.do(battle, "lock")
    for objective in (*TEAMS, "Drop the Sluices"):
        app.do(battle, "roll", objective=objective, dice=[1])
    press(gm, "On with the war")

    expect(gm.get_by_label("Where next", exact=True).first).to_contain_text(
        "Missing from The Drowned: The Wreckers."
    )
    gm.get_by_role("checkbox", name="Dame Corrin's Riders").click()
    expect(gm.get_by_text("The Valley: Dame Corrin's Riders")).to_have_count(0)
    assert not any("Eel Ford" in text or "Causeway" in text for text in (*tv.received, *phone.received))
    press(gm, "Confirm, and march")
    expect(tv.get_by_role("heading", name="The Stand at Eel Ford")).to_be_visible()
    press(gm, "Begin the battle")

    expect(where(gm)).to_contain_text("Battle 2")
    app.do(battle, "move", who="The Oarsmen", to="G4")
    app.do(battle, "next")
    app.do(battle, "move", who="Brannoch", to="F4")
    app.do(battle, "next")
    app.do(battle, "join", who="Brannoch", combat=["Lathe Pikes", "The Oarsmen"])
    press(gm, "More for this scene")
    gm.get_by_role("dialog").get_by_role("button", name="As a Moshpit").click()
    expect(where(tv)).to_contain_text("The Stand at Eel Ford")
    expect(phone.get_by_text("Pike is elsewhere")).to_be_visible()
    gm.locator(".openers").wait_for()
    app.restart()
    race_through(app, battle)
    press(gm, "Back to The Stand at Eel Ford")
    expect(phone.locator(".seat")).to_have_text("Pike")
    press(gm, "Undo")
    press(gm, "Back to The Stand at Eel Ford")
    expect(where(gm)).not_to_contain_text("Turn 1")
    app.do(battle, "end_turn")
    app.do(battle, "call", winners=["The Valley"])
    press(gm, "On with the war")

    press(gm, "Confirm, and march")
    press(gm, "Begin the battle")
    expect(where(gm)).to_contain_text("The Causeway")
    where(gm).get_by_role("button").click()
    expect(gm.get_by_role("dialog").locator(".war-place.here")).to_contain_text("The Causeway")
    press(gm, "Close")
    race_through(app, battle)
    press(gm, "On with the war")
    press(gm, "End the war")
    for page in (gm, tv, phone):
        expect(page.get_by_role("heading", name="The Tide Goes Out")).to_be_visible()
    assert not any("Four Fathoms" in text for text in (*tv.received, *phone.received))

    press(gm, "The chronicle")
    with gm.context.expect_page() as opening:
        gm.get_by_role("link", name="Read and replay").click()
    chronicle = opening.value
    expect(chronicle.get_by_role("heading", level=1)).to_have_text("The Drowned King")
    expect(chronicle.locator("article article article")).to_contain_text("The party got through")
    chronicle.get_by_text("Only Brannoch").or_(chronicle.get_by_text("Brannoch went alone")).click()
    expect(chronicle.get_by_alt_text("The map")).to_be_visible()
    chronicle.get_by_role("slider").press("End")
    expect(chronicle.locator("#stage")).to_contain_text("The Tide Goes Out")
    assert "Four Fathoms" not in chronicle.content()


def test_an_objective_opens_a_battle_and_the_whole_goes_on_as_a_war(lan_app, screens):
    app = lan_app
    battle = app.new_battle(muster())
    app.do(battle, "lock")
    gm = screens.gm(app, f"/battle?id={battle}")
    gm.get_by_role("button", name="As a battle").wait_for()
    phone = screens.phone(app, "Ash")
    ask = {"seat": "Ash", "text": "Ford", "command": {"do": "roll", "objective": "Ford"}}
    app.http.post(f"/app/battles/{battle}/asks", json=ask)
    expect(phone.get_by_text("Your roll")).to_be_visible()
    press(gm, "As a battle")
    expect(where(phone)).to_contain_text("Muster")
    expect(phone.get_by_text("Your roll")).to_have_count(0)
    expect(where(gm)).to_contain_text("Muster")
    press(gm, "More")
    gm.get_by_role("button", name="Go back to Muster").click()
    press(gm, "Victory")
    press(gm, "Next battle, with these survivors")
    gm.get_by_role("button", name="Go on as a war").click()
    press(gm, "A battle from the shelf")
    gm.get_by_role("button", name="Your First Battle").click()
    press(gm, "Confirm, and march")
    press(gm, "Begin the battle")
    expect(where(gm)).to_contain_text("Muster, and after")


def test_a_told_setback_offers_a_fate_and_the_carry_over_changes_only_what_the_gm_changed(lan_app, screens):
    app = lan_app
    ford = {"name": "Ford", "threshold": 9, "setbacks": ["{a} fell into the enemy's hands."]}
    battle = app.new_battle(war_of(skirmish(), muster(objectives=[ford])))
    app.do(battle, "open_battle")
    app.do(battle, "come_back", result="victory")
    gm = screens.gm(app, f"/battle?id={battle}")
    pikes = gm.get_by_role("checkbox", name="Pikes")
    pikes.click()
    expect(pikes).not_to_be_checked()
    press(gm, "Change Pikes")
    gm.get_by_label("Power", exact=True).fill("10")
    press(gm, "Save")
    expect(gm.locator(".war-line.struck")).to_contain_text("Power 10")
    press(gm, "Change Ogres")
    gm.get_by_label("It goes on as").last.select_option("ally")
    press(gm, "Save")
    expect(gm.get_by_text("The roster gains Bows (1 CP) and Ogres (1 CP).")).to_be_visible()

    for button in ("Confirm, and march", "Begin the battle", "Lock the teams", "Reveal Ford", "Tell them"):
        press(gm, button)
    press(gm.get_by_role("group", name="What became of Rangers?"), "Captured")
    expect(gm.locator(".cp-card", has_text="Rangers")).to_contain_text("Captured")
    press(gm, "On with the war")
    expect(gm.locator(".war-line", has_text="Rangers")).to_contain_text("Captured at Ford")


def test_a_war_is_put_together_and_its_battles_are_changed_in_their_own_editors(lan_app, screens):
    hunt = skirmish()
    hunt["sides"][1]["units"][0]["orders"] = "hunt Pikes until turn 2 then hold"
    lan_app.http.post("/app/files", json={"draft": hunt})
    gm = screens.gm(lan_app, "/prepare?new=war")
    press(gm, "Add a battle from the shelf")  # in the place of the one that a new war starts with
    gm.get_by_role("dialog").get_by_role("button", name="Skirmish").click()
    press(gm, "Swap")
    gm.get_by_role("dialog").get_by_role("button", name="The Halcyon Job").click()
    press(gm, "Add a battle from the shelf")
    gm.get_by_role("dialog").get_by_role("button", name="Skirmish").click()
    expect(gm.locator(".war-place")).to_have_count(5)
    gm.get_by_role("group", name="Battle 1").get_by_label("Defeat leads to").select_option("Defeat")
    gm.get_by_label("Name of battle 2").fill("The last stand")
    gm.keyboard.press("Enter")
    expect(gm.locator(".war-place", has_text="The last stand")).to_be_visible()

    press(gm, "Edit")
    gm.get_by_label("Worth of objective 1").fill("7")
    name = gm.get_by_label("Name of ally 2", exact=True)
    name.fill("Pikes")
    expect(gm.locator("nav.within")).to_contain_text("The last stand")
    press(gm, "‹ Back to the war")
    press(gm, "Edit")
    name.fill("Bows")
    name.press_sequentially("ers")
    expect(gm.locator("nav.within")).to_contain_text("Renamed in The last stand")
    name.press("Tab")
    gm.get_by_label("or any die").fill("d0")
    press(gm, "‹ Back to the war")
    press(gm, "1 thing to mend")
    press(gm, "Show")
    expect(gm.get_by_label("or any die")).to_have_attribute("aria-invalid", "true")
    gm.get_by_label("or any die").fill("d8")
    press(gm, "‹ Back to the war")
    press(gm, "Write a new battle")
    gm.get_by_role("dialog").get_by_role("button", name="Moshpit").click()
    gm.get_by_label("Rounds of opener 1").fill("2")
    press(gm, "Start the war")
    gm.get_by_role("button", name="Begin the battle").wait_for()
    gm.locator(".war-place", has_text="The Halcyon Job").click()
    expect(gm.get_by_label("The Halcyon Job", exact=True)).to_contain_text(
        "VictoryThe last standDrawThe last standDefeatDefeat"
    )
    (file,) = (each for each in lan_app.http.get("/app/files").json() if each["system"] == "war")
    battles = lan_app.http.get(f"/app/files/{file['name']}").json()["draft"]["battles"]
    job, stand, pit = (each["battle"] for each in battles)
    ours, theirs = (side["units"] for side in stand["sides"])
    assert (job["objectives"][0]["worth"], pit["openers"][0]["rounds"]) == (7, "2")
    assert ([each["name"] for each in ours], theirs[0]["orders"]) == (
        ["Bowsers", "Bows"],
        "hunt Bowsers until turn 2 then hold",
    )

from playwright.sync_api import expect

from tests.browser import press
from tests.systems.control_points.tables import RAID
from tests.systems.war.wars import crossing
from wartable.systems.control_points.screen import SCREEN

MARKUP = "<img src=x onerror=alert(1)>"


def mat(page, name):
    return page.get_by_role("region", name=name, exact=True)


def cp_at(page, name):
    return mat(page, name).locator(".cp-total")


def open_battle(app, screens, scenario):
    battle = app.new_battle(scenario)
    gm = screens.gm(app, f"/battle?id={battle}")
    gm.locator(".cp-mat").first.wait_for()
    return battle, gm


def test_a_gm_runs_one_from_an_empty_page_to_the_last_reveal(lan_app, screens):
    gm = screens.gm(lan_app, "/prepare?new=control-points")
    press(gm, "Remove objective 3")
    gm.get_by_label("Name of objective 1").fill("Gate")
    gm.get_by_label("Name of objective 2").fill("Tower")
    press(gm, "Add an opponent at objective 1")
    press(gm, "d4")
    press(gm, "Add an expected ally")
    gm.get_by_label("Name of expected ally 1").fill("Knight")
    gm.get_by_label("CP of expected ally 1").fill("6")
    press(gm, "Add an ally")
    gm.get_by_label("Name of ally 1").fill("Thief")
    gm.get_by_label("CP of ally 1").fill("5")
    expect(gm.get_by_text("thresholds of 7 against 11 CP")).to_be_attached()
    press(gm, "Use the tuned thresholds")
    expect(gm.get_by_label("Threshold of objective 1")).to_have_value("3")
    expect(gm.get_by_label("Threshold of objective 2")).to_have_value("1")
    press(gm, "Start the battle")

    press(gm, "Knight, 6")
    press(gm, "Knight, 6 CP")
    press(gm, "Send to Tower")
    expect(mat(gm, "Tower")).to_contain_text("100% to succeed")
    gm.get_by_role("button", name="Thief, 5 CP").drag_to(mat(gm, "Gate"))
    expect(mat(gm, "Gate")).to_contain_text("50% to succeed")
    gm.get_by_label("A new ally").fill("Cook")
    gm.locator(".go-on").click()
    expect(gm.locator(".toast")).to_contain_text("Cook")
    press(gm, "2 CP")
    gm.get_by_role("button", name="Cook, 2 CP").wait_for()
    gm.keyboard.press("Escape")
    gm.keyboard.type("u2")
    expect(cp_at(gm, "Tower")).to_have_text("8")
    expect(mat(gm, "The odds")).to_contain_text("50%to win them all")

    press(gm, "Lock the teams")
    gm.get_by_label("Gate, d4").fill("3")
    expect(mat(gm, "The reveal of Gate")).to_contain_text("1 short suggests a setback")
    press(gm, "Costly success")
    expect(mat(gm, "Gate")).to_contain_text("Costly success")
    press(gm, "Reveal Tower")
    prompt = mat(gm, "The reveal of Tower").locator(".read-aloud")
    expect(prompt).to_contain_text("Knight")
    expect(prompt).to_contain_text("Cook")
    expect(gm.locator(".cp-score")).to_have_text("2 of 2 objectives won")


def test_a_gm_a_tv_and_two_phones_share_a_battle_and_no_secret(lan_app, screens):
    scenario = {
        **RAID,
        "house_rules": {"thresholds": "hidden"},
        "objectives": [
            {"name": "Gate", "threshold": 2, "notes": "SECRET", "setbacks": "SECRET"},
            {"name": "Tower", "opposition": [{"name": "The late ogre", "cp": 977, "notes": "SECRET"}]},
        ],
        "expected_roster": ["SECRET friend"],
        "party": ["Wren", "Odo"],
    }
    _, gm = open_battle(lan_app, screens, scenario)
    tv, wren, odo = screens.tv(lan_app), screens.phone(lan_app, "Wren"), screens.phone(lan_app, "Odo")

    press(wren, "Propose an ally")
    wren.get_by_label("Their name").fill(MARKUP)
    press(wren, "Propose")
    expect(tv.get_by_text("proposed by Wren")).to_be_visible()
    press(mat(gm, f"Proposal: {MARKUP}"), "2 CP")
    for phone, card, total in ((odo, f"{MARKUP}, 2 CP", "2"), (wren, "Thief, 2 CP", "4")):
        press(phone, card)
        phone.get_by_role("dialog").get_by_role("button", name="Gate").click()
        for page in (gm, tv, wren, odo):
            expect(cp_at(page, "Gate")).to_have_text(total)
    expect(mat(tv, "Gate")).to_contain_text(MARKUP)

    press(gm, "Lock the teams")
    expect(odo.get_by_role("button", name="Knight")).to_have_count(0)
    press(mat(gm, "Gate"), "Ask a player to roll")
    press(gm.get_by_role("dialog"), "Odo")
    odo.get_by_label("Gate, d6").fill("3")
    expect(tv.locator(".moment")).to_contain_text("1 short")
    expect(wren.locator(".cp-news")).to_contain_text("Setback")
    assert not any("late ogre" in text for page in (tv, wren, odo) for text in page.received)

    press(gm, "Reveal Tower")
    for page in (tv, wren, odo):
        expect(mat(page, "Tower")).to_contain_text("The late ogre")
        received = "".join(page.received)
        assert "The late ogre" in received
        assert not any(secret in received for secret in ("SECRET", "p_all", "p_band"))


def test_a_phone_may_move_cards_and_propose_in_its_own_name_and_nothing_else():
    allowed = [{"do": "assign", "who": "Cook", "to": None}, {"do": "propose", "name": "A cat", "by": "Wren"}]
    denied = [
        {"do": "propose", "name": "A cat", "by": "Odo"},
        {"do": "send", "who": "Cook", "to": "Gate"},
        {"do": "add_ally", "name": "A cat"},
        {"do": "lock"},
    ]
    assert [each for each in allowed + denied if SCREEN.permits({}, "Wren", each)] == allowed


def test_the_gm_overrules_a_card_an_objective_and_the_thresholds(lan_app, screens):
    roster = [{"name": "Knight", "cp": 9}, {"name": "Rival", "cp": 9, "status": "to_recruit"}]
    cast = [{"name": "Mirela Voss", "cp": 0}, {"name": "Vane", "cp": 9, "also_called": "The Whisperer"}]
    battle, gm = open_battle(lan_app, screens, {**RAID, "roster": roster, "cast": cast})
    for typed, card in (("mirela", "Mirela Voss, 0 CP"), ("The Whisperer", "The Whisperer, 1 CP")):
        gm.get_by_label("A new ally").fill(typed)
        gm.keyboard.press("Enter")
        gm.get_by_role("button", name=card).wait_for()
    press(gm, "Undo")
    expect(gm.get_by_role("group", name="Recruit: Rival")).to_contain_text(
        "Adds 83% to the chance of winning all"
    )
    press(gm, "Won")
    press(gm, "Knight, 9 CP")
    press(gm, "Edit")
    press(gm.get_by_role("group", name="Gate"), "Barred")
    gm.get_by_label("Name", exact=True).fill("Dame")
    press(gm, "Save")
    expect(mat(gm, "The chosen card")).to_contain_text("Not: Gate")
    mat(gm, "Gate").get_by_text("Nobody yet").click()
    expect(gm.get_by_text("Dame is barred from Gate.")).to_be_visible()

    press(gm, "Change Gate")
    gm.get_by_role("button", name="Revise it").click()
    gm.get_by_label("Threshold").fill("6")
    press(gm, "Save")
    expect(mat(gm, "Gate")).to_contain_text("needs 7–12")
    press(gm, "Tune without them")
    press(gm, "Use the tuned thresholds")
    expect(gm.get_by_role("button", name="These are in use")).to_be_visible()
    assert [each["threshold"] for each in lan_app.do(battle, "view")["objectives"]] == [4, 3]


def test_teams_ties_and_inner_battles_follow_their_objective_and_a_roster_adds_what_is_new(lan_app, screens):
    draft = {
        **RAID,
        "objectives": [*RAID["objectives"], {"name": "Gate house", "threshold": 1}],
        "roster": [{"name": "Knight", "tied_to": "Gate house"}, {"name": "Cook", "barred_from": "Gate"}],
        "inner_battles": [{"name": "Tower", "battle": crossing()}],
    }
    file = lan_app.http.post("/app/files", json={"draft": draft}).json()["name"]
    gm = screens.gm(lan_app, f"/prepare?scenario={file}")
    name = gm.get_by_label("Name of objective 3")
    name.fill("")
    name.press_sequentially("Gates")
    name.press("Enter")
    expect(gm.get_by_text("Only: Gates")).to_be_visible()
    expect(gm.get_by_text("Not: Gate", exact=True)).to_be_visible()
    press(gm, "Remove objective 3")
    expect(gm.get_by_text("Only:")).to_have_count(0)
    gm.get_by_label("Name of objective 2").fill("Postern")

    press(gm, "Import a roster")
    gm.get_by_label("Or paste it").fill("Name,CP,Team\nknight,5,The cellar\nMoth,2,The roof\n")
    press(gm, "Preview")
    press(gm, "Use it")
    expect(gm.get_by_text("Added 1 ally. 1 already had a card.")).to_be_visible()
    press(gm, "Start the battle")
    expect(gm.locator(".cp-mat h3")).to_have_text(["Gate", "Postern", "The roof"])
    expect(mat(gm, "The roof")).to_contain_text("Moth")


def test_the_tv_fits_a_crowded_table(lan_app, screens):
    objectives = [{"name": f"Place {n}", "threshold": n} for n in range(12)]
    roster = [{"name": f"Ally {n}", **({"team": f"Place {n % 12}"} if n < 40 else {})} for n in range(60)]
    open_battle(lan_app, screens, {**RAID, "objectives": objectives, "roster": roster})
    expect(screens.tv(lan_app).get_by_text("Ally 59")).to_be_in_viewport(ratio=1)

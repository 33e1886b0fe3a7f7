import re

from playwright.sync_api import expect

from tests.browser import press
from tests.systems.moshpit.pits import past_the_opener, source
from wartable.systems.moshpit.screen import SCREEN

LIST = """d6 Roadside trouble
1. d4 goblins
2. 2d6 wolves of the 3rd Legion
3. D'Arcy the Bold
4. A war elephant
5. The lich
"""
MARKUP = "<img src=x onerror=alert(1)>"


def gauge(page, name):
    return page.locator(f".gauge.{name} .figure")


def test_the_forecast_follows_the_editor_and_a_pasted_list_is_played_to_the_objective(local, screens):
    gm = screens.gm(local, "/prepare?new=moshpit")
    forecast = gm.get_by_role("complementary", name="Forecast")
    press(gm, "Use a stock table")
    press(gm, re.compile("A goblin horde"))
    press(gm, "Move row 3 up")
    expect(gm.get_by_label("Name of row 3", exact=True)).to_have_value("d3+1 goblins in one shirt")

    gm.get_by_label("Rounds of opener 1").fill("d0")
    expect(gm.locator(".pending")).to_contain_text("A die has 1 to")
    expect(forecast).to_contain_text("once the scenario is mended")
    gm.get_by_label("Rounds of opener 1").fill("1")
    gm.get_by_label("Road of opener 1").select_option("0")
    expect(forecast).to_contain_text("is better in every way")
    # One round, then one of the first four rows: d3, d3, d3 or d3+1. Only the last can pass round 4.
    gm.get_by_label("Chance of success").fill("90")
    press(gm, "Set the deadline to 4")
    expect(forecast.locator(".headline")).to_contain_text(re.compile("92%.*by round 4"))

    gm.get_by_label("Deadline", exact=True).fill("8")
    press(gm, "Paste a list")
    gm.get_by_label("Or paste it").fill(LIST)
    press(gm, "Preview")
    press(gm, "Use it")
    expect(gm.get_by_text("The table now has 5 rows")).to_be_visible()
    gm.get_by_label("Objective").click()
    gm.keyboard.type("Reach the ferry")
    expect(gm.get_by_label("Objective")).to_have_value("Reach the ferry")
    gm.get_by_label("Name of opener 1").fill("Drovers")
    gm.get_by_label("Name of opener 2").fill("A troll")
    gm.get_by_label("Tougher choice", exact=True).select_option("true")
    press(gm, "Start the battle")

    press(gm, "Go in against Drovers")
    gm.locator(".plus-one").click()
    expect(gm.locator(".plus-one")).to_contain_text("Round 2")
    press(gm, "Defeated")
    expect(gauge(gm, "left")).to_have_text("2")

    press(gm, "Change objective")
    expect(gm.get_by_role("dialog")).to_contain_text("gives up 1 cleared encounter and 2 rounds")
    gm.get_by_label("The new objective").fill("Save the mill")
    press(gm, "Set out")
    expect(gm.get_by_role("heading", name="Save the mill")).to_be_visible()
    press(gm, "Go in against A troll")
    gm.get_by_label("Rounds it took").fill("4")
    press(gm, "Evaded")
    expect(gauge(gm, "left")).to_have_text("3")

    gm.get_by_label("d4", exact=True).fill("5")
    expect(gm.get_by_text("A d4 has no 5.")).to_be_visible()
    gm.get_by_label("d4", exact=True).fill("1")
    expect(gm.locator(".fight-head h2")).to_have_text("A war elephant")
    expect(gm.locator(".offer")).to_contain_text(re.compile(r"The lich.*worth 2.*about \d+ rounds"))
    gm.locator(".offer").click()
    press(gm, "Defeated")
    expect(gauge(gm, "left")).to_have_text("1")
    press(gm, "Undo")
    press(gm, "Captured")
    gm.get_by_role("region", name="Prisoners").get_by_role("button", name="The lich").click()
    gm.get_by_label("Ransom, in").fill("1200")
    press(gm, "Save")
    expect(gm.get_by_role("region", name="Prisoners")).to_contain_text(re.compile("1,200 .* held"))

    press(gm, re.compile("The d4 shows 2"))
    gm.get_by_label("d6", exact=True).first.press_sequentially("6")
    gm.keyboard.type("5")
    expect(gm.locator(".fight-head h2")).to_have_text("11 wolves of the 3rd Legion")
    gm.keyboard.type("2t")
    press(gm, "Count it as in time")
    expect(gm.locator(".ending")).to_contain_text("Through!9 rounds · 1 prisoner held")


def test_the_gm_overrules_and_plays_by_keyboard(local, screens):
    battle = local.new_battle(source(deadline=20))
    gm = screens.gm(local, f"/battle?id={battle}")
    gm.locator(".moshpit").wait_for()
    for keys, then in (("2", "round 1"), ("r", "round 2"), ("12e", "Roll d4+12")):
        gm.keyboard.type(keys)
        expect(gm.locator(".pending")).to_contain_text(then)
    for key, then in (("Control+z", "round 2"), ("e", "Roll d4+2"), ("4", "round 1")):
        gm.keyboard.press(key)
        expect(gm.locator(".pending")).to_contain_text(then)
    expect(gm.locator(".fight-head h2")).to_have_text("Pikes")

    gm.keyboard.press("m")
    gm.get_by_role("region", name="The table").get_by_role("button", name="Dragon").click()
    press(gm, "They meet this instead")
    expect(gm.locator(".fight-head h2")).to_have_text("Dragon")
    press(gm, "Overrule")
    gm.get_by_label("Encounters left").fill("30")
    gm.get_by_label("Rounds gone").fill("21")
    press(gm, "Save")
    expect(gm.locator(".late")).to_contain_text("is missed")
    press(gm, "The way and the odds")
    expect(gm.locator(".stop")).to_have_count(10)
    press(gm, "More")
    press(gm, "House rules")
    gm.get_by_label("Deadline").fill("")
    press(gm, "Save")
    expect(gm.locator(".gauge.clock")).to_have_text("Rounds gone21")


def test_typed_rounds_outlast_other_commands_and_every_button_uses_them(local, screens):
    battle = local.new_battle(source(keys={"party": ["Ash"]}, tougher_choice=True))
    local.do(battle, "open", opener="Levies")
    gm = screens.gm(local, f"/battle?id={battle}")
    box, pending = gm.get_by_label("Rounds it took"), gm.locator(".pending")

    def meet():
        local.do(battle, "roll", dice=[1])
        expect(gm.locator(".offer").first).to_be_visible()
        expect(box).to_have_value("")

    box.fill("9")
    expect(gm.locator(".plus-one")).to_contain_text("Round 9")
    gm.reload()
    press(gm, "Ash")
    press(gm, "The way and the odds")
    press(gm, "Add a PC")
    gm.get_by_label("Name").fill("Bryn")
    press(gm, "Save")
    expect(gm.get_by_role("button", name="Bryn")).to_be_visible()
    press(gm, "Defeated")
    expect(pending).to_contain_text("d4+9")
    local.do(battle, "adjust", modifier=1)

    for keys, rounds in (("4d", 4), ("3x2d", 2)):  # 3 is a row on offer, and x leaves the box
        meet()
        gm.keyboard.type(keys)
        expect(pending).to_contain_text(f"d4+{rounds}")
        local.do(battle, "adjust", modifier=1)

    meet()
    gm.keyboard.type("6")
    local.do(battle, "prefer", who="Ash", row=3)
    expect(gm.locator(".voter")).to_have_text("Ash")
    gm.keyboard.type("w")
    gm.keyboard.press("Enter")
    expect(gm.locator(".fight-head h2")).to_have_text("Thugs")
    press(gm, "More")
    gm.get_by_role("button", name="End the encounter, in full").click()
    expect(gm.get_by_role("dialog").get_by_label("Rounds it took")).to_have_value("6")
    press(gm, "Cancel")
    gm.keyboard.type("n")
    expect(pending).to_contain_text("round 7")
    expect(box).to_have_value("")

    box.fill("2.5")
    press(gm, "Defeated")
    expect(gm.locator(".toast.refusal")).to_contain_text("rounds")
    box.fill("8")
    press(gm, "More")
    press(gm, "The party has fallen")
    expect(pending).to_contain_text("fallen")
    view = local.do(battle, "view")
    assert [(each["text"], each["rounds"]) for each in view["track"]] == [
        ("Levies", 9),
        ("Rats", 4),
        ("Rats", 2),
    ]
    assert view["round"] == 9 + 4 + 2 + 8


def test_a_stray_fire_die_that_waits_for_a_digit_counts_for_the_last_typed_round(local, screens):
    battle = local.new_battle(source(stray_fire="1 in 100"))
    local.do(battle, "open", opener="Levies")
    gm = screens.gm(local, f"/battle?id={battle}")
    gm.get_by_label("Rounds it took").fill("3")
    gm.get_by_label("Stray fire, d100").fill("1")
    press(gm, "Defeated")
    expect(gm.locator(".pending")).to_contain_text("d4+3")
    assert [hit["round"] for hit in local.do(battle, "view")["stray_fire"]] == [3]


def test_rounds_that_were_not_counted_each_have_their_stray_fire_and_none_is_counted_twice():
    table = past_the_opener(2, stray_fire="1 in 1")
    table.roll(dice=[1])
    view = table.next_round(rounds=3)
    assert (view["round"], [hit["round"] for hit in view["stray_fire"]]) == (5, [3, 4, 5])
    assert "counted already" in table.refuses("next_round", rounds=3)


def test_a_gm_a_tv_and_a_phone_play_a_battle_and_no_secret_reaches_the_players(serve, screens):
    secret = {"notes": "SECRET", "rounds": "d4"}
    table = [
        {"name": "Rats", **secret},
        {"name": "SECRET wolves", "alias": "Howling", "read_aloud": "SECRET", **secret},
        {"name": MARKUP, "alias": "Drums", "ransom": 50, **secret},
        {"name": "SECRET dragon", **secret},
    ]
    keys = {
        "party": ["Ash", "Bryn"],
        "notes": "SECRET",
        "final_scene": "SECRET",
        "without_the_party": "SECRET",
    }
    app = serve("--lan")
    battle = app.new_battle(source(table, road=1, keys=keys, tougher_choice=True, deadline=9))
    gm = screens.gm(app, f"/battle?id={battle}")
    gm.locator(".openers").wait_for()
    tv, ash = screens.tv(app), screens.phone(app, "Ash")

    press(ash, re.compile("Levies"))
    expect(gm.locator(".voter")).to_have_text("Ash")
    app.do(battle, "prefer", who="Bryn", opener="Levies")
    for page in (gm, tv, ash):
        expect(page.locator(".voter")).to_have_text(["Ash", "Bryn"])
    press(gm, "Go in against Levies")
    press(gm, "Defeated")
    expect(gauge(tv, "left")).to_have_text("2")
    expect(gauge(ash, "roll")).to_have_text("d4+1")

    press(gm, "Ask a player to roll")
    gm.get_by_role("dialog").get_by_role("button", name="Ash").click()
    ash.get_by_label("d4").fill("1")
    expect(tv.locator(".option h3")).to_have_text(["Howling", "Drums", "Something worse"])
    press(ash, re.compile("Drums"))
    gm.locator(".offer", has_text="Ash").click()
    for page in (tv, ash):
        expect(page.locator(".vista h2")).to_have_text(MARKUP)
    press(gm, "Captured")
    expect(ash.locator(".phone-main")).to_contain_text("50 gold")
    expect(tv.locator(".verdict")).to_have_text("Through!")
    expect(gm.locator(".ending")).to_contain_text("SECRET")

    for page in (tv, ash):
        received = "".join(page.received)
        assert "Howling" in received
        assert not re.search("SECRET|p_deadline|mean_rounds", received)


def test_a_phone_may_state_its_own_preference_and_nothing_else():
    assert SCREEN.permits({}, "Ash", {"do": "prefer", "who": "Ash", "row": 4})
    assert not SCREEN.permits({}, "Ash", {"do": "prefer", "who": "Bryn", "row": 4})
    assert not SCREEN.permits({}, "Ash", {"do": "take_tougher", "row": 4})

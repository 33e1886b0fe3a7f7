"""The fight screen, on the GM's laptop, the TV and a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first
from tests.foes.battles import NORTH, SOUTH, pit, two_combats

WARDEN = {"name": "Warden", "count": 1, "hp": 90, "ac": 17, "rank": 5, "text": "**Maul** +7, 2d6+4"}
FOES = [WARDEN, {"name": "Rat", "role": "minion", "count": 3}]
OVERFLOWING = """(selector) => [...document.querySelectorAll(selector)]
    .filter((box) => box.scrollHeight > box.clientHeight + 1).length"""


def in_scene(app, screens, flashpoint, **keys):
    battle = app.new_battle(two_combats(flashpoint, **keys))
    app.do(battle, "next", until="scenes")
    app.do(battle, "join", combat=NORTH)
    gm = screens.gm(app, f"/battle?id={battle}")
    gm.locator(".fight-screen").wait_for()
    return battle, gm


def tile(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}, \\d"))


def has(page, name, facts):
    expect(tile(page, name)).to_have_attribute("aria-label", re.compile(f"^{name}, {facts}"))


def test_what_is_typed_outlasts_a_players_join_a_stray_esc_and_the_way_home(local, screens):
    battle, gm = in_scene(local, screens, {"foes": FOES}, together=False)
    tile(gm, "Warden").click()
    gm.keyboard.type("7")
    local.do(battle, "join", combat=SOUTH)
    expect(gm.locator(".fight-tab")).to_have_count(3)
    gm.once("dialog", lambda question: question.dismiss())
    gm.get_by_role("link", name="Home").click(no_wait_after=True)
    press(gm, "Initiative")
    gm.keyboard.type("30")
    gm.keyboard.press("Escape")
    press(gm, "Set the order")
    expect(gm.locator(".fight-turns li").first).to_have_text("30Ash")
    has(gm, "Warden", "83 of 90")

    press(gm, "Tag…")
    gm.keyboard.type("cursed")
    gm.keyboard.press("Escape")
    expect(gm.locator("dialog .toast.warning")).to_be_visible()
    gm.keyboard.press("Escape")
    expect(gm.locator("dialog, .toast")).to_have_count(0)


def test_passing_the_last_turn_counts_the_rounds_that_are_typed(local, screens):
    battle = local.new_battle(pit("Bears"))
    local.do(battle, "open", opener="A sentry")
    local.do(battle, "next_turn")
    gm = screens.gm(local, f"/battle?id={battle}")
    gm.get_by_label("Rounds it took").fill("4")
    expect(gm.locator(".fight-side")).not_to_contain_text("d4+1")
    press(gm, "Next turn")
    expect(gm.locator(".fight-side")).to_contain_text(re.compile(r"Round 5.*d4\+5"))


def test_damage_that_is_typed_is_dealt_or_refused_aloud(local, screens):
    battle, gm = in_scene(local, screens, {"foes": FOES, "notes": "It is **afraid** of fire."})
    expect(gm.locator(".fight-story strong")).to_have_text("afraid")
    gm.keyboard.type("7")
    expect(gm.locator(".toast.refusal")).to_contain_text("tap a foe")
    tile(gm, "Warden").click()
    gm.keyboard.type("7+5\n")
    has(gm, "Warden", "78 of 90")
    gm.keyboard.type("2h")
    has(gm, "Warden", "80 of 90")

    gm.keyboard.type("2ds")
    press(gm, "Success")
    expect(gm.locator(".toast.refusal")).to_contain_text("“2ds” is not damage")
    gm.get_by_label("Damage to Warden").fill("10")
    gm.locator(".plus-one").click()
    has(gm, "Warden", "70 of 90")
    expect(gm.locator(".plus-one")).to_contain_text("Round 2")

    gm.keyboard.type("20")
    tile(gm, "Rat 1").click()
    has(gm, "Warden", "50 of 90")
    gm.keyboard.type("z")
    tile(gm, "Rat 2").click()
    gm.keyboard.type("99\n")
    has(gm, "Rat 2", "0 of")
    press(gm, "Down Rat 3")
    has(gm, "Rat 3", "0 of")
    gm.keyboard.press("ArrowDown")
    gm.keyboard.type("a")
    expect(gm.locator(".last-blow")).to_contain_text(re.compile(r"Warden, Maul\d+ to hit, \d+ damage"))
    press(gm, "My own dice")
    gm.keyboard.type("a1836")
    expect(gm.locator(".last-blow")).to_contain_text("25 to hit, 13 damage")
    tile(gm, "Warden").click()
    gm.keyboard.type("x")
    expect(gm.locator(".fight-offer")).to_contain_text("Every foe is down")

    press(gm, "Log")
    gm.locator(".blows summary").first.click()
    press_first(gm, "Warden took 20")
    press_first(gm, "Go back to just before this")
    has(gm, "Warden", "70 of 90")
    gm.keyboard.type("ls")
    expect(gm.get_by_text("The party won it for Pikes").first).to_be_visible()
    assert local.do(battle, "view")["fights"] == []


@pytest.mark.soak
def test_foes_are_added_and_tagged_and_turns_count_the_round(local, screens):
    battle, gm = in_scene(local, screens, {"foes": FOES, "track": {"successes": 2, "failures": 1, "dc": 14}})
    press(gm, "Add a foe")
    gm.get_by_label("Name").fill("Ogre")
    press(gm, "Brute")
    press(gm, "Add")
    tile(gm, "Ogre").click()
    gm.keyboard.type("k")
    gm.get_by_label("Name").fill("Mudge")
    press(gm, "prone")
    has(gm, "Mudge", r"\d+ of \d+, prone")
    expect(gm.get_by_label("Damage to Mudge")).to_be_visible()

    gm.keyboard.type("pp")
    expect(gm.locator(".plus-one")).to_contain_text("Round 2")
    press(gm, "A round less")
    expect(gm.locator(".plus-one")).to_contain_text("Round 1")
    gm.keyboard.type("i")
    gm.get_by_role("dialog").get_by_label("Bryn").fill("30")
    gm.get_by_role("dialog").get_by_label("Warden").fill("25")
    press(gm, "Set the order")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    expect(gm.locator(".fight-turns [aria-current]")).to_have_text("30Bryn")
    press(gm, "Next turn")
    expect(gm.locator(".foe-tile.acting")).to_contain_text("Warden")

    expect(gm.locator(".check-track")).to_contain_text("DC 14")
    gm.keyboard.type("u")
    expect(gm.locator(".fight-offer.failure")).to_be_visible()
    press(gm, "One missed less")
    gm.keyboard.type("yy")
    press(gm, "They win")
    expect(gm.locator(".fight-screen")).to_have_count(0)
    assert local.do(battle, "view")["combats"][0]["result"]["winner"] == "Pikes"


@pytest.mark.soak
def test_the_game_is_asked_for_once_and_a_digit_means_one_thing(serve, screens):
    app = serve()
    scenario = {key: value for key, value in pit("3 wolves", "Bears").items() if key not in ("game", "level")}
    app.http.put("/app/party", json={"party": [{"name": "Ash"}]})
    battle = app.new_battle(scenario)
    gm = screens.gm(app, f"/battle?id={battle}")
    press(gm, "Go in against A sentry")
    press(gm, "I keep foes elsewhere")
    expect(gm.locator(".foe-tile, .game-question, .track")).to_have_count(0)
    press(gm, "Keep foes here")
    press(gm, "5e")
    with gm.expect_response(lambda reply: reply.request.method == "PUT"):
        press(gm, "6")
    expect(gm.get_by_role("button", name="5e, level 6")).to_be_visible()
    assert app.http.get("/app/party").json() == {"party": [{"name": "Ash"}], "game": "5e", "level": 6}
    assert app.do(app.new_battle(scenario), "view")["game"]["said"]

    before = gm.locator(".fight-danger").text_content()
    press(gm, "Harder")
    expect(gm.locator(".fight-danger")).not_to_have_text(before)
    gm.keyboard.type("4")
    gm.locator(".foe-body").first.click()
    gm.keyboard.type("5\n")
    expect(gm.locator(".foe-tile.hurt")).to_be_visible()
    gm.keyboard.press("Escape")
    gm.keyboard.type("9")
    expect(gm.locator(".toast.refusal")).to_contain_text("Digits are damage")
    gm.keyboard.type("d")
    expect(gm.locator(".pending")).to_contain_text("d4+4")

    app.do(battle, "meet", row=2)
    expect(gm.locator(".fight-head")).to_contain_text("3 wolves")
    gm.keyboard.type("rd")
    expect(gm.locator(".pending")).to_contain_text("d4+2")


@pytest.mark.soak
def test_a_split_party_with_a_dozen_foes_each_fits_every_screen(serve, screens):
    app = serve("--lan")
    foes = [
        {**WARDEN, "text": "SECRET **Maul** +7, 2d6+4"},
        {"name": "Shield-bearer", "role": "minion", "count": 7},
        {"name": "Hexer", "role": "caster", "count": 2},
        {"name": "Slinger", "role": "archer", "count": 2},
    ]
    late = {"name": "SECRET wolf", "count": 1, "from_round": 5}
    hook = "The gate bursts, and they come through the smoke. " * 12
    battle, gm = in_scene(app, screens, {"foes": foes, "hook": hook, "notes": "SECRET"}, together=False)
    tv, cole = screens.tv(app), screens.phone(app, "Cole")
    expect(gm.locator(".foe-tile")).to_have_count(12)
    expect(gm.locator(".foe-line strong").first).to_be_visible()
    assert gm.evaluate(OVERFLOWING, ".frame-main, .fight-field, .fight-side") == 0

    press_first(gm, "Cole and Dara: join")
    expect(gm.locator(".fight-head")).to_contain_text(f"Cole and Dara for {SOUTH[0]}")
    app.do(battle, "add_foe", fight="Cole", **late)
    expect(gm.locator(".foe-tile.waiting")).to_have_count(1)
    gm.locator(".foe-body").first.click()
    gm.keyboard.type("50\n")
    expect(tv.locator(".tv-fight").last.locator(".bloodied")).to_contain_text("Warden")
    expect(cole.locator(".players-fight").first).to_contain_text(re.compile("Your turn.*bloodied"))
    expect(tv.locator(".read-aloud")).to_have_text([hook, hook])
    assert tv.evaluate(OVERFLOWING, ".tv-fight, .tv-main") == 0

    gm.keyboard.type("b")
    expect(gm.locator(".fight-head")).to_contain_text("Ash and Bryn")
    gm.keyboard.type("m")
    expect(gm.locator(".board")).to_be_visible()
    press_first(gm, "To the fight")
    press(gm, "Failure")
    expect(gm.locator(".board")).to_be_visible()
    expect(tv.locator(".tv-fight")).to_have_count(1)
    for page in (tv, cole):
        assert not re.search("SECRET|max_hp", "".join(page.received))


@pytest.mark.soak
def test_a_second_r_counts_though_the_first_is_not_yet_answered(local, screens):
    battle = local.new_battle("breach-at-harrowgate")
    local.do(battle, "open", opener=local.do(battle, "view")["openers"][0]["name"])
    gm = screens.gm(local, f"/battle?id={battle}")
    gm.locator(".plus-one").wait_for()
    press_r = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'r', bubbles: true}))"
    gm.evaluate(f"{press_r}; {press_r}")
    expect(gm.locator(".plus-one")).to_contain_text("Round 3")

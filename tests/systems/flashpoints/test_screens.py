"""The GM at a Flashpoints battle, in a browser."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP
from tests.web.skirmish import SKIRMISH
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted


class Gm:
    """Counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, locator):
        locator.first.click()
        self.taps += 1

    def press(self, name, exact=False):
        self.tap(self.page.get_by_role("button", name=name, exact=exact))

    def unit(self, name):
        return self.page.locator(f'[data-unit="{name}"]')

    def tap_unit(self, name):
        self.tap(self.unit(name).locator("img"))

    def tap_lit(self, at):
        self.tap(self.page.locator(f'.reach[data-hex="{at}"]'))

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()


def test_a_battle_is_played_to_victory_through_a_scene_typed_dice_an_override_an_undo_and_a_restart(
    serve, screens
):
    app = serve()
    page = screens.gm(app)
    gm = Gm(page)
    page.get_by_role("link", name="Your First Battle").click()
    gm.press("Start the battle")
    gm.sees("Each unit is a die")
    gm.tap_unit("Militia")
    gm.tap_lit("D3")
    gm.press("Raiders")
    gm.press("March west")
    gm.press("On to the party")
    gm.sees("Knight and Ranger may move")
    gm.tap(page.locator(".sending"))
    gm.sees("may join a flashpoint")
    axemen = page.get_by_role("region", name="Militia against Axemen")
    gm.tap(axemen.get_by_role("button", name="Join"))
    gm.press("Success")
    gm.sees("The party won it for Militia")
    gm.press("On to combat")

    riders = page.get_by_role("region", name="Militia against Wolf Riders")
    expect(riders).to_contain_text("d8 = Power 6, +2 Pike Square")
    riders.get_by_label("Militia, d8").click()
    page.keyboard.type("9")
    gm.sees("A d8 has no 9")
    page.keyboard.type("16")
    expect(riders.locator(".won")).to_contain_text("Wolf Riders")

    app.restart()
    expect(page.locator(".offline")).to_have_count(0)
    gm.press("Undo")
    gm.sees("The players had seen what was taken back")
    riders.get_by_label("Militia, d8").click()
    page.keyboard.type("72")
    expect(riders.locator(".won")).to_contain_text("Militia")

    gm.tap_unit("Axemen")
    gm.press("Change", exact=True)
    page.get_by_label("Power", exact=True).fill("4")
    gm.press("Save")
    gm.press("Count the losses")
    expect(page.locator('.destroyed[data-unit="Axemen"]')).to_be_visible()
    gm.press("End the turn")
    gm.sees("Victory to Millbrook")

    gm.press("Log", exact=True)
    expect(page.locator(".log-line", has_text="GM override")).to_contain_text(
        "Axemen dropped from Power 8 to 4."
    )
    gm.press("Militia moved from C3 to D3")
    gm.press("Go back to just before this")
    expect(gm.unit("Militia")).to_have_attribute("data-at", "C3")


@pytest.mark.soak
def test_a_turn_of_cannae_by_hand_takes_at_most_15_taps(local, screens):
    battle = local.new_battle("cannae")
    gm = Gm(screens.gm(local, f"/battle?id={battle}"))
    for side, direction in (("Rome", "south"), ("Carthage", "north")):
        gm.press(f"{side} Power")
        gm.press(f"March {direction}", exact=True)
        expect(gm.page.locator(".compass")).to_have_count(0)
    gm.press("On to the party")
    gm.press("Send the whole party")
    for button in ("Join", "Success", "On to combat", "Roll all", "Count the losses"):
        gm.press(button)
    gm.press("All fall back")
    gm.press("End the turn")
    gm.sees("Turn 2")
    assert gm.taps <= 15
    log = " ".join(line["text"] for line in local.do(battle, "view", lines=500)["log"])
    assert all(words in log for words in ("Triarii moved", "Gauls moved", "Tribune went", " won ", " on a d"))


def test_a_turn_of_cannae_by_orders_takes_6_taps_or_single_keys_and_stops_where_there_is_news(local, screens):
    battle = local.new_battle("cannae")
    gm = Gm(screens.gm(local, f"/battle?id={battle}"))
    for button, then, phase in (
        ("Move all by orders", "may move.", "party_movement"),
        ("Send the whole party", "Goal:", "scenes"),
        ("Join", "Play out the scene", "scenes"),
        ("Success", "The party won it", "scenes"),
        ("count the losses", "may retreat", "aftermath"),
        ("End the turn by orders", "Turn 2", "unit_movement"),
    ):
        gm.press(button)
        expect(gm.page.get_by_role("button", name=button)).to_have_count(0)
        gm.sees(then)
        assert local.do(battle, "view")["phase"] == phase
    assert gm.taps == 6

    local.do(battle, "rewind", step=0)
    gm.sees("17 units may move")
    for key, then in (
        ("o", "Send the whole party"),
        ("g", "may join a flashpoint"),
        ("j", "Play out the scene with Tribune, Centurion, Scout and Surgeon"),
        ("r", "Round 1"),
        ("s", "The party won it"),
        ("?", "Select the next combat"),
    ):
        gm.page.keyboard.press(key)
        gm.sees(then)


def test_the_gms_own_party_is_entered_once_and_brought_to_another_battle(local, screens):
    page = screens.gm(local, "/prepare?scenario=first-battle")
    gm = Gm(page)
    page.get_by_label("Name of PC 1").fill("Brienne")
    gm.press("Remember them as my party")
    gm.sees("bring this party to any battle")
    page.goto(f"{local.url}/prepare?scenario=any-just-impediment")
    gm.press("Bring my party")
    gm.tap_unit("Thatchers")
    start = gm.unit("Thatchers").get_attribute("data-at")
    page.keyboard.press("n")
    gm.sees("Move the armies")
    party = local.do(page.url.partition("=")[2], "view")["party"]
    assert [(pc["name"], pc["load"], pc["at"]) for pc in party] == [
        ("Brienne", "mounted", start),
        ("Ranger", "light", start),
    ]


def test_a_turn_by_hand_with_a_route_by_keys_a_double_tap_changes_among_the_party_and_0_on_a_d10(
    local, screens
):
    battle = local.new_battle(SKIRMISH)
    page = screens.gm(local, f"/battle?id={battle}")
    gm = Gm(page)

    def party():
        return {pc["at"] for pc in local.do(battle, "view")["party"]}

    expect(gm.unit("Pikes")).to_be_visible()
    for key in ("u", *["ArrowDown"] * 4, "Enter"):
        page.keyboard.press(key)
    gm.sees("B5 is 2 turns away")
    page.keyboard.press("g")
    expect(gm.unit("Pikes")).to_have_attribute("data-at", "B3")
    page.keyboard.press("Control+z")
    expect(gm.unit("Pikes")).to_have_attribute("data-at", "B1")

    page.get_by_role("button", name="Let them stand").dblclick()
    gm.sees("Knight and Thief may move")
    assert local.do(battle, "view")["steps"] == 1

    gm.press("Change the terrain")
    gm.tap_lit("A2")
    gm.press("Marsh")
    gm.tap_unit("Pikes")
    expect(page.get_by_role("button", name="Change the terrain")).to_be_visible()
    gm.press("Change", exact=True)
    page.get_by_label("Power", exact=True).fill("10")
    gm.press("Save")
    expect(page.locator(".unit-head")).to_contain_text("Power 10")
    assert party() == {"A1"}
    assert local.do(battle, "view")["map"]["grid"][1][0] == "m"

    gm.press("Send the party here")
    gm.sees("The party has moved")
    assert party() == {"B1"}
    gm.press("Undo")
    gm.tap_lit("B2")
    gm.sees("The party has moved")
    assert party() == {"B2"}

    local.do(battle, "set_unit", who="Watch", power=10)
    local.do(battle, "next", until="combat")
    page.get_by_label("Watch, d10").click()
    page.keyboard.type("03")
    expect(page.locator(".die-face")).to_have_text(["10", "3"])


def test_a_lost_map_or_script_is_asked_for_again_and_each_hex_is_found_where_the_map_draws_it(local, screens):
    page = screens.device(LAPTOP)
    for lost in ("**/table/flashpoints/map*", "**/flashpoints/board.js"):
        page.route(lost, lambda route: route.abort(), times=1)
    page.goto(f"{local.url}/battle?id={local.new_battle(SKIRMISH)}")
    expect(page.locator("img.terrain")).to_be_visible()

    places = [Hex(column, row) for column in (0, 1, 26, 27) for row in (0, 1, 2)]
    for hexes, shifted in product(Hexes, Shifted):
        centres = [[100 * each for each in Geometry(hexes, shifted).centre(at)] for at in places]
        found = page.evaluate(
            """async ([map, centres]) => {
                const geometry = new (await import("/static/systems/flashpoints/geometry.js")).Geometry(map);
                return centres.map(([x, y]) => [geometry.hexAt(x - 34, y + 34), geometry.hexAt(x + 48, y)]);
            }""",
            [{"hexes": hexes, "shifted": shifted, "grid": ["." * 28] * 3}, centres],
        )
        assert found == [[str(at)] * 2 for at in places]

"""The GM at a Flashpoints battle, in a browser."""

from itertools import combinations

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


def test_a_turn_by_orders_takes_6_taps_and_each_stops_where_there_is_something_to_tell(local, screens):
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


def test_the_gms_own_party_is_entered_once_and_brought_to_another_battle(local, screens):
    page = screens.gm(local, "/prepare?scenario=first-battle")
    gm = Gm(page)
    page.get_by_label("Name of PC 1").fill("Brienne")
    gm.press("Remember them as my party")
    gm.sees("bring this party to any battle")
    page.goto(f"{local.url}/prepare?scenario=cannae")
    gm.press("Bring my party")
    gm.tap_unit("Roman Horse")
    start = gm.unit("Roman Horse").get_attribute("data-at")
    gm.press("Start the battle")
    gm.sees("Move the armies")
    party = local.do(page.url.partition("=")[2], "view")["party"]
    assert [(pc["name"], pc["load"], pc["at"]) for pc in party] == [
        ("Brienne", "mounted", start),
        ("Ranger", "light", start),
    ]


def test_a_far_hex_shows_its_route_and_the_keyboard_can_move_a_unit(local, screens):
    page = screens.gm(local, f"/battle?id={local.new_battle(SKIRMISH)}")
    gm = Gm(page)
    expect(gm.unit("Pikes")).to_be_visible()
    for key in ("u", *["ArrowDown"] * 4, "Enter"):
        page.keyboard.press(key)
    gm.sees("B5 is 2 turns away")
    page.keyboard.press("g")
    expect(gm.unit("Pikes")).to_have_attribute("data-at", "B3")
    page.keyboard.press("Control+z")
    expect(gm.unit("Pikes")).to_have_attribute("data-at", "B1")


def test_a_turn_of_cannae_is_played_by_single_keys_and_every_name_is_whole_and_clear_of_the_others(
    local, screens
):
    page = screens.gm(local, "/prepare?scenario=cannae")
    gm = Gm(page)

    def key(name, then):
        page.keyboard.press(name)
        gm.sees(then)

    gm.sees("Start the battle")
    key("n", "17 units may move")
    key("o", "Send the whole party")

    names = page.locator(".piece.name span")
    expect(names).to_have_count(17)
    assert names.evaluate_all("all => all.filter(each => each.scrollWidth > each.clientWidth)") == []
    boxes = names.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 4

    key("g", "may join a flashpoint")
    key("j", "Play out the scene with Tribune, Centurion, Scout and Surgeon")
    key("r", "Round 1")
    key("s", "The party won it")
    key("?", "Select the next combat")


def test_in_the_party_phase_a_unit_or_a_hex_can_be_changed_and_one_tap_still_moves_the_party(local, screens):
    battle = local.new_battle(SKIRMISH)
    local.do(battle, "next")
    page = screens.gm(local, f"/battle?id={battle}")
    gm = Gm(page)

    def party():
        return {pc["at"] for pc in local.do(battle, "view")["party"]}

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


def test_a_double_tap_goes_on_once(local, screens):
    battle = local.new_battle(SKIRMISH)
    page = screens.gm(local, f"/battle?id={battle}")
    page.get_by_role("button", name="On to the party").dblclick()
    Gm(page).sees("Knight and Thief may move")
    assert local.do(battle, "view")["steps"] == 1


def test_0_on_a_d10_is_10(local, screens):
    battle = local.new_battle(SKIRMISH)
    local.do(battle, "set_unit", who="Watch", power=10)
    local.do(battle, "next", until="combat")
    page = screens.gm(local, f"/battle?id={battle}")
    page.get_by_label("Watch, d10").click()
    page.keyboard.type("03")
    expect(page.locator(".die-face")).to_have_text(["10", "3"])


@pytest.mark.parametrize("hexes", list(Hexes))
@pytest.mark.parametrize("shifted", list(Shifted))
def test_the_screen_finds_each_hex_where_the_map_draws_it(local, screens, hexes, shifted):
    places = [Hex(column, row) for column in (0, 1, 26, 27) for row in (0, 1, 2)]
    centres = [[100 * each for each in Geometry(hexes, shifted).centre(at)] for at in places]
    found = screens.gm(local, "/static/icon.svg").evaluate(
        """async ([map, centres]) => {
            const geometry = new (await import("/static/systems/flashpoints/geometry.js")).Geometry(map);
            return centres.map(([x, y]) => [geometry.hexAt(x - 34, y + 34), geometry.hexAt(x + 48, y)]);
        }""",
        [{"hexes": hexes, "shifted": shifted, "grid": ["." * 28] * 3}, centres],
    )
    assert found == [[str(at)] * 2 for at in places]


@pytest.mark.parametrize("lost", ["**/table/flashpoints/map*", "**/flashpoints/board.js"])
def test_a_map_or_a_script_that_could_not_be_fetched_is_asked_for_again(local, screens, lost):
    page = screens.device(LAPTOP)
    page.route(lost, lambda route: route.abort(), times=1)
    page.goto(f"{local.url}/battle?id={local.new_battle(SKIRMISH)}")
    expect(page.locator("img.terrain")).to_be_visible()

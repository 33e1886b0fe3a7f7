from playwright.sync_api import expect

from tests.browser import press, press_first


def test_a_dialog_keeps_what_is_ticked_and_chosen_by_hand(local, screens):
    """Real clicks and keys, since a redraw can come between their `input` and their `change`."""
    battle = local.new_battle("first-battle")
    page = screens.gm(local, f"/battle?id={battle}")
    press(page, "More")
    expect(page.get_by_role("button", name="Quit Wartable")).to_be_in_viewport(ratio=1)
    press_first(page, "House rules")
    page.get_by_label("A move ends next to an enemy").click()
    page.get_by_label("A tie").press("ArrowDown")
    page.mouse.click(5, 5)
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    rules = local.do(battle, "view")["house_rules"]
    assert (rules["zones_of_control"], rules["ties"]) == (True, "reroll")


def test_a_double_click_reaches_neither_the_dialog_that_it_opens_nor_what_lay_under_one(local, screens):
    page = screens.gm(local, f"/battle?id={local.new_battle('first-battle')}")
    page.get_by_role("button", name="More", exact=True).dblclick()
    page.get_by_role("button", name="House rules").dblclick()
    expect(page.get_by_role("dialog", name="House rules")).to_be_visible()
    page.locator(".frame").evaluate("(frame) => { frame.onclick = () => (window.isReached = true); }")
    page.get_by_role("button", name="Cancel").dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not page.evaluate("window.isReached")

"""Fields take their bounds, choices and defaults from the models."""

from playwright.sync_api import expect

from tests.browser import press
from wartable.files.editing.limits import limits_of
from wartable.systems.moshpit.rules.scenario import MAX_EXTRA, MAX_LINE, Backdrop


def test_limits_are_found_through_lists_mappings_and_optional_values():
    scenario, commands = (limits_of("flashpoints")[part] for part in ("scenario", "commands"))
    unit = scenario["keys"]["sides"]["each"]["keys"]["units"]["each"]["keys"]
    terrain = scenario["keys"]["map"]["keys"]["legend"]["each"]["keys"]
    assert unit["speed"] == commands["set_unit"]["keys"]["speed"] == {"options": {"min": 0, "max": 20}}
    assert terrain["height"] == {"options": {"min": -9, "max": 9, "fallback": 0}}
    assert commands["scene"]["keys"]["result"] == {"options": {"choices": ["success", "failure"]}}
    assert "options" not in commands["roll"]["keys"]["dice"]


def refusal_of(box, text):
    box.fill(str(text))
    return box.evaluate("box => box.validationMessage")


def test_an_editor_and_a_form_hold_to_the_models(local, screens):
    page = screens.gm(local, "/prepare?new=moshpit")
    backdrop, extra = page.get_by_label("Picture on the TV"), page.get_by_label("Extra encounters")
    expect(backdrop).to_have_value(Backdrop.FIELD)
    assert backdrop.evaluate("box => [...box.options].map((each) => each.value)") == list(Backdrop)
    assert str(MAX_EXTRA) in refusal_of(extra, MAX_EXTRA + 1)
    assert refusal_of(extra, -MAX_EXTRA) == ""

    page = screens.gm(local, f"/battle?id={local.new_battle('breach-at-harrowgate')}")
    press(page, "Add a PC")
    assert "200" in refusal_of(page.get_by_label("Name", exact=True), "x" * MAX_LINE)

import base64
import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.files.editing.editor import Editor
from tests.files.importing.files import layer, tileset, tmx

GIVE = """([kind, name, text]) => {
    const data = new DataTransfer();
    name ? data.items.add(new File([text], name)) : data.setData("text/plain", text);
    const event = kind === "drop" ? DragEvent : ClipboardEvent;
    document.body.dispatchEvent(new event(kind, {dataTransfer: data, clipboardData: data, bubbles: true}));
}"""


@pytest.fixture(scope="module")
def app(lan_app):
    return lan_app


@pytest.fixture
def page(app, screens):
    page = screens.gm(app)
    button(page, "Import").wait_for()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def saved(page, app):
    """Take the import, and read back the file that it becomes."""
    button(page, "Make a battle of it").click()
    expect(page).to_have_url(re.compile("scenario="))
    return app.http.get(f"/app/files/{page.url.partition('scenario=')[2]}").json()["draft"]


def open_dialog(page, **options):
    """As an editor does. What the GM takes ends up in `window.taken`."""
    page.evaluate(
        "(o) => { window.taken = import('/static/importing/dialog.js').then((m) => m.openImport(o)); }",
        options,
    )
    page.get_by_label("Or paste it").wait_for()


def paste(page, text):
    open_dialog(page)
    page.get_by_label("Or paste it").fill(text)
    button(page, "Preview").click()


def taken(page, words="Make a battle of it"):
    button(page, words).click()
    return page.evaluate("window.taken")["draft"]


def test_a_map_is_matched_up_cropped_and_opened(page, app):
    files = {
        "land.tsx": f"<tileset>{tileset('grass', 'goo')}</tileset>",
        "vale.tmx": tmx(
            layer([[1, 1, 1, 1, 1], [1, 1, 2, 1, 1], [1, 1, 1, 1, 1]]),
            "<objectgroup><object/></objectgroup>",
            source="../land.tsx",
        ),
    }
    button(page, "Import").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(
        [{"name": k, "mimeType": "text/xml", "buffer": v.encode()} for k, v in files.items()]
    )
    expect(page.get_by_label("Remarks")).to_contain_text("Left out: objects with no name (1).")
    picture = page.get_by_role("img", name="The map")
    picture.click()
    expect(button(page, "goo (1 hex)")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("goo becomes").select_option("marsh")
    button(page, "Crop").click()
    picture.click()
    picture.click(position={"x": picture.bounding_box()["width"] - 5, "y": 5})
    expect(page.get_by_label("Crop to")).to_have_value("E1")
    assert saved(page, app)["map"]["grid"].split("\n")[:2] == [". . .", "m . ."]


def test_what_is_dropped_or_pasted_is_refused_with_the_reason_or_read_as_the_gm_says(page):
    page.evaluate(GIVE, ["drop", "town.tmx", tmx().replace("hexagonal", "orthogonal")])
    expect(page.get_by_role("alert")).to_contain_text("town.tmx: It is a square grid")
    page.keyboard.press("Escape")

    night = "".join(f"{n}. <b>Foe</b> {n}\n" for n in range(1, 21))
    paste(page, f"# Day\n1. Wolves\n2. Boars\n# Night\n{night}")
    page.get_by_label("The paste holds 2").select_option(index=1)
    expect(page.get_by_text("Most rows could never come up")).to_be_visible()
    button(page, "Pick in order").click()
    for number in (7, 3, 20, 9):
        page.get_by_role("checkbox", name=f": {number} Foe").check()
    page.get_by_role("checkbox", name=": 3 Foe").uncheck()
    button(page, "Move up: Foe 9").click()
    expect(page.get_by_text("Most rows could never come up")).to_have_count(0)
    assert [row["name"] for row in taken(page)["table"]] == ["Foe 7", "Foe 9", "Foe 20"]

    paste(page, "Wer\tWas\tWie\nWren\tkite\tviel\nOdo\tvan\t1")
    result = page.get_by_label("The result")
    expect(result).to_contain_text("Wer")
    button(page, "A roster").click()
    expect(page.get_by_label("Remarks")).to_contain_text("CP")
    page.get_by_label("Line 1 is").select_option("headings")
    page.get_by_label("Column Wie holds").select_option("cp")
    expect(page.get_by_role("alert")).to_contain_text("Row 2")
    page.get_by_role("checkbox", name="Line 2").uncheck()
    page.get_by_label("Column Was holds").select_option("about")
    expect(result).to_contain_text("About: van")
    assert taken(page)["roster"] == [{"name": "Odo", "cp": 1, "about": "van"}]

    open_dialog(page, want="army")
    with page.expect_download() as download:
        page.get_by_role("link", name="Template for armies").click()
    page.get_by_label("Or paste it").fill(download.value.path().read_text())
    button(page, "Preview").click()
    expect(page.get_by_role("cell", name="River Trolls", exact=True)).to_be_visible()
    town = taken(page, "Use it")["sides"][0]
    assert [unit["name"] for unit in town["units"]] == ["Gate Watch", "Militia 1", "Militia 2"]


def test_only_the_gm_may_import_and_only_so_much(app):
    body = {"files": [{"name": "", "data": base64.b64encode(b"Wolves").decode()}]}
    assert app.http.post("/app/uploads/imports", json=body).json()["findings"][0]["kind"] == "table"
    with httpx2.Client(base_url=app.url, trust_env=False) as player:
        player.get(app.invitation)
        assert player.post("/app/uploads/imports", json=body).status_code == 403
    assert app.http.post("/app/uploads/imports", content=bytes(20_000_001)).status_code == 413
    assert app.http.post("/app/imports/gone/0", json={}).status_code == 404


def test_placeholders_give_way_and_other_changes_are_named_first(page, app):
    def bring(what, text):
        button(page, what).click()
        page.get_by_label("Or paste it").fill(text)
        button(page, "Preview").click()
        changes = page.get_by_label("What changes").inner_text()
        button(page, "Use it").click()
        return changes

    ground = "".join(f"0{column}0{row} grass\n" for column in range(1, 5) for row in range(1, 4))
    page.evaluate(GIVE, ["paste", None, f'{ground}0202 river\n0101 "Mill"\n0403 "Tower"'])
    saved(page, app)
    Editor(page).tab("Armies")
    told = bring("Import armies", "Side,Name,Type,At\nVale,Pikes,pikemen,B2\nHorde,Riders,cavalry,")
    assert all(words in told for words in ("First company", "party is with Vale", "Pikes from B2"))
    Editor(page).tab("Map")
    told = bring("Import a map", "0101 hill\n0102 hill\n0201 hill\n0202 hill")
    assert re.search(r"stay[^.]*Mill.*removed: Tower", told)
    draft = Editor(page).scenario().model_dump(mode="json", exclude_defaults=True)
    assert [(side["name"], len(side["units"])) for side in draft["sides"]] == [("Vale", 1), ("Horde", 1)]
    assert (draft["sides"][0]["party"], draft["map"]["labels"]) == (True, [{"name": "Mill", "at": "A1"}])


def test_a_paste_outlasts_esc_and_its_teams_replace_the_untouched_objectives(app, screens):
    page = screens.gm(app, "/prepare?new=control-points")
    button(page, "Add an opponent at objective 3").click()
    button(page, "Import a roster").click()
    page.get_by_label("Or paste it").fill("Name,CP,Team\nTam,2,The mill\nBors,1,The rescue")
    page.keyboard.press("Escape")
    button(page, "Import a roster").click()
    button(page, "Preview").click()
    button(page, "Use it").click()
    for number, name in enumerate(["The rescue", "The diversion", "The mill"], 1):
        expect(page.get_by_label(f"Name of objective {number}")).to_have_value(name)
    button(page, "Import a roster").click()
    expect(page.get_by_label("Or paste it")).to_have_value("")

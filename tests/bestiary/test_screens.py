"""The bestiary in the app."""

from playwright.sync_api import expect

from tests.bestiary.reading import plain_block
from tests.browser import press, press_first

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def test_paste_add_a_folder_search_read_and_remove(local, screens, tmp_path):
    page = screens.gm(local)
    trap = "**Trap.** &lt;img src=x onerror=alert(1)&gt;"
    page.get_by_role("button", name="Bestiary").evaluate(PASTE, plain_block() + trap)
    dialog = page.get_by_role("dialog", name="Bestiary")
    entry = dialog.get_by_role("article", name="Bog Imp")
    expect(entry.locator("strong", has_text="Trap.")).to_be_visible()
    expect(entry).to_contain_text("<img src=x")
    assert entry.locator("img").count() == 0

    (vault := tmp_path / "vault").mkdir()
    (vault / "toads.md").write_text(plain_block("Toad") + plain_block("Toad King") + plain_block("Mist", "?"))
    with page.expect_file_chooser() as chooser:
        press(dialog, "Add a folder")
    chooser.value.set_files(vault)
    expect(dialog.locator("ul.fault")).to_contain_text("Mist")
    rows = dialog.locator(".menu-item strong")
    expect(rows).to_have_text(["Bog Imp", "Toad", "Toad King"])
    dialog.get_by_label("Search the bestiary").fill("toads")
    press(dialog, "Remove all 2")
    expect(rows).to_have_count(0)
    press(dialog, "Undo")
    expect(rows).to_have_text(["Toad", "Toad King"])
    press(dialog, "Remove")
    expect(rows).to_have_text(["Toad King"])
    press(dialog, "Backups")
    press_first(page, "3 monsters")
    expect(rows).to_have_text(["Toad", "Toad King"])


def test_the_routes_refuse_what_is_wrong(local):
    http = local.http
    assert http.get("/app/bestiary?lowest=30").json()["matches"] == 0
    assert http.post("/app/bestiary/backups/1-automatic/restore").status_code == 404
    assert http.get("/app/bestiary/77").status_code == 404
    assert http.get(f"/app/bestiary/{10**30}").status_code == 400
    assert http.post("/app/uploads/bestiary", content=b"[").status_code == 400
    assert http.post("/app/bestiary/remove", json={"ids": []}).status_code == 400

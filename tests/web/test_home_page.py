"""Exporting, importing, restoring and deleting battles, in Chromium."""

from playwright.sync_api import expect

from tests.browser import press, press_first
from wartable.library import bundled


def test_a_battle_is_exported_imported_under_any_name_deleted_and_restored(serve, screens):
    app = serve()
    app.do(app.new_battle("first-battle"), "end_turn")
    page = screens.gm(app)
    press_first(page, "More for Your First Battle")
    with page.expect_download() as download:
        press_first(page, "Export")
    exported = download.value.path().read_bytes()

    def choose(files):
        with page.expect_file_chooser() as chooser:
            press_first(page, "Choose a file")
        chooser.value.set_files([{"name": k, "mimeType": "", "buffer": v} for k, v in files.items()])

    press(page, "Import")
    choose({"cut.wartable": exported[:5000]})
    expect(page.get_by_role("alert")).to_contain_text("cut.wartable: The battle is damaged")
    choose({"one.wartable": exported, "two.wartable.bin": exported})
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".stored")).to_have_count(3)

    def delete():
        press_first(page, "More for Your First Battle")
        press_first(page, "Delete You can")
        expect(page.locator(".stored")).to_have_count(2)

    delete()
    press(page, "Undo")
    expect(page.locator(".stored")).to_contain_text(["Turn 2"] * 3)
    delete()
    press(page, "Deleted battles")
    expect(page.get_by_role("dialog")).to_contain_text("Turn 2 · Deleted ")
    press(page, "Delete for good")
    press(page, "Keep it")
    assert len(app.http.get("/app/deleted").json()) == 1
    press(page, "Delete for good")
    press(page, "Delete it and its backups")
    expect(page.get_by_role("dialog")).to_contain_text("None are left")
    assert (list((app.data / "deleted").iterdir()), len(app.http.get("/api/battles").json())) == ([], 2)
    press(page, "Close")

    page.get_by_role("button", name="More for Your First Battle").last.click()
    press_first(page, "Restore a backup")
    press_first(page, "Turn 2")
    expect(page.locator(".progress")).to_have_text("Turn 2")
    page.go_back()
    press(page, "Import")
    choose({"notes.txt": bundled()["first-battle"].read_bytes()})
    expect(page.get_by_role("button", name="Start the battle")).to_be_visible()

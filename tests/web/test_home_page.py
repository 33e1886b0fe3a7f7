"""Importing and deleting battles, in Chromium."""

from playwright.sync_api import expect

from tests.browser import press, press_first


def test_import_takes_battles_under_any_name_and_a_deleted_one_can_go_for_good(serve, screens):
    app = serve()
    app.do(battle := app.new_battle("first-battle"), "end_turn")
    exported = app.http.get(f"/app/battles/{battle}/export").content
    page = screens.gm(app)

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

    press_first(page, "More for Your First Battle")
    press_first(page, "Delete You can")
    press(page, "Deleted battles")
    expect(page.get_by_role("dialog")).to_contain_text("Turn 2 · Deleted ")
    press(page, "Delete for good")
    press(page, "Keep it")
    assert len(app.http.get("/app/deleted").json()) == 1
    press(page, "Delete for good")
    press(page, "Delete it and its backups")
    expect(page.get_by_role("dialog")).to_contain_text("None are left")
    assert (list((app.data / "deleted").iterdir()), len(app.http.get("/api/battles").json())) == ([], 2)

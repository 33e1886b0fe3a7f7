"""The GM's scenario files: on the shelf, saved as they change, and changed behind the app's back."""

import pytest
from playwright.sync_api import expect

from wartable.files.scenario_file import read_scenario
from wartable.library import bundled

RAID = """\
# Thursday's game
system: control-points
title: The Raid   # for now
objectives:
  - {name: The gate, threshold: 3}  # too easy?
"""


@pytest.fixture
def raid(tmp_path):
    path = tmp_path / "raid.yaml"
    path.write_text(RAID)
    return path


def shelved(app):
    return sorted(path.name for path in (app.data / "scenarios").glob("*.yaml"))


def wait_until_saved(page):
    expect(page.locator(".save-state")).to_have_text("Saved")


def test_the_served_file_is_edited_in_place_and_a_change_behind_its_back_is_never_lost(serve, screens, raid):
    app = serve(raid)
    page = screens.gm(app, "/prepare?scenario=opened")
    title = page.get_by_label("Title", exact=True)
    title.fill("The Night Raid")
    wait_until_saved(page)
    assert raid.read_text() == RAID.replace("The Raid", "The Night Raid")
    page.get_by_role("button", name="Undo").click()
    wait_until_saved(page)
    assert raid.read_text() == RAID

    raid.write_text(typed := RAID.replace("The Raid", "Typed") + "# more to come\n")
    expect(title).to_have_value("Typed")

    raid.write_text(broken := typed + "roster: [")
    expect(page.get_by_role("alert")).to_contain_text("raid.yaml:7")
    title.fill("Mine")
    raid.write_text(theirs := broken + "Ann]\n")
    page.get_by_role("button", name="Use the file's version").wait_for()
    assert raid.read_text() == theirs
    page.get_by_role("button", name="Save mine as a copy").click()
    wait_until_saved(page)
    assert raid.read_text() == theirs
    assert (app.data / "scenarios" / "mine.yaml").read_text() == typed.replace("Typed", "Mine")


def test_a_save_over_a_version_that_was_not_seen_is_refused(serve, raid):
    app = serve(raid)
    raid.chmod(0o640)
    found = app.http.get("/app/files/opened").json()
    saving = {"text": found["text"], "version": found["version"], "draft": found["draft"] | {"title": "Mine"}}
    raid.write_text(RAID + "# newer\n")
    assert app.http.put("/app/files/opened", json=saving).status_code == 409
    assert raid.read_text() == RAID + "# newer\n"
    raid.write_text(RAID)
    mode = raid.stat().st_mode
    assert app.http.put("/app/files/opened", json=saving).status_code == 200
    assert (read_scenario(raid).title, raid.stat().st_mode) == ("Mine", mode)
    assert app.http.delete("/app/files/opened").status_code == 404


def test_a_bundled_scenario_is_never_saved_over_even_when_it_is_the_one_served(serve):
    app = serve("cannae")
    for name in ("opened", "cannae"):
        found = app.http.get(f"/app/files/{name}").json()
        assert not found["is_own"]
        saving = {key: found[key] for key in ("text", "version", "draft")}
        assert app.http.put(f"/app/files/{name}", json=saving).status_code == 404
    assert app.http.get("/app/files").json() == []


def test_a_bundled_scenario_is_copied_by_an_edit_but_not_by_bringing_the_party(serve, screens):
    app = serve()
    page = screens.gm(app, "/prepare?scenario=the-halcyon-job")
    page.get_by_role("button", name="Add a PC").click()
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_url("**/battle?*")
    assert shelved(app) == []

    page = screens.gm(app, "/prepare?scenario=the-halcyon-job")
    page.get_by_label("Title", exact=True).fill("Our Job")
    wait_until_saved(page)
    original = bundled()["the-halcyon-job"]
    expected = original.read_text("utf-8").replace(
        f"title: {read_scenario(original).title}", "title: Our Job"
    )
    assert (app.data / "scenarios" / "our-job.yaml").read_text("utf-8") == expected
    page.reload()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Our Job")


def test_a_file_with_faults_is_taken_in_mended_duplicated_deleted_and_brought_back(serve, screens, raid):
    app = serve()
    raid.write_text(RAID + "wether: foul\n")
    page = screens.gm(app)
    page.get_by_role("button", name="Import", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(raid)
    page.get_by_role("button", name="1 thing to mend").click()
    page.get_by_role("button", name="Leave out “wether”").click()
    page.get_by_role("button", name="Close").click()
    wait_until_saved(page)
    assert (app.data / "scenarios" / "raid.yaml").read_text() == RAID

    page.get_by_role("link", name="Home").click()

    def choose(entry):
        page.get_by_role("button", name="More for The Raid", exact=True).click()
        page.get_by_role("button", name=entry).click()

    with page.expect_download() as download:
        choose("Download")
    assert download.value.path().read_text() == RAID
    choose("Duplicate")
    page.get_by_role("heading", name="The Raid (copy)").wait_for()
    choose("Delete")
    expect(page.get_by_role("heading", name="The Raid", exact=True)).to_have_count(0)
    assert shelved(app) == ["the-raid-copy.yaml"]
    page.get_by_role("button", name="Undo").click()
    choose("Where the file is")
    expect(page.locator(".file-path")).to_have_text(str(app.data / "scenarios" / "raid.yaml"))

import io

import httpx2
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import press
from tests.paper.battles import flashpoints, words


def downloaded(page, button):
    with page.expect_download() as waiting:
        press(page, button)
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def test_a_gm_prints_for_the_players_and_takes_the_map_to_a_tabletop(lan_app, screens):
    page = screens.gm(lan_app, "/prepare?scenario=cannae", locale="en-US")
    press(page, "Print and export")
    press(page, "For the players")
    name, data = downloaded(page, "Download the PDF")
    pages = PdfReader(io.BytesIO(data)).pages
    assert (name, pages[0].mediabox.width) == ("cannae-216-bc-players.pdf", 612)
    assert "Triarii" in words(pages)
    assert "Without the party" not in words(pages)

    page.get_by_role("dialog").get_by_role("button", name="Map", exact=True).click()
    preview = page.get_by_alt_text("The map as it will look")
    by_day = preview.get_attribute("src")
    page.get_by_label("Night colours").check()
    expect(preview).not_to_have_attribute("src", by_day)
    assert downloaded(page, "Download PNG")[1].startswith(b"\x89PNG")
    expect(page.get_by_text("Foundry VTT: grid type Hexagonal Rows, Even")).to_be_visible()

    press(page, "Tables")
    assert b"The Man in the Gold Torc" in downloaded(page, "Download for Foundry")[1]


def test_only_the_gm_may_download_and_a_bad_order_is_explained(lan_app):
    app, order = lan_app, {"draft": flashpoints(), "format": "svg"}
    assert app.http.post("/app/downloads/make", json=order).json()["name"] == "the-ford-players.svg"
    with httpx2.Client(base_url=app.url, trust_env=False) as player:
        player.get(app.invitation)
        assert player.get("/table/tv").status_code == 200
        assert player.post("/app/downloads/make", json=order).status_code == 403
    refused = app.http.post("/app/downloads/make", json=order | {"options": {"paper": "a5"}})
    assert (refused.status_code, "'a4'" in refused.json()["error"]) == (400, True)

"""What a phone shows of the log, and when the network goes."""

import psutil
from playwright.sync_api import expect

from tests.browser import press, press_first
from tests.web.skirmish import SKIRMISH


def test_a_phone_reads_the_whole_log_and_is_told_of_a_stall_and_of_its_removal(serve, screens):
    app = serve("--lan")
    battle = app.new_battle(SKIRMISH)
    app.http.post(f"/app/battles/{battle}/show")
    for number in range(20):
        app.do(battle, "narrate", text=f"Line {number}.")
    phone = screens.phone(app, "Knight", once=True)
    phone.clock.install()
    app.do(battle, "narrate", text="Line 20.")
    press(phone, "Knight")
    press_first(phone, "What has happened")
    press(phone, "Show earlier lines")
    expect(phone.get_by_text("Line 0.")).to_be_visible()
    press(phone, "Close")

    psutil.Process(app.process.pid).suspend()
    phone.clock.fast_forward(5000)
    expect(phone.locator(".offline")).to_be_visible()
    app.stop()
    table = app.data / "table.json"
    table.write_text(table.read_text().replace('"devices":{"', '"devices":{"another'))
    app.start()
    expect(phone.get_by_text("removed this device")).to_be_visible()

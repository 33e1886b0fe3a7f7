"""No word is cut off, broken or overprinted: every bundled encounter, scene and board, on three devices."""

from contextlib import suppress
from pathlib import Path

import pytest

from tests.browser import LAPTOP, PHONE, TV
from tests.library.test_playing import PLAYERS
from wartable.core.errors import Refusal
from wartable.library import bundled

SCRIPT = Path(__file__).with_name("illegible.js").read_text("utf-8").replace("export function", "function")
ILLEGIBLE = f"(canScroll) => {{ {SCRIPT}; return illegible(canScroll); }}"
NOTE_THE_LOG = """window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => {
            window.told = JSON.parse(data || "{}").view?.log_length ?? window.told;
        });
    }
}"""
IS_DRAWN = """async (lines) => {
    for (const began = Date.now(); Date.now() - began < 40_000; ) {
        const isTold = window.told === lines;
        await new Promise((resume) => setTimeout(resume, 30));
        const isBusy = document.querySelector(".board-frame[aria-busy], .world [aria-busy]");
        if (isTold && !isBusy && document.querySelector(".frame-main, .tv-main, .phone-main")) return true;
    }
}"""
MOST_TURNS = 4


class Table:
    """A laptop, a TV and a phone, which stay open while a battle is moved on through the API."""

    def __init__(self, app, screens, name):
        self.app, self.battle, self.faults = app, app.new_battle(name), {}
        self.pages = {
            "laptop": screens.device(LAPTOP),
            "tv": screens.device(TV),
            "phone": screens.device(PHONE),
        }
        for page in self.pages.values():
            page.add_init_script(NOTE_THE_LOG)
        laptop, tv, phone = self.pages.values()
        laptop.request.get(app.link, max_redirects=0)
        laptop.goto(f"{app.url}/battle?id={self.battle}")
        laptop.locator(".frame-main").wait_for()
        tv.request.get(app.invitation, max_redirects=0)
        tv.goto(f"{app.url}/table/tv")
        phone.goto(app.invitation)
        phone.get_by_role("heading", name="Who are you?").wait_for()
        if phone.get_by_label("Your name").count():
            phone.get_by_label("Your name").fill(f"Ada {self.battle[-6:]}")
            phone.keyboard.press("Enter")
        else:
            phone.get_by_role("button", disabled=False).first.click()
        self.look("the start")

    def view(self, audience="gm"):
        return self.app.http.get(f"/api/battles/{self.battle}?as={audience}").json()["view"]

    def send(self, verb, **fields):
        reply = self.app.http.post(f"/api/battles/{self.battle}/commands", json={"do": verb, **fields}).json()
        if not reply["ok"]:
            raise Refusal(reply["error"])
        return reply["view"]

    def do(self, command):
        fields = dict(command)
        view = self.send(fields.pop("do"), **fields)
        self.look(str(command))
        return view

    def look(self, when):
        for device, page in self.pages.items():
            view = self.view("gm" if device == "laptop" else "players")
            assert page.evaluate(IS_DRAWN, view["log_length"]), (device, when)
            for fault in page.evaluate(ILLEGIBLE, device != "tv"):
                self.faults.setdefault(f"{device}: {fault}", when)


def meet_every_row(table, view):
    table.do({"do": "open", "opener": view["openers"][0]["name"]})
    table.do({"do": "end_encounter", "rounds": 1})
    for row in view["table"]:
        table.do({"do": "meet", "row": str(row["row"])})


def play_every_scene(table):
    """The party splits between two flashpoints if it can, and the first is given each row in turn."""
    for _ in range(8):
        table.send("follow_orders")
        view = table.send("next")
        if combats := [each for each in view["combats"] if each["scene"]][:2]:
            break
        table.send("end_turn")
    for number, pc in enumerate(view["party"]):
        table.send("set_pc", who=pc["name"], at=combats[number % len(combats)]["flashpoint_at"][0])
    table.do({"do": "next"})
    for number, combat in enumerate(combats):
        who = [pc["name"] for pc in view["party"][number :: len(combats)]]
        table.do({"do": "join", "combat": combat["units"], "who": who, "helping": combat["units"][0]})
    with suppress(Refusal):  # past the table's last row
        for row in range(1, 101):
            table.do({"do": "pick_scene", "combat": combats[0]["units"], "row": row})
    for combat in combats:
        table.do({"do": "scene", "combat": combat["units"], "result": "success"})


@pytest.mark.soak
@pytest.mark.parametrize("name", bundled())
def test_every_encounter_scene_and_board_is_legible(serve, screens, name):
    table = Table(serve("--lan"), screens, name)
    view = table.view()
    if view["system"] == "moshpit":
        meet_every_row(table, view)
    elif view["system"] == "flashpoints":
        play_every_scene(table)
        table.do({"do": "end_turn"})
    else:
        for _ in range(MOST_TURNS):
            if view["phase"] != "over":
                PLAYERS[view["system"]](table, view)
                view = table.view()
    assert table.faults == {}


@pytest.mark.soak
@pytest.mark.parametrize("name", ["the-siege-of-woadham", "where-the-star-fell"])
def test_every_tab_of_the_map_editor_is_legible(lan_app, screens, name):
    page = screens.gm(lan_app, f"/prepare?scenario={name}")
    tabs = page.get_by_role("group", name="Part").get_by_role("button")
    tabs.nth(1).click()
    page.locator(".live-odds .meter").wait_for(timeout=120_000)
    for tab in tabs.all():
        tab.click()
        page.locator(".world [aria-busy]").wait_for(state="detached")
        assert page.evaluate(ILLEGIBLE, True) == [], tab.inner_text()


def test_a_crowded_board_is_legible_and_each_kind_of_fault_is_seen(lan_app, screens):
    table = Table(lan_app, screens, "cannae")
    table.do({"do": "carry_on"})
    assert table.faults == {}
    table.pages["phone"].locator(".offer").first.click()
    table.pages["phone"].get_by_text("Goal:").first.wait_for()

    spoil = """() => {
        const [one, other] = document.querySelectorAll(".piece.name");
        one.style.translate = other.style.translate;
        delete one.dataset.name;
        document.querySelector(".side-facts strong").style.cssText = "width: 2em; white-space: normal";
        document.querySelector(".tv-head h1").style.cssText = "flex: 0 0 1em";
    }"""
    table.pages["tv"].evaluate(spoil)
    kinds = {fault.split(":")[0] for fault in table.pages["tv"].evaluate(ILLEGIBLE, False)}
    assert kinds == {"cut off", "broken", "overprinted", "unnamed"}

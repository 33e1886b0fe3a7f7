"""A GM who plays by the screen alone, rolls real dice, and remembers every figure that they typed."""

import json
import re

from playwright.sync_api import expect

from tests.browser import LAPTOP, press, press_first
from tests.support import mentions

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class TypingGm:
    def __init__(self, app, screens, pictures):
        self.page, self.pictures, self.shown = screens.device(LAPTOP), pictures, {}
        self.typed = []
        """For each thing that was typed, the facts that its line in the log must hold."""
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        self.page.route("**/cover.svg?*", lambda route: route.abort())
        self.page.goto(app.link)

    def _receive(self, text):
        if '"stamp"' in text:
            self.shown = json.loads(text)

    @property
    def view(self):
        """What the screen was last sent."""
        return self.shown["view"]

    def photograph(self, name, page=None):
        (page or self.page).screenshot(path=self.pictures / f"{name}.png")

    def start(self, title):
        self.page.get_by_role("link", name=title).first.click()
        press_first(self.page, "Start the")
        self.page.get_by_role("button", name="Open the TV").wait_for()

    def sends(self, action, *arguments):
        """Do something that sends a command, and wait until its result is drawn."""
        with self.page.expect_response(re.compile("/tap$")) as reply:
            action(*arguments)
        answer = reply.value.json()
        assert answer["ok"], answer
        while int(self.shown["stamp"]) < int(answer["stamp"]):
            self.page.evaluate(NEXT_FRAME)
        expect(self.page.locator(".bottom-bar .pending")).to_have_text(self.view["pending"]["text"])
        self.page.evaluate(NEXT_FRAME)

    def tap(self, words):
        self.sends(press_first, self.page, words)

    def go_on(self):
        self.sends(self.page.locator(".go-on").click)

    def keys(self, text):
        self.sends(self.page.keyboard.type, text)

    def undo(self):
        self.sends(press, self.page, "Undo")

    def hand_to(self, seat, place=None):
        press_first(place or self.page, "Ask a player")
        press(self.page.get_by_role("dialog"), seat)

    def glances_at_another_tab(self, app):
        other = self.page.context.new_page()
        other.goto(f"{app.url}/prepare?new=control-points")
        other.get_by_role("button", name="Start the").wait_for()
        other.close()
        self.page.bring_to_front()

    def reloads(self):
        self.page.reload()
        self.page.locator(".pending").wait_for()

    def goes_back_and_takes_it_up_again(self, line, other_way):
        """`other_way` is played from just before that line of the log."""
        end = self.view
        self.read_log()
        self.page.locator(".log-line", has_text=line).last.click()
        self.tap("just before")
        other_way()
        self.photograph("set aside")
        self.tap("Take up")
        assert (self.view["log"], self.view["pending"]) == (end["log"], end["pending"])
        press(self.page, "Close the log")

    def read_log(self):
        """Open the whole log, and return its lines from the first to the last."""
        press(self.page, "Log")
        log = self.page.get_by_role("complementary", name="Log")
        lines, earlier = log.locator(".log-line"), log.get_by_role("button", name="earlier")
        lines.first.wait_for()
        while earlier.count():
            many = lines.count()
            earlier.click()
            expect(lines).not_to_have_count(many)
        return [text.removeprefix("GM override ") for text in reversed(lines.all_text_contents())]

    def checks_the_log(self):
        lines = self.read_log()
        self.photograph("log")
        (self.pictures / "log.txt").write_text("\n".join(lines), encoding="utf-8")
        unread = iter(lines)
        for facts in self.typed:
            assert any(mentions(line, *map(str, facts)) for line in unread), (facts, lines)

    def hurts(self, name, damage):
        self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}, \\d")).click()
        self.keys(f"{damage}\n")
        self.typed.append((name, damage))

    def says_the_game(self):
        press(self.page, "5e")
        self.sends(press, self.page, "5")

    def plays_flashpoints(self):
        """To its end, with the highest face for the party's side and a 1 for the enemy."""
        while (phase := self.view["phase"]) != "over":
            waiting = [each for each in self.view["combats"] if not each["result"]]
            if phase == "combat" and waiting:
                self._rolls(waiting[0])
            elif phase == "unit_movement":
                self.tap("by orders")
            else:
                self.go_on()

    def _rolls(self, combat):
        ours = next(side["name"] for side in self.view["sides"] if side["party"])
        sides = {unit["name"]: unit["side"] for unit in self.view["units"]}
        dice = list(zip(combat["units"], combat["die_sizes"], strict=True))
        faces = [size if sides[name] == ours else 1 for name, size in dice]
        card = self.page.get_by_role("region", name=" against ".join(combat["units"]), exact=True)
        card.locator("input.face").first.click()
        self.keys("".join(map(str, faces)) + ("\n" if faces[1] == 1 and dice[1][1] >= 10 else ""))
        won, lost = sorted(zip(faces, combat["die_sizes"], strict=True), reverse=True)
        self.typed.append((f"{won[0]} on a d{won[1]}", f"{lost[0]} on a d{lost[1]}"))

    def plays_moshpit(self, rounds):
        """To the objective. Each fight has a blow, and takes so many rounds."""
        while (phase := self.view["phase"]) != "through":
            if phase == "opening":
                self.tap("Go in against")
            elif phase == "between":
                face = self.view["reach"][-1]["face"]
                self.keys(str(face))
                self.typed.append((f"Rolled {face}",))
            elif self.view["encounter"]["event"]:
                self.go_on()
            else:
                self._fights(rounds)

    def _fights(self, rounds):
        if not self.view["game"]["said"]:
            self.says_the_game()
        how_many = []
        if sizes := [size for each in self.view["encounter"]["dice"] for size in each["sizes"]]:
            self.page.locator(".own-dice input").first.click()
            self.keys("2" * len(sizes))
            dice = re.match(r"\D*?\d*d\d+(\+\d+)?", self.view["encounter"]["name"])
            how_many = [2 * len(sizes) + int(dice[1] or 0)]
        if foes := [foe for foe in self.view["fights"][0]["foes"] if not foe["waiting"]]:
            self.hurts(foes[0]["name"], 17)
        self.photograph("moshpit fight")
        self.page.get_by_label("Rounds it took").fill(str(rounds))
        self.tap("Defeated")
        self.typed.append((f"Defeated in {rounds}", *how_many))

    def makes_teams(self, teams):
        for objective, team in teams.items():
            for who in team:
                press_first(self.page, re.compile(f"^{who}, \\d+ CP"))
                self.tap(f"Send to {objective}")

    def reveals(self, objective, face):
        self.page.get_by_label(re.compile(f"^{objective}, d")).click()
        self.keys(str(face))
        self.typed.append((objective, f"{face} on the die"))

"""Twin battles that differ only in their secrets, compared in all that reaches the players from the app.

The twins and the play are those of each system's `trial.py`.
"""

import io
import json
from base64 import b64decode
from itertools import zip_longest
from random import Random

import pytest
from pypdf import PdfReader

from tests.every_system.test_invariants import accepts, trial_for
from tests.pictures import BLUE, GREEN, RED, plain
from tests.sampling import sweep
from tests.support import ScriptedBattle
from tests.web.skirmish import Phone

COMMANDS, MOST_SEEDS = 40, 200
SIGHTS = {
    "a foe is down": ("flashpoints", '"health": "down"'),
    "the party may move": ("flashpoints", '"phase": "party_movement"'),
    "an event has happened": ("flashpoints", "Look!"),
    "troops have arrived": ("flashpoints", '"name": "Relief"'),
    "a fight in a Moshpit": ("moshpit", '"name": "Warden"'),
    "a card is remembered": ("control-points", '"remembered": [{"name": "Old Tam"'),
    "a fight in a war": ("war", '"health": '),
    "a cast in a war": ("war", '"remembered": [{"name": "Old Tam"'),
    "a carry-over": ("war", '"phase": "carrying"'),
}
"""A system, and what the players' view must come to hold."""


def play_until(system, sight):
    """A seed, and commands that reveal no secret and end with the sight in the players' view."""
    trial = trial_for(system)
    for seed in range(MOST_SEEDS):
        twins = [ScriptedBattle(trial.scenario(Random(seed), secret), seed) for secret in (0, 1)]
        rng, commands, views = Random(seed), [], [table.view() for table in twins]
        for _ in range(COMMANDS):
            command = trial.command(views[0], rng)
            if "SECRET" in json.dumps(command) or not accepts(twins[0], command):
                continue
            is_alike = accepts(twins[1], command)
            after = [table.view() for table in twins]
            if not is_alike or any(map(trial.revealed, after)):
                break
            views = after
            commands.append(command)
            if sight in json.dumps(twins[0].view("players")):
                return seed, commands
    pytest.fail(f"No random {system} battle shows {sight}")


def with_portraits(part, known, secret):
    """The cast get pictures: those who are never remembered, the secret one."""
    if isinstance(part, list):
        return [with_portraits(each, known, secret) for each in part]
    if not isinstance(part, dict):
        return part
    made = {key: with_portraits(value, known, secret) for key, value in part.items()}
    for each in made.get("cast", ()):
        each["portrait"] = secret if "SECRET" in each["name"] else known
    return made


def guesses(view, seat):
    """What a curious player might send. Each name is right, or nearly right, at one of the two tables."""
    foes = [foe["name"] for fight in view.get("fights", ()) for foe in fight["foes"]]
    own = {
        "flashpoints": [
            *({"do": "move", "who": seat, "to": at} for at in ("I1", "J3", "Z9")),
            {"do": "join", "who": seat, "combat": ["Blue 0", "SECRET0 0"]},
            {"do": "bring_on", "event": "SECRET0 storm"},
        ],
        "moshpit": [
            *({"do": "prefer", "who": seat, "row": row} for row in (7, 9, 99)),
            {"do": "prefer", "who": seat, "opener": "SECRT0"},
        ],
        "control-points": [
            *({"do": "assign", "who": who, "to": "Place 0"} for who in ("SECRT 0 0", "Friend 2", "Old Tom")),
            {"do": "propose", "name": "SECRT 1 2", "by": seat},
        ],
    }
    return [*own.get(view["system"], ()), *({"do": "attack", "who": who} for who in ("SECRET0", *foes[:1]))]


class Players:
    """One phone, and all that it and the players' hands are given, under headings."""

    def __init__(self, app, battle):
        self.app, self.battle, self.phone, self.received = app, battle, Phone(app), []

    def keep(self, heading, reply):
        assert reply.status_code not in (429, 500), reply.text
        self.received.append((heading, f"{reply.status_code} {reply.text}"))
        return reply

    def look(self):
        for screen in ("tv", "phone"):
            with self.phone.socket(f"/table/{screen}/socket") as socket:
                self.received.append((screen, text := socket.recv(30)))
        return json.loads(text)

    def pry(self, pictures):
        seats = self.look()["table"]["seats"]
        seat = seats[0]["name"] if seats else "Ash"
        self.keep("seat", self.phone.http.post("/table/seat", json={"name": seat}))
        shown, step = self.look(), self.app.do(self.battle, "view")["step"]
        for guess in guesses(shown["view"], seat):
            if self.keep("tap", self.phone.tap(guess, shown["stamp"])).is_success:
                self.look()
                self.app.do(self.battle, "rewind", step=step)
        self.keep("log", self.phone.http.get("/table/log?lines=2000"))
        for name in pictures:
            self.keep("picture", self.phone.http.get(f"/table/pictures/{name}"))

    def take_handouts(self):
        gm, path = self.app.http, f"/app/battles/{self.battle}"
        self.keep("chat", gm.get(f"{path}/chat")).raise_for_status()
        for save in ("md", "html"):
            self.keep("chronicle", gm.get(f"{path}/chronicle?for=players&save={save}")).raise_for_status()
        for kind in ("svg", "png"):
            asked = {"format": kind, "options": {"units": True, "hex_size": 30}}
            if (made := self.keep("map", gm.post(f"{path}/map", json=asked))).is_success and kind == "svg":
                self.received.append(("map", b64decode(made.json()["base64"]).decode()))

    def take_sheets(self, draft):
        asked = {"draft": draft, "format": "pdf", "options": {"for": "players"}}
        made = self.app.http.post("/app/downloads/make", json=asked).raise_for_status().json()
        for page in PdfReader(io.BytesIO(b64decode(made["base64"]))).pages:
            self.received += [("print", page.extract_text()), ("print", str(page.get_contents().get_data()))]

    def leave(self):
        self.phone.http.post("/table/seat", json={"name": None})


@pytest.mark.parametrize("sight", sweep(SIGHTS, "a card is remembered"))
def test_no_secret_bears_on_what_the_players_are_sent_or_handed(lan, sight):
    system, words = SIGHTS[sight]
    seed, commands = play_until(system, words)
    known, *secrets = pictures = [
        lan.http.post("/app/uploads/picture", content=plain(color=color)).json()["name"]
        for color in (RED, GREEN, BLUE)
    ]
    tables = []
    for secret in (0, 1):
        draft = with_portraits(trial_for(system).scenario(Random(seed), secret), known, secrets[secret])
        battle = lan.new_battle(draft, seed)
        lan.http.post(f"/app/battles/{battle}/show").raise_for_status()
        players = Players(lan, battle)
        players.take_sheets(draft)
        for command in commands:
            lan.http.post(f"/api/battles/{battle}/commands", json=command).raise_for_status()
            players.look()
        players.pry(pictures)
        players.take_handouts()
        players.leave()
        tables.append(players.received)

    ours, theirs = tables
    marked = {heading for heading, text in ours + theirs if "SECRET" in text}
    unlike = {(one or other)[0] for one, other in zip_longest(ours, theirs) if one != other}
    assert not marked | unlike, f"marked: {sorted(marked)}; unlike: {sorted(unlike)}"
    assert any(words in text for heading, text in ours if heading == "phone")
    served = [text.startswith("200") for heading, text in ours if heading == "picture"]
    assert served[1:] == [False, False]
    assert served[0] or "Old Tam" not in words

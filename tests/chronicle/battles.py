"""Battles played to their ends, as a table might play them, and their chronicles."""

from random import Random

from tests.support import ScriptedBattle
from wartable.chronicle import History, as_markdown, as_page, chronicle
from wartable.core.system import Audience
from wartable.files.scenario_file import read_scenario


def story(table, audience="gm"):
    return chronicle(History.of(table.referee.timeline), Audience(audience))


def markdown(table, audience="gm"):
    return as_markdown(story(table, audience))


def both_forms(table, audience):
    told = story(table, audience)
    return as_markdown(told), as_page(told).html


def bundled(name, seed=1, folder=None, **changes):
    return ScriptedBattle(
        {**read_scenario(name).model_dump(mode="json", exclude_unset=True), **changes}, seed, folder
    )


def play_a_scene(table, result):
    """From the party's move: send whoever can get there to the flashpoint that most can reach."""
    view, best = table.view(), ([], None, None)
    for combat in view["combats"]:
        for at in combat["flashpoint_at"][:1]:
            able = []
            for pc in view["party"]:
                if pc["at"] == at or (table.accepts("move", who=pc["name"], to=at) and table.undo()):
                    able.append(pc["name"])
            best = max(best, (able, at, combat["units"]), key=lambda way: len(way[0]))
    able, at, combat = best
    for pc in able:
        table.accepts("move", who=pc, to=at)
    table.next()
    if [pc for pc in able if table.accepts("join", who=pc, combat=combat)]:
        table.scene(combat=combat, result=result)


def cannae(seed=3):
    table, rng = bundled("cannae", seed), Random(seed)
    while (view := table.view())["phase"] != "over":
        table.accepts("follow_orders")
        table.next()
        play_a_scene(table, "success" if rng.random() < 0.7 else "failure")
        if view["turn"] == 2:
            table.narrate(
                text="The Surgeon fought all this hour with a bone saw, and would not be given a sword."
            )
        table.next(until="aftermath")
        for unit in table.view()["units"]:
            if unit["fell_at"] and rng.random() < 0.4:
                beside = table.referee.state.field.beside(table.referee.state.now.fallen[unit["name"]])
                any(table.accepts("flee", who=unit["name"], to=str(at)) for at in beside)
        table.accepts("follow_orders")
        table.next()
    return table


def barricades(seed=4):
    table = bundled("night-of-the-barricades", seed, party=["Odile", "Brother Caspar", "Nix"])
    table.open(opener=table.view()["openers"][2]["name"])
    table.narrate(text="Nix paid the toll with her left boot, and did the rest of the night in one stocking.")
    table.end_encounter(rounds=5, how="parleyed")
    table.roll(dice=[1])
    table.end_encounter(rounds=2, how="evaded")
    table.roll(dice=[3])
    table.end_encounter()
    table.roll(dice=[4])
    table.take_tougher(row=8)
    table.set_pc(who="Brother Caspar", down=True)
    table.narrate(text="Thorn recognised Odile, and has told nobody yet.", secret=True)
    table.end_encounter(rounds=6, how="captured")
    table.set_pc(who="Brother Caspar", down=False)
    return table


def meridian(seed=2):
    table = bundled("zero-hour-in-meridian", seed, party=["Flare", "Moth", "Quill"])
    for name, by, cp in (("Aunt Bea", "Moth", 1), ("Engine Company 9", "Flare", 2)):
        table.propose(name=name, by=by)
        table.add_ally(name=name, cp=cp)
    table.recruit(who="Grudge", status="available")
    table.narrate(text="Flare apologised for the crane. Grudge made her say it twice.")
    teams = {
        "Gravity anchors": ["Old Glory", "Grudge"],
        "The sea wall": ["Undertow", "Engine Company 9", "Aunt Bea"],
        "Blackgate Annex": ["Detective Okafor", "The robotics club"],
        "The airwaves": ["Switchback"],
    }
    for objective, team in teams.items():
        for who in team:
            table.assign(who=who, to=objective)
    table.lock()
    for objective, face in zip(teams, (3, 1, 6, 4), strict=True):
        table.roll(objective=objective, dice=[face])
    table.rule(
        objective="The airwaves",
        result="costly_success",
        last_word="The truth went out, and so did Moth's real name.",
    )
    return table


def race_through(table, how="defeated"):
    table.open(opener=table.view()["openers"][0]["name"])
    while (
        table.end_encounter(rounds=2, how="defeated" if table.view()["encounter"]["event"] else how)["phase"]
        != "through"
    ):
        table.roll()


def drowned_king(seed=1):
    """The bundled war, with one scene played out as a Moshpit."""
    table = bundled("the-drowned-king", seed)
    table.open_battle()
    table.recruit(who="The Eel-Wives", status="available")
    teams = {
        "Light the Beacon": ["Lathe Pikes", "Marsh Fowlers", "A cart of lamp oil", "The Miller's Twins"],
        "Guard the Barrows": ["Mother Tansy", "Reeve Aldous", "The Eel-Wives"],
    }
    for objective, team in teams.items():
        for who in team:
            table.assign(who=who, to=objective)
    table.lock()
    for objective in table.view()["objectives"]:
        table.roll(objective=objective["name"], dice=[1])
    table.come_back()
    table.narrate(text="Nobody in the valley slept that night.")
    table.march()
    table.open_battle()
    table.move(who="The Oarsmen", to="G4")
    table.next()
    table.move(who="Brannoch", to="F4")
    table.next()
    table.join(who="Brannoch", combat=["Lathe Pikes", "The Oarsmen"])
    table.open_battle()
    race_through(table, "captured")
    table.come_back()
    table.end_turn()
    table.call(winners=["The Valley"])
    table.come_back()
    table.march()
    table.open_battle()
    race_through(table)
    table.come_back()
    table.march()
    return table


def ford(lurker="H3", fate="The ford is lost."):
    """Won by one scene, against the odds. The Wolves stay hidden."""
    table = ScriptedBattle(f"""
        system: flashpoints
        title: The Ford
        without_the_party: {fate}
        map:
          grid: "........\\n........\\n........"
          labels: [{{name: The old mill, at: C2}}, {{name: Wolf den, at: {lurker}, hidden: true}}]
        flashpoints: [{{name: The Banner, hook: A banner dips., notes: It is a fake.}}]
        sides:
          - name: Town
            party: true
            units:
              - {{name: Militia, power: 4, speed: 1, at: A2}}
              - {{name: Aldo's Bows, power: 4, speed: 1, at: A1}}
          - name: Raiders
            units:
              - {{name: Reavers, power: 4, speed: 1, at: C2}}
              - {{name: Wolves, power: 12, speed: 1, at: {lurker}, hidden: true, orders: hold}}
        party: [{{name: Brann, at: B2}}, {{name: Ysolde, at: A3}}]
        victory: {{conditions: [{{side: Town, destroys: Reavers}}]}}
    """)
    table.move(who="Wolves", to="G3" if lurker == "H3" else "G1")
    table.move(who="Militia", to="B2")
    table.next(until="scenes")
    table.join(who="Brann", combat=["Militia", "Reavers"])
    table.narrate(text="Brann lost his hat.")
    table.scene(combat=["Militia", "Reavers"], result="success")
    table.next(until="aftermath")
    table.flee(who="Reavers", to="D2")
    table.next()
    return table


def rolls(told):
    return {roll.heading: dict(roll.entries) for roll in told.summary}

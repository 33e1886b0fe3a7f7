"""W3: what was played is what carries over, whatever a thing is called and wherever it met its fate."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import ScriptedBattle
from tests.systems.war.wars import cross, crossing, in_a_scene, locked, muster, powers, skirmish, war_of
from wartable.core.outcome import Carried, Kind, Outcome, Result, ledger_after, merged, numbered

AGAIN = muster(title="Again", objectives=[{"name": "Mill", "threshold": 3}], roster=[])
REMATCH = skirmish(title="Rematch")
RANKS = [Kind.ALLY, Kind.UNIT, Kind.GONE]
NAMES = st.sampled_from(["Ogres", "ogres", "Ogres (2)", "Pikes"])
LINES = st.lists(st.builds(Carried, name=NAMES, kind=st.sampled_from(RANKS), value=st.integers(0, 9)))


def begun(*battles, **more):
    table = ScriptedBattle(war_of(*battles, **more))
    table.open_battle()
    return table


def on_to_the_next(table):
    table.march()
    return table.open_battle()


def kinds(view):
    return {line["name"]: line["kind"] for line in view["carried"]}


def ransoms(view):
    return {line["name"]: line["value"] for line in view["carried"] if line["kind"] == "prisoner"}


def names(entries):
    return [each["name"] for each in entries]


@given(LINES, LINES, LINES)
def test_each_thing_has_one_line_and_its_gravest_fate_however_its_battles_are_nested(first, second, third):
    ledger, told = merged(merged(first, second), third), [*first, *second, *third]
    assert ledger == merged(first, merged(second, third))
    assert sorted(line.key for line in ledger) == sorted({line.key for line in told})
    for line in ledger:
        assert line == max(
            (e for e in reversed(told) if e.key == line.key), key=lambda e: RANKS.index(e.kind)
        )


@given(st.lists(st.lists(NAMES, max_size=4), max_size=4))
def test_no_prisoner_is_lost_or_doubled_and_each_has_a_name_of_its_own(battles):
    ledger, taken = (), 0
    for captured in battles:
        new = [
            Carried(name=name, id=f"#{number}", kind=Kind.PRISONER, value=number)
            for number, name in enumerate(captured, taken)
        ]
        taken += len(new)
        renamed = [line.but(name="Ogres") for line in ledger[:1]]
        ledger = ledger_after(ledger, Outcome(result=Result.DRAW, words="", carried=(*renamed, *new)))
    assert [line.value for line in ledger] == list(range(taken))
    assert len({line.name.lower() for line in ledger}) == taken


def test_namesakes_are_numbered():
    assert list(numbered(["A", "a", "A (3)", "A"])) == ["A", "a (2)", "A (3)", "A (4)"]


def test_a_recruit_who_was_dropped_is_never_won_over_and_sends_no_troops():
    table = ScriptedBattle(war_of(muster(roster=[{"name": "Bows", "status": "unavailable"}]), skirmish()))
    table.open_battle()
    table.add_ally(name="Pikes", status="to_recruit")
    table.recruit(who="Pikes", status="unavailable")
    (line,) = table.come_back(result="victory")["carried"]
    assert (line["name"], line["kind"], line["why"]) == ("Pikes", "gone", "Never won over")
    assert set(powers(on_to_the_next(table))) == {"Bows", "Riders", "Ogres"}


def test_an_ally_destroyed_in_an_objective_is_gone_and_what_was_made_up_is_not_carried():
    roster = [{"name": "Rangers", "cp": 3, "team": "Ford", "notes": "Owed"}, {"name": "Volunteers"}]
    table = ScriptedBattle(war_of(muster(roster=roster), AGAIN))
    table.open_battle(advantage=1)
    table.assign(who="The upper hand", to="Ford")
    table.lock()
    for name in powers(table.open_battle()):
        table.set_unit(who=name, status="destroyed")
    table.come_back(result="defeat")
    assert kinds(table.come_back()) == {"Rangers": "gone", "Ogres": "gone", "Volunteers": "ally"}
    table.carry(name="Rangers", kind="ally")
    cards = {each["name"]: (each["cp"], each["notes"]) for each in on_to_the_next(table)["roster"]}
    assert cards == {"Rangers": (3, "Owed"), "Volunteers": (1, "")}


def test_what_the_gm_puts_back_by_hand_carries_on():
    table = begun(muster(roster=[{"name": "Monks", "status": "to_recruit"}]), AGAIN)
    table.come_back(result="victory")
    on_to_the_next(table)
    table.add_ally(name="Monks")
    assert kinds(table.come_back(result="victory")) == {"Monks": "ally"}


def test_a_card_is_not_taken_for_the_advantage_by_its_words_nor_the_advantage_for_a_card():
    roster = [{"name": "Luck", "cp": 20, "team": "Ford", "about": "Earned before the battle began."}]
    objectives = [{"name": "Ford", "opposition": ["Time to prepare"]}]
    table = ScriptedBattle(war_of(muster(roster=roster, objectives=objectives)))
    table.open_battle(advantage=1)
    table.revise_ally(who="The upper hand", about="Surprise")
    table.lock()
    table.roll(objective="Ford")
    assert kinds(table.come_back()) == {"Luck": "ally", "Time to prepare": "gone"}


def test_foes_are_beaten_whatever_threshold_the_gm_set_and_take_no_ally_of_their_name_with_them():
    table = begun(muster(objectives=[{"name": "Ford", "opposition": ["Ogres", "Rangers"]}]))
    table.revise_objective(objective="Ford", threshold=1)
    table.lock()
    table.roll(objective="Ford")
    assert kinds(table.come_back()) == {"Rangers": "ally", "Ogres": "gone"}


@pytest.mark.parametrize("hidden", [False, True])
def test_an_enemy_made_an_ally_joins_the_roster_and_never_fights_for_the_enemy_again(hidden):
    first = skirmish()
    first["sides"][1]["units"][1]["hidden"] = hidden
    table = begun(first, muster(), REMATCH)
    table.come_back(result="victory")
    table.carry(name="Ogres", kind="ally", value=2)
    view = on_to_the_next(table)
    assert ("Ogres", 2) in [(card["name"], card["cp"]) for card in view["roster"]]
    assert view["objectives"][0]["opposition"] == []
    table.come_back(result="victory")
    assert "Ogres" not in powers(on_to_the_next(table))


@pytest.mark.parametrize("in_battle", [False, True])
def test_a_unit_that_changed_sides_takes_the_field_on_its_new_side(in_battle):
    table = begun(skirmish(), REMATCH)
    if in_battle:
        table.set_unit(who="Riders", side="Town")
    table.come_back(result="victory")
    table.carry(name="Riders", ours=True)
    table.carry(name="Ogres", kind="ally")
    table.carry(name="Ogres", kind="unit", ours=False)
    units = {unit["name"]: (unit["side"], unit["speed"]) for unit in on_to_the_next(table)["units"]}
    assert (units["Riders"], units["Ogres"]) == (("Town", 3), ("Horde", 1))
    assert not list(table.referee.scenario.faults())


def test_an_enemy_who_is_later_recruited_goes_on_as_an_ally():
    table = begun(skirmish(), muster(roster=[{"name": "Riders", "status": "to_recruit"}]))
    table.come_back(result="victory")
    on_to_the_next(table)
    table.recruit(who="Riders")
    assert kinds(table.come_back(result="victory"))["Riders"] == "ally"


@pytest.mark.parametrize("others", [[], ["Rats"]])
def test_a_unique_foe_captured_in_one_inner_battle_is_not_in_the_next_and_namesakes_stay_apart(others):
    pit = crossing(table=[{"name": "Troll", "unique": True, "span": 9, "ransom": 30}, *others])
    objectives = [{"name": name, "threshold": 1} for name in "AB"]
    roster = [{"name": name, "cp": 1, "team": name} for name in "AB"]
    table = locked(muster(objectives=objectives, roster=roster, inner_battles=[{"name": "B", "battle": pit}]))
    table.open_battle(what="A", battle=pit)
    cross(table, how="captured")
    table.come_back()
    assert names(table.open_battle()["table"]) == (others or ["d4+1 stragglers"])
    table.open(opener="Levies")
    table.end_encounter(rounds=1, how="captured", ransom=7)
    table.come_back(result="victory")
    assert ransoms(table.go_on()) == {"Levies": 0, "Troll": 30, "Levies (2)": 7}


def test_a_renamed_prisoner_is_still_one_and_is_let_go_under_any_name():
    written = [{"name": "Spy", "ransom": 5}]
    table = begun(*(crossing(title=title, prisoners=written) for title in "ABC"))
    table.add_prisoner(name="Knight", ransom=100)
    table.come_back(result="victory")
    table.carry(name="Knight", kind="prisoner", value=9, new=True)
    on_to_the_next(table)
    table.change_prisoner(number=1, name="Mole")
    table.change_prisoner(number=2, name="Sir Bors")
    assert ransoms(table.come_back(result="victory")) == {"Mole": 5, "Sir Bors": 100, "Knight (2)": 9}
    assert names(on_to_the_next(table)["prisoners"]) == ["Mole", "Sir Bors", "Knight (2)"]
    table.change_prisoner(number=2, name="Bors the Poor", status="ransomed")
    assert ransoms(table.come_back(result="victory")) == {"Mole": 5, "Knight (2)": 9}


@pytest.mark.parametrize("party", [[], ["Ash", "Bryn"]])
def test_a_pc_who_joins_in_a_battle_or_a_scene_is_in_the_next(party):
    table = begun(skirmish(), REMATCH, party=party)
    table.add_pc(name="Cole", load="mounted")
    table.set_pc(who="Bryn", load="morbid")
    table.next(until="scenes")
    table.join(combat=["Pikes", "Riders"], who=["Ash"])
    table.open_battle()
    table.set_pc(who="Dara")
    table.come_back(result="victory")
    assert names(table.come_back(result="victory")["party"]) == ["Ash", "Bryn", "Cole", "Dara"]
    loads = {pc["name"]: pc["load"] for pc in on_to_the_next(table)["party"] if pc["at"]}
    assert loads == {"Ash": "light", "Bryn": "morbid", "Cole": "mounted", "Dara": "light"}


def test_pcs_keep_their_load_in_an_objective_played_as_a_battle():
    table = begun(muster(), party=[{"name": "Ash", "load": "mounted"}])
    table.lock()
    assert [(pc["name"], pc["load"]) for pc in table.open_battle()["party"]] == [("Ash", "mounted")]


def test_an_allys_notes_go_with_it_and_join_those_that_a_later_battle_has():
    first = muster(roster=[{"name": name, "notes": f"{name} lie."} for name in ("Pikes", "Monks")])
    table = begun(first, muster(title="Again", roster=[{"name": "Pikes", "notes": "Tired."}]), skirmish())
    table.come_back(result="victory")
    notes = {card["name"]: card["notes"] for card in on_to_the_next(table)["roster"]}
    assert notes == {"Pikes": "Tired.\n\nPikes lie.", "Monks": "Monks lie."}
    table.come_back(result="victory")
    assert "lie." not in str(table.view("players"))
    assert on_to_the_next(table)["units"][0]["notes"] == notes["Pikes"]


def test_an_ally_marked_captured_does_not_carry_on():
    table = begun(muster(1), AGAIN)
    table.lock()
    assert "revealed" in table.refuses("mark_fate", who="Rangers", fate="captured")
    table.roll(objective="Ford")
    table.mark_fate(who="Rangers", fate="lost")
    assert table.mark_fate(who="Rangers", fate="none")["roster"][0]["fate"] is None
    table.mark_fate(who="Rangers", fate="captured")
    (line,) = table.come_back()["carried"]
    assert (line["kind"], line["why"]) == ("gone", "Captured at Ford")
    assert on_to_the_next(table)["roster"] == []


@pytest.mark.parametrize(("rounds", "result"), [(1, "victory"), (2, "defeat")])
def test_pressing_on_does_not_undo_a_missed_deadline_but_the_gm_can(rounds, result):
    table = begun(crossing(house_rules={"deadline": 3}))
    cross(table, rounds)
    table.press_on(objective="Hold the gate")
    assert cross(table)["result"] == result
    assert table.come_back()["fought"][0]["result"] == result
    table.undo()
    assert table.come_back(result="victory")["fought"][0]["result"] == "victory"


def test_editing_a_line_changes_only_what_is_given_and_adding_one_overwrites_none():
    table = begun(skirmish())
    table.come_back(result="victory")
    table.carry(name="Pikes", keep=False)
    pikes = table.carry(name="Pikes", kind="unit", value=10)["carried"][0]
    assert (pikes["value"], pikes["keep"]) == (10, False)
    assert "already" in table.refuses("carry", name="pikes", kind="ally", new=True)
    assert "always" in table.refuses("carry", name="Monks", kind="ally", ours=False)


def test_a_mission_half_won_says_that_it_fails_its_scene_and_does():
    table = in_a_scene()
    table.open_battle(**{"as": "control points"})
    table.lock()
    for objective, result in zip(table.view()["objectives"], ("success", "failure"), strict=True):
        view = table.settle(objective=objective["name"], result=result)
    assert view["result"] == "defeat"
    assert "failure" in view["pending"]["text"]
    view = table.come_back()
    assert view["combats"][0]["result"]["winner"] == "Riders"
    assert not any("draw" in line["text"] for line in view["log"][-3:])


def test_when_both_sides_break_the_bar_says_so():
    conditions = [{"side": side, "breaks_at": "10%"} for side in ("Town", "Horde")]
    table = ScriptedBattle(skirmish(victory={"conditions": conditions}, house_rules={"ties": "both_lose"}))
    table.next(until="combat")
    table.roll(combat=["Pikes", "Riders"], dice=[3, 3])
    view = table.end_turn()
    assert view["winners"] == []
    assert "Town and Horde broke" in view["pending"]["text"]


@pytest.mark.parametrize(
    ("result", "stays"), [("success", False), ("failure", False), ("costly_success", True)]
)
def test_a_setback_that_was_told_goes_with_its_result_and_the_gms_own_words_stay(result, stays):
    table = locked(muster(4))
    setback = table.roll(objective="Ford", dice=[1])["objectives"][0]["setback"]
    table.rule(objective="Ford", last_word=setback)
    table.new_setback(objective="Ford")
    assert table.rule(objective="Ford", result=result)["objectives"][0]["last_word"] == (
        setback if stays else ""
    )
    table.rule(objective="Ford", last_word="It rained.")
    assert table.rule(objective="Ford", result="disaster")["objectives"][0]["last_word"] == "It rained."


def test_a_renamed_ally_stays_one_ally_and_apart_from_a_namesake():
    def with_cards(title, *cards):
        return muster(title=title, objectives=[{"name": "Mill", "threshold": 1}], roster=list(cards))

    def finish(table):
        table.lock()
        table.roll(objective="Mill")
        return table.come_back()

    later = {"battle": with_cards("Two", "Tam"), "newcomers": False}
    table = begun(with_cards("One", "Tam", "Bors"), later, with_cards("Three", "Tam"), with_cards("Four"))
    table.revise_ally(who="Tam", name="Sir Tam", cp=3)
    assert list(kinds(finish(table))) == ["Sir Tam", "Bors"]
    assert [(each["name"], each["cp"]) for each in on_to_the_next(table)["roster"]] == [("Tam", 3)]
    assert list(kinds(finish(table))) == ["Sir Tam", "Bors"]
    assert names(on_to_the_next(table)["roster"]) == ["Tam", "Bors"]
    table.revise_ally(who="Bors", name="Wren")
    table.revise_ally(who="Tam", name="Bors")
    finish(table)
    assert [(each["name"], each["cp"]) for each in on_to_the_next(table)["roster"]] == [
        ("Bors", 3),
        ("Wren", 1),
    ]


def test_a_battle_that_lists_no_party_has_that_of_the_last_with_those_who_joined():
    table = begun(crossing(party=["Ash"]), crossing(title="Two"))
    table.set_pc(who="Wren")
    table.come_back(result="victory")
    assert names(on_to_the_next(table)["party"]) == ["Ash", "Wren"]

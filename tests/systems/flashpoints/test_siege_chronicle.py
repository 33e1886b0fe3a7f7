"""What the chronicle says of events and structures."""

import pytest

from tests.chronicle.battles import both_forms, markdown, rolls, story
from tests.support import ScriptedBattle, mentions
from wartable.chronicle.story import Kind


def siege(secret="Wolves"):
    return ScriptedBattle(f"""
        system: flashpoints
        title: The Gate
        map: {{grid: "......\\n......\\n......"}}
        sides:
          - name: Town
            party: true
            units:
              - {{name: North Gate, type: gate, power: 6, at: C2}}
              - {{name: Militia, power: 8, speed: 1, at: A1}}
              - {{name: Scouts, power: 6, speed: 1, at: A2}}
              - {{name: Mercenaries, power: 6, speed: 1, at: A3}}
              - {{name: Beggars, power: 4, speed: 1, at: B1}}
          - name: Horde
            units: [{{name: Old Tusk, type: ram, at: D2}}]
        party: [{{name: Brann, at: C2}}]
        events:
          - name: Panic
            when: {{destroyed: North Gate}}
            read_aloud: Somebody screams.
            power: [{{who: [Militia, Beggars], by: -2}}]
            terrain: [{{at: [E1, F1], becomes: river}}]
            withdraw: [Scouts]
            turncoats: [{{who: Mercenaries, to: Horde}}]
            arrive:
              - {{side: Town, name: Riders, type: cavalry, at: west}}
              - {{side: Horde, name: {secret}, type: cavalry, at: F3, hidden: true}}
          - {{name: {secret} feast, when: {{turn: 9}}}}
    """)


def after_the_gate(secret="Wolves", result="failure"):
    table = siege(secret)
    table.next(until="scenes")
    table.join(who="Brann", combat=["North Gate", "Old Tusk"])
    table.scene(combat=["North Gate", "Old Tusk"], result=result)
    table.end_turn()
    table.call(winners=["Town"])
    return table


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_an_event_is_told_with_each_of_its_changes_once(audience):
    chapter = story(after_the_gate(), audience).chapters[2]
    quote, changes = chapter.passages[:2]
    assert quote.kind is Kind.QUOTE and mentions(quote.text, "Panic", "Somebody screams")
    for word in ("Militia", "Beggars", "river", "E1 and F1", "Scouts", "Riders", "Mercenaries"):
        assert changes.text.count(word) == 1, word
    assert "river" not in " ".join(each.text for each in chapter.passages[2:])
    pieces = {piece.name for piece in changes.picture()}
    assert "Riders" in pieces and "Scouts" not in pieces


def test_a_gate_is_not_counted_among_the_troops_and_a_turncoat_is_a_loss_but_a_withdrawal_is_not():
    told = story(after_the_gate())
    assert mentions(told.result, "two of five units")
    assert list(rolls(told)["The fallen"]) == ["Beggars (Town)"]
    assert list(rolls(told)["Those who withdrew"]) == ["Scouts (Town)"]
    assert mentions(rolls(told)["Left in ruins"]["North Gate (Town)"], "Old Tusk", "turn 1")
    assert "four units" in markdown(after_the_gate())
    assert sum("rubble" in each.text for each in told.chapters[1].passages) == 1


def test_a_gate_that_holds_wins_no_fight():
    text = markdown(after_the_gate(result="success"))
    assert mentions(text, "the North Gate held")
    assert "Left in ruins" not in text and "Panic" not in text


def test_a_gate_that_the_gm_throws_down_is_told_once():
    table = siege()
    table.set_unit(who="North Gate", status="destroyed")
    (passage,) = (each for each in story(table).chapters[1].passages if each.kind is Kind.PROSE)
    assert mentions(passage.text, "North Gate", "ruins")


def test_the_players_learn_nothing_of_a_hidden_arrival_or_an_event_to_come():
    assert both_forms(after_the_gate("Wolves"), "players") == both_forms(after_the_gate("Bears"), "players")
    assert "the Wolves" in markdown(after_the_gate(), "gm")

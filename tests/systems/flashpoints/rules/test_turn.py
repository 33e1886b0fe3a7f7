import pytest

from tests.systems.flashpoints.field import Field, troops
from wartable import start

PAIR = ["Ours", "Foe"]
PHASES = ["unit_movement", "party_movement", "scenes", "combat", "aftermath"]


def apart(**more):
    return Field("......", {"Ours": troops("A1", "archers")}, {"Foe": "C1"}, party={"Ash": "A1"}, **more)


def test_f24_next_goes_one_phase_on_even_into_an_empty_one():
    field = apart()
    views = [field.view()] + [field.next() for _ in PHASES]
    assert [(view["turn"], view["phase"]) for view in views] == [
        *((1, phase) for phase in PHASES),
        (2, PHASES[0]),
    ]
    assert [view["winners"] for view in views] == [None] * 6


def test_next_until_goes_on_until_it_next_enters_the_phase_and_is_undone_whole():
    field = apart()
    assert [field.next(until="combat")["turn"] for _ in range(2)] == [1, 2]
    assert (field.undo()["turn"], field.view()["phase"]) == (1, "combat")


@pytest.mark.parametrize("phase", PHASES)
def test_end_turn_goes_to_the_next_turn_from_any_phase_and_neither_moves_nor_shoots(phase):
    field = apart().go_to(phase)
    view = field.end_turn()
    assert (view["turn"], view["phase"], view["units"]) == (2, "unit_movement", apart().view()["units"])


@pytest.mark.parametrize(
    ("phase", "command"),
    [
        ("unit_movement", {"do": "move", "who": "Ours", "to": "A1"}),
        ("party_movement", {"do": "move", "who": "Ash", "to": "A1"}),
        ("scenes", {"do": "join", "who": "Ash", "combat": PAIR}),
        ("combat", {"do": "roll", "combat": PAIR}),
    ],
)
def test_f24_each_command_has_its_phase(phase, command):
    for now in PHASES:
        field = Field("...", {"Ours": "B1"}, {"Foe": "C1"}, party={"Ash": "B1"}).go_to(now)
        fields = {key: value for key, value in command.items() if key != "do"}
        assert (
            field.accepts(command["do"], **fields)
            if now == phase
            else "phase" in field.refuses(command["do"], **fields)
        )


def test_combats_are_fixed_when_the_units_have_moved_and_gone_by_the_next_turn():
    field = apart()
    assert field.move(who="Foe", to="B1")["combats"] == []
    assert len(field.next()["combats"]) == 1
    assert field.end_turn()["combats"] == []


@pytest.mark.parametrize(("verb", "fields"), [("next", {}), ("next", {"until": "over"}), ("end_turn", {})])
def test_the_turn_waits_for_a_joined_scene(verb, fields):
    field = Field("..", {"Ours": "A1"}, {"Foe": "B1"}, party={"Ash": "A1"}).go_to("scenes")
    assert field.join(who="Ash", combat=PAIR)["pending"]["button"] is None
    assert "no result yet" in field.refuses(verb, **fields)


def test_the_big_button_moves_the_armies_unless_the_gm_has_begun_to():
    field = Field("......", {"Ours": "A1"}, {"Foe": "F1"}, party={"Ash": "A1"})
    field.do(field.view()["pending"]["command"])
    assert field.places()["Foe"] != "F1"
    field.undo()
    field.do(field.move(who="Ours", to="B1")["pending"]["command"])
    assert (field.places()["Foe"], field.view()["phase"]) == ("F1", "party_movement")


def test_the_big_button_alone_plays_a_battle_to_its_end():
    field = Field("..", {"Ours": "A1"}, {"Foe": "B1"}, party={"Ash": "A1"})
    while command := field.view()["pending"]["command"]:
        field.do(command)
    assert len(field.view()["winners"]) == 1
    assert "over" in field.refuses("next") and "over" in field.refuses("end_turn")


def test_f1_f2_the_default_ending_is_the_gms_and_the_scale_is_for_all():
    field = apart(without_the_party="The town burns.", scale={"hex": "a mile", "turn": "an hour"})
    assert field.view()["without_the_party"] == "The town burns."
    assert "burns" not in str(field.view("players"))
    assert field.view("players")["scale"] == {"hex": "a mile", "turn": "an hour"}


def test_the_first_battle_goes_as_its_lessons_say():
    battle, lessons = start("first-battle"), []
    for command in [
        {"do": "move", "who": "Militia", "to": "D3"},
        {"do": "march", "side": "Raiders", "direction": "west"},
        {"do": "next"},
        {"do": "move_party", "to": "D3"},
        {"do": "next"},
        {"do": "join", "combat": ["Militia", "Axemen"]},
        {"do": "scene", "combat": ["Militia", "Axemen"], "result": "success"},
        {"do": "next"},
        {"do": "roll"},
        {"do": "next"},
        {"do": "next"},
        {"do": "move", "who": "Poachers", "to": "C2"},
        {"do": "shoot", "who": "Poachers", "target": "Axemen"},
    ]:
        lessons.append(battle.do(command)["lesson"])
    assert len(set(filter(None, lessons))) == 6
    assert [side["breaks_at"] for side in battle.view()["sides"]] == [6, 8]


def test_the_lines_at_cannae_meet_in_the_first_turn():
    battle = start("cannae")
    for side, direction in (("Rome", "south"), ("Carthage", "north")):
        battle.do({"do": "march", "side": side, "direction": direction})
    assert len(battle.do({"do": "next"})["combats"]) >= 8

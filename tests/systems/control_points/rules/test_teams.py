import pytest

from tests.systems.control_points.tables import locked, named, raid


def test_c2_the_players_propose_and_the_gm_gives_cp():
    table = raid()
    table.propose(name="Ferryman", about="Owes us", by="Wren")
    assert table.view("players")["proposals"] == [{"name": "Ferryman", "about": "Owes us", "by": "Wren"}]
    assert "proposed already" in table.refuses("propose", name="ferryman")
    view = table.add_ally(name="Ferryman", cp=2, status="to recruit")
    card = named(view, "Ferryman")
    assert (card["cp"], card["about"], card["status"], view["proposals"]) == (2, "Owes us", "to_recruit", [])
    assert "already on the table" in table.refuses("add_ally", name="FERRYMAN")


def test_c2_the_gm_may_pass_over_a_proposal():
    table = raid()
    table.propose(name="A dragon")
    assert table.decline(name="a dragon")["proposals"] == []


def test_c2_a_recruit_can_be_pencilled_but_must_be_won_over_or_dropped_before_the_lock():
    table = raid(roster=[{"name": "Rival", "cp": 3, "status": "to_recruit"}])
    assert named(table.assign(who="Rival", to="Gate"), "Gate")["cp"] == 3
    assert "Rival must be won over" in table.refuses("lock")
    assert named(table.recruit(who="Rival", status="unavailable"), "Gate")["cp"] == 0
    assert "unavailable" in table.refuses("assign", who="Rival", to="Gate")
    assert table.lock()["phase"] == "revealing"


def test_c4_a_unit_is_in_one_team_at_most():
    table = raid()
    table.assign(who="Knight", to="Gate")
    assert [each["cp"] for each in table.assign(who="knight", to="tower")["objectives"]] == [0, 3]
    assert [each["cp"] for each in table.assign(who="Knight", to=None)["objectives"]] == [0, 0]
    assert "one team at most" in table.refuses("assign", who="Knight", to=["Gate", "Tower"])
    assert "no objective called 'Moat'" in table.refuses("assign", who="Knight", to="Moat")


def test_c5_nobody_moves_after_the_lock():
    table = locked()
    assert "locked" in table.refuses("assign", who="Cook", to="Gate")
    assert "locked" in table.refuses("recruit", who="Cook", status="unavailable")
    assert "too late" in table.refuses("propose", name="Ferryman")


def test_c10_an_expected_ally_arrives_with_the_card_that_the_gm_wrote():
    table = raid(expected_roster=[{"name": "Ferryman", "cp": 2, "about": "Knows the river"}])
    view = table.add_ally(name="ferryman")
    assert (named(view, "Ferryman")["cp"], view["expected_roster"]) == (2, [])


def test_c11_a_unit_may_be_tied_to_or_barred_from_an_objective():
    table = raid(roster=[{"name": "Troll", "tied_to": "Gate"}, {"name": "Mole", "barred_from": "Tower"}])
    assert "tied to Gate" in table.refuses("assign", who="Troll", to="Tower")
    assert "barred from Tower" in table.refuses("assign", who="Mole", to="Tower")
    table.revise_ally(who="Mole", barred_from=[])
    assert named(table.assign(who="Mole", to="Tower"), "Tower")["team"] == ["Mole"]


def test_the_gm_outranks_the_lock_and_the_log_says_so():
    table = locked()
    view = table.send(who="Thief", to="Tower")
    assert (named(view, "Tower")["cp"], view["log"][-1]["override"]) == (3, True)
    assert table.unlock()["phase"] == "assigning"


def test_a_revealed_team_stays_as_it_was_revealed():
    table = locked()
    table.roll(objective="Gate")
    assert "revealed" in table.refuses("send", who="Thief", to="Tower")
    assert "revealed" in table.refuses("revise_ally", who="Thief", cp=9)
    assert "revealed" in table.refuses("give_bonus", objective="Gate", cp=1)
    assert "reveals have begun" in table.refuses("unlock")


def test_calling_off_an_objective_frees_its_team():
    table = raid(roster=[{"name": "Troll", "tied_to": "Gate", "team": "Gate"}])
    card = named(table.drop_objective(objective="Gate"), "Troll")
    assert (card["team"], card["tied_to"]) == (None, [])
    assert "only objective" in table.refuses("drop_objective", objective="Tower")


@pytest.mark.parametrize(
    ("name", "verb"),
    [
        *(
            (many, "are")
            for many in ("The Eel-Wives", "Men of Harlech", "Tom and Jerry", "Lady Anne's Bowmen")
        ),
        *((one, "is") for one in ("Sir Bors", "Jenkins", "A cart of turnips", "The Duchess", "Marcus")),
    ],
)
def test_a_refusal_gives_a_plural_name_a_plural_verb(name, verb):
    table = raid(roster=[{"name": name, "status": "unavailable"}])
    assert table.refuses("assign", who=name, to="Gate").startswith(f"{name} {verb} ")

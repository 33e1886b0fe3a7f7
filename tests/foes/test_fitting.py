"""S1 to S4, without a battle."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from wartable.dice.notation import dice_in, fill_in
from wartable.foes.attacks import attacks_in
from wartable.foes.fight import Foes, Plan, Wanted
from wartable.foes.fitting import cost_of, fit, mean_of, real_danger
from wartable.foes.game import STOCK_GAMES, rank_value, stock_game
from wartable.foes.keys import Danger, FoeEntry, Role
from wartable.foes.monsters import Monster, MonsterIndex
from wartable.foes.names import with_ones_singular
from wartable.foes.rows import foes_named_in
from wartable.foes.stats import fitted_stats

WITH_NUMBERS = STOCK_GAMES[:3]


def fitted(game, levels, *entries, danger="fair", monsters=()):
    foes = Foes(chosen=stock_game(game), level=1, monsters=tuple(monsters))
    plan = Plan(scene="", foes=tuple(Wanted(**each) for each in entries), danger=danger)
    return foes, fit(foes, plan, tuple(levels), mean_of)


@pytest.mark.parametrize(
    ("game", "levels", "budgets"),
    [
        ("5e", [1, 6, 20], [7050, 14275, 23500, 35250]),
        ("pf2e", [3, 9], [30, 40, 60, 80]),
        ("old-school", [4, 6], [3, 5, 7, 9]),
    ],
)
def test_s1_budgets(game, levels, budgets):
    assert [stock_game(game).budget(levels, each.step) for each in Danger] == budgets


@pytest.mark.parametrize(
    ("game", "levels", "count", "danger", "rank"),
    [
        ("5e", [6] * 4, 1, "hard", "9"),
        ("5e", [6] * 4, 4, "fair", "3"),
        ("5e", [6] * 4, "2d4", "fair", "3"),
        ("5e", [1], 1, "easy", "1/4"),
        ("pf2e", [4, 6, 5, 5], 1, "fair", "7"),
        ("pf2e", [5] * 4, 3, "hard", "5"),
        ("pf2e", [5] * 8, 1, "deadly", "9"),
        ("old-school", [5] * 4, 2, "fair", "5"),
    ],
)
def test_s2_a_lone_foe_or_a_band_has_the_highest_rank_that_fits(game, levels, count, danger, rank):
    _, lineup = fitted(game, levels, {"name": "Orc", "count": count}, danger=danger)
    assert (lineup.bands[0].stats.rank, lineup.remarks) == (rank, ())


@pytest.mark.parametrize(
    ("level", "danger", "most"), [(6, "fair", 3600), (6, "hard", 5600), (11, "hard", 16_200)]
)
def test_s2_a_band_alone_spends_the_most_that_any_could(level, danger, most):
    foes, lineup = fitted("5e", [level] * 4, {"name": "Orcs"}, danger=danger)
    assert cost_of(foes, lineup, [level] * 4) == most


@pytest.mark.parametrize(
    ("written", "name", "count"),
    [
        ("3 ogres", "Ogres", "3"),
        ("d4+1 wolves", "Wolves", "d4+1"),
        ("2-8 wolves", "Wolves", "2d4"),
        ("A shaman", "Shaman", "1"),
        ("Dire wolves", "Dire wolves", None),
        ("3rd Legion veterans", "3rd Legion veterans", None),
        ("300 Spartans", "300 Spartans", None),
        ("3 Eyed Jack", "3 Eyed Jack", None),
    ],
)
def test_an_entry_may_have_its_count_before_its_name(written, name, count):
    wanted = Wanted.of(FoeEntry(name=written))
    assert (wanted.name, wanted.count) == (name, count)


@pytest.mark.parametrize(
    ("text", "rank"),
    [("A goblin", "1"), ("3 goblin archers", "1"), ("The goblin king", "8"), ("3 rat ogres", "4")],
)
def test_s6_common_goblins_stay_weak(text, rank):
    plan = Plan(scene=text, foes=foes_named_in(text, text))
    assert fit(Foes(chosen=stock_game("5e")), plan, (6,) * 4, mean_of).bands[0].stats.rank == rank


def test_vermin_are_minions_and_goblins_come_in_numbers_which_are_never_trivial():
    foes = Foes(chosen=stock_game("5e"))
    rats = fit(foes, Plan(scene="", foes=foes_named_in("5 rats", "5 rats")), (8,) * 4, mean_of)
    assert (rats.bands[0].stats.hp, real_danger(foes, rats, [8] * 4)) == (14, "easy")
    _, goblins = fitted("5e", [6] * 4, {"name": "Goblin"})
    assert (len(goblins.creatures), cost_of(foes, goblins, [6] * 4)) == (8, 3600)


@pytest.mark.parametrize(
    ("rolled", "told"),
    [
        ("1 goblins dragging 11 beds", "1 goblin dragging 11 beds"),
        ("1 levies who have fled", "1 levy who has fled"),
        ("21 wolves and 1 men at arms", "21 wolves and 1 man at arms"),
    ],
)
def test_a_roll_of_one_is_told_in_the_singular(rolled, told):
    assert with_ones_singular(rolled) == told


def test_s2_if_nothing_fits_the_lowest_rank_is_used_and_the_gm_is_told():
    foes, lineup = fitted("5e", [1], {"name": "Orc", "count": 20})
    assert (lineup.bands[0].stats.rank, len(lineup.creatures)) == ("0", 20)
    assert "Nothing fits" in lineup.remarks[0]
    assert real_danger(foes, lineup, [1]) == "beyond deadly"


entries = st.lists(st.tuples(st.sampled_from(Role), st.sampled_from([None, 1, 2, 5])), min_size=1, max_size=6)


@given(
    st.sampled_from(STOCK_GAMES),
    st.lists(st.integers(1, 20), min_size=1, max_size=7),
    st.sampled_from(Danger),
    entries,
)
@examples(150)
def test_s2_a_fight_keeps_to_its_budget_and_to_a_dozen(game, levels, danger, entries):
    wanted = [{"name": f"Foe {'abcdef'[at]}", "role": r, "count": c} for at, (r, c) in enumerate(entries)]
    foes, lineup = fitted(game, levels, *wanted, danger=danger)
    assert (cost_of(foes, lineup, levels) <= foes.game.budget(levels, danger.step)) == (not lineup.remarks)
    assert len(lineup.creatures) <= max(12, sum(count or 1 for _, count in entries))
    assert {each.band for each in lineup.creatures} == {band.id for band in lineup.bands}


@pytest.mark.parametrize("game", WITH_NUMBERS)
@pytest.mark.parametrize("level", [2, 6, 11, 15, 20])
def test_s2_the_budget_is_spent_with_the_boss_on_top_and_minions_frail(game, level):
    wanted = [{"name": "Chief", "role": "boss"}, {"name": "Runt", "role": "minion"}, {"name": "Guard"}]
    foes, lineup = fitted(game, [level] * 4, *wanted, danger="hard")
    chief, runt, guard = (band.stats for band in lineup.bands)
    assert cost_of(foes, lineup, [level] * 4) >= 0.9 * foes.game.budget([level] * 4, Danger.HARD.step)
    assert chief.value > max(runt.value, guard.value)
    assert runt.hp <= 8 + 2 * level


@pytest.mark.parametrize("game", WITH_NUMBERS)
def test_s3_every_rank_and_role_has_an_attack_to_roll(game):
    rules = stock_game(game)
    for row in rules.ranks:
        lines = [fitted_stats(rules, row, role, [10]) for role in Role]
        assert all(attacks_in(each.text)[0].bonus is not None and "{" not in each.text for each in lines)
        assert len({each.text for each in lines}) == len(Role)


def test_s3_in_story_a_foe_has_boxes_and_a_trick_but_no_numbers():
    _, lineup = fitted("story", [1] * 4, *({"name": role.value, "role": role} for role in Role))
    for stats in (band.stats for band in lineup.bands):
        assert (stats.rank, stats.ac, stats.boxes) == (None, None, True)
        assert 1 <= stats.hp <= 6
        assert stats.text and not any(map(str.isdigit, stats.text))


def test_s4_own_numbers_stay_and_only_a_missing_count_is_fitted():
    wolf = Monster(name="Dire Wolf", hp=37, ac=14, rank="1", text="**Bite** +5, 2d6+3")
    own = {"name": "Warden", "count": 1, "hp": 90, "ac": 17, "rank": 5, "text": "Grim", "role": "minion"}
    _, lineup = fitted("5e", [6] * 4, own, {"name": "Worg", "like": "dire wolves"}, monsters=[wolf])
    lines = [(each.stats.hp, each.stats.ac, each.stats.rank, each.stats.text) for each in lineup.bands]
    assert lines == [(90, 17, "5", "Grim"), (37, 14, "1", wolf.text)]
    assert len(lineup.creatures) == 1 + (4000 - 1800) // 200


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("Three ogres", [("Ogres", 3)]),
        ("A dozen wolves, starving", [("Wolves", 12)]),
        ("4x Goblin", [("Goblin", 4)]),
        ("7 raiders and a cart", [("Raiders", 7)]),
        ("A siege crab", [("Siege crab", 1)]),
        ("Two-headed troll", [("Two-headed troll", 1)]),
        ("Captain of the Guards", [("Captain of the Guards", 1)]),
        ("A swarm of rats in the cellar", [("Swarm of rats", 1)]),
        ("2 men at arms at the gate", [("Men at arms", 2)]),
        ("The Cyclops", [("The Cyclops", 1)]),
        ("3rd Legion veterans", [("3rd Legion veterans", None)]),
        ("Hyenas on the rooftops", [("Hyenas", None)]),
        ("Men-at-arms looting a cart", [("Men-at-arms", None)]),
        ("A wall of pressed sailors", [("Pressed sailors", None)]),
        ("A bosun and 4 marines", [("Bosun", 1), ("Marines", 4)]),
    ],
)
def test_s6_reading_a_row(text, foes):
    assert [(each.name, each.rolled) for each in foes_named_in(text, text)] == foes


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("**Maul** +7, 2d6+4", [("Maul", 7, "2d6+4")]),
        ("Maul +7, 2d6+4", [("Maul", 7, "2d6+4")]),
        ("**Axe** +3, d8; **Bow** -1, d6", [("Axe", 3, "d8"), ("Bow", -1, "d6")]),
        (
            "***Fang.*** *Melee:* +6 to hit. *Hit:* 9 (1d10 + 4) cold plus 3 (1d6) fire.",
            [("Fang", 6, "1d10+4+1d6")],
        ),
        ("**Hit Points** 45 (6d10 + 12)\n\n**Gust.** DC 12, 3d6", [("Gust", None, "3d6")]),
        ("Damage: 2-8 or by weapon", [("Attack", None, "2d4")]),
        ("Bat - AC 12, HP 3, CR 0. Bite +2, 1d4", [("Bite", 2, "1d4")]),
        ("Attack: +6, 2 × Claw (1d3+1), 1 × Bite (1d8)", [("Claw", 6, "1d3+1"), ("Bite", 6, "1d8")]),
        ("Attacks: 2 × horn (1d3)\nTHAC0: 16 [+3]", [("Horn", 3, "1d3")]),
    ],
)
def test_attacks_are_found_in_text(text, attacks):
    assert list(attacks_in(text)) == attacks


@pytest.mark.parametrize(
    ("written", "entry"),
    [
        ("the dire wolves", "Dire Wolf"),
        ("Zombies", "zombie"),
        ("giant ants", "Ant, Giant"),
        ("Harpy", "Harpies"),
        ("Men-at-arms", "Man at Arms"),
    ],
)
def test_a_name_finds_its_entry_in_the_singular_or_the_plural(written, entry):
    index = MonsterIndex(Monster(name=name, hp=1) for name in (entry, "Wolf", "Man"))
    assert index.find(written).name == entry


def test_ranks_are_read_as_people_write_them():
    assert list(map(rank_value, ["1/4", "½", "CR 5", "−1", "3+1*", "boss"])) == [0.25, 0.5, 5, -1, 3.25, None]


pieces = [
    "d4",
    "2-5",
    "0",
    "999999",
    "orcs",
    "A",
    "the",
    "and",
    "band of",
    "x",
    "(",
    ")",
    ",",
    "**",
    "İ",
    "ſix",
    ".",
]


@given(
    st.lists(st.sampled_from(pieces) | st.text(max_size=3), min_size=1, max_size=8),
    st.sampled_from([" ", ""]),
)
@examples(400)
def test_s6_any_text_gives_foes_with_names_of_their_own(words, gap):
    text = gap.join(words)
    wanted = foes_named_in(text, fill_in(text, [2] * len(dice_in(text))))
    lineup = fit(Foes(), Plan(scene="", foes=wanted), (1,), mean_of)
    names = [each.name.casefold() for each in lineup.creatures]
    assert wanted and all(names) and len(set(names)) == len(names) <= 200

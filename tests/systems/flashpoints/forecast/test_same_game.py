"""The forecast is the game: the referee accepts the kernel's every move and die, and ends where it does."""

from itertools import groupby
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.support import scenario_from
from tests.systems.flashpoints.forecast.battles import random_battle
from tests.systems.flashpoints.forecast.rule_fields import never_varied
from wartable.core.play import Play
from wartable.core.requests import read_command
from wartable.dice.rolling import Dice
from wartable.systems.flashpoints.forecast.engine import PLAIN
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.by_orders import advance_by_orders
from wartable.systems.flashpoints.rules.fighting import dice_for
from wartable.systems.flashpoints.rules.happening import judge_events
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.system import SYSTEM
from wartable.systems.flashpoints.rules.tactics import board as said
from wartable.systems.flashpoints.rules.tactics.layout import Layout
from wartable.systems.flashpoints.rules.tactics.reach import list_free_spots

seeds = given(seed=st.integers(0, 2**32))


EVENT_LINES = (said.HAPPENED, said.ARRIVED, said.WITHDREW, said.TURNED_COAT, said.TERRAIN_SET, said.POWER_SET)


class RecordedDice:
    """An event's chance comes up in the turn in which the record has it happen."""

    def __init__(self, lines, events):
        self.lucky, turn = set(), 0
        for what, number, *_ in lines:
            turn = number if what == said.TURN_BEGAN else turn
            self.lucky |= {f"event/{turn}/{events[number].name}/0"} if what == said.HAPPENED else set()

    def roll(self, size, purpose):
        return 1 if purpose in self.lucky else size


class Replay:
    """Gives the referee, as ordinary commands, what a record tells of. Events it must judge for itself."""

    def __init__(self, sampler, lines):
        self.layout, state = sampler.layout, sampler.layout.state
        self.play = Play(state, RecordedDice(lines, state.scenario.events))
        self.powers = {unit.name: unit.power * unit.is_fighting for unit in self.layout.units}
        self.sides = {unit.name: unit.side for unit in self.layout.units}
        self.happened, self.is_unchecked = dict(state.happened), False
        self.ground = {at: state.field[at] for at in state.field}
        if state.phase is Phase.UNIT_MOVEMENT and not state.now.are_events_judged:
            judge_events(self.play)

    def do(self, verb, **fields):
        read_command(SYSTEM, {"do": verb, **fields}).resolve(self.play)

    def go_on_to(self, phase):
        while list(Phase).index(self.play.state.phase) < list(Phase).index(phase):
            if self.play.state.phase is Phase.COMBAT:
                assert all(each.result for each in self.play.state.now.combats.values()), (
                    "a combat was missed"
                )
            self.do("next")

    def end_turn(self):
        self.go_on_to(Phase.AFTERMATH)
        self.do("next")
        self.is_unchecked = True

    def check(self):
        """Once the record has told of the events with which a turn began."""
        state, self.is_unchecked = self.play.state, False
        assert {name: unit.power * unit.is_fighting for name, unit in state.roster.items()} == self.powers
        assert {name: unit.side for name, unit in state.roster.items()} == self.sides
        assert state.happened == self.happened
        assert all(state.field[at] == terrain for at, terrain in self.ground.items())

    def follow(self, lines):
        for is_partys, run in groupby(
            lines[1:], lambda line: line[0] in (said.GROUP_MOVED, said.SCENE_PLAYED)
        ):
            # All PCs move before any plays, and scenes land in the order of their combats.
            for line in sorted(run, key=lambda line: (line[0], line[4])) if is_partys else run:
                self.step(*line)
        self.end_turn()
        self.check()

    def step(self, what, a, b, c, d):
        names, pcs = list(self.powers), ["Ash", "Bryn"]
        if self.is_unchecked and what not in EVENT_LINES:
            self.check()
        match what:
            case said.HAPPENED:
                self.happened[self.layout.state.scenario.events[a].name] = self.play.state.turn
            case said.ARRIVED:
                assert self.play.state.units[names[a]].at in (self.layout.hex(b), None)  # or gone again
                self.powers[names[a]] = c
            case said.WITHDREW:
                assert self.play.state.units[names[a]].status == "withdrawn"
                self.powers[names[a]] = 0
            case said.TURNED_COAT:
                self.sides[names[a]] = list(self.play.state.coalitions)[b]
            case said.TERRAIN_SET:
                self.ground[self.layout.hex(a)] = self.layout.terrains[b]
            case said.TURN_BEGAN:
                self.end_turn()
                assert (self.play.state.turn, self.play.state.phase) == (a, Phase.UNIT_MOVEMENT)
            case said.MOVED:
                self.do("move", who=names[a], to=self.layout.hex(b))
            case said.AIMED:
                self.do("shoot", who=names[a], target=names[b])
            case said.GROUP_MOVED:
                self.go_on_to(Phase.PARTY_MOVEMENT)
                if self.play.state.party[pcs[a]].at != self.layout.hex(b):
                    self.do("move", who=pcs[a], to=self.layout.hex(b))
            case said.SCENE_PLAYED:
                self.go_on_to(Phase.SCENES)
                if all(self.play.state.units[names[each]].is_fighting for each in (a, b)):  # or called off
                    outcome = "success" if self.play.state.is_partys(self.sides[names[a]]) else "failure"
                    self.do("join", who=pcs[c], combat=[names[a], names[b]])
                    self.do("scene", combat=[names[a], names[b]], result=outcome)
            case said.FOUGHT:
                self.go_on_to(Phase.COMBAT)
                combat = self.play.state.combat((names[a], names[b]))
                sizes = [die.size for die in dice_for(self.play.state, combat)]
                assert dict(zip(combat.units, sizes, strict=True)) == {names[a]: c, names[b]: d}
            case said.ROLLED:
                self.do("roll", combat=[names[a], names[b]], dice=[c, d])
            case said.POWER_SET:
                self.powers[names[a]] = b
            case said.RETREATED | said.OVERRAN:
                self.go_on_to(Phase.AFTERMATH)
                self.do(
                    "retreat" if what == said.RETREATED else "overrun", who=names[a], to=self.layout.hex(b)
                )


def replay(state, seed, groups=0):
    sampler = Sampler(state, seed)
    lines, ending = sampler.record(0, sampler.layout.party(groups, 0.7))
    table = Replay(sampler, lines)
    table.follow(lines)
    assert table.play.state.turn == ending.turns[0]
    assert list(table.play.state.winners) == sampler.layout.sides_of(ending.winners[0])
    assert sampler.total("survivals") == [table.play.state.roster[name].is_fighting for name in table.powers]


def start_of(seed):
    return setup(scenario_from(random_battle(Random(seed))))


@pytest.fixture(scope="module")
def generated():
    return [start_of(seed) for seed in range(60)]


def test_the_referee_replays_the_kernels_battles_move_for_move_and_die_for_die(generated):
    for seed, state in enumerate(generated):
        replay(state, seed)


def test_the_replayed_battles_vary_every_field_of_the_rules(generated):
    assert never_varied(generated) == set(), "have `random_battle` vary these"


def test_a_field_or_a_choice_that_is_never_generated_is_found():
    sources = [random_battle(Random(seed)) for seed in range(8)]
    for source in sources:
        source["victory"]["turn_limit"] = 8
        source["house_rules"]["ties"] = source["house_rules"]["ties"].replace("reroll", "stalemate")
        source["abilities"] = [{**each, "when": {}} for each in source["abilities"]]
    found = never_varied(setup(scenario_from(source)) for source in sources)
    assert found >= {"Victory.turn_limit", "HouseRules.ties", "Condition.enemy_on"}


@seeds
def test_the_partys_moves_and_scenes_are_legal_too(seed):
    replay(start_of(seed), seed, groups=2)


@seeds
def test_the_kernel_takes_a_battle_up_at_any_moment(seed):
    rng, play = Random(seed), Play(start_of(seed), Dice(seed))
    judge_events(play)
    for _ in range(rng.randrange(12)):
        if play.state.phase is not Phase.AFTERMATH or play.state.turn == 1:
            before = play.state
            advance_by_orders(play)
            if play.state.phase is Phase.OVER:
                play.state = before
    commands, who = [], rng.choice(list(play.state.holders.values()) or [None])
    if who and play.state.phase is not Phase.AFTERMATH:
        commands.append({"do": "modify", "who": who.name, "by": 3})
    if play.state.phase in (Phase.SCENES, Phase.COMBAT):
        commands += [
            {"do": "decide", "combat": key, "winner": key[0]} for key in list(play.state.now.combats)[:1]
        ]
    for command in commands:
        read_command(SYSTEM, command).resolve(play)
    replay(play.state, seed)


@seeds
@examples(20)
def test_compiled_and_plain_fight_the_very_same_battles(seed):
    fast, plain = Sampler(start_of(seed), seed), Sampler(start_of(seed), seed, by=PLAIN)
    party = fast.layout.party(seed % 3, 0.5)
    assert fast.battles(range(3), party) == plain.battles(range(3), party)
    assert fast.record(3, party) == plain.record(3, party)


@seeds
@examples(20)
def test_the_tactics_consider_every_move_that_the_referee_allows(seed):
    state, board = start_of(seed), said.Board()
    layout = Layout(state, board)
    for number, unit in enumerate(layout.units):
        found = list_free_spots(board, number, 6 * (seed % 12))
        assert sorted(map(layout.hex, board.spots[1:found])) == sorted(Pathfinder(state, unit).reach())

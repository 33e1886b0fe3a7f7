"""Setting an `Arena` out from a battle's state."""

from collections.abc import Mapping
from itertools import accumulate

from wartable.systems.flashpoints.forecast.kernel.arena import (
    BATCH,
    CERTAIN,
    CLEARING_UP,
    FIGHTING,
    MOVING,
    TIE,
    UNSETTLED,
    Arena,
)
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.armies import MAX_PCS
from wartable.systems.flashpoints.rules.combats import Combat
from wartable.systems.flashpoints.rules.house_rules import RaiseDeadOn, Resolution, Ties
from wartable.systems.flashpoints.rules.judging import breaking_point
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.board import NOBODY
from wartable.systems.flashpoints.rules.tactics.layout import Layout
from wartable.systems.flashpoints.rules.units import Pc

Changes = Mapping[str, int | list[int]]
"""Other values for some parts of an arena, to ask what if."""
_STAGES = {Phase.UNIT_MOVEMENT: MOVING, Phase.AFTERMATH: CLEARING_UP}
_RESTORED = ("at", "power", "hidden", "moved", "target", "may_retreat", "claims")


def favoured_sides(state: State) -> list[str]:
    """The sides whose chance of victory is meant: the party's, or else the first and its allies."""
    first = max(state.coalitions, key=state.is_partys)
    return [side for side in state.coalitions if side in state.coalitions[first]]


class ArenaLayout(Layout):
    """An arena whose battles all start from one state, which must not be over."""

    def __init__(self, state: State) -> None:
        self.arena = Arena()
        super().__init__(state, self.arena)
        self.favoured = favoured_sides(state)
        self.combats = [each for each in state.now.combats.values() if not each.has_landed]
        self._set_rules()
        self._set_victory()
        self._set_start()
        self._set_party()

    def sides_of(self, team: int) -> list[str]:
        return [side for side in self.state.coalitions if self.team_of(side) == team]

    def _set_rules(self) -> None:
        arena, rules = self.arena, self.state.rules
        arena.ties, arena.sequential = list(Ties).index(rules.ties), rules.resolution is Resolution.SEQUENTIAL
        arena.gains_by_any_win = rules.raise_dead_on is RaiseDeadOn.WIN
        arena.ranged_flashpoints, arena.scene_difficulty = rules.ranged_flashpoints, rules.scene_difficulty
        arena.overruns = [int(unit.can_advance) for unit in self.units]

    def _set_victory(self) -> None:
        arena, state, sides = self.arena, self.state, list(self.state.coalitions)
        arena.turn_limit, arena.sides, arena.strength = state.victory.turn_limit, len(sides), [0] * len(sides)
        arena.side = [sides.index(unit.side) for unit in self.units]
        arena.team_of_side = [self.team_of(side) for side in sides]
        arena.breaking_point = [breaking_point(state, side) or 0 for side in sides]
        arena.start_broken = sum(1 << sides.index(side) for side in state.broken)
        conditions = [each for each in state.victory.conditions if not each.breaks_at]
        arena.conditions = len(conditions)
        arena.claimant = [sides.index(state.side(each.side)) for each in conditions]
        arena.prey = [
            self.numbers[state.unit(each.destroys).name] if each.destroys else NOBODY for each in conditions
        ]
        arena.survives_until = [each.survives_until or 0 for each in conditions]
        arena.holds_in_turn = [each.turn or 0 for each in conditions]
        arena.first_held = [0, *accumulate(len(each.holds) for each in conditions)]
        arena.held = [self.cell(at) for each in conditions for at in each.holds]

    def _set_start(self) -> None:
        arena, combats = self.arena, self.combats
        for part in _RESTORED:
            setattr(arena, f"start_{part}", list(getattr(arena, part)))
        arena.start_stage = _STAGES.get(self.state.phase, FIGHTING)
        arena.start_turn, arena.start_bonuses, arena.start_combats = arena.turn, arena.bonuses, len(combats)
        arena.start_first, arena.start_second = (
            [self.numbers[each.units[n]] for each in combats] for n in (0, 1)
        )
        arena.start_kind = [list(CombatKind).index(each.kind) for each in combats]
        arena.start_result = [_result(each) for each in combats]
        arena.supposed_combat, arena.supposed_result = NOBODY, UNSETTLED
        arena.first, arena.second, arena.kind, arena.result = ([0] * 4 * arena.units for _ in range(4))
        arena.loss, arena.gain, arena.survivals = ([0] * arena.units for _ in range(3))
        arena.winner, arena.last_turn, arena.lead = ([0] * BATCH for _ in range(3))
        arena.heat = [0] * arena.cells

    def party(self, groups: int, skill: float) -> Changes:
        """The PCs split by speed. A group starts where its slowest is, and keeps that one's pace."""
        slowest = [self._pcs[group * len(self._pcs) // groups] for group in range(groups)]
        return {
            "groups": groups,
            "skill": round(skill * CERTAIN),
            "group_start": [self.cell(pc.place) for pc in slowest],
            "group_speed": [pc.speed + pc.extra_move(straight=False) for pc in slowest],
            "group_gait": [self.gait_of(pc) for pc in slowest],
        }

    def _set_party(self) -> None:
        arena, state = self.arena, self.state
        arena.partys = [int(any(map(state.is_partys, team))) for team in self.teams]
        arena.favoured = self.team_of(self.favoured[0])
        friends = (at for at, unit in state.holders.items() if state.is_partys(unit.side))
        camp = next(friends, next(iter(state.field)))
        pcs = [pc.but(at=pc.at or camp) for pc in state.party.values() if not pc.down]
        self._pcs = sorted(pcs, key=lambda pc: pc.speed) or [Pc(name="", at=camp)]
        for pc in self._pcs:
            self.gait_of(pc)  # so that it is on the board before any copy is made
        arena.groups = arena.skill = 0
        arena.group_at, arena.group_start, arena.group_speed, arena.group_gait = (
            [0] * MAX_PCS for _ in range(4)
        )


def _result(combat: Combat) -> int:
    if combat.result is None:
        return UNSETTLED
    return combat.units.index(combat.result.winner) if combat.result.winner else TIE

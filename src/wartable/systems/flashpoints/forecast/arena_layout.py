"""Fills an `Arena` from a battle's state."""

from collections.abc import Mapping

from wartable.systems.flashpoints.forecast.kernel.arena import (
    AFTERMATH,
    BATCH,
    CERTAIN,
    FIGHTING,
    MOVING,
    Arena,
)
from wartable.systems.flashpoints.rules.armies import MAX_PCS
from wartable.systems.flashpoints.rules.house_rules import RaiseDeadOn, Resolution
from wartable.systems.flashpoints.rules.integer.codes import (
    KIND_CODES,
    NOBODY,
    TIES_CODES,
    UNSETTLED,
    result_code,
)
from wartable.systems.flashpoints.rules.judging import fill_victory_table
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.layout import Layout
from wartable.systems.flashpoints.rules.units import Pc

Changes = Mapping[str, int | list[int]]
"""Values that replace those of some of an arena's fields, for one set of battles."""
_STAGES = {Phase.UNIT_MOVEMENT: MOVING, Phase.AFTERMATH: AFTERMATH}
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
        conditions = fill_victory_table(self.arena, state)
        self.arena.held = [self.cell(at) for each in conditions for at in each.holds]
        self._set_start()
        self._set_party()

    def sides_of(self, team: int) -> list[str]:
        return [side for side in self.state.coalitions if self.team_of(side) == team]

    def _set_rules(self) -> None:
        arena, rules = self.arena, self.state.rules
        arena.ties, arena.sequential = TIES_CODES[rules.ties], rules.resolution is Resolution.SEQUENTIAL
        arena.gains_by_any_win = rules.raise_dead_on is RaiseDeadOn.WIN
        arena.ranged_flashpoints, arena.scene_difficulty = rules.ranged_flashpoints, rules.scene_difficulty
        arena.overruns = [int(unit.can_advance) for unit in self.units]

    def _set_start(self) -> None:
        arena, combats = self.arena, self.combats
        for part in _RESTORED:
            setattr(arena, f"start_{part}", list(getattr(arena, part)))
        arena.start_broken, arena.start_stage = arena.broken, _STAGES.get(self.state.phase, FIGHTING)
        arena.start_turn, arena.start_bonuses, arena.start_combats = arena.turn, arena.bonuses, len(combats)
        arena.start_first, arena.start_second = (
            [self.numbers[each.units[n]] for each in combats] for n in (0, 1)
        )
        arena.start_kind = [KIND_CODES[each.kind] for each in combats]
        arena.start_result = [result_code(each) for each in combats]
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
            "group_move_type": [self.move_type_of(pc) for pc in slowest],
        }

    def _set_party(self) -> None:
        arena, state = self.arena, self.state
        arena.is_partys = [int(any(map(state.is_partys, team))) for team in self.teams]
        arena.favoured = self.team_of(self.favoured[0])
        friends = (at for at, unit in state.holders.items() if state.is_partys(unit.side))
        camp = next(friends, next(iter(state.field)))
        pcs = [pc.but(at=pc.at or camp) for pc in state.party.values() if not pc.down]
        self._pcs = sorted(pcs, key=lambda pc: pc.speed) or [Pc(name="", at=camp)]
        for pc in self._pcs:
            self.move_type_of(pc)  # so that it is on the board before any copy is made
        arena.groups = arena.skill = 0
        arena.group_at, arena.group_start, arena.group_speed, arena.group_move_type = (
            [0] * MAX_PCS for _ in range(4)
        )

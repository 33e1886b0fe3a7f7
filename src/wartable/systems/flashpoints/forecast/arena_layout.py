"""Fills an `Arena` from a battle's state."""

from collections.abc import Mapping

from wartable.systems.flashpoints.forecast.event_layout import lay_out_events, terrain_to_come
from wartable.systems.flashpoints.forecast.kernel.arena import (
    AFTERMATH,
    BATCH,
    BEGINNING,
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
from wartable.systems.flashpoints.rules.triggers import fill_event_table
from wartable.systems.flashpoints.rules.units import Pc, Status

Changes = Mapping[str, int | list[int]]
"""Values that replace those of some of an arena's fields, for one set of battles."""
_STAGES = {Phase.UNIT_MOVEMENT: MOVING, Phase.AFTERMATH: AFTERMATH}
_RESTORED = (
    *("at", "hidden", "moved", "target", "may_retreat", "claims", "side", "move_type", "first_stage"),
    *("is_away", "has_withdrawn", "happened", "full_strength", "withdrawn"),
)


def favoured_sides(state: State) -> list[str]:
    """The sides whose chance of victory is meant: the party's, or else the first and its allies."""
    first = max(state.coalitions, key=state.is_partys)
    return [side for side in state.coalitions if side in state.coalitions[first]]


class ArenaLayout(Layout):
    """An arena whose battles all start from one state, which must not be over."""

    def __init__(self, state: State) -> None:
        self.arena = Arena()
        super().__init__(state, self.arena, state.yet_to_arrive, terrain_to_come(state))
        self.favoured = favoured_sides(state)
        self.combats = [each for each in state.now.combats.values() if not each.has_landed]
        self._set_rules()
        conditions = fill_victory_table(self.arena, state)
        self.arena.held = [self.cell(at) for each in conditions for at in each.holds]
        self.arena.reached = [self.cell(at) for at in fill_event_table(self.arena, state)]
        lay_out_events(self, self.arena)
        self._set_start()
        self._set_party()
        self._set_terrain()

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
        arena.has_withdrawn = [
            int(unit.status is Status.WITHDRAWN and unit.name in self.state.units) for unit in self.units
        ]
        arena.start_power, arena.away_power = ([unit.power for unit in self.units] for _ in range(2))
        for part in _RESTORED:
            setattr(arena, f"start_{part}", list(getattr(arena, part)))
        arena.start_broken, arena.start_stage = arena.broken, _STAGES.get(self.state.phase, FIGHTING)
        if self.state.phase is Phase.UNIT_MOVEMENT and not self.state.now.are_events_judged:
            arena.start_stage = BEGINNING
        arena.start_awaited = arena.awaited
        arena.start_turn, arena.start_bonuses, arena.start_combats = arena.turn, arena.bonuses, len(combats)
        arena.start_first, arena.start_second = (
            [self.numbers[each.units[n]] for each in combats] for n in (0, 1)
        )
        arena.start_kind = [KIND_CODES[each.kind] for each in combats]
        arena.start_result = [result_code(each) for each in combats]
        arena.supposed_combat, arena.supposed_result = NOBODY, UNSETTLED
        arena.first, arena.second, arena.kind, arena.result = ([0] * 4 * arena.units for _ in range(4))
        arena.has_shooters = int(max(arena.range, default=0) > 1)
        arena.defeat, arena.loser = ([0] * (8 * arena.units + 1) for _ in range(2))
        arena.loss, arena.gain, arena.survivals, arena.withdrawals = ([0] * arena.units for _ in range(4))
        arena.turns = max(arena.turn, arena.turn_limit) + 1
        arena.event_turns = [0] * arena.events * arena.turns
        arena.winner, arena.last_turn, arena.lead = ([0] * BATCH for _ in range(3))
        arena.heat = [0] * arena.cells

    def _set_terrain(self) -> None:
        """Last, when every move type is known."""
        arena = self.arena
        arena.rubble = self.terrains.index(self.state.field.rubble) if any(arena.is_structure) else NOBODY
        arena.height_of = [each.height for each in self.terrains]
        arena.passability_of, arena.move_types = list(map(list, self.move_types)), len(self.move_types)
        arena.changed_cell, arena.changed_from = ([0] * (arena.units + len(arena.change)) for _ in range(2))
        arena.changed_cells = 0

    def with_powers(self, powers: list[int]) -> Changes:
        """Another starting Power for each of `units`. The sides' breaking points follow."""
        arena, full_strength = self.arena, list(self.arena.start_full_strength)
        for unit, power in enumerate(powers):
            if not (arena.start_is_away[unit] or arena.is_structure[unit]):
                full_strength[arena.start_side[unit]] += power - arena.start_power[unit]
        return {"start_power": powers, "start_full_strength": full_strength}

    def party(self, groups: int, skill: float) -> Changes:
        """The PCs split by speed. A group starts where its slowest is, and keeps that one's pace."""
        slowest = [self._pcs[group * len(self._pcs) // groups] for group in range(groups)]
        return {
            "groups": groups,
            "skill": round(skill * CERTAIN),
            "group_start": [self.cell(pc.place) for pc in slowest],
            "group_speed": [pc.pace(straight=False) for pc in slowest],
            "group_move_type": [self.move_type_of(pc) for pc in slowest],
        }

    def _set_party(self) -> None:
        arena, state = self.arena, self.state
        arena.is_partys = [int(any(map(state.is_partys, team))) for team in self.teams]
        arena.partys_teams = sum(is_partys << team for team, is_partys in enumerate(arena.is_partys))
        arena.favoured = self.team_of(self.favoured[0])
        friends = (at for at, unit in state.holders.items() if state.is_partys(unit.side))
        camp = next(friends, next(iter(state.field)))
        pcs = [pc.but(at=pc.at or camp) for pc in state.party.values() if not pc.down]
        self._pcs = sorted(pcs, key=lambda pc: pc.speed) or [
            Pc(name="", at=camp, garrison=state.muster.is_party_garrison)
        ]
        for pc in self._pcs:
            self.move_type_of(pc)  # so that it is on the board before any copy is made
        arena.groups = arena.skill = 0
        arena.group_at, arena.group_start, arena.group_speed, arena.group_move_type = (
            [0] * MAX_PCS for _ in range(4)
        )

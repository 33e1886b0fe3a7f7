"""Fills a `Board` from a battle's state, with tables made by asking the referee's own rules."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from wartable.core.words import fold
from wartable.systems.flashpoints.rules.abilities import Ability, CombatKind, Condition, Situation
from wartable.systems.flashpoints.rules.armies import MAX_POWER
from wartable.systems.flashpoints.rules.hexes import DIRECTIONS, Hex
from wartable.systems.flashpoints.rules.integer.codes import (
    GUARD,
    HUNT,
    KIND_CODES,
    NO_LIMIT,
    NOBODY,
    VERB_CODES,
)
from wartable.systems.flashpoints.rules.integer.dice import HIGH_GROUND, die_size
from wartable.systems.flashpoints.rules.integer.losses import USUAL_LOSS
from wartable.systems.flashpoints.rules.orders import Orders, Verb
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.board import (
    ALL_WAYS,
    BLOCKED,
    BORDER_ROWS,
    HEX,
    LINE,
    NOWHERE,
    OPEN,
    SLOW,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.follow_orders import claim_on
from wartable.systems.flashpoints.rules.tactics.ground import place_unit
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.units import Mover, Unit


class Layout:
    """A board, with the units, teams and hexes that its numbers stand for."""

    def __init__(
        self,
        state: State,
        board: Board,
        later_units: Sequence[Unit] = (),
        later_terrain: Sequence[Terrain] = (),
    ) -> None:
        self.state, self.board = state, board
        self.units = [*state.units.values(), *later_units]
        self.numbers = {unit.name: number for number, unit in enumerate(self.units)}
        self.teams = state.teams
        self.terrains = [state.field.legend[symbol] for symbol in sorted(set("".join(state.field.grid)))]
        self.terrains += [each for each in dict.fromkeys(later_terrain) if each not in self.terrains]
        self._named = {fold(name): number for name, number in self.numbers.items()}
        self._left = self._top = 0
        self.move_types: dict[tuple[int, ...], int] = {}
        self._move_type_by_kind: dict[tuple[tuple[Ability, ...], bool], int] = {}
        self._set_field()
        self._set_teams()
        self._set_units()
        self._set_aims()
        self._set_orders()
        self._set_effects()
        self._set_turn()

    def cell(self, at: Hex) -> int:
        q, r = self.state.field.geometry.axial(at)
        return (r - self._top) * self.board.width + q - self._left

    def hex(self, cell: int) -> Hex:
        r, q = divmod(cell, self.board.width)
        return self.state.field.geometry.from_axial(q + self._left, r + self._top)

    def team_of(self, side: str) -> int:
        return self.teams.index(self.state.coalitions[side])

    def move_type_of(self, mover: Mover) -> int:
        kind = mover.abilities, mover.garrison
        if kind not in self._move_type_by_kind:
            self._move_type_by_kind[kind] = self._find_move_type(mover)
        return self._move_type_by_kind[kind]

    def _find_move_type(self, mover: Mover) -> int:
        by_terrain = tuple(
            BLOCKED if each.hole or not mover.can_enter(each) else SLOW if mover.is_slowed_by(each) else OPEN
            for each in self.terrains
        )
        if by_terrain not in self.move_types:
            self.move_types[by_terrain] = len(self.move_types)
            self.board.is_all_open.append(int(set(by_terrain) == {OPEN}))
            self.board.passability.append(
                [
                    by_terrain[kind] if is_hex else BLOCKED
                    for kind, is_hex in zip(self.board.terrain, self._is_hex, strict=True)
                ]
            )
        return self.move_types[by_terrain]

    def add_orders(self, orders: Orders) -> int:
        """Put one unit's orders on the board, and give the number of their first stage."""
        board = self.board
        for each in orders.stages:
            board.verb.append(VERB_CODES[each.verb])
            board.seeks_victory.append(int(each.verb is Verb.SEEK_VICTORY))
            board.order_target.append(self.cell(each.at) if each.at else self.number_of(each.unit))
            board.until.append(each.until or NO_LIMIT)
            may_guard = each.verb is Verb.SEEK_VICTORY and GUARD in board.aim_verb
            board.has_obstacles |= may_guard or each.verb in (Verb.HOLD, Verb.WAIT, Verb.GO_TO, Verb.GUARD)
        return len(board.verb) - len(orders.stages)

    def number_of(self, name: str | None) -> int:
        return self._named.get(fold(name or ""), NOBODY)

    def _set_field(self) -> None:
        board, field = self.board, self.state.field
        corners = [Hex(column, row) for column in (0, field.columns - 1) for row in (0, field.rows - 1)]
        qs, rs = zip(*map(field.geometry.axial, corners), strict=True)
        self._left, self._top, board.width = min(qs) - 1, min(rs) - BORDER_ROWS, max(qs) - min(qs) + 3
        board.rows = max(rs) - min(rs) + 1 + 2 * BORDER_ROWS
        board.cells = cells = board.width * board.rows
        board.q = list(range(board.width)) * board.rows
        board.r = [row for row in range(board.rows) for _ in range(board.width)]
        board.point = [2 * board.width * r + q for q, r in zip(board.q, board.r, strict=True)]
        board.gaps, board.centre = _gaps(board.width, board.rows), 2 * board.width * board.rows + board.width
        board.terrain, board.height, board.holder_flag, self._is_hex = ([0] * cells for _ in range(4))
        board.seen, board.spots, board.fights = ([0] * cells for _ in range(3))
        kinds = {symbol: number for number, symbol in enumerate(sorted(set("".join(field.grid))))}
        heights = {symbol: field.legend[symbol].height for symbol in kinds}
        offsets = [self.cell(Hex(column, 0)) - self.cell(Hex(0, 0)) for column in range(field.columns)]
        for row, symbols in enumerate(field.grid):
            first = self.cell(Hex(0, row))
            for offset, symbol in zip(offsets, symbols, strict=True):
                cell = first + offset
                board.terrain[cell], board.height[cell], self._is_hex[cell] = (
                    kinds[symbol],
                    heights[symbol],
                    1,
                )
        steps = [q + r * board.width for q, r in DIRECTIONS]
        board.steps = [
            steps[(first + spin * way) % 6] for spin in (1, -1) for first in range(6) for way in range(6)
        ]
        board.lowest_step = [steps[(ways & -ways).bit_length() - 1] for ways in range(ALL_WAYS + 1)]
        board.way_count = [ways.bit_count() for ways in range(ALL_WAYS + 1)]
        board.onward = [on for way in range(6) for on in sorted((way + turn) % 6 for turn in (-1, 0, 1))]
        board.onward, board.came_by = [*board.onward, *range(6)], [0] * cells
        board.passability, board.holder, board.frontier, board.stamp = (
            [],
            [NOBODY] * cells,
            [0] * 2 * cells,
            0,
        )
        board.route_key, board.route_gait, board.route_goal, board.route_radius, board.routes = (
            defaultdict(int) for _ in range(5)
        )
        board.is_all_open, board.is_fortified = [], [int(each.fortified) for each in self.terrains]
        board.obstacle, board.gait_survey, board.gait_key = [0] * cells, defaultdict(int), defaultdict(int)
        board.foe_listings = board.terrain_key = board.obstacles = board.surveys = 0
        board.route_slots, board.searched, board.searches, board.searching = NO_LIMIT, [0] * cells, 0, NOBODY

    def _set_teams(self) -> None:
        board, state = self.board, self.state
        board.teams, board.team_queue = len(self.teams), [0] * len(self.teams)
        board.enemies_beside = [[0] * board.cells for _ in range(max(board.teams, 2))]
        armies = [
            (self.team_of(side.name), unit.hidden, unit.at)
            for side in state.scenario.sides
            for unit in side.units
        ]
        late = set(range(board.teams)) - {team for team, _, _ in armies}
        armies += [
            (team, each.hidden, next(each.hexes(state.field)))
            for each in state.scenario.arrivals
            if each.name in self.numbers and (team := self.team_of(state.side(each.side))) in late
        ]
        in_sight = {team for team, is_hidden, _ in armies if not is_hidden}
        # Hidden units must not bend a flank march, which the players watch, unless their team has no others.
        drawn_up = [
            (team, state.field.geometry.axial(at))
            for team, is_hidden, at in armies
            if not (is_hidden and team in in_sight)
        ]
        fronts = [_front(drawn_up, team) for team in range(board.teams)]
        board.front_q, board.front_r = [q for q, _ in fronts], [r for _, r in fronts]

    def _set_units(self) -> None:
        board, units = self.board, self.units
        board.units = board.fighting = len(units)
        board.team = [self.team_of(unit.side) for unit in units]
        board.power = [unit.power * unit.is_fighting for unit in units]
        board.move_type = [self.move_type_of(unit) for unit in units]
        board.speed = [unit.pace(straight=False) for unit in units]
        board.charge = [unit.pace(straight=True) for unit in units]
        board.range = [unit.range for unit in units]
        board.hidden = [int(unit.hidden) for unit in units]
        board.is_structure = [int(unit.is_structure) for unit in units]
        board.shoots_structures = [int(unit.shoots_structures) for unit in units]
        board.is_siege_engine = [int(unit.is_siege_engine) for unit in units]
        board.is_siege = int(any(board.is_structure) or any(board.is_fortified))
        board.has_obstacles = int(any(board.is_structure) or not all(board.charge))
        board.stalled_unit, board.stalled_heading, board.obstacle_at, board.put_off = (
            [0] * len(units) for _ in range(4)
        )
        board.chain, board.chain_from, board.stalled = [0] * len(units), [0] * len(units), 0
        board.at, board.queue, board.foe, board.foe_x, board.foe_point = (
            [NOWHERE] * len(units) for _ in range(5)
        )
        board.mover, board.may_move, board.row_next = ([NOBODY] * len(units) for _ in range(3))
        board.place_in_queue, board.nearby = [0] * len(units), [0] * (len(units) + 1)
        board.row_first, board.row_west, board.row_east = ([NOBODY] * board.rows for _ in range(3))
        for number, unit in enumerate(units):
            if unit.is_fighting:
                place_unit(board, number, self.cell(unit.place))

    def _set_orders(self) -> None:
        board = self.board
        board.verb, board.seeks_victory, board.order_target, board.until = [], [], [], []
        board.first_stage = [self.add_orders(unit.orders) for unit in self.units]

    def _set_aims(self) -> None:
        board, aims = self.board, list[tuple[int, int, int, int]]()
        for each in self.state.victory.conditions:
            team = self.team_of(self.state.side(each.side))
            aims += [(team, GUARD, self.cell(at), each.turn or 0) for at in each.holds]
            aims += [(team, HUNT, self.number_of(each.destroys), NO_LIMIT)] * bool(each.destroys)
        # A hex that several conditions name needs one unit, until the last of them.
        last = {aim[:3]: aim for aim in sorted(aims, key=lambda aim: aim[3])}
        board.aim_team, board.aim_verb, board.aim_target, board.aim_until = (
            [aim[part] for aim in last.values()] for part in range(4)
        )
        board.aims = len(last)

    def _set_effects(self) -> None:
        board = self.board
        owned = [[each for each in unit.abilities if _bears_on_combat(each)] for unit in self.units]
        abilities = list({each.name: each for own in owned for each in own}.values())
        numbers = {each.name: number for number, each in enumerate(abilities)}
        board.first_effect = [0, *accumulate(map(len, owned))]
        board.effects = [numbers[each.name] for own in owned for each in own]
        board.adds, board.gains = [each.power for each in abilities], [each.gain for each in abilities]
        board.inflicts = [USUAL_LOSS if each.inflicts is None else each.inflicts for each in abilities]
        ground, melee = self.terrains[0], CombatKind.MELEE
        combats = [
            Situation(kind, frozenset(), ground, ground)
            for kind in sorted(CombatKind, key=KIND_CODES.__getitem__)
        ]
        enemies = [Situation(melee, unit.kinds, ground, ground) for unit in self.units]
        grounds = [Situation(melee, frozenset(), each, each) for each in self.terrains]
        board.fits_combat = [_fits(each, combats, "combat") for each in abilities]
        board.fits_enemy = [_fits(each, enemies, "against", "not_against") for each in abilities]
        board.fits_ground = [_fits(each, grounds, "standing_on") for each in abilities]
        board.fits_enemy_ground = [_fits(each, grounds, "enemy_on") for each in abilities]

    def _set_turn(self) -> None:
        board, state, now = self.board, self.state, self.state.now
        board.turn, board.zones_of_control = state.turn, state.rules.zones_of_control
        board.largest_die = state.rules.largest_die or NO_LIMIT
        board.die_sizes = [
            die_size(total, 0, board.largest_die) for total in range(MAX_POWER + HIGH_GROUND + 1)
        ]
        board.moved = [int(unit.name in now.moved) for unit in self.units]
        board.target = [self.numbers.get(now.targets.get(unit.name, ""), NOBODY) for unit in self.units]
        board.may_retreat = [int(unit.name in now.may_retreat) for unit in self.units]
        board.claims = [0] * board.units
        for name, at in now.claims:
            board.claims[self.numbers[name]] |= claim_on(board, board.at[self.numbers[name]], self.cell(at))
        board.bonuses, board.bonus = len(now.bonuses), [each.by for each in now.bonuses]
        board.bonus_for = [self.numbers[each.who] for each in now.bonuses]
        board.bonus_against = [self.numbers.get(each.against or "", NOBODY) for each in now.bonuses]
        board.has_modifiers = [
            int(unit in board.bonus_for or any(board.adds[each] for each in board.effects[first:end]))
            for unit, (first, end) in enumerate(pairwise(board.first_effect))
        ]
        board.seed = board.movers = board.foes = board.recording = board.recorded = 0
        board.record = {}


def lines_of(board: Board) -> Iterator[tuple[int, ...]]:
    for start in range(0, board.recorded, LINE):
        yield tuple(int(board.record[start + offset]) for offset in range(LINE))


@lru_cache(4)
def _gaps(width: int, rows: int) -> Sequence[int]:
    return array(
        "i",
        [
            max(abs(q), abs(r), abs(q + r)) * HEX + q * q + q * r + r * r
            for r in range(-rows, rows)
            for q in range(-width, width)
        ],
    )


def _bears_on_combat(ability: Ability) -> bool:
    return bool(ability.power or ability.gain or ability.inflicts is not None)


def _fits(ability: Ability, situations: list[Situation], *parts: str) -> list[int]:
    """Whether some parts of an ability's condition hold, in each situation."""
    condition = Condition().but(**{part: getattr(ability.when, part) for part in parts})
    return [int(condition.holds(situation)) for situation in situations]


def _front(drawn_up: list[tuple[int, tuple[int, int]]], team: int) -> tuple[int, int]:
    """From the middle of a team to the middle of its enemies, scaled so as to stay in whole numbers."""
    own, other = ([at for owner, at in drawn_up if (owner == team) is ours] for ours in (True, False))
    q, r = (
        len(own) * sum(at[axis] for at in other) - len(other) * sum(at[axis] for at in own) for axis in (0, 1)
    )
    return q, r

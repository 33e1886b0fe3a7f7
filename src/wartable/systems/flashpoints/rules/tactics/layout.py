"""Fills a `Board` from a battle's state, with tables made by asking the referee's own rules."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from wartable.core.words import fold
from wartable.systems.flashpoints.rules.abilities import Ability, CombatKind, Condition, Situation
from wartable.systems.flashpoints.rules.hexes import DIRECTIONS, Hex
from wartable.systems.flashpoints.rules.integer.codes import KIND_CODES, NO_LIMIT, NOBODY, VERB_CODES
from wartable.systems.flashpoints.rules.integer.losses import USUAL_LOSS
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    LARGE_MAP,
    LINE,
    NOWHERE,
    OPEN,
    OPEN_MAP,
    ROUGH_MAP,
    SLOW,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.follow_orders import claim_on
from wartable.systems.flashpoints.rules.tactics.ground import place_unit
from wartable.systems.flashpoints.rules.units import Mover

LARGE_MAP_CELLS = 1600
"""A map of about 32 by 32 hexes."""


class Layout:
    """A board, with the units, teams and hexes that its numbers stand for."""

    def __init__(self, state: State, board: Board) -> None:
        self.state, self.board = state, board
        self.units = list(state.units.values())
        self.numbers = {name: number for number, name in enumerate(state.units)}
        self.teams = state.teams
        self._terrains = [state.field.legend[symbol] for symbol in sorted(set("".join(state.field.grid)))]
        self._left = self._top = 0
        self._move_types: dict[tuple[int, ...], int] = {}
        self._set_field()
        self._set_teams()
        self._set_units()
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
        by_terrain = tuple(
            BLOCKED if each.hole or not mover.can_enter(each) else SLOW if mover.is_slowed_by(each) else OPEN
            for each in self._terrains
        )
        if by_terrain not in self._move_types:
            self._move_types[by_terrain] = len(self._move_types)
            rough = LARGE_MAP if self.board.cells > LARGE_MAP_CELLS else ROUGH_MAP
            self.board.map_kind.append(OPEN_MAP if set(by_terrain) == {OPEN} else rough)
            self.board.passability.append(
                [
                    by_terrain[kind] if is_hex else BLOCKED
                    for kind, is_hex in zip(self.board.terrain, self._is_hex, strict=True)
                ]
            )
        return self._move_types[by_terrain]

    def _set_field(self) -> None:
        board, field = self.board, self.state.field
        corners = [Hex(column, row) for column in (0, field.columns - 1) for row in (0, field.rows - 1)]
        qs, rs = zip(*map(field.geometry.axial, corners), strict=True)
        self._left, self._top, board.width = min(qs) - 1, min(rs) - 1, max(qs) - min(qs) + 3
        board.rows = max(rs) - min(rs) + 3
        board.cells = cells = board.width * board.rows
        board.q = [cell % board.width for cell in range(cells)]
        board.r = [cell // board.width for cell in range(cells)]
        (
            board.terrain,
            board.height,
            board.holder_flag,
            board.flags_beside,
            board.seen,
            board.spots,
            self._is_hex,
        ) = ([0] * cells for _ in range(7))
        board.hidden_beside, board.fights, board.near = [0] * cells, [0] * cells, [0] * 6
        kinds = {symbol: number for number, symbol in enumerate(sorted(set("".join(field.grid))))}
        for row, symbols in enumerate(field.grid):
            for column, symbol in enumerate(symbols):
                cell = self.cell(Hex(column, row))
                board.terrain[cell], board.height[cell] = kinds[symbol], field.legend[symbol].height
                self._is_hex[cell] = 1
        steps = [q + r * board.width for q, r in DIRECTIONS]
        board.steps = [
            steps[(first + spin * way) % 6] for spin in (1, -1) for first in range(6) for way in range(6)
        ]
        board.passability, board.holder, board.frontier, board.stamp = (
            [],
            [NOBODY] * cells,
            [0] * 2 * cells,
            0,
        )
        board.route_key, board.route_move_type, board.route_goal, board.route_radius, board.routes = (
            defaultdict(int) for _ in range(5)
        )
        board.map_kind, board.foe_listings = [], 0
        board.route_slots = NO_LIMIT

    def _set_teams(self) -> None:
        board, state = self.board, self.state
        board.teams, board.team_queue = len(self.teams), [0] * len(self.teams)
        board.flag = [1 << 4 * team for team in range(board.teams)]
        board.hostile = [15 * (sum(board.flag) - flag) for flag in board.flag]
        armies = [(self.team_of(side.name), unit) for side in state.scenario.sides for unit in side.units]
        in_sight = {team for team, unit in armies if not unit.hidden}
        # Hidden units must not bend a flank march, which the players watch, unless their team has no others.
        drawn_up = [
            (team, state.field.geometry.axial(unit.at))
            for team, unit in armies
            if not (unit.hidden and team in in_sight)
        ]
        fronts = [_front(drawn_up, team) for team in range(board.teams)]
        board.front_q, board.front_r = [q for q, _ in fronts], [r for _, r in fronts]

    def _set_units(self) -> None:
        board, units = self.board, self.units
        board.units = board.fighting = len(units)
        board.team = [self.team_of(unit.side) for unit in units]
        board.power = [unit.power * unit.is_fighting for unit in units]
        board.move_type = [self.move_type_of(unit) for unit in units]
        board.speed = [unit.speed + unit.extra_move(straight=False) for unit in units]
        board.charge = [unit.speed + unit.extra_move(straight=True) for unit in units]
        board.range = [unit.range for unit in units]
        board.hidden = [int(unit.hidden) for unit in units]
        board.at, board.queue, board.foe, board.foe_q, board.foe_r = (
            [NOWHERE] * len(units) for _ in range(5)
        )
        board.mover, board.row_next = [NOBODY] * len(units), [NOBODY] * len(units)
        board.row_first, board.row_west, board.row_east = ([NOBODY] * board.rows for _ in range(3))
        for number, unit in enumerate(units):
            if unit.is_fighting:
                place_unit(board, number, self.cell(unit.place))

    def _set_orders(self) -> None:
        board, named = self.board, {fold(name): number for name, number in self.numbers.items()}
        orders = [order for unit in self.units for order in unit.orders.stages]
        board.first_stage = [0, *accumulate(len(unit.orders.stages) for unit in self.units)]
        board.verb = [VERB_CODES[order.verb] for order in orders]
        board.order_target = [
            self.cell(each.at) if each.at else named.get(fold(each.unit or ""), NOBODY) for each in orders
        ]
        board.until = [order.until or NO_LIMIT for order in orders]

    def _set_effects(self) -> None:
        board = self.board
        owned = [[each for each in unit.abilities if _bears_on_combat(each)] for unit in self.units]
        abilities = list({each.name: each for own in owned for each in own}.values())
        numbers = {each.name: number for number, each in enumerate(abilities)}
        board.first_effect = [0, *accumulate(map(len, owned))]
        board.effects = [numbers[each.name] for own in owned for each in own]
        board.adds, board.gains = [each.power for each in abilities], [each.gain for each in abilities]
        board.inflicts = [USUAL_LOSS if each.inflicts is None else each.inflicts for each in abilities]
        ground, melee = self._terrains[0], CombatKind.MELEE
        combats = [
            Situation(kind, frozenset(), ground, ground)
            for kind in sorted(CombatKind, key=KIND_CODES.__getitem__)
        ]
        enemies = [Situation(melee, unit.kinds, ground, ground) for unit in self.units]
        grounds = [Situation(melee, frozenset(), each, each) for each in self._terrains]
        board.fits_combat = [_fits(each, combats, "combat") for each in abilities]
        board.fits_enemy = [_fits(each, enemies, "against", "not_against") for each in abilities]
        board.fits_ground = [_fits(each, grounds, "standing_on") for each in abilities]
        board.fits_enemy_ground = [_fits(each, grounds, "enemy_on") for each in abilities]

    def _set_turn(self) -> None:
        board, state, now = self.board, self.state, self.state.now
        board.turn, board.zones_of_control = state.turn, state.rules.zones_of_control
        board.largest_die = state.rules.largest_die or NO_LIMIT
        board.moved = [int(unit.name in now.moved) for unit in self.units]
        board.target = [self.numbers.get(now.targets.get(unit.name, ""), NOBODY) for unit in self.units]
        board.may_retreat = [int(unit.name in now.may_retreat) for unit in self.units]
        board.claims = [0] * board.units
        for name, at in now.claims:
            board.claims[self.numbers[name]] |= claim_on(board, board.at[self.numbers[name]], self.cell(at))
        board.bonuses, board.bonus = len(now.bonuses), [each.by for each in now.bonuses]
        board.bonus_for = [self.numbers[each.who] for each in now.bonuses]
        board.bonus_against = [self.numbers.get(each.against or "", NOBODY) for each in now.bonuses]
        board.seed = board.movers = board.foes = board.recording = board.recorded = 0
        board.record = {}


def lines_of(board: Board) -> Iterator[tuple[int, ...]]:
    for start in range(0, board.recorded, LINE):
        yield tuple(int(board.record[start + offset]) for offset in range(LINE))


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

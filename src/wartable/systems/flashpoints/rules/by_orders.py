"""Playing by the units' orders at the table. The tactics choose, and the referee's own events follow."""

from collections.abc import Collection

from wartable.core.play import Play
from wartable.systems.flashpoints.rules.events.combat import Overran, Retreated
from wartable.systems.flashpoints.rules.events.movement import Aimed, Moved
from wartable.systems.flashpoints.rules.fighting import scene_hexes
from wartable.systems.flashpoints.rules.house_rules import Resolution
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import roll
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.board import AIMED, MOVED, RETREATED, Board
from wartable.systems.flashpoints.rules.tactics.follow_orders import move_armies, settle_aftermath
from wartable.systems.flashpoints.rules.tactics.layout import Layout, lines_of
from wartable.systems.flashpoints.rules.tactics.random_numbers import shuffle_units
from wartable.systems.flashpoints.rules.tactics.targets import take_aim
from wartable.systems.flashpoints.rules.turn import advance


def act_by_orders(play: Play[State], names: Collection[str]) -> None:
    """Have some units move and take aim, or in the aftermath retreat and overrun."""
    layout = Layout(play.state, Board())
    board = layout.board
    board.seed, board.recording = play.dice.roll(1 << 32, f"orders/{play.state.turn}") - 1, 1
    shuffle_units(board, board.seed)
    for name, unit in layout.numbers.items():
        if name not in names:
            board.moved[unit], board.may_retreat[unit], board.claims[unit] = 1, 0, 0
    if play.state.phase is Phase.AFTERMATH:
        settle_aftermath(board)
    else:
        move_armies(board)
        for unit in board.queue[: board.fighting]:
            if board.range[unit] > 1 and layout.units[unit].name in names:
                take_aim(board, unit)
    for what, unit, mark, *_ in lines_of(board):
        who = layout.units[unit].name
        if what == MOVED:
            play.emit(
                Moved(who=who, path=Pathfinder(play.state, play.state.units[who]).path_to(layout.hex(mark)))
            )
        elif what == AIMED:
            play.emit(Aimed(who=who, target=layout.units[mark].name))
        else:
            play.emit((Retreated if what == RETREATED else Overran)(who=who, to=layout.hex(mark)))


def advance_by_orders(play: Play[State]) -> None:
    """Go one phase on, with every unit that has yet to act following its orders."""
    state = play.state
    if state.phase is Phase.UNIT_MOVEMENT or (
        state.phase is Phase.AFTERMATH and (state.now.may_retreat or state.now.claims)
    ):
        act_by_orders(play, state.units)
        play.end_step()
    elif state.phase is Phase.COMBAT and state.rules.resolution is Resolution.SEQUENTIAL:
        # In the order of the scenario's lists, the side that is listed first would always strike first.
        for key in sorted(
            state.now.combats, key=lambda key: play.dice.roll(1 << 32, f"first/{state.turn}/{key}")
        ):
            if (combat := play.state.now.combats.get(key)) and combat.result is None:
                roll(play, combat)
    advance(play)
    if play.state.phase is not Phase.SCENES:
        play.end_step()


def party_can_reach_a_flashpoint(state: State) -> bool:
    hexes = {at for combat in state.now.combats.values() for at in scene_hexes(state, combat)}
    return bool(hexes) and any(
        pc.at in hexes
        or (pc.name not in state.now.pcs_moved and not hexes.isdisjoint(Pathfinder(state, pc).reach()))
        for pc in state.party.values()
        if pc.can_act
    )

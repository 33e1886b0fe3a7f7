"""Random numbers hashed from a seed and a purpose, so that two similar battles get the same dice."""

from wartable.systems.flashpoints.rules.tactics.board import Board

FOR_QUEUE, FOR_TEAMS, FOR_DICE, FOR_SCENES, FOR_COMBATS, FOR_EVENTS, FOR_ARRIVALS = range(7)
_BITS = 0xFFFFFFFF


def mix(seed: int, number: int) -> int:
    """32 bits that depend on all the bits of both. No product passes 63 bits, so Python and Numba agree."""
    bits = (seed + (number + 1) * 0x3C6EF35F) & _BITS
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _BITS
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _BITS
    return bits ^ (bits >> 15)


def long_hash(number: int) -> int:
    """60 bits, to stand for one member of a set: the set's hash is the exclusive or of its members'."""
    return mix(1, number) << 28 ^ mix(2, number)


def random_below(seed: int, purpose: int, number: int, choices: int) -> int:
    """One of `choices`, from 0."""
    return (mix(seed, number * 8 + purpose) * choices) >> 32


def first_step(board: Board, unit: int) -> int:
    """Where in `steps` a unit starts to look around this turn, so that ties favour no direction."""
    return 6 * ((board.seed * (2 * unit + 1) & _BITS) * 12 >> 32)


def shuffle_units(board: Board, seed: int) -> None:
    """Queue the units in a random order."""
    for unit in range(board.units):
        place = random_below(seed, FOR_QUEUE, unit, unit + 1)
        board.queue[unit] = board.queue[place]
        board.queue[place] = unit
    board.fighting = board.units
    prune_queue(board)


def prune_queue(board: Board) -> None:
    """Take the units that no longer fight out of the queue."""
    left = 0
    for place in range(board.fighting):
        unit = board.queue[place]
        board.queue[left], board.place_in_queue[unit] = unit, left
        left += board.power[unit] > 0
    board.fighting = left


def shuffle_teams(board: Board) -> None:
    for team in range(board.teams):
        place = random_below(board.seed, FOR_TEAMS, team, team + 1)
        board.team_queue[team] = board.team_queue[place]
        board.team_queue[place] = team

"""What the table can ask for."""

from wartable.systems.flashpoints.rules.commands import (
    combat,
    movement,
    orders,
    overrides,
    scenes,
    timetable,
    turn,
)

COMMANDS = (
    *movement.COMMANDS,
    *scenes.COMMANDS,
    *combat.COMMANDS,
    *turn.COMMANDS,
    *orders.COMMANDS,
    *overrides.COMMANDS,
    *timetable.COMMANDS,
)

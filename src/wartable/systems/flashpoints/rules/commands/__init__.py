"""What the table can ask for."""

from wartable.systems.flashpoints.rules.commands import combat, movement, orders, overrides, scenes, turn

COMMANDS = (
    *movement.COMMANDS,
    *scenes.COMMANDS,
    *combat.COMMANDS,
    *turn.COMMANDS,
    *orders.COMMANDS,
    *overrides.COMMANDS,
)

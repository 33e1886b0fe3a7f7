"""What can happen in a battle. The names and fields of these classes are stored in users' files."""

from wartable.systems.flashpoints.rules.events import combat, movement, overrides, scenes, timetable, turn

EVENTS = (
    *movement.EVENTS,
    *scenes.EVENTS,
    *combat.EVENTS,
    *turn.EVENTS,
    *overrides.EVENTS,
    *timetable.EVENTS,
)

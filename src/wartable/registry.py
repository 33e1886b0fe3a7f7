"""The rule systems, in the order that the app shows them. No other shared file names one."""

from wartable.core.catalog import register
from wartable.systems import control_points, flashpoints, moshpit, war

register(flashpoints.PACKAGE)
register(moshpit.PACKAGE)
register(control_points.PACKAGE)
register(war.PACKAGE)

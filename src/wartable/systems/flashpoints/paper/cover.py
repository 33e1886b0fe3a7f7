"""A battle's picture on the home page."""

from dataclasses import replace

from wartable.paper.export_options import ExportOptions
from wartable.systems.flashpoints.maps.art.paints import NIGHT, PARCHMENT
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, field_svg
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import setup

_TRIM = PITCH / 2
"""Cuts off the field's ragged edge."""


def cover_svg(scenario: FlashpointsScenario, *, dark: bool = False) -> str:
    """The field and the armies as the players first see them. Names and PCs would be too small to read."""
    visible = replace(VisibleField.of(setup(scenario), ExportOptions()), party=[])
    theme = NIGHT if dark else PARCHMENT
    left, top, width, height = bounds(visible.field, tight=True)
    window = (left + _TRIM, top + _TRIM, max(width - 2 * _TRIM, _TRIM), max(height - 2 * _TRIM, _TRIM))
    return field_svg(visible.field, theme=theme, tight=True, window=window, pieces=visible.pieces(theme))

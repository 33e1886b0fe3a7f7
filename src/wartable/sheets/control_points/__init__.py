"""Control Points, on paper and in other programs."""

from wartable.sheets.control_points.lists import tables
from wartable.sheets.control_points.odds import figures
from wartable.sheets.control_points.printout import sheets

__all__ = ["figures", "sheets", "tables"]

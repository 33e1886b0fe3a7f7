"""Flashpoints, on paper and in other programs."""

from wartable.sheets.flashpoints.odds import figures
from wartable.sheets.flashpoints.pictures import png, svg
from wartable.sheets.flashpoints.printout import sheets
from wartable.sheets.flashpoints.scenes import tables

__all__ = ["figures", "png", "sheets", "svg", "tables"]

"""A Moshpit, on paper and in other programs."""

from wartable.sheets.moshpit.encounters import tables
from wartable.sheets.moshpit.odds import figures
from wartable.sheets.moshpit.printout import sheets

__all__ = ["figures", "sheets", "tables"]

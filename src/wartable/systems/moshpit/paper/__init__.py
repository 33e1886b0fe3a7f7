"""A Moshpit, on paper and in other programs."""

from wartable.paper import Printer
from wartable.systems.moshpit.paper.board import board
from wartable.systems.moshpit.paper.encounters import tables
from wartable.systems.moshpit.paper.odds import figures
from wartable.systems.moshpit.paper.printout import sheets

PRINTER = Printer(board=board, figures=figures, sheets=sheets, tables=tables)

"""Flashpoints, on paper and in other programs."""

from wartable.paper import Printer
from wartable.systems.flashpoints.paper.board import board
from wartable.systems.flashpoints.paper.odds import figures
from wartable.systems.flashpoints.paper.pictures import png, svg
from wartable.systems.flashpoints.paper.printout import sheets
from wartable.systems.flashpoints.paper.scenes import tables

PRINTER = Printer(board=board, figures=figures, png=png, sheets=sheets, svg=svg, tables=tables)

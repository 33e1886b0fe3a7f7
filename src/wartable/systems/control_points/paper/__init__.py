"""Control Points, on paper and in other programs."""

from wartable.paper import Printer
from wartable.systems.control_points.paper.board import board
from wartable.systems.control_points.paper.lists import tables
from wartable.systems.control_points.paper.odds import figures
from wartable.systems.control_points.paper.printout import sheets

PRINTER = Printer(board=board, figures=figures, sheets=sheets, tables=tables)

"""Roll tables as GMs keep them: in lists, notes, spreadsheets and Foundry VTT."""

from wartable.formats.tables.reading import rows_from_text, tables_in
from wartable.formats.tables.roll_table import RollTable, Row

__all__ = ["RollTable", "Row", "rows_from_text", "tables_in"]

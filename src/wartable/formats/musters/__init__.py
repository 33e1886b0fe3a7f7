"""Armies and rosters from a spreadsheet, with columns found by their headings."""

"""A reader for each format of stat block, and what the readers share."""

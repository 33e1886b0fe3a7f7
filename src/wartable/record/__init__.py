"""Where battles are kept: one SQLite file for each, in the data folder."""

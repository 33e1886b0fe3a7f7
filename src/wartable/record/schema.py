"""The layout of a battle's file, and its version."""

APPLICATION_ID = int.from_bytes(b"WrTb")
VERSION = 1

TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};

-- One row. `line` is the last step that can be redone, and `position` is how many steps on the way to it
-- are in force. `revision` counts writes, so that two programs cannot both build on the same state.
CREATE TABLE battle (
    system   TEXT NOT NULL,
    title    TEXT NOT NULL,
    scenario TEXT NOT NULL,
    seed     TEXT NOT NULL,
    line     INTEGER REFERENCES steps,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    progress TEXT NOT NULL,
    is_over  INTEGER NOT NULL,
    updated  REAL NOT NULL
);

-- Only ever added to: a step that was undone and replaced stays here as a branch.
CREATE TABLE steps (
    id       INTEGER PRIMARY KEY,
    parent   INTEGER REFERENCES steps CHECK (parent < id),
    command  TEXT NOT NULL,
    events   TEXT NOT NULL,
    override INTEGER NOT NULL,
    time     REAL NOT NULL
);
"""

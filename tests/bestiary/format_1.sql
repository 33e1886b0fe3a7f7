-- A bestiary in its first format. Never change this file: every later release must open it.
PRAGMA application_id = 1467110509;
PRAGMA user_version = 1;
CREATE TABLE monsters (
    id INTEGER PRIMARY KEY AUTOINCREMENT, removed INTEGER NOT NULL DEFAULT 0, source TEXT NOT NULL,
    name TEXT NOT NULL, hp INTEGER NOT NULL, ac INTEGER, rank TEXT, game TEXT, text TEXT NOT NULL
);
INSERT INTO monsters VALUES (1, 0, 'imp.md', 'Imp', 9, 13, '1/4', '5e', 'Hi'), (2, 1, '', 'Gone', 1, NULL, NULL, NULL, '');
CREATE TABLE revision (token TEXT NOT NULL);
INSERT INTO revision VALUES ('0123456789abcdef');

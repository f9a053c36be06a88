CREATE TABLE attempts (id INTEGER PRIMARY KEY, pupil TEXT NOT NULL COLLATE NOCASE, lesson TEXT NOT NULL,
    exercise INTEGER NOT NULL, score REAL NOT NULL CHECK (score BETWEEN 0 AND 1), passed INTEGER NOT NULL,
    fault TEXT NOT NULL, time INTEGER NOT NULL);
CREATE INDEX attempts_by_pupil ON attempts (pupil);
CREATE TABLE scores (player TEXT NOT NULL COLLATE NOCASE, mode TEXT NOT NULL, board TEXT NOT NULL,
    points INTEGER NOT NULL, detail TEXT NOT NULL, time INTEGER NOT NULL, PRIMARY KEY (mode, board, player));
CREATE TABLE claims (name TEXT PRIMARY KEY COLLATE NOCASE, key TEXT NOT NULL, time INTEGER NOT NULL);
INSERT INTO attempts VALUES (1, 'anna', 'ball-line', 0, 0.25, 0, 'too-deep', 1700000000);
INSERT INTO attempts VALUES (2, 'anna', 'ball-line', 0, 0.75, 1, '', 1700000060);
INSERT INTO scores VALUES ('anna', 'shootout', 'pro', 4, '4-2', 1700000120);
INSERT INTO claims VALUES ('anna', 'SHA256:sample', 1700000000);
PRAGMA user_version = 1;

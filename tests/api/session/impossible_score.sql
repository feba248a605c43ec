-- Written by 33437c7: a finished game of Clever in which Ann's paper score has yellow 31 and brown 13.
PRAGMA application_id = 1414677830;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        kept INTEGER NOT NULL,
        text TEXT NOT NULL,
        time TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    );
INSERT INTO "entries" VALUES(1,0,'header',0,'clever Ann Bas
# setup {"version": 1, "mode": "entry", "robots": {}, "lesson": false, "seed": null, "deck": null, "memory_aid": []}','2026-12-30T04:12:27+00:00',175682430);
INSERT INTO "entries" VALUES(1,1,'play',0,'Ann paper sheet
Bas paper sheet
Bas table round 6 over white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray
next','2026-12-30T04:12:27+00:00',173347507);
INSERT INTO "entries" VALUES(1,2,'play',4,'Ann paper score yellow=31 turquoise=10 blue=9 brown=13 pink=12 foxes=1','2026-12-30T04:12:27+00:00',4169346109);
INSERT INTO "entries" VALUES(1,3,'play',5,'Bas paper score yellow=30 turquoise=10 blue=9 brown=14 pink=12 foxes=1','2026-12-30T04:12:27+00:00',1990667519);
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO "games" VALUES(1);
CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;

-- A dump of games.sqlite as release 33437c7 wrote it.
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
INSERT INTO "entries" VALUES(1,0,'header',0,'clever Ann Zoë
option joker=free
# setup {"version": 1, "mode": "screen", "robots": {}, "lesson": false, "seed": 4, "deck": null, "memory_aid": []}','2026-12-30T04:13:07+00:00',490689226);
INSERT INTO "entries" VALUES(1,1,'play',0,'roll white=3 yellow=6 turquoise=2 blue=4 brown=2 pink=2','2026-12-30T04:13:07+00:00',1578549380);
INSERT INTO "entries" VALUES(1,2,'play',1,'Ann pick white as yellow row 1
roll yellow=3 blue=4','2026-12-30T04:13:07+00:00',2123162991);
INSERT INTO "entries" VALUES(1,3,'play',3,'Ann pick yellow row 2','2026-12-30T04:13:07+00:00',304150849);
INSERT INTO "entries" VALUES(1,4,'play',4,'Ann bonus pink 1 half
roll blue=6','2026-12-30T04:13:07+00:00',3734874051);
INSERT INTO "entries" VALUES(1,5,'play',6,'Ann reroll
roll blue=5','2026-12-30T04:13:07+00:00',3604779635);
INSERT INTO "entries" VALUES(1,6,'play',8,'Ann pick blue right','2026-12-30T04:13:07+00:00',1290518843);
INSERT INTO "entries" VALUES(1,7,'play',9,'Zoë pick turquoise rows 1 2 3
next
roll white=4 yellow=2 turquoise=5 blue=3 brown=6 pink=6','2026-12-30T04:13:07+00:00',1802663718);
INSERT INTO "entries" VALUES(1,8,'play',12,'Zoë pick white as yellow row 1
roll turquoise=5 brown=3 pink=5','2026-12-30T04:13:07+00:00',1743609209);
INSERT INTO "entries" VALUES(1,9,'play',14,'Zoë pick turquoise rows 1
roll pink=2','2026-12-30T04:13:07+00:00',773781418);
INSERT INTO "entries" VALUES(1,10,'play',16,'Zoë pick pink half','2026-12-30T04:13:07+00:00',3207540262);
INSERT INTO "entries" VALUES(1,11,'play',17,'Ann pick yellow row 3
next
roll white=5 yellow=1 turquoise=6 blue=2 brown=6 pink=1','2026-12-30T04:13:07+00:00',158254845);
INSERT INTO "entries" VALUES(1,12,'play',20,'Ann pick white as yellow row 1
roll turquoise=1 brown=3','2026-12-30T04:13:07+00:00',3978771519);
INSERT INTO "entries" VALUES(1,13,'play',22,'Ann pick turquoise rows 1
roll brown=4','2026-12-30T04:13:07+00:00',2750051268);
INSERT INTO "entries" VALUES(1,14,'play',24,'Ann pick brown cell 4','2026-12-30T04:13:07+00:00',2915687789);
INSERT INTO "entries" VALUES(1,15,'play',25,'Zoë pick yellow row 3','2026-12-30T04:13:07+00:00',3747781943);
INSERT INTO "entries" VALUES(1,16,'play',26,'next
roll white=6 yellow=6 turquoise=3 blue=5 brown=4 pink=4','2026-12-30T04:13:08+00:00',3083442156);
INSERT INTO "entries" VALUES(1,17,'play',28,'Zoë pick white as yellow row 1
roll yellow=1','2026-12-30T04:13:08+00:00',885629195);
INSERT INTO "entries" VALUES(1,18,'play',30,'Zoë pick yellow row 2','2026-12-30T04:13:08+00:00',4127141951);
INSERT INTO "entries" VALUES(1,19,'play',31,'Ann pick turquoise rows 1','2026-12-30T04:13:08+00:00',222274516);
INSERT INTO "entries" VALUES(1,20,'play',32,'next
roll white=1 yellow=4 turquoise=1 blue=6 brown=2 pink=4','2026-12-30T04:13:08+00:00',4007990707);
INSERT INTO "entries" VALUES(1,21,'undo',32,'','2026-12-30T04:13:08+00:00',2399563374);
INSERT INTO "entries" VALUES(1,22,'play',32,'Ann extra yellow row 2','2026-12-30T04:13:08+00:00',2283024290);
INSERT INTO "entries" VALUES(1,23,'play',33,'Zoë extra turquoise rows 2
next
roll white=1 yellow=4 turquoise=1 blue=6 brown=2 pink=4','2026-12-30T04:13:08+00:00',3272420341);
INSERT INTO "entries" VALUES(1,24,'play',36,'Ann pick yellow row 1
roll blue=1 pink=1','2026-12-30T04:13:08+00:00',547957452);
INSERT INTO "entries" VALUES(2,0,'header',0,'beverbende Ann Bas
# setup {"version": 1, "mode": "screen", "robots": {"Bas": "easy"}, "lesson": false, "seed": 4, "deck": null, "memory_aid": ["Ann"]}','2026-12-30T04:13:09+00:00',2160980464);
INSERT INTO "entries" VALUES(2,1,'play',0,'start 7
Ann sees 1 ruil
Ann sees 4 spiek
Bas sees 1 4
Bas sees 4 9','2026-12-30T04:13:09+00:00',1537960388);
INSERT INTO "entries" VALUES(2,2,'play',5,'Ann sees drawn 9','2026-12-30T04:13:09+00:00',3955493944);
INSERT INTO "entries" VALUES(2,3,'play',6,'Ann draw keep 1 out ruil','2026-12-30T04:13:09+00:00',4094781918);
INSERT INTO "entries" VALUES(2,4,'play',7,'Bas take 4 out 9','2026-12-30T04:13:09+00:00',2724847711);
INSERT INTO "entries" VALUES(2,5,'play',8,'Ann sees drawn 5','2026-12-30T04:13:09+00:00',1536458102);
INSERT INTO "entries" VALUES(2,6,'play',9,'Ann draw keep 1 out 9','2026-12-30T04:13:09+00:00',1938582297);
INSERT INTO "entries" VALUES(2,7,'play',10,'Bas take 4 out ruil','2026-12-30T04:13:09+00:00',1979758252);
INSERT INTO "entries" VALUES(2,8,'play',11,'Ann sees drawn 0','2026-12-30T04:13:09+00:00',3765708466);
INSERT INTO "entries" VALUES(3,0,'header',0,'beverbende Ann Bas
# setup {"version": 1, "mode": "entry", "robots": {}, "lesson": false, "seed": null, "deck": null, "memory_aid": []}','2026-12-30T04:13:10+00:00',1895804591);
INSERT INTO "entries" VALUES(3,1,'play',0,'start 2','2026-12-30T04:13:10+00:00',808821193);
INSERT INTO "entries" VALUES(3,2,'play',1,'Ann sees 1 7','2026-12-30T04:13:10+00:00',2445301921);
INSERT INTO "entries" VALUES(3,3,'play',2,'Ann take 4 out 8','2026-12-30T04:13:10+00:00',496175809);
INSERT INTO "entries" VALUES(3,4,'play',3,'Bas draw discard 3','2026-12-30T04:13:10+00:00',926347016);
INSERT INTO "entries" VALUES(4,0,'header',0,'clever Ann
# setup {"version": 1, "mode": "screen", "robots": {}, "lesson": true, "seed": 979859266, "deck": null, "memory_aid": []}','2026-12-30T04:13:10+00:00',1274485490);
INSERT INTO "entries" VALUES(4,1,'play',0,'roll white=4 yellow=2 turquoise=2 blue=3 brown=5 pink=6','2026-12-30T04:13:10+00:00',1637625270);
INSERT INTO "entries" VALUES(4,2,'play',1,'Ann pick yellow row 1
roll white=3 turquoise=2 blue=5 brown=4 pink=6','2026-12-30T04:13:11+00:00',1418605000);
INSERT INTO "entries" VALUES(4,3,'play',3,'Ann pick turquoise rows 1 2
roll white=5 blue=3 brown=1 pink=4','2026-12-30T04:13:11+00:00',2299589749);
INSERT INTO "entries" VALUES(4,4,'play',5,'Ann pick blue right
next
roll white=6 yellow=3 turquoise=1 blue=5 brown=4 pink=2
place tray=yellow,turquoise,pink fields=white,brown,blue','2026-12-30T04:13:11+00:00',3733923570);
INSERT INTO "entries" VALUES(5,0,'header',0,'clever P1 P2
# setup {"version": 1, "mode": "camera", "robots": {}, "lesson": false, "seed": null, "deck": null, "memory_aid": []}','2026-12-30T04:13:21+00:00',1090141868);
INSERT INTO "entries" VALUES(5,1,'play',0,'P1 paper sheet
P2 paper sheet
P1 table round 1 over white=1 field 1 yellow=2 field 3 turquoise=2 field 2 blue=4 tray brown=2 tray pink=1 tray
next','2026-12-30T04:13:21+00:00',2258054250);
INSERT INTO "entries" VALUES(5,2,'play',4,'P2 table round 1 over white=2 field 1 yellow=5 tray turquoise=2 field 2 blue=3 tray brown=1 tray pink=1 field 3
next','2026-12-30T04:13:29+00:00',1817620423);
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO "games" VALUES(1);
INSERT INTO "games" VALUES(2);
INSERT INTO "games" VALUES(3);
INSERT INTO "games" VALUES(4);
INSERT INTO "games" VALUES(5);
CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
PRAGMA application_id = 1414677830;
PRAGMA user_version = 1;

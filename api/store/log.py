"""The append-only log of every game, in one SQLite file."""

import errno
import sqlite3
import zlib
from collections.abc import Generator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .errors import RecordError

FORMAT_VERSION = 2
"""Version 1 had no notes in its entries. It is read as it is, and marked as this one at the first write."""
SUMMARY_VERSION = 1
"""A summary of any other version counts as missing, and is made again."""
APPLICATION_ID = int.from_bytes(b"TREF")
BUSY_SECONDS = 5.0
"""Another tableref holds the file for milliseconds, so whatever takes longer will not let go soon."""

_TABLES = (
    # AUTOINCREMENT, so that a deleted game's number never comes to mean another game.
    "TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT)",
    """TABLE entries (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        kept INTEGER NOT NULL,
        text TEXT NOT NULL,
        time TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    )""",
)
_SCHEMA = (
    *(f"CREATE {table}" for table in _TABLES),
    """CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
# Version 1 ignores these, and the trigger tells when it has played on. So they need no new version.
_SUMMARY_SCHEMA = (
    """CREATE TABLE summaries (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        resumable INTEGER NOT NULL,
        last_entry INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        text BLOB NOT NULL
    )""",
    "CREATE INDEX summaries_without_text ON summaries (game, version, resumable, last_entry)",
    """CREATE TRIGGER summaries_go_stale AFTER INSERT ON entries
    BEGIN DELETE FROM summaries WHERE game = new.game; END""",
)
_LAST_ENTRY = "(SELECT rowid FROM entries WHERE entries.game = id ORDER BY number DESC LIMIT 1)"
_SETTINGS = (
    # A commit must outlast a power cut: EXTRA also syncs the journal's removal, and macOS needs fullfsync.
    "PRAGMA synchronous = EXTRA",
    "PRAGMA fullfsync = ON",
    "PRAGMA foreign_keys = ON",
    # A deleted game's private looks must not linger in free pages.
    "PRAGMA secure_delete = ON",
)
_LARGEST_ID = 2**63 - 1


class Entry(NamedTuple):
    """A `header` entry holds the game's first lines. Any other keeps `kept` moves, then adds `text`."""

    kind: str
    """`header`, `play`, `undo` or `correct`."""
    kept: int
    text: str
    time: datetime


class Stored(NamedTuple):
    """A game's summary, as it is kept."""

    entries: int
    """How many it was made from."""
    resumable: bool
    text: str


class Log:
    """Each call has its own connection and transaction, so threads and processes can share the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._verified = False

    def games(self) -> list[int]:
        """The game changed last comes first."""
        with self._transaction(write=False) as database:
            return _games(database)

    def summaries(self, only_resumable: bool, most: int | None) -> list[tuple[int, str | None]]:
        """Games in the order of `games`, up to the `most`th summary. None where one has to be made."""
        with self._transaction(write=False) as database:
            if not _has_summaries(database):
                return [(game, None) for game in _games(database)]
            query = f"""SELECT id FROM games
                LEFT JOIN summaries INDEXED BY summaries_without_text ON game = id AND version = ?
                WHERE resumable IS NOT 0 OR NOT ? ORDER BY coalesce(last_entry, {_LAST_ENTRY}) DESC"""
            found, summaries = list[tuple[int, str | None]](), 0
            for (game,) in database.execute(query, (SUMMARY_VERSION, only_resumable)):
                if summaries == most:
                    break
                found.append((game, _summary(database, game)))
                summaries += found[-1][1] is not None
            return found

    def keep_summaries(self, summaries: dict[int, Stored]) -> None:
        """Passes over a game that has changed meanwhile."""
        with self._transaction(write=True) as database:
            for game, summary in summaries.items():
                if _count(database, game) == summary.entries:
                    _keep_summary(database, game, summary)

    def damaged_games(self) -> set[int]:
        """Those with a changed byte, which their summaries cannot know of."""
        with self._transaction(write=False) as database:
            database.create_function("crc32", 1, zlib.crc32)
            row = " || char(0) || ".join(("number", "kind", "kept", "text", "time"))
            query = f"SELECT game FROM entries WHERE crc32(CAST({row} AS BLOB)) != checksum"
            return {game for (game,) in database.execute(query)}

    def entries(self, game: int) -> list[Entry]:
        with self._transaction(write=False) as database:
            _require_game(database, game)
            # A byte that is no UTF-8 then fails this game's checksum, and is no error of the whole file.
            database.text_factory = partial(str, encoding="utf-8", errors="replace")
            query = (
                "SELECT number, kind, kept, text, time, checksum FROM entries WHERE game = ? ORDER BY number"
            )
            rows = database.execute(query, (game,)).fetchall()
        # SQLite checks its own structure, not the bytes of a row.
        if any(row[0] != number or row[-1] != _checksum(row[:-1]) for number, row in enumerate(rows)):
            raise RecordError("game-damaged", id=str(game))
        return [
            Entry(kind, kept, text, datetime.fromisoformat(time)) for _, kind, kept, text, time, _ in rows
        ]

    def create(self, entries: list[Entry], summary: Stored) -> int:
        with self._transaction(write=True) as database:
            game = database.execute("INSERT INTO games DEFAULT VALUES").lastrowid
            assert game is not None
            _add(database, game, entries, summary)
            return game

    def append(self, game: int, entries: list[Entry], summary: Stored) -> None:
        """All or none are on disk when it returns. `summary` counts the entries, these included."""
        with self._transaction(write=True) as database:
            _require_game(database, game)
            if _count(database, game) + len(entries) != summary.entries:
                raise RecordError("changed-elsewhere", id=str(game))
            _add(database, game, entries, summary)

    def delete(self, game: int) -> None:
        with self._transaction(write=True) as database:
            _require_game(database, game)
            database.execute("DELETE FROM games WHERE id = ?", (game,))

    @contextmanager
    def _transaction(self, write: bool) -> Generator[sqlite3.Connection]:
        """Closing without the commit rolls everything back."""
        try:
            if write and not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            target = self.path if self.path.exists() else ":memory:"
            with closing(sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level=None)) as database:
                for setting in _SETTINGS:
                    database.execute(setting)
                database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._verify(database, write)
                yield database
                if write:
                    database.execute("COMMIT")
        except sqlite3.Error as error:
            raise _explained(error) from error
        except UnicodeDecodeError as error:
            raise RecordError("damaged", detail=error.reason) from error
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise RecordError("disk-full") from error
            raise RecordError("unreachable", detail=error.strerror or str(error)) from error

    def _verify(self, database: sqlite3.Connection, write: bool) -> None:
        """Gives an empty database its tables, and refuses any that is not ours to write to."""
        (application,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION and application == APPLICATION_ID:
            raise RecordError("newer", found=version, known=FORMAT_VERSION)
        if (application, version) == (0, 0) and not database.execute(
            "SELECT 1 FROM sqlite_master"
        ).fetchone():
            # A reader gets temporary ones: real ones would clash with a first write that is under way.
            for statement in _SCHEMA if write else [f"CREATE TEMP {table}" for table in _TABLES]:
                database.execute(statement)
            return
        if application != APPLICATION_ID or version < 1:
            raise RecordError("foreign")
        # Writing to a damaged file may spoil more of it. Reading cannot, and need not wait for this.
        if write and not self._verified:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise RecordError("damaged", detail=verdict.splitlines()[-1])
            self._verified = True


def _games(database: sqlite3.Connection) -> list[int]:
    return [game for (game,) in database.execute(f"SELECT id FROM games ORDER BY {_LAST_ENTRY} DESC")]


def _count(database: sqlite3.Connection, game: int) -> int:
    return database.execute("SELECT count(*) FROM entries WHERE game = ?", (game,)).fetchone()[0]


def _require_game(database: sqlite3.Connection, game: int) -> None:
    if (
        abs(game) > _LARGEST_ID
        or not database.execute("SELECT 1 FROM games WHERE id = ?", (game,)).fetchone()
    ):
        raise RecordError("no-such-game", id=str(game))


def _add(database: sqlite3.Connection, game: int, entries: list[Entry], summary: Stored) -> None:
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for number, entry in enumerate(entries, summary.entries - len(entries)):
        row = (number, entry.kind, entry.kept, entry.text, entry.time.isoformat(timespec="seconds"))
        database.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (game, *row, _checksum(row)))
    _keep_summary(database, game, summary)


def _has_summaries(database: sqlite3.Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = 'summaries'").fetchone())


def _summary(database: sqlite3.Connection, game: int) -> str | None:
    query = "SELECT checksum, text FROM summaries WHERE game = ? AND version = ?"
    row = database.execute(query, (game, SUMMARY_VERSION)).fetchone()
    return row[1].decode() if row and row[0] == zlib.crc32(row[1]) else None


def _keep_summary(database: sqlite3.Connection, game: int, summary: Stored) -> None:
    for statement in () if _has_summaries(database) else _SUMMARY_SCHEMA:
        database.execute(statement)
    text = summary.text.encode()
    database.execute(
        f"REPLACE INTO summaries SELECT id, ?, ?, {_LAST_ENTRY}, ?, ? FROM games WHERE id = ?",
        (SUMMARY_VERSION, summary.resumable, zlib.crc32(text), text, game),
    )


def _checksum(row: tuple[object, ...]) -> int:
    return zlib.crc32("\0".join(map(str, row)).encode())


def _explained(error: sqlite3.Error) -> RecordError:
    # The low byte is the primary result code. Errors that Python's module raises itself have none.
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return RecordError("disk-full")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return RecordError("busy")
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return RecordError("unreachable", detail=str(error))
        case _:
            return RecordError("damaged", detail=str(error))

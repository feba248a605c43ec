"""How much slower 1,000 saved games make the lists of them than 10 do."""

import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from .commands import TABLEREF, environment
from .figure import Figure

FEW, MANY = 10, 1000
REPEATS = 5
_PLAY = ("play", "--game", "clever", "--players", "Ann,Bas", "--seed", "1")
_PLAY_ON = ("play", "--resume")
# The benchmark may not import the API, which stands above it.
_TIMED = """
import timeit
from fastapi import FastAPI
from fastapi.testclient import TestClient
from tableref.api.server.saved_routes import router
from tableref.api.session.saving import recent
from tableref.api.store.record import GameStore
app = FastAPI()
app.include_router(router)
with TestClient(app) as client:
    for work in (lambda: client.get("/games").raise_for_status(), lambda: recent(GameStore())):
        print(min(timeit.repeat(work, number=1, repeat=20)))
"""


def figures(folder: Path) -> Iterator[Figure]:
    few, many = (_times(_home(folder, count)) for count in (FEW, MANY))
    names = {"`GET /api/games`": 2, "the kiosk's menu": 2, "`play --resume`": 2, "`games list`": 3}
    for (name, most), quick, slow in zip(names.items(), few, many, strict=True):
        detail = f"{slow * 1000:.0f} ms against {quick * 1000:.0f}"
        yield Figure(f"{name}, {MANY} games against {FEW}", slow / quick, "times", most, detail)


def _times(home: Path) -> list[float]:
    timed = subprocess.run(
        [sys.executable, "-P", "-c", _TIMED], env=environment(str(home)), capture_output=True, check=True
    )
    commands = (_PLAY_ON, ("games", "list"))
    return [
        *map(float, timed.stdout.split()),
        *(min(_seconds(home, *command) for _ in range(REPEATS)) for command in commands),
    ]


def _seconds(home: Path, *arguments: str, typed: str = "") -> float:
    started = time.perf_counter()
    subprocess.run(
        [*TABLEREF, *arguments],
        input=typed.encode(),
        env=environment(str(home)),
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - started


def _home(folder: Path, count: int) -> Path:
    """A data folder with copies of games that were saved answer by answer. One in ten is unfinished."""
    played, home = folder / "two games", folder / f"{count} games"
    if not played.exists():
        for turns in (2000, 20):
            _seconds(played, *_PLAY, typed="\n".join("1234567890" * turns))
    shutil.copytree(played, home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "games.sqlite")) as database, database:
        for game in range(3, count + 1):
            database.execute("INSERT INTO games VALUES (?)", (game,))
            copy = "SELECT ?, number, kind, kept, text, time, checksum FROM entries WHERE game = ?"
            database.execute(f"INSERT INTO entries {copy} ORDER BY number", (game, 1 if game % 10 else 2))
    _seconds(home, "games", "list")  # which makes the summaries that play would have stored
    return home

"""How long `read`, `sheet`, `check` and `hint` take from start to end."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ...engine.clever.rules import Clever
from ...engine.coaching.hint import Strength
from ...vision.network import Array
from ...vision.photos import load_photo
from ..coach import load_coach
from ..evaluation.coach import at_strength
from ..evaluation.coach_games import play_game
from .clips import SEED, SENSOR_NOISE, Clips, dealt_table, thrown_table
from .commands import run
from .figure import Figure

LONGEST_READ, LONGEST_HINTS = 1.5, 6.0
MOST_OF_READ = 2
HINTED_GAMES = 100
PHOTO_SIZES = {"720p": (1280, 720), "12 megapixels": (4608, 2592), "48 megapixels": (9216, 5184)}
GAME = "clever Ann\nroll white=1 yellow=2 turquoise=3 blue=4 brown=5 pink=6\n"


def figures(clips: Clips, repeats: int) -> Iterator[Figure]:
    deck = clips.deck()
    photos = [("dice", size, thrown_table) for size in PHOTO_SIZES] + [
        ("cards", "12 megapixels", dealt_table)
    ]
    for subject, size, draw in photos:
        path = clips.folder / f"{subject} {size}.jpg"
        if not path.exists():
            _write_photo(path, cv2.resize(draw(), PHOTO_SIZES[size]))
        best = min(
            (run("read", path, deck=deck if subject == "cards" else None) for _ in range(repeats)),
            key=lambda each: each.seconds,
        )
        detail = f"{best.cpu_seconds:.2f} s of CPU; {path.stat().st_size / 1e6:.1f} MB"
        yield Figure(f"`read`, {subject}, {size}", best.seconds, "s", LONGEST_READ, detail)

    game = clips.folder / "game.txt"
    game.write_text(GAME, encoding="utf-8")
    checked = run("check", game)
    detail = ", ".join([f"{checked.seconds:.2f} s in all", *checked.vision_libraries])
    yield Figure("`check`, vision libraries loaded", len(checked.vision_libraries), "", 0, detail)

    hinted = run("hint", *_unfinished_games(clips.folder), "--json")
    yield Figure(f"`hint`, {HINTED_GAMES} game files", hinted.seconds, "s", LONGEST_HINTS)


def sheet_figures(photo: Path, folder: Path, repeats: int) -> Iterator[Figure]:
    """`sheet` against `read`, on a photo of a paper sheet that is brought to 12 megapixels."""
    name = "`sheet`, 12 megapixels"
    if not photo.is_file():
        yield Figure(name, None, "", detail=f"there is no {photo}")
        return
    picture, path = load_photo(photo), folder / "sheet.jpg"
    zoom = (12e6 / picture[..., 0].size) ** 0.5
    _write_photo(path, cv2.resize(picture, None, fx=zoom, fy=zoom))
    times = [[run(command, path).cpu_seconds for command in ("sheet", "read")] for _ in range(repeats)]
    sheet, read = map(min, zip(*times, strict=True))
    detail = f"{sheet:.2f} against {read:.2f} s of CPU"
    yield Figure(name, sheet / read, "× `read`", MOST_OF_READ, detail)


def _write_photo(path: Path, picture: Array) -> None:
    """With a sensor's grain, without which it would decode too quickly."""
    cv2.setRNGSeed(SEED)
    grain = cv2.randn(np.empty(picture.shape, np.int8), np.zeros(3), np.full(3, 2.0 * SENSOR_NOISE))
    path.write_bytes(cv2.imencode(".jpg", cv2.add(picture, grain, dtype=cv2.CV_8U))[1].tobytes())


def _unfinished_games(folder: Path) -> Iterator[Path]:
    """Solo games of Clever, cut off at each of their throws."""
    coach = {"Ann": at_strength(load_coach(), Strength.STRONG)}
    games = [[*map(str, play_game(Clever.new(["Ann"]), coach, seed).moves)] for seed in range(5)]
    cut = [lines[:end] for lines in games for end, line in enumerate(lines, 1) if line.startswith("roll")]
    for number, lines in enumerate(cut[:HINTED_GAMES]):
        path = folder / f"game {number}.txt"
        path.write_text("\n".join(["clever Ann", *lines]), encoding="utf-8")
        yield path

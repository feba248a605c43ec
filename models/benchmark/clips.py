"""The simulated clips that product and baselines both get: 720p MJPG at 30 frames a second."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import cast

import cv2
import numpy as np
from tqdm import tqdm

from ...datasets.cards.dealt import camera_over, deal
from ...datasets.cards.own_deck import own_deck, scan_of
from ...datasets.cards.render import render_cards
from ...datasets.film import CardFilm, CardPlay, Conditions, DiceFilm, clever_film, dice_film
from ...datasets.film.cards.script import Beat
from ...datasets.simulator.scene import Scene, Sprite
from ...datasets.simulator.surfaces import wood
from ...engine.beverbende.rules import Beverbende
from ...engine.games import new_game
from ...vision.cards.deck import Deck
from ...vision.cards.teaching import learn_scans
from ...vision.network import Array
from ...vision.sources.capture import PACKETS, open_capture

SIZE, RATE = (1280, 720), 30
SEED = 5
HD = Conditions(SIZE[0])
STILL_SECONDS = 30
# Enough for the networks' first run, which belongs to starting up.
OPENING_FRAMES = 8
# Brings the simulator's players from a move every four seconds to one every three.
CLEVER_TEMPO = 4 / 3
CARD_PLAYERS, CARD_TURNS = ("Ann", "Bas", "Cas", "Dirk"), 4
# Seconds into the film at which the dealer's hand has left the table.
CARDS_FROM = 1.0
# In grey levels, as a webcam has in a lit room. Without it, frames would repeat and decode too quickly.
SENSOR_NOISE = 2
NOISE_FRAMES = 7


@dataclass(frozen=True)
class Clip:
    path: Path
    rests: list[float]
    """When each throw comes to rest, in seconds."""
    moves: int

    def jpegs(self) -> list[bytes]:
        capture = open_capture(str(self.path), cv2.CAP_FFMPEG, (cv2.CAP_PROP_FORMAT, PACKETS))
        return [capture.retrieve()[1].tobytes() for _ in iter(capture.grab, False)]


class Clips:
    """The benchmark's clips. Each is filmed when first asked for, unless the folder already has it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def clever(self) -> Clip:
        return self._filmed("clever", lambda path: _write_throws(path, _clever_turn(), CLEVER_TEMPO))

    def dice(self) -> Clip:
        return self._filmed("dice", lambda path: _write_throws(path, dice_film(SEED, 5, conditions=HD), 1))

    def cards(self) -> Clip:
        return self._filmed("cards", _write_cards)

    def still(self, table: Callable[[], Array]) -> Clip:
        return self._filmed(table.__name__, lambda path: _write(path, [table()] * STILL_SECONDS * RATE))

    def opening(self, clip: Clip) -> Clip:
        """A clip of another one's first few frames."""
        capture = open_capture(str(clip.path), cv2.CAP_FFMPEG)
        pictures = (capture.read()[1] for _ in range(OPENING_FRAMES))
        return self._filmed(f"{clip.path.stem}-opening", lambda path: _write(path, pictures))

    def deck(self) -> Path:
        """A file with the deck that the clips show."""
        path = self.folder / "deck.json"
        path.write_bytes(own_cards().as_bytes())
        return path

    def _filmed(self, name: str, write: Callable[[Path], Clip]) -> Clip:
        path, labels = self.folder / f"{name}.avi", self.folder / f"{name}.json"
        if not labels.exists():
            clip = write(path)
            labels.write_text(json.dumps([clip.rests, clip.moves]), encoding="utf-8")
        return Clip(path, *json.loads(labels.read_text(encoding="utf-8")))


def thrown_table() -> Array:
    """Clever's six dice at rest, with tray and sheets."""
    film = _clever_turn()
    for count in itertools.count():
        rendering = film.at(count / 2)
        if rendering and film.cues:
            return rendering.picture
    raise AssertionError


def dealt_table() -> Array:
    """Beverbende for four in play: rows of backs, and the two piles."""
    rng = np.random.default_rng(SEED)
    cards = tuple(deal(rng, own_deck(), 4, face_up=0))
    return render_cards(Scene(Sprite(wood(rng), 900), camera_over(*SIZE, tilt=10, fill=0.97), cards), rng)[0]


def own_cards() -> Deck:
    """The simulator's deck, taught."""
    return Deck("own", learn_scans({face: scan_of(card) for face, card in own_deck().items()}))


def _clever_turn() -> DiceFilm:
    return clever_film(SEED, [None], conditions=HD)


def _write_throws(path: Path, film: DiceFilm, tempo: float) -> Clip:
    _write(path, (rendering.picture for _, rendering in film.frames(RATE / tempo)))
    return Clip(path, [cue.t / tempo for cue in film.cues if cue.call.kind == "roll"], len(film.cues))


class _AlreadyDealt(CardPlay):
    def beats(self) -> Iterator[Beat]:
        return itertools.dropwhile(lambda _: not self.lines, super().beats())


def _write_cards(path: Path) -> Clip:
    """Films Beverbende for four: the opening look, and the first turns."""
    play = _AlreadyDealt(Random(SEED), cast(Beverbende, new_game("beverbende", CARD_PLAYERS)), mishaps=False)
    frames = (each for each in CardFilm(SEED, play, HD).frames(RATE) if each[0] > CARDS_FROM)
    shown = itertools.takewhile(lambda _: len(play.lines) <= CARD_TURNS, frames)
    _write(path, (rendering.picture for _, rendering in shown))
    return Clip(path, [], CARD_TURNS + len(CARD_PLAYERS))


def _write(path: Path, pictures: Iterable[Array]) -> Clip:
    shape = (NOISE_FRAMES, SIZE[1], SIZE[0], 3)
    noise = np.rint(np.random.default_rng(SEED).standard_normal(shape, np.float32) * SENSOR_NOISE).astype(
        np.int8
    )
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), RATE, SIZE)
    shown = tqdm(pictures, f"filming {path.name}", unit=" frames", leave=False, disable=None)
    for picture, grain in zip(shown, itertools.cycle(noise)):
        writer.write(cv2.add(picture, grain, dtype=cv2.CV_8U))
    writer.release()
    return Clip(path, [], 0)

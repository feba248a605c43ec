"""A simulated table as a source, so that the demo takes the real vision path."""

import itertools
import threading
import time
from collections.abc import Iterator
from dataclasses import replace

from ..datasets.film import Conditions, Film, clever_film, dice_film
from ..vision.sources import Frame, Source
from .session import Settings

SEED = 3
PLAYERS = ("Ann", "Bas")
# Small enough to draw while the networks run, and with pauses in which the calls can be spoken.
CONDITIONS = Conditions(width=960, pauses=2.5)
# Clean turns alternate with fouls that are easy to follow by eye.
FOULS = ("wrong-die-on-tray", None, "lower-die-thrown", None, "two-dice-picked", None, "die-turned", None)
NO_FOULS = ("reroll", "taken-back")
RATE = 15


class DemoSource:
    """Plays in real time. A slow machine gets slow motion rather than gaps, which would hide moves."""

    name = "demo"
    live = False

    def __init__(self, film: Film) -> None:
        self._film = film
        self._closed = threading.Event()

    def frames(self) -> Iterator[Frame]:
        due = time.monotonic()
        for t, rendering in self._film.frames(RATE):
            if self._closed.wait(due - time.monotonic()):
                return
            due = max(due + 1 / RATE, time.monotonic() - 0.25)
            yield Frame(t, rendering.picture)

    def close(self) -> None:
        self._closed.set()


def open_demo(settings: Settings) -> tuple[Source, Settings]:
    """Endless play of the chosen game, and the settings that go with it: the demo brings its own players."""
    if settings.game == "dice":
        return DemoSource(dice_film(SEED, None, conditions=CONDITIONS)), replace(settings, tray=None)
    film = clever_film(SEED, itertools.cycle(FOULS), len(PLAYERS), NO_FOULS, CONDITIONS)
    return DemoSource(film), replace(settings, players=PLAYERS, dice_only=True, tray=None)

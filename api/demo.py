"""A simulated table as a source, so that the demo takes the real vision path."""

import math
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from ..datasets.film import CardFilm, CardPlay, Conditions, FollowingPlay, dice_film, game_film
from ..engine.beverbende.rules import Beverbende
from ..engine.clever.rules import Clever
from ..vision.sources import Frame, Source
from .decks import DEMO_DECK
from .session import Session, Settings

SEED = 3
PLAYERS = {"clever": ("Ann", "Bas"), "beverbende": ("Ann", "Bas", "Cleo")}
# Pixels: small enough to draw while the networks run.
WIDTH = 960
# Clean turns alternate with fouls that are easy to follow by eye.
CLEVER_FOULS = (
    "wrong-die-on-tray",
    None,
    "lower-die-thrown",
    None,
    "two-dice-picked",
    None,
    "die-turned",
    None,
)
CLEVER_NO_FOULS = ("reroll", "taken-back")
CARD_FOULS = ("row-out-of-turn", "take-replaces-nothing")
# Seconds for which the demo's own players wait for an answer, since perhaps nobody is at the keyboard.
PATIENCE = 12.0
# Seconds of delay that the film makes up for.
MOST_BEHIND = 0.25


@dataclass(frozen=True)
class Pace:
    pauses: float = 2.5
    """Stretches every rest, so that the calls can be spoken."""
    rate: float = 15
    hands: bool = True
    real_time: bool = True
    """Otherwise the film runs as fast as it can and stands still for a question, so all runs are alike."""


PACE = Pace()


class DemoSource:
    """A slow machine gets slow motion rather than gaps, which would hide moves.

    The hands follow the session's game. In a `show`, they also make fouls, and do not wait long for answers.
    """

    name = "demo"
    live = False

    def __init__(self, settings: Settings, show: bool, pace: Pace) -> None:
        self._settings, self._show, self._pace = settings, show, pace
        self._session: Session | None = None
        self._closed = threading.Event()
        self._t = 0.0
        self._asked: tuple[str, float] | None = None
        """The question that is waited for, and since when."""

    def follow(self, session: Session) -> None:
        self._session, self._settings = session, session.settings

    def frames(self) -> Iterator[Frame]:
        pace, due = self._pace, time.monotonic()
        for frame in self._film():
            if self._closed.wait(due - time.monotonic() if pace.real_time else 0):
                return
            self._t, now = frame.t, time.monotonic()
            due = max(min(due, now) + 1 / pace.rate, now - MOST_BEHIND)
            yield frame
            while not pace.real_time and self._waits() and not self._closed.wait(1 / pace.rate):
                pass

    def close(self) -> None:
        self._closed.set()

    def _film(self) -> Iterator[Frame]:
        settings, pace = self._settings, self._pace
        conditions = Conditions(WIDTH, hands=pace.hands, pauses=pace.pauses)
        seed, opening = SEED if settings.seed is None else settings.seed, settings.opening
        if isinstance(opening, Beverbende):
            fouls = CARD_FOULS if self._show else ()
            play = CardPlay(Random(seed), opening, mishaps=False, fouls=fouls, knocker=self._knocker)
            film = CardFilm(seed, play, conditions, waits=self._waits)
        elif isinstance(opening, Clever):
            hands = FollowingPlay(Random(seed), opening, self._clever, CLEVER_NO_FOULS if self._show else ())
            actions = hands.actions(CLEVER_FOULS) if self._show else hands.actions()
            film = game_film(seed, actions, len(opening.players), conditions)
        else:
            film = dice_film(seed, None, conditions=conditions)
        return (Frame(t, rendering.picture) for t, rendering in film.frames(pace.rate))

    def _waits(self) -> bool:
        session = self._session
        seats = (None, *self._settings.seats)
        pressing = (
            each.id
            for seat in seats
            for each in (session.questions(seat) if session else ())
            if each.pressing
        )
        question = next(pressing, None)
        if question is None or self._asked is None or question != self._asked[0]:
            self._asked = None if question is None else (question, self._t)
        return self._asked is not None and self._t - self._asked[1] < (PATIENCE if self._show else math.inf)

    def _clever(self) -> Clever | None:
        game = self._session.game if self._session else self._settings.opening
        return game if isinstance(game, Clever) and (game.finished or not self._waits()) else None

    def _knocker(self) -> int | None:
        game = self._session.game if self._session else None
        return game.knocker if isinstance(game, Beverbende) else None


def open_demo(settings: Settings) -> tuple[Source, Settings]:
    """One whole game, or endless throws of dice, and the settings that go with it.

    Without players it brings its own, and shows what the referee can do.
    """
    show = not settings.players and not settings.lesson
    if show and settings.game in PLAYERS:
        settings = replace(settings, players=PLAYERS[settings.game], dice_only=settings.game == "clever")
    settings = replace(settings, tray=None, deck=DEMO_DECK if settings.game == "beverbende" else None)
    return DemoSource(settings, show, PACE), settings

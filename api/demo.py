"""A simulated table as a source, so that the demo takes the real vision path."""

import math
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..datasets.film import Conditions, Film
from ..datasets.film.cards.script import Said
from ..engine.game import Game
from ..engine.kit import Cards
from ..vision.sources import Frame, Source
from .decks import DEMO_DECK
from .games import demo_of
from .kit import Demo
from .session import Session, Settings, UnusableSetting

SEED = 3
# Pixels: small enough to draw while the networks run.
WIDTH = 960
# Seconds for which the demo's own players wait before they answer, since perhaps nobody is at the keyboard.
PATIENCE = 4.0
# Seconds of delay that the film makes up for.
MOST_BEHIND = 0.25
# A question is about one of the film's last moves: the one in doubt, a knock, or the next that has begun.
RECENT_MOVES = 3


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

    The hands follow the session's game. In a `show`, they also make fouls, say what a camera cannot see,
    and answer what nobody else does.
    """

    name = "demo"
    live = False

    def __init__(self, demo: Demo, settings: Settings, show: bool, pace: Pace) -> None:
        self._demo = demo
        self.seed, self.opening = SEED, settings.opening
        self.conditions = Conditions(WIDTH, hands=pace.hands, pauses=pace.pauses)
        self._settings, self.show, self._pace = settings, show, pace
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
            while not pace.real_time and self.waits() and not self._closed.wait(1 / pace.rate):
                pass

    def close(self) -> None:
        self._closed.set()

    def _film(self) -> Iterator[Frame]:
        settings = self._settings
        self.seed, self.opening = SEED if settings.seed is None else settings.seed, settings.opening
        film = self._demo.film(self)
        passed = 0
        for t, rendering in film.frames(self._pace.rate):
            if self.show and self._session:
                said = [cue.call.line for cue in film.cues[passed:] if isinstance(cue.call, Said)]
                for line in said or self._true_answer(self._session, film):
                    self._session.command(line)
            passed = len(film.cues)
            yield Frame(t, rendering.picture)

    def _true_answer(self, session: Session, film: Film[Any, Any]) -> list[str]:
        """The move that was really made, once a question about it has waited in vain."""
        if self._asked is None or self._t - self._asked[1] < PATIENCE:
            return []
        made = film.labels().get("moves", [])[-RECENT_MOVES:]
        asked = (question for question in session.questions() if question.pressing)
        return [answer.line for question in asked for answer in question.answers if answer.line in made][:1]

    def waits(self) -> bool:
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
        return self._asked is not None and self._t - self._asked[1] < (PATIENCE if self.show else math.inf)

    def game(self) -> Game | None:
        return self._session.game if self._session else self.opening


def open_demo(settings: Settings) -> tuple[Source, Settings]:
    """One whole game, or endless throws of dice, and the settings that go with it.

    Without players it brings its own, and shows what the referee can do.
    """
    demo, kit = demo_of(settings.game), settings.kit
    if demo is None:
        raise UnusableSetting("source", f"{settings.game.capitalize()} has no demo")
    show = not settings.players and not settings.lesson
    if show:
        settings = replace(settings, players=demo.players, dice_only=kit.on_paper is not None)
    settings = replace(settings, tray=None, deck=DEMO_DECK if isinstance(kit.pieces, Cards) else None)
    return DemoSource(demo, settings, show, PACE), settings

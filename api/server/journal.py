"""The game's announcements. Each page reads them at its own pace, so a stalled one delays nobody."""

import contextlib
import itertools
import threading
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import replace

from ...engine.events import Event
from ..session import Announcement
from ..session.curtain import HIDDEN
from .schemas import NumberedCall

KEPT = 3000
"""More announcements than a game of Clever for four has, with its questions and replies."""


class Journal:
    def __init__(self) -> None:
        self.game_id = 0
        self.newest = 0
        """The id of the last announcement, whoever it was for."""
        self.listener: Callable[[Announcement], object] = lambda _: None
        """Hears each as it comes, whoever it is for. It must not block."""
        self._lock = threading.RLock()
        self._entries: deque[tuple[int, Announcement]] = deque(maxlen=KEPT)
        """Each with its id."""
        self._bells: set[Callable[[], object]] = set()

    def open_game(self) -> Callable[[Announcement], None]:
        """Forgets the last game, and gives the listener for the next."""
        with self._lock:
            self.game_id += 1
            self._entries.clear()
            game_id = self.game_id
        return lambda announcement: self._add(game_id, announcement)

    def interject(self, event: Event, text: str) -> None:
        """Tells the whole table something that comes from the server, not from the game."""
        with self._lock:
            t = self._entries[-1][1].t if self._entries else 0
            self._add(self.game_id, Announcement(t, event, text))

    def after(self, last_id: int, seat: str | None = None) -> list[NumberedCall]:
        """Those that this seat may hear. None is the table screen."""
        with self._lock:
            newer = list(itertools.takewhile(lambda entry: entry[0] > last_id, reversed(self._entries)))
            game_id = self.game_id
        return [
            NumberedCall.model_validate({**said.heard_by(seat).as_json(), "id": number, "game_id": game_id})
            for number, said in reversed(newer)
            if said.reaches(seat)
        ]

    @contextlib.contextmanager
    def ringing(self, bell: Callable[[], object]) -> Generator[None]:
        """Rings `bell`, from any thread, at each announcement."""
        with self._lock:
            self._bells.add(bell)
        try:
            yield
        finally:
            with self._lock:
                self._bells.remove(bell)

    def ring(self) -> None:
        """Makes every reader look again."""
        with self._lock:
            for bell in self._bells:
                bell()

    def _add(self, game_id: int, announcement: Announcement) -> None:
        with self._lock:
            if game_id != self.game_id:
                return
            if announcement.event == HIDDEN:
                self._take_secrets_from_the_table()
            self.newest += 1
            self._entries.append((self.newest, announcement))
            self.listener(announcement)
            self.ring()

    def _take_secrets_from_the_table(self) -> None:
        for at, (number, said) in enumerate(list(self._entries)):
            if said.event.private and said.audience and None in said.audience:
                self._entries[at] = number, replace(said, audience=said.audience - {None})

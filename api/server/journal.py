"""The game's announcements. Each page reads them at its own pace, so a stalled one delays nobody."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Generator

from ..session import Announcement
from .schemas import NumberedCall

KEPT = 500
"""More announcements than a game of Clever for four has."""


class Journal:
    def __init__(self) -> None:
        self.game_id = 0
        self._lock = threading.Lock()
        self._calls: deque[NumberedCall] = deque(maxlen=KEPT)
        self._count = 0
        self._bells: set[Callable[[], object]] = set()

    def open_game(self) -> Callable[[Announcement], None]:
        """Forgets the last game, and gives the listener for the next."""
        with self._lock:
            self.game_id += 1
            self._calls.clear()
            game_id = self.game_id
        return lambda announcement: self._add(game_id, announcement)

    def after(self, last_id: int) -> list[NumberedCall]:
        with self._lock:
            return [call for call in self._calls if call.id > last_id]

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

    def _add(self, game_id: int, announcement: Announcement) -> None:
        with self._lock:
            if game_id != self.game_id:
                return
            self._count += 1
            numbered = {**announcement.as_json(), "id": self._count, "game_id": game_id}
            self._calls.append(NumberedCall.model_validate(numbered))
            for bell in self._bells:
                bell()

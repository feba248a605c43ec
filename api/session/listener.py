"""What one device has been told so far, which decides how few words it needs."""

from collections import Counter

from ...engine.brevity import aloud
from ...engine.menus import whose
from ...engine.message import Message

TIMES_EXPLAINED = 2


class Listener:
    def __init__(self) -> None:
        self._explained = Counter[str]()
        self._last_named: str | None = None

    def hear(self, message: Message, player: str | None) -> Message:
        """The short form of a message about this player, who is not named again and again."""
        named, self._last_named = self._last_named, player or self._last_named
        return aloud(message, self._is_new, whose(named))

    def _is_new(self, thing: str) -> bool:
        self._explained[thing] += 1
        return self._explained[thing] <= TIMES_EXPLAINED

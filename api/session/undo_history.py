"""What the players have done, each deed with the game as it was before. Undo goes back along them."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from ...engine.events import Event
from ...engine.snapshot import Notes, Snapshot
from ..store.entries import Logged
from ..store.record import GameRecord, snapshot_of
from .question_steps import Seat

# Further back than this, undo goes move by move.
MOST_DEEDS = 200

SEEN, ANSWER, LOOK = "seen", "answer", "look"
"""Kinds of deed: what the camera saw, what a player told, and a private look at a real card."""

Position = tuple[Mapping[str, str], Snapshot]
"""The rule options, and the game under them."""


@dataclass(frozen=True)
class Deed:
    kind: str
    """It is worded as `undone-KIND`, unless the referee can name the move."""
    by: Seat
    before: Callable[[], Position]
    """A function, so that a resumed game's earlier positions are read only when one is wanted."""
    revert: Callable[[], list[Event]] | None = None
    """Takes back what the camera was taught."""


class Deeds:
    """They are saved as one note, from which the log of a resumed game gives them back."""

    def __init__(self, record: GameRecord | None) -> None:
        self._deeds: deque[Deed] = deque(maxlen=MOST_DEEDS)
        self._count = 0
        if record:
            self._read(record)

    @property
    def notes(self) -> Notes:
        last = self.last
        return {"deed": [self._count, last and last.kind, last and last.by]} if self._count else {}

    @property
    def last(self) -> Deed | None:
        return self._deeds[-1] if self._deeds else None

    def add(self, deed: Deed) -> None:
        self._deeds.append(deed)
        self._count += 1

    def newest_first(self) -> list[Deed]:
        return list(reversed(self._deeds))

    def drop(self, count: int) -> None:
        for _ in range(count):
            self._deeds.pop()
        self._count -= count

    def clear(self) -> None:
        self.drop(len(self._deeds))

    def _read(self, record: GameRecord) -> None:
        before: Callable[[], Position] | None = None
        for stage in record.stages():
            count, kind, by = stage.notes.get("deed", (0, None, None))
            if before and count == self._count + 1 and not stage.edited:
                self.add(Deed(kind, by, before))
            elif count > self._count or stage.edited:
                self.clear()  # the log does not tell how the game got here
            else:
                self.drop(min(self._count - count, len(self._deeds)))
            self._count = count
            before = partial(_position, stage)


def _position(stage: Logged) -> Position:
    return stage.opening.rules, snapshot_of(stage)

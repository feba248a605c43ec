"""Goes on without a camera with a game that the camera left with questions open."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ..events import Event, Referee, status
from ..game import Move
from .wrapping import Wrapper, at_the_core


class TableReferee(Referee, Protocol):
    """A referee that follows a real table. Its notes have `camera` set."""

    @property
    def unsettled(self) -> bool:
        """Something that was seen waits for an answer before it can be recorded for good."""
        ...

    @property
    def moves_to_hand_over(self) -> Sequence[Move]:
        """Its moves, and whatever else was seen that another referee needs."""
        ...


class CatchingUp(Wrapper):
    """The table's referee asks its open questions, and then hands the game to the one that `then` makes."""

    def __init__(
        self, inner: Referee, table: TableReferee, then: Callable[[Sequence[Move]], Referee]
    ) -> None:
        """`inner` is `table`, or a wrapper around it."""
        super().__init__(inner)
        self._table, self._then = table, then
        self._opened = False

    def wait(self, t: float) -> list[Event]:
        opened, self._opened = self._opened, True
        return super().wait(t) if opened else [status("catching-up")]

    def take_over(self, before: Referee) -> list[Event]:
        self._opened = True
        return []

    def _heard(self, events: list[Event]) -> list[Event]:
        if at_the_core(self.inner) is not self._table or self._table.unsettled:
            return events
        self.inner = self._then(self._table.moves_to_hand_over)
        return events + self.inner.wait(0.0)

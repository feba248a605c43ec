"""A referee around another one."""

from collections.abc import Sequence

from ..events import Event, Referee
from ..game import Game, Move
from ..questions import Question
from ..snapshot import Notes, Snapshot
from ..table import Table


class Wrapper:
    """Hands every call on to `inner`, and lets `_heard` add to what comes back."""

    def __init__(self, inner: Referee) -> None:
        self.inner = inner

    def _heard(self, events: list[Event]) -> list[Event]:
        return events

    @property
    def game(self) -> Game | None:
        return self.inner.game

    @property
    def moves(self) -> Sequence[Move]:
        return self.inner.moves

    @property
    def questions(self) -> Sequence[Question]:
        return self.inner.questions

    @property
    def open_fouls(self) -> list[Event]:
        return self.inner.open_fouls

    @property
    def tray_places(self) -> list[complex]:
        return self.inner.tray_places

    def tell(self, line: str) -> list[Event]:
        return self._heard(self.inner.tell(line))

    def see(self, table: Table, t: float) -> list[Event]:
        return self._heard(self.inner.see(table, t))

    def wait(self, t: float) -> list[Event]:
        return self._heard(self.inner.wait(t))

    def overrule(self) -> list[Event]:
        return self._heard(self.inner.overrule())

    def take_as_it_lies(self) -> list[Event]:
        return self._heard(self.inner.take_as_it_lies())

    def correct(self, table: Table) -> list[Event]:
        return self._heard(self.inner.correct(table))

    @property
    def notes(self) -> Notes:
        return self.inner.notes

    def taken_back(self, before: Snapshot) -> list[Event]:
        return self.inner.taken_back(before)

    def step_back(self) -> Snapshot | None:
        return self.inner.step_back()

    def take_over(self, before: Referee) -> list[Event]:
        return self._heard(self.inner.take_over(before))


def at_the_core(referee: Referee) -> Referee:
    """Without the lesson and the coach's seats around it."""
    return at_the_core(referee.inner) if isinstance(referee, Wrapper) else referee

"""How players do each part of a turn."""

from collections.abc import Iterator
from random import Random

from .script import Beat
from .tabletop import Tabletop


class Hands:
    def __init__(self, rng: Random, table: Tabletop) -> None:
        self._rng, self.table = rng, table

    def draw_and_look(self, seat: int) -> Iterator[Beat]:
        """Draws a card. Some players take it out of view, to their eyes or their phone."""
        yield from self.table.draw(seat)
        if self._rng.random() < 0.5:
            yield from self.table.withdraw(seat, self._rng.uniform(0.3, 1.5))

    def exchange(self, seat: int, slot: int) -> Iterator[Beat]:
        """The card in the hand goes into the row, and the old one to the discard pile, in either order."""
        table = self.table
        if self._rng.random() < 0.7:
            yield from table.lay(seat, seat, slot)
            yield from table.discard(seat)
        else:
            yield from table.lift(seat, seat, slot)
            yield from table.discard(seat)
            yield from table.lay(seat, seat, slot)

    def look(self, seat: int, *slots: int, seconds: float, face_up: bool = False) -> Iterator[Beat]:
        for slot in slots:
            yield from self.table.lift(seat, seat, slot)
        yield from self.table.withdraw(seat, seconds)
        for slot in reversed(slots):
            yield from self.table.lay(seat, seat, slot, face_up)

    def swap(
        self, seat: int, one: tuple[int, int], other: tuple[int, int], face_up: bool = False
    ) -> Iterator[Beat]:
        yield from self.table.lift(seat, *one)
        yield from self.table.lay(seat, *other, face_up)
        yield from self.table.lay(seat, *one, face_up)

    def take_back(self, seat: int, slot: int, drawn: bool) -> Iterator[Beat]:
        """Undoes an exchange."""
        yield from self.table.fetch(seat)
        yield from self.table.lay(seat, seat, slot)
        yield from self.table.undraw(seat) if drawn else self.table.discard(seat)

    def any_slot(self) -> int:
        return self._rng.randint(1, self.table.size)

    def any_other(self, seat: int) -> int:
        return self._rng.choice([other for other in range(len(self.table.seats)) if other != seat])

"""Fouls that simulated players make, leave standing for a moment, and mend."""

import itertools
from collections.abc import Generator, Iterator
from random import Random

from .moves import Hands
from .script import Beat, Planted

FOULS = (
    "row-out-of-turn",
    "take-replaces-nothing",
    "action-from-discard",
    "action-from-row",
    "row-count",
    "card-moved",
    "turn-after-end",
)
# Seconds for which a foul stands, and for which a card stays away that is not just being looked at.
STANDS, STAYS_AWAY = 3.0, 12.0


class Fouls:
    """Acts out each kind of foul, and then its mending."""

    def __init__(self, rng: Random, hands: Hands) -> None:
        self._rng, self._hands, self._table = rng, hands, hands.table

    def extra_turn(self, reason: str, seat: int, slot: int | None = None) -> Iterator[Beat]:
        """A whole exchange by someone whose turn it is not."""
        table, slot = self._table, slot or self._hands.any_slot()
        drawn = (
            reason.startswith("action") or self._rng.random() < 0.5 or not table.discards[-1].face.isdigit()
        )
        yield Planted("foul", reason, (table.place(seat, slot),))
        yield from table.draw(seat) if drawn else table.fetch(seat)
        yield from self._hands.exchange(seat, slot)
        yield from self._stands(reason, seat)
        yield from self._hands.take_back(seat, slot, drawn)
        yield from table.withdraw(seat, 1.5)

    def take_for_nothing(self, seat: int) -> Iterator[Beat]:
        """Takes the discard and replaces nothing: it is put back, or at first added to the row."""
        table, reason, fifth = self._table, "take-replaces-nothing", self._spare_slot(seat)
        added = fifth is not None and self._rng.random() < 0.5
        yield Planted("foul", reason, (table.place(seat, fifth or 0) if added else table.discard_place,))
        yield from table.fetch(seat)
        if added:
            yield from table.lay(seat, seat, fifth or 0)
            yield from self._stands(reason, seat)
            yield from table.lift(seat, seat, fifth or 0)
            yield from table.discard(seat)
            yield from table.withdraw(seat, 1.5)
        else:
            yield from table.withdraw(seat, 1)
            yield from table.discard(seat)
            yield from self._stands(reason, seat)

    def miscount(self, seat: int) -> Iterator[Beat]:
        table, fifth, slot = self._table, self._spare_slot(seat), self._hands.any_slot()
        row = [table.place(seat, each) for each in range(1, table.size + 1)]
        if fifth is not None and self._rng.random() < 0.6:
            yield Planted("foul", "row-count", (*row, table.place(seat, fifth)))
            yield from table.draw(seat)
            yield from table.lay(seat, seat, fifth)
            yield from self._stands("row-count", seat)
            yield from table.lift(seat, seat, fifth)
            yield from table.undraw(seat)
        else:
            yield Planted("foul", "row-count", (*row[: slot - 1], *row[slot:]))
            yield from table.lift(seat, seat, slot)
            yield from self._stands("row-count", seat, STAYS_AWAY)
            yield from table.lay(seat, seat, slot)
        yield from table.withdraw(seat, 1.5)

    def use(self, reason: str, face: str, seat: int, exchanged: int) -> Iterator[Beat]:
        """An action card that has just gone into or out of slot `exchanged` is played all the same."""
        table, hands = self._table, self._hands
        slot = self._rng.choice([each for each in range(1, table.size + 1) if each != exchanged])
        if face == "trek2x":
            yield from self.extra_turn(reason, seat, slot)
        elif face == "spiek":
            yield Planted("foul", reason, (table.place(seat, slot),))
            yield from hands.look(seat, slot, seconds=1)
            yield from self._stands(reason, seat)
        else:
            spots = (seat, slot), (hands.any_other(seat), hands.any_slot())
            yield Planted("foul", reason, tuple(table.place(*spot) for spot in spots))
            yield from hands.swap(seat, *spots)
            yield from self._stands(reason, seat)
            yield from hands.swap(seat, *spots)
            yield from table.withdraw(seat, 1.5)

    def misplace_known_card(self) -> Generator[Beat, None, tuple[int, int, int] | None]:
        """Two cards of a row change places unremarked. Gives the seat and slots, if any card was known."""
        table = self._table
        for (one, known), (other, _) in itertools.permutations(table.slots.items(), 2):
            row = [each.face for (seat, _), each in table.slots.items() if seat == one[0]]
            if known.known and one[0] == other[0] and row.count(known.face) == 1:
                yield from self._hands.swap(one[0], one, other)
                yield from table.withdraw(one[0], 1)
                return one[0], one[1], other[1]
        return None

    def show_misplaced(self, seat: int, slot: int, other: int) -> Iterator[Beat]:
        table = self._table
        yield Planted("foul", "card-moved", (table.place(seat, slot), table.place(seat, other)))
        for each in range(1, table.size + 1):
            yield from table.turn_up(seat, each)
        yield from self._stands("card-moved", seat)
        yield from self._hands.swap(seat, (seat, slot), (seat, other), face_up=True)

    def _stands(self, reason: str, seat: int, seconds: float = STANDS) -> Iterator[Beat]:
        yield from self._table.withdraw(seat, seconds)
        yield Planted("mending", reason)

    def _spare_slot(self, seat: int) -> int | None:
        """An end of the row with room for one more card, in view."""
        table = self._table
        others = [piece.shown.place for (owner, _), piece in table.slots.items() if owner != seat]
        for slot in (table.size + 1, 0):
            place = table.place(seat, slot)
            if abs(place.imag) < 200 and all(abs(place - other) > 130 for other in others):
                return slot
        return None

"""Where the cards of one round lie, as far as anyone knows. Slots count from 1, seats from 0."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from .cards import RowCard


@dataclass(frozen=True, slots=True)
class Deal:
    rows: tuple[tuple[RowCard, ...], ...]
    discards: tuple[str, ...]
    """From the bottom up."""
    pile: int | None
    """The cards left to draw. None once moves were missed: then only the top discard is remembered."""

    @property
    def top(self) -> str:
        return self.discards[-1]

    def card(self, seat: int, slot: int) -> RowCard:
        return self.rows[seat][slot - 1]

    def with_row(self, seat: int, row: tuple[RowCard, ...]) -> "Deal":
        return Deal((*self.rows[:seat], row, *self.rows[seat + 1 :]), self.discards, self.pile)

    def with_card(self, seat: int, slot: int, card: RowCard) -> "Deal":
        row = self.rows[seat]
        return self.with_row(seat, (*row[: slot - 1], card, *row[slot:]))

    def drawing(self) -> "Deal":
        """An empty pile is first made anew from the discards under the top one, which are forgotten."""
        if self.pile is None:
            return self
        if self.pile == 0:
            return Deal(self.rows, (self.top,), len(self.discards) - 2)
        return Deal(self.rows, self.discards, self.pile - 1)

    def taking(self) -> "Deal":
        return replace(self, discards=self.discards[:-1])

    def discarding(self, face: str | None) -> "Deal":
        """A face not yet seen, as in a listed option, adds nothing to what is known."""
        if face is None:
            return self
        return Deal(self.rows, (face,) if self.pile is None else (*self.discards, face), self.pile)

    def known(self) -> Counter[str]:
        """The cards that everyone knows to be out of the draw pile."""
        return Counter((*self.discards, *(card.public for row in self.rows for card in row if card.public)))

    def surplus(self, deck: Mapping[str, int]) -> str | None:
        """A face of which more copies are known than the deck has."""
        return next((face for face, count in self.known().items() if count > deck[face]), None)

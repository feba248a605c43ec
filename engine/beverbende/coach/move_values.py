"""What each move of a turn adds to a seat's row, averaged over every card that a draw can bring.

Points that a move gives to or takes from the others count as the seat's own, shared among them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...game import Move
from .. import moves as m
from ..cards import ACTIONS
from ..rules import TREK2X_DRAWS, Beverbende
from .expectations import Chances, Expectations

TEMPTING_POINTS = 3.5
"""A discard saves the next player what it lies below this, compared with drawing."""

Changes = Iterator[tuple[Move, float]]


@dataclass(frozen=True, slots=True)
class Draw(m.PlayerMove):
    """No line of the notation: what is written depends on the card."""

    def __str__(self) -> str:
        return f"{self.player} draw"


class MoveValues:
    """`turns` is how many more everyone is taken to have after this one."""

    def __init__(self, game: Beverbende, seat: int, expected: Expectations, turns: int) -> None:
        self._game, self._seat, self._player = game, seat, game.players[seat]
        self._expected, self._turns = expected, turns
        self._share = 1 / (len(game.players) - 1)
        self._public = game.deal.drawing().known()
        self._row = {slot: expected.chances(seat, slot) for slot in game.slots}
        self._worths = {slot: expected.blind(card, turns) for slot, card in self._row.items()}
        self._gifts = {slot: self._gift(card) for slot, card in self._row.items()}

        self._draws = dict.fromkeys(range(1, TREK2X_DRAWS + 1), 0.0)
        placed = {face: min(change for _, change in self._placing(face)) for face in expected.draws}
        # A trek2x can lead to another, so the draws are worked out twice over.
        for due in (*self._draws, *self._draws):
            self._draws[due] = sum(
                chance * min(placed[face], *(change for _, change in self._declining(face, due)))
                for face, chance in expected.draws.items()
            )

    def draw(self, draws_due: int = 0) -> float:
        return self._draws[max(draws_due, 1)]

    def openings(self) -> Changes:
        game = self._game
        yield Draw(self._player), self.draw(game.draws_due)
        if not game.draws_due and (game.deal.top not in ACTIONS or game.variant.take_action == "yes"):
            yield from self._replacing(m.Take, game.deal.top)

    def uses(self, face: str) -> Changes:
        """Doing nothing comes first, so that it wins a tie."""
        yield from self._declining(face, self._game.draws_due)
        yield from self._placing(face)

    def _declining(self, face: str, draws_due: int) -> Changes:
        yield m.Discard(self._player, None), self.draw() if draws_due > 1 else self._gift({face: 1.0})
        if self._plays(face, "trek2x"):
            yield m.Trek2x(self._player), self.draw(TREK2X_DRAWS)

    def _placing(self, face: str) -> Changes:
        if self._plays(face, "spiek"):
            for slot, card in sorted(self._row.items(), key=lambda place: len(place[1]) == 1):
                insight = self._expected.seen(card, self._turns) - self._worths[slot]
                yield m.Spiek(self._player, slot), min(insight, 0.0)
        if self._plays(face, "ruil"):
            yield from self._swaps()
        yield from self._replacing(m.Keep, face)

    def _plays(self, face: str, action: str) -> bool:
        """A look that was misreported can name a card of which no copy is left to play."""
        return face == action and self._public[face] < self._game.deck[face]

    def _replacing(self, kind: type[m.Take | m.Keep], face: str) -> Changes:
        worth = self._expected.settled(self._expected.points[face], self._turns)
        for slot in self._row:
            move = kind(self._player, slot, self._game.deal.card(self._seat, slot).public)
            yield move, worth - self._worths[slot] + self._gifts[slot]

    def _swaps(self) -> Changes:
        for seat, other in enumerate(self._game.players):
            for theirs in self._game.slots if seat != self._seat else ():
                received = self._expected.blind(self._expected.chances(seat, theirs), self._turns)
                for slot, given in self._worths.items():
                    yield m.Ruil(self._player, slot, other, theirs), (received - given) * (1 + self._share)

    def _gift(self, card: Chances) -> float:
        """What leaving the card on the discard pile is worth to the next player."""
        if (self._seat + 1) % len(self._game.players) == self._game.knocker:
            return 0.0
        points = self._expected.points
        return self._share * sum(
            chance * max(TEMPTING_POINTS - points[face], 0) for face, chance in card.items()
        )

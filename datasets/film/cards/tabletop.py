"""The cards of a simulated game, and the gestures that move them. It knows no rules."""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ...cards.dealt import SEATS
from ...cards.designs import CARD_WIDTH
from .script import Beat, Reach, Rest, Shown

BACK = "back"
# Millimetres. The draw pile and the discard pile lie in one of these ways.
PILES = ((-55, 55), (55, -55), (-45 + 8j, 50 - 6j))
THICKNESS = 0.3
# Only so many of a pile's cards are drawn.
DRAWN_OF_A_PILE = 4
# Of two rows along the bottom, one lies further in, so that it is plain which is nearest.
FURTHER_IN = -30j

Seats = Sequence[tuple[complex, float]]
"""The middle of each row, and the way it faces."""


def oblong_table(players: int) -> Seats:
    seats = enumerate(SEATS[players])
    return [(middle + FURTHER_IN * (players == 6 and seat == 1), angle) for seat, (middle, angle) in seats]


def round_table(players: int) -> Seats:
    radius, angles = max(210, 58 * players), [360 * seat / players for seat in range(players)]
    return [(cmath.rect(radius, math.radians(angle + 90)), angle) for angle in angles]


@dataclass(eq=False)
class Piece:
    face: str
    shown: Shown
    known: bool = False
    """Everyone saw it go into a row."""


class Tabletop:
    def __init__(self, rng: Random, seats: Seats, size: int, deck: Mapping[str, int], untidy: float) -> None:
        """`untidy` is how many millimetres, and degrees, a card usually lands from where it should."""
        self._rng, self._deck, self._untidy, self.size = rng, deck, untidy, size
        self.seats = [(middle, angle + rng.uniform(-4, 4)) for middle, angle in seats]
        self._steps = [CARD_WIDTH + rng.uniform(7, 13) for _ in self.seats]
        self.draw_place, self.discard_place = map(complex, rng.choice(PILES))
        self._pile_angle = rng.uniform(-8, 8)
        self.slots: dict[tuple[int, int], Piece] = {}
        self.draw_pile: list[Piece] = []
        self.discards: list[Piece] = []
        self.hand: list[Piece] = []
        self._face_up = False

    def place(self, seat: int, slot: int) -> complex:
        middle, angle = self.seats[seat]
        return middle + (slot - (self.size + 1) / 2) * cmath.rect(self._steps[seat], math.radians(angle))

    @property
    def lying(self) -> tuple[Shown, ...]:
        piles = (*self.draw_pile[-DRAWN_OF_A_PILE:], *self.discards[-DRAWN_OF_A_PILE:])
        return tuple(piece.shown for piece in (*self.slots.values(), *piles))

    def shuffle(self, seat: int) -> Iterator[Beat]:
        """The dealer sweeps up all cards, and puts the deck down again."""
        for owner in sorted({owner for owner, _ in self.slots}):
            self.slots = {spot: piece for spot, piece in self.slots.items() if spot[0] != owner}
            yield self._reach(seat, self.seats[owner][0])
        if self.discards:
            self.discards, self.draw_pile = [], []
            yield self._reach(seat, self.discard_place)
            yield from self.withdraw(seat, 0.8)
        faces = [face for face, copies in self._deck.items() for _ in range(copies)]
        self._stack(faces)
        yield self._reach(seat, self.draw_place)

    def deal(self, dealer: int, seat: int, slot: int) -> Iterator[Beat]:
        """Deals one card, from the deck in the dealer's other hand."""
        self.hand.append(self.draw_pile.pop(0))
        yield from self.lay(dealer, seat, slot)

    def draw(self, seat: int) -> Iterator[Beat]:
        if not self.draw_pile:
            self._stack([piece.face for piece in self.discards[:-1]])
            del self.discards[:-1]
        self.hand, self._face_up = [*self.hand, self.draw_pile.pop()], False
        yield self._reach(seat, self.draw_place)

    def rig(self, piece: Piece, faces: Collection[str]) -> None:
        """A card that nobody has seen changes faces with one of these from the draw pile."""
        other = next((each for each in self.draw_pile if each.face in faces), piece)
        piece.face, other.face = other.face, piece.face

    def undraw(self, seat: int) -> Iterator[Beat]:
        self._stack([], self.hand.pop())
        yield self._reach(seat, self.draw_place)

    def fetch(self, seat: int) -> Iterator[Beat]:
        self.hand, self._face_up = [*self.hand, self.discards.pop()], True
        yield self._reach(seat, self.discard_place)

    def discard(self, seat: int) -> Iterator[Beat]:
        piece = self.hand.pop()
        height = THICKNESS * (len(self.discards) + 1)
        piece.shown = self._landed(piece.face, self.discard_place, self._pile_angle, 2, height)
        self.discards.append(piece)
        yield self._reach(seat, self.discard_place)

    def lift(self, seat: int, owner: int, slot: int) -> Iterator[Beat]:
        self.hand, self._face_up = [*self.hand, self.slots.pop((owner, slot))], False
        yield self._reach(seat, self.place(owner, slot))

    def lay(self, seat: int, owner: int, slot: int, face_up: bool = False) -> Iterator[Beat]:
        """Lays the card in the hand in a slot, and picks up the one that lay there."""
        piece, old = self.hand.pop(), self.slots.pop((owner, slot), None)
        piece.shown = self._landed(
            piece.face if face_up else BACK, self.place(owner, slot), self.seats[owner][1]
        )
        self.slots[owner, slot] = piece
        self.hand, self._face_up = [*self.hand, old] if old else self.hand, False
        yield self._reach(seat, self.place(owner, slot))

    def turn_up(self, seat: int, slot: int) -> Iterator[Beat]:
        self.hand.append(self.slots.pop((seat, slot)))
        yield from self.lay(seat, seat, slot, face_up=True)

    def touch(self, seat: int, piece: Piece, seconds: float, pushes: bool = False) -> Iterator[Beat]:
        old = piece.shown
        if pushes:
            push = cmath.rect(self._rng.uniform(1, 5), self._rng.uniform(0, math.tau))
            piece.shown = Shown(old.side, old.place + push, old.angle + self._rng.uniform(-4, 4), old.height)
        yield Reach(seat, old.place, self.lying, None, seconds)

    def withdraw(self, seat: int, rest: float = 0) -> Iterator[Beat]:
        yield self._reach(seat, None)
        if rest:
            yield Rest(rest)

    def _stack(self, faces: list[str], *on_top: Piece) -> None:
        self._rng.shuffle(faces)
        for piece in (*(Piece(face, Shown(BACK, 0, 0)) for face in faces), *on_top):
            height = THICKNESS * (len(self.draw_pile) + 1)
            piece.shown = self._landed(BACK, self.draw_place, self._pile_angle, 0.4, height)
            self.draw_pile.append(piece)

    def _landed(
        self, side: str, place: complex, angle: float, times: float = 1, height: float = THICKNESS
    ) -> Shown:
        rng, untidy = self._rng, self._untidy * times
        off = complex(rng.gauss(0, untidy), rng.gauss(0, untidy))
        return Shown(side, place + off, angle + rng.gauss(0, untidy) + 180 * rng.randint(0, 1), height)

    def _reach(self, seat: int, to: complex | None) -> Reach:
        holding = (self.hand[-1].face if self._face_up else BACK) if self.hand else None
        return Reach(seat, to, self.lying, holding, 0 if to is None else self._rng.uniform(0.12, 0.35))

"""Where the rows and piles lie, and which card is at which of their spots."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...table import Card, Table
from ..cards import FACES

# In card lengths: how far from its spot a card may be laid, and a hand may stop to handle it.
ON_THE_SPOT = 0.55
WITHIN_REACH = 0.9
# In card lengths: a sloppy discard pile spreads this far, and a card this near a row belongs to it.
PILE_SPREAD = 1.3
BESIDE_A_ROW = 1.35
# In card lengths: the draw pile lies this near the discard pile.
BESIDE_THE_PILE = 3.0


class Spot(NamedTuple):
    seat: int
    slot: int


DRAW_PILE, DISCARD_PILE = Spot(-1, 0), Spot(-1, 1)


@dataclass(frozen=True, eq=False)
class Lying:
    """A card in places of the table, which stay the same when the camera moves."""

    card: Card
    place: complex
    across: complex
    along: complex

    @property
    def face(self) -> str | None:
        """None for a card that lies face down, or cannot be read."""
        return self.card.face if self.card.face in FACES else None

    @property
    def is_back(self) -> bool:
        return self.card.face == "back"

    @property
    def is_unread(self) -> bool:
        """It may as well be a coaster, or part of the table's pattern."""
        return not self.face and not self.is_back

    def offset(self, place: complex) -> complex:
        """In its own widths and lengths, which undoes the camera's slant."""
        gap, area = place - self.place, _cross(self.across, self.along)
        return complex(_cross(gap, self.along) / area, _cross(self.across, gap) / area)


def lying_on(table: Table) -> list[Lying]:
    def lying(card: Card) -> Lying:
        first, second, third, fourth = (table.view.place(*corner) for corner in card.corners)
        across, along = (second + third - first - fourth) / 2, (third + fourth - first - second) / 2
        return Lying(card, (first + second + third + fourth) / 4, across, along)

    return [lying(card) for card in table.cards if not card.held]


class Placed(NamedTuple):
    cards: dict[Spot, Lying]
    extras: dict[int, list[Lying]]
    """By seat, the cards that lie in line with a row without having a slot."""


class Layout:
    """Each spot follows the card that lies on it."""

    def __init__(self, rows: Sequence[Sequence[Lying]], discard: Lying, draw: Lying | None) -> None:
        """`rows` are in seat order, each from its owner's left."""
        self.seats = range(len(rows))
        self.slots = range(1, len(rows[0]) + 1)
        self.card_length = sum(abs(card.along) for row in rows for card in row) / sum(map(len, rows))
        self.places = {
            Spot(seat, slot): card.place for seat, row in enumerate(rows) for slot, card in enumerate(row, 1)
        }
        # A deck may have been taught without its back.
        self._knows_backs = any(card.is_back for row in rows for card in row)
        self.places[DISCARD_PILE] = discard.place
        if draw:
            self.places[DRAW_PILE] = draw.place

    def row(self, seat: int) -> list[Spot]:
        return [Spot(seat, slot) for slot in self.slots]

    def middle(self, seat: int) -> complex:
        return mean(self.places[spot] for spot in self.row(seat))

    def spot_near(self, place: complex, reach: float = WITHIN_REACH) -> Spot | None:
        spot = min(self.places, key=lambda spot: abs(self.places[spot] - place))
        return spot if abs(self.places[spot] - place) < reach * self.card_length else None

    def is_within_reach(self, spot: Spot, place: complex) -> bool:
        return abs(self.places[spot] - place) < WITHIN_REACH * self.card_length

    def seat_near(self, place: complex) -> int:
        return min(self.seats, key=lambda seat: abs(self.middle(seat) - place))

    def place(self, cards: Sequence[Lying], at_rest: bool) -> Placed:
        placed = self._nearest(cards)
        left = [card for card in cards if card not in placed.values()]
        extras: dict[int, list[Lying]] = {}
        loose: list[Lying] = []
        for card in left:
            spot = self.spot_near(card.place, BESIDE_A_ROW)
            if spot is None or spot.seat < 0:
                loose.append(card)
            elif not (card.is_unread and self._knows_backs) and self._is_in_line(card, spot):
                extras.setdefault(spot.seat, []).append(card)
        if top := self._top(loose):
            placed[DISCARD_PILE] = top
        if at_rest:
            if draw := self._draw_pile(placed.get(DRAW_PILE), loose):
                placed[DRAW_PILE] = draw
            for seat in list(extras):
                self._close_ranks(seat, placed, extras)
            self.places |= {spot: card.place for spot, card in placed.items()}
        return Placed(placed, extras)

    def _nearest(self, cards: Sequence[Lying]) -> dict[Spot, Lying]:
        reach, placed = ON_THE_SPOT * self.card_length, dict[Spot, Lying]()
        pairs = [
            (gap, spot, card)
            for card in cards
            for spot, place in self.places.items()
            if (gap := abs(card.place - place)) < reach
            and spot != DISCARD_PILE
            and not (spot == DRAW_PILE and card.face)
        ]
        for _, spot, card in sorted(pairs, key=lambda pair: (pair[2].is_unread, pair[0])):
            if spot not in placed and card not in placed.values():
                placed[spot] = card
        return placed

    def _is_in_line(self, card: Lying, spot: Spot) -> bool:
        first, *_, last = (self.places[each] for each in self.row(spot.seat))
        aside = _cross(last - first, card.place - self.places[spot]) / abs(last - first)
        return abs(aside) < ON_THE_SPOT * self.card_length

    def _top(self, loose: Sequence[Lying]) -> Lying | None:
        """The newest of the cards on the discard pile. With none there, the pile may have been moved."""

        def gap(card: Lying) -> float:
            return abs(card.place - self.places[DISCARD_PILE]) / self.card_length

        near = [card for card in loose if gap(card) < (PILE_SPREAD if card.face else ON_THE_SPOT)]
        near = near or [card for card in loose if card.face and card.card.shifted]
        return min(near, key=lambda card: (not card.card.shifted, card.is_unread, gap(card)), default=None)

    def _draw_pile(self, known: Lying | None, loose: Sequence[Lying]) -> Lying | None:
        """It may have been moved, or overlooked at the deal."""
        if known and known.is_back:
            return known
        gaps = {card: abs(card.place - self.places[DISCARD_PILE]) / self.card_length for card in loose}
        backs = [card for card in loose if card.is_back and ON_THE_SPOT < gaps[card] < BESIDE_THE_PILE]
        return min(backs, key=gaps.__getitem__, default=known)

    def _close_ranks(self, seat: int, placed: dict[Spot, Lying], extras: dict[int, list[Lying]]) -> None:
        """A row that has been slid or spread out still has its cards in order."""
        row = self.row(seat)
        cards = [placed[spot] for spot in row if spot in placed] + extras[seat]
        if len(cards) == len(row):
            way = self.places[row[-1]] - self.places[row[0]]
            placed |= zip(row, sorted(cards, key=lambda card: (card.place / way).real), strict=True)
            del extras[seat]


def mean(places: Iterable[complex]) -> complex:
    listed = list(places)
    return sum(listed) / len(listed)


def bearing(place: complex, start: complex) -> float:
    """Clockwise in the picture from the direction `start`, from 0 to a whole turn."""
    return cmath.phase(place / start) % math.tau


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag

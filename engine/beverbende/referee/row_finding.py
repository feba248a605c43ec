"""Finds the rows and piles among the cards of a dealt table, and seats the rows."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...table import View
from .layout import Layout, Lying, bearing, mean

Row = tuple[Lying, ...]

# Between neighbours in a row, in the cards' own widths, or lengths if they lie end to end.
NEAREST, FURTHEST = 0.6, 2.3
# In steps: how far a card may lie from where its two forerunners point.
OUT_OF_LINE = 0.55
# Cards in a row point the same way, to within this sine.
ASKEW = 0.6
# In card lengths: rows whose distances to the picture's bottom differ by less are equally near it.
AS_LOW = 0.15
# The search keeps this many ways to form rows, which bounds its time on a table strewn with cards.
MOST_WAYS = 40


@dataclass(frozen=True)
class Dealt:
    rows: list[Row]
    """Clockwise from the one nearest the bottom of the picture, each from its owner's left."""
    discard: Lying
    draw: Lying | None
    size: int

    @property
    def complete(self) -> bool:
        return all(len(row) == self.size for row in self.rows)

    @property
    def face_down(self) -> bool:
        return not any(card.face for row in self.rows for card in row)

    def layout(self, before: Layout | None) -> Layout:
        """Players keep their seats of `before`, wherever the camera and the new rows are."""
        rows = self.rows
        if before and len(before.seats) == len(rows):
            turns = [rows[first:] + rows[:first] for first in before.seats]
            rows = min(
                turns,
                key=lambda each: sum(
                    abs(_middle(row) - before.middle(seat)) for seat, row in enumerate(each)
                ),
            )
        return Layout(rows, self.discard, self.draw)


def find_deal(cards: Sequence[Lying], size: int, view: View, face_down: bool) -> Dealt | None:
    """At least two rows and a discard. A row may be one card short. With `face_down`, no row shows a face."""
    usable = [card for card in cards if not (face_down and card.face)]
    rows = _best_rows(usable, size)
    rest = [card for card in cards if not any(card in row for row in rows)]
    if not rows or not any(card.face for card in rest):
        return None
    centre = mean(map(_middle, rows)) if len(rows) > 1 else mean(card.place for card in cards)
    discard = min((card for card in rest if card.face), key=lambda card: abs(card.place - centre))
    backs = [card for card in rest if not card.face]
    short = _best_rows(backs, size - 1)
    backs = [card for card in backs if not any(card in row for row in short)]
    draw = min(backs, key=lambda card: (card.is_unread, abs(card.place - discard.place)), default=None)
    if len(rows + short) < 2:
        return None
    return Dealt(_seated(rows + short, discard, view), discard, draw, size)


def _middle(row: Row) -> complex:
    return mean(card.place for card in row)


def _seated(rows: Sequence[Row], discard: Lying, view: View) -> list[Row]:
    centre = mean([*map(_middle, rows), discard.place])
    # Someone who faces the centre has their left on the clockwise side.
    rows = [
        row if ((row[0].place - row[-1].place) / (_middle(row) - centre)).imag > 0 else row[::-1]
        for row in rows
    ]
    seen = {row: (_middle(row) - view.shift) / view.turn for row in rows}
    lowest = max(place.imag for place in seen.values()) - AS_LOW * abs(discard.along / view.turn)
    first = max((row for row in rows if seen[row].imag >= lowest), key=lambda row: seen[row].real)
    others = [row for row in rows if row is not first]
    return [first, *sorted(others, key=lambda row: bearing(_middle(row) - centre, _middle(first) - centre))]


def _best_rows(cards: Sequence[Lying], size: int) -> list[Row]:
    """As many rows as can be formed without sharing a card, and of those the tidiest."""
    ways: list[tuple[float, list[Row], frozenset[Lying]]] = [(0, [], frozenset())]
    for row in sorted(_lines(cards, size), key=_untidiness):
        cost = _untidiness(row)
        ways += [
            (sum_ + cost, [*rows, row], used.union(row)) for sum_, rows, used in ways if used.isdisjoint(row)
        ]
        # A way with fewer rows must stay, since one of them may leave room for more.
        by_count = itertools.groupby(
            sorted(ways, key=lambda way: (-len(way[1]), way[0])), lambda way: len(way[1])
        )
        ways = [way for _, group in by_count for way in itertools.islice(group, MOST_WAYS)]
    return ways[0][1]


def _lines(cards: Sequence[Lying], size: int) -> Iterator[Row]:
    neighbours = {card: [other for other in cards if _are_neighbours(card, other)] for card in cards}
    lines = [(card, other) for card in cards for other in neighbours[card]]
    for _ in range(size - 2):
        lines = [
            (*line, card)
            for line in lines
            for card in neighbours[line[-1]]
            if _bend(line[-2], line[-1], card) < OUT_OF_LINE
        ]
    return (line for line in lines if cards.index(line[0]) < cards.index(line[-1]))


def _are_neighbours(card: Lying, other: Lying) -> bool:
    offset, turned = card.offset(other.place), card.offset(card.place + other.across)
    apart, aside = sorted((abs(offset.real), abs(offset.imag)), reverse=True)
    return NEAREST < apart < FURTHEST and aside < apart / 2 and abs(turned.imag) < ASKEW * abs(turned)


def _bend(first: Lying, second: Lying, third: Lying) -> float:
    one, other = second.place - first.place, third.place - second.place
    return abs(other - one) / max(abs(one), abs(other))


def _untidiness(row: Row) -> float:
    """Rows are straight and close, and their cards lie side by side."""
    bends = sum(_bend(*row[start : start + 3]) for start in range(len(row) - 2))
    steps = [card.offset(other.place) for card, other in itertools.pairwise(row)]
    mixed = len({card.face is None for card in row}) > 1
    unread = sum(card.is_unread for card in row)
    return bends + sum(abs(step.real) + 3 * abs(step.imag) for step in steps) / len(steps) + mixed + unread

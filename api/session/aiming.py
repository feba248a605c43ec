"""The camera check: what is in view, and how to aim better."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.kit import Cards, Dice
from ...engine.message import Message
from ...engine.table import Point, Table
from .directions import Viewpoint

# Pixels. Below these the readers start to miss: see docs/setting-up.md.
SMALLEST_DIE = 28
SHORTEST_CARD = 60
# Of the picture's width. Dice this large leave no room for a throw and the tray.
LARGEST_DIE = 0.13
# Of the picture: what lies this near an edge has neighbours beyond it, or soon rolls there.
MARGIN = 0.1


class Advice(NamedTuple):
    reason: str
    message: Message


def sight(pieces: Dice | Cards | None, table: Table) -> Message:
    if isinstance(pieces, Cards):
        return Message("aim-sees-cards", {"count": len(table.cards)})
    return Message("aim-sees-dice", {"count": len(table.dice)})


def advice(
    pieces: Dice | Cards | None,
    table: Table,
    tray: Sequence[Point] | None,
    picture_width: int,
    viewpoint: Viewpoint,
) -> list[Advice]:
    """The most urgent first. Directions are the player's own."""

    def towards(points: Sequence[Point]) -> str:
        middle = table.view.place(0.5, 0.5)
        return viewpoint.direction(sum(table.view.place(*point) - middle for point in points))

    things = [(thing.x, thing.y) for thing in (*table.dice, *table.cards)]
    found: list[Advice] = []
    if not things:
        found.append(_advice("no-cards" if isinstance(pieces, Cards) else "no-dice"))
    elif at_edge := [point for point in things if not _inside(point, MARGIN)]:
        found.append(_advice("higher" if _on_opposite_edges(at_edge) else f"move-{towards(at_edge)}"))
    if table.dice:
        size = statistics.median(die.size for die in table.dice)
        if size * picture_width < SMALLEST_DIE:
            found.append(_advice("dice-too-small"))
        elif size > LARGEST_DIE:
            found.append(_advice("dice-too-large"))
    lengths = [_length(card.corners, table) * picture_width for card in table.cards if card.corners]
    if lengths and statistics.median(lengths) < SHORTEST_CARD:
        found.append(_advice("cards-too-small"))
    if table.foreign_cards:
        found.append(_advice("other-deck"))
    wanted = pieces if isinstance(pieces, Dice) else Dice()
    if wanted.tray and tray and (outside := [corner for corner in tray if not _inside(corner, 0)]):
        found.append(_advice("tray-out-of-view", move=Message(f"aim-move-{towards(outside)}")))
    elif wanted.tray and table.dice and not tray:
        found.append(_advice("tray-not-found"))
    if 0 < len(table.dice) < len(wanted.colours) and not found:
        found.append(_advice("dice-missing"))
    return found


def _advice(reason: str, **arguments: Message) -> Advice:
    return Advice(reason, Message(f"aim-{reason}", arguments))


def _inside(point: Point, margin: float) -> bool:
    return all(margin <= number <= 1 - margin for number in point)


def _on_opposite_edges(points: Sequence[Point]) -> bool:
    return any(min(axis) < MARGIN and max(axis) > 1 - MARGIN for axis in zip(*points, strict=True))


def _length(corners: Sequence[Point], table: Table) -> float:
    """In picture widths."""
    first, second, third, *_ = (complex(x, y * table.view.aspect) for x, y in corners)
    return max(abs(first - second), abs(second - third))

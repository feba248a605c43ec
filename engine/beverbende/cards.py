"""The cards, and what is known about one that lies face down."""

from enum import StrEnum
from typing import NamedTuple

NUMBERS = tuple("0123456789")
ACTIONS = ("spiek", "ruil", "trek2x")
FACES = NUMBERS + ACTIONS
ACTION_POINTS = 9

_NUMBER_COPIES = dict.fromkeys(NUMBERS, 4) | {"9": 9}
DECKS = {
    "beverbende": _NUMBER_COPIES | {"spiek": 7, "ruil": 9, "trek2x": 5},
    "rat-a-tat-cat": _NUMBER_COPIES | dict.fromkeys(ACTIONS, 3),
}


def points(face: str) -> int:
    return ACTION_POINTS if face in ACTIONS else int(face)


def row_totals(cards: int) -> range:
    """What a row of so many cards can count."""
    return range(cards * max(map(points, FACES)) + 1)


class Past(StrEnum):
    """How a card came to its place. The whole table has seen this, and it hints at the face."""

    DEALT = "dealt"
    KEPT = "kept"
    """Drawn, looked at and kept."""
    HANDED = "handed"
    """Given away in a `ruil`."""


class RowCard(NamedTuple):
    """Knowledge belongs to the card, so it follows the card through a `ruil`."""

    public: str | None = None
    """The face, if everyone at the table could have seen it."""
    looks: frozenset[tuple[int, str]] = frozenset()
    """Each seat that has seen the card in private, with the face that it saw."""
    past: Past = Past.DEALT

    def known_to(self, seat: int | None) -> str | None:
        return self.public or next((face for looker, face in self.looks if looker == seat), None)

    def seen_by(self, seat: int, face: str) -> "RowCard":
        return self._replace(looks=frozenset((dict(self.looks) | {seat: face}).items()))

    def only_for(self, seat: int | None) -> "RowCard":
        return self._replace(looks=frozenset(look for look in self.looks if look[0] == seat))

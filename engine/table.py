"""What lies on the table. Positions are fractions of the upright picture, from the top left."""

from dataclasses import dataclass
from typing import Literal

DIE_COLOURS = (
    *("white", "yellow", "turquoise", "blue", "brown", "pink"),
    *("red", "green", "black", "orange", "purple", "other"),
)
"""The colours that the reader of dice can name, in the order of its answers."""
CARD_FACES = (*"0123456789", "spiek", "ruil", "trek2x")
"""The faces that a deck can be taught, besides its back."""

Point = tuple[float, float]
Zone = Literal["open", "tray", "sheet"]


@dataclass(frozen=True)
class Die:
    value: int
    colour: str
    x: float
    y: float
    size: float
    """The side of the box around the die, as a fraction of the picture's width."""
    sure: bool = True
    zone: Zone = "open"
    hidden: bool = False
    """Something covers it now, and this is how it was last seen."""
    by_hand: bool = False
    """A hand was on it until it lay still, so it was more likely laid down than thrown."""


@dataclass(frozen=True)
class Card:
    face: str
    x: float
    y: float
    corners: tuple[Point, ...] = ()
    sure: bool = True
    hidden: bool = False
    """Something covers it now, and this is how it was last seen."""
    held: bool = False
    """It is in someone's fingers."""
    shifted: bool = False
    """It lies otherwise than on the last table, however slightly, or it is another card."""
    covers: bool | None = None
    """For one that has shifted: whether the card that lay here still shows from under it, if one can tell."""


@dataclass(frozen=True)
class Stop:
    """A hand paused or turned back."""

    t: float
    place: complex
    origin: complex | None = None
    """The place at which its arm enters the picture."""


@dataclass(frozen=True)
class View:
    """Where the camera points. A *place* is a point of the table, as a complex number in picture widths:
    it stays the same when the camera moves, and distances between places are true in both directions."""

    aspect: float = 1.0
    """The picture's height over its width."""
    turn: complex = 1
    shift: complex = 0

    def place(self, x: float, y: float) -> complex:
        return self.turn * complex(x, y * self.aspect) + self.shift

    def point(self, place: complex) -> Point:
        seen = (place - self.shift) / self.turn
        return seen.real, seen.imag / self.aspect

    def length(self, widths: float) -> float:
        """A length in this picture's widths, as a distance between places."""
        return widths * abs(self.turn)


@dataclass(frozen=True)
class Table:
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    view: View = View()
    tray_known: bool = False
    """The tray's outline is certain, so a die whose zone is not `tray` is not on it."""
    hand_in_view: bool = False
    path: tuple[Stop, ...] = ()
    """Where hands have stopped since the last table of cards."""
    moving: bool = False
    """Cards are also glimpsed in the middle of a move."""
    interrupted: bool = False
    """The camera was blind or has been moved since the last table, so moves may have been missed."""

    @property
    def foreign_cards(self) -> tuple[Card, ...]:
        """The cards that cannot be read, unless a face that can shows that the deck is the chosen one."""
        if any(card.sure and card.face in CARD_FACES for card in self.cards):
            return ()
        return tuple(card for card in self.cards if card.face == "unknown" and not card.held)

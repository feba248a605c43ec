"""What lies on the table. Positions are fractions of the upright picture, from the top left."""

from dataclasses import dataclass

CLEVER_COLOURS = ("white", "yellow", "turquoise", "blue", "brown", "pink")
DIE_COLOURS = (*CLEVER_COLOURS, "red", "green", "black", "orange", "purple", "other")

Point = tuple[float, float]


@dataclass(frozen=True)
class Die:
    value: int
    colour: str
    x: float
    y: float
    size: float
    """The side of the box around the die, as a fraction of the picture's width."""
    sure: bool = True


@dataclass(frozen=True)
class Card:
    face: str
    x: float
    y: float
    corners: tuple[Point, ...] = ()
    sure: bool = True


@dataclass(frozen=True)
class Table:
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()

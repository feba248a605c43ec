"""The steps of a script for a film of cards. Places are millimetres, as complex numbers."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False)
class Shown:
    """A card as it lies. It is the same object for as long as nothing moves it."""

    side: str
    place: complex
    angle: float
    height: float = 0.3


@dataclass(frozen=True)
class Reach:
    """A player's hand goes to a place, or with None out of view, and stays there for a moment."""

    seat: int
    to: complex | None
    lying: tuple[Shown, ...]
    """The table afterwards, from the bottom up."""
    holding: str | None
    """The side that shows of the card in the hand afterwards."""
    stays: float


@dataclass(frozen=True)
class Rest:
    seconds: float


@dataclass(frozen=True)
class Said:
    """A line that a player tells the referee."""

    line: str


@dataclass(frozen=True)
class Disturbance:
    """The camera is bumped, or the light changes."""

    kind: Literal["bump", "light"]


@dataclass(frozen=True)
class Planted:
    """Marks where a planted foul begins, or where its mending does."""

    kind: Literal["foul", "mending"]
    reason: str
    places: tuple[complex, ...] = ()
    """Of the cards at fault."""


Beat = Reach | Rest | Said | Disturbance | Planted

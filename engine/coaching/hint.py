"""What the coach gives."""

from dataclasses import dataclass
from enum import StrEnum

from ..message import Message


@dataclass(frozen=True)
class Hint:
    move: str
    """A line of `options()`, or a move that names no card, such as `NAME draw`."""
    value: float
    """The player's expected final score. In some games, lower is better."""
    why: Message
    named: Message
    """The move in the players' words."""


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    STRONG = "strong"

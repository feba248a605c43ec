"""What the players do, and what a referee should say about it. Lengths are the simulator's millimetres."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from ...simulator.clever_props import SHEET_FIELDS, TRAY_RADII

Point = tuple[float, float]

TABLE_WIDTH = 530
TRAY = (-190.0, -85.0)
SHEETS = ((195.0, 40.0), (-185.0, 70.0))
THROW_AREA = (-95.0, -105.0, 95.0, 105.0)
"""Left, top, right and bottom."""
TRAY_SPOTS = tuple(
    (TRAY[0] + x, TRAY[1] + y) for x, y in ((0, -12), (-23, 11), (22, 12), (-28, -12), (29, -11), (0, 14))
)
TRAY_OUTLINE = tuple(
    (TRAY[0] + TRAY_RADII[0] * math.cos(n * math.pi / 8), TRAY[1] + TRAY_RADII[1] * math.sin(n * math.pi / 8))
    for n in range(16)
)
# Between the centres of two dice that may touch but not overlap.
CLEARANCE = 22.0


@dataclass(frozen=True)
class Spot:
    value: int
    x: float
    y: float
    spin: float = 0
    cocked: bool = False

    @property
    def point(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Call:
    """Something that the referee should say, or be told."""

    kind: Literal["roll", "pick", "foul", "resolved", "line", "key"]
    """A `line` is the players' to tell when asked, and a `key` they tell at once. It stands in `reason`."""
    dice: frozenset[tuple[str, int]] = frozenset()
    """Each die's name and number."""
    reason: str | None = None


@dataclass(frozen=True)
class Action:
    """One thing that a player's hand does with the dice."""

    kind: Literal["throw", "carry", "touch", "show", "wait"]
    """A throw gathers its dice first. A touch rests the hand on them; a show holds them on an open palm."""
    dice: Mapping[str, Spot | None] = field(default_factory=dict[str, Spot | None])
    """Where they end up. None is off the table."""
    calls: tuple[Call, ...] = ()
    rest: float = 1.0
    """Seconds for which the table then stays as it is."""


def field_point(sheet: int, roll: int) -> Point:
    (x, y), (across, down) = SHEETS[sheet], SHEET_FIELDS[roll - 1]
    return x + across, y + down


def free_point(
    rng: Random, taken: Iterable[Point], area: tuple[float, float, float, float] = THROW_AREA
) -> Point:
    others = list(taken)
    while True:
        point = rng.uniform(area[0], area[2]), rng.uniform(area[1], area[3])
        if all(math.dist(point, other) > CLEARANCE for other in others):
            return point


def roll_call(dice: Mapping[str, Spot | None]) -> Call:
    return Call("roll", frozenset((name, spot.value) for name, spot in dice.items() if spot))

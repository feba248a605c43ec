"""The five areas of a sheet.

`places` is the one definition of where a number may go. `refusal` only explains what it left out.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, Self

from ..message import AnyOf, Message
from ..refusal import IllegalMove

AREAS = ("yellow", "turquoise", "blue", "brown", "pink")
NUMBERS = range(1, 7)
BLUE_NUMBERS = range(2, 13)

Rewards = list[str]
"""Each is `reroll`, `joker`, `extra`, `fox`, or a ?-bonus: an area's name or `any`."""

YELLOW_ROWS = range(1, 4)
GREY_ROW = {5: 1, 6: 1, 3: 2, 4: 2, 1: 3, 2: 3}
YELLOW_BONUSES = {
    (1, 2): ("reroll", "joker", "pink", "extra", "turquoise", "fox"),
    (2, 3): ("joker", "turquoise", "blue", "brown", "yellow", "extra"),
}
YELLOW_POINTS = (0, 2, 6, 12, 20, 30, 42)

TURQUOISE_ROWS = range(1, 6)
TURQUOISE_SHADED = (6, 5, 3, 2, 1)
TURQUOISE_ROW_BONUSES = {1: "fox", 2: "extra", 3: "brown", 4: "turquoise"}
TURQUOISE_COLUMN_BONUSES = ("brown", "pink", "yellow", "joker", "blue", "reroll")
TURQUOISE_POINTS = (0, 1, 3, 6, 10, 15, 21)

BLUE_MIDDLE = 7
BLUE_STEP = {"left": -1, "right": 1}
BLUE_POINTS = (0, 3, 6, 9, 13, 17, 22)
BLUE_CELLS_A_SIDE = 6
BLUE_BONUSES = {
    "left": {2: "joker", 3: "yellow", 5: "pink", 6: "extra"},
    "right": {2: "reroll", 3: "brown", 5: "turquoise", 6: "fox"},
}
BLUE_RARE_NUMBERS = (2, 3, 4, 10, 11, 12)
BLUE_RARE_POINTS = 4

BROWN_CELLS = (1, 5, 3, 4, 2, 6, 4, 5, 2, 1, 6, 3)
BROWN_BONUSES = {
    (1, 2): "joker",
    (2, 3): "pink",
    (4, 5): "reroll",
    (5, 6): "turquoise",
    (7, 8): "extra",
    (8, 9): "blue",
    (10, 11): "yellow",
    (11, 12): "fox",
}
BROWN_POINTS = (0, 2, 5, 9, 14, 20, 27, 35, 44, 54, 65, 77, 90)

PINK_CELLS = 12
PINK_FACTOR_AND_BONUS = {
    2: (1, "reroll"),
    3: (2, "blue"),
    4: (2, "extra"),
    5: (1, "joker"),
    6: (2, "yellow"),
    7: (2, "brown"),
    8: (1, "reroll"),
    9: (3, "fox"),
    10: (2, "blue"),
    11: (2, "turquoise"),
    12: (3, "any"),
}


class Where(NamedTuple):
    """`row 2`, `rows 1 4`, `left`, `right`, `cell 8`, `half` or `times`."""

    word: str
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.word, *map(str, self.numbers)))


HALF = Where("half")
TIMES = Where("times")


class Reach(NamedTuple):
    """What an entry may do, besides its number. The defaults are those of a ?-bonus."""

    blue_seven: str
    field: int | None = None
    """The field that the die counts as lying on, which is its yellow row."""
    grey: bool = False
    """The die counts as lying on the tray, and so uses a grey yellow cell."""
    crosses: int = 1
    """The most turquoise crosses."""


class Area(ABC):
    __slots__ = ()

    @abstractmethod
    def places(self, number: int, reach: Reach) -> Sequence[Where]: ...

    @abstractmethod
    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        """Why `where` is not one of the places, or with None why there is no place."""

    @abstractmethod
    def enter(self, number: int, where: Where) -> tuple[Self, Rewards]: ...

    @property
    @abstractmethod
    def points(self) -> int: ...


Grid = frozenset[tuple[int, int]]
"""Crossed cells, as (row, number)."""


@lru_cache(maxsize=1024)
def _row_points(crossed: Grid, rows: range, points: tuple[int, ...]) -> int:
    crossed_rows = [row for row, _ in crossed]
    return sum(points[crossed_rows.count(row)] for row in rows)


@dataclass(frozen=True, slots=True)
class Yellow(Area):
    """The row is that of the die's field, or from the tray that of the number's grey cell."""

    crossed: Grid = frozenset()

    @staticmethod
    def _rows(number: int, reach: Reach) -> Sequence[int]:
        if reach.grey:
            return (GREY_ROW[number],)
        return (reach.field,) if reach.field else YELLOW_ROWS

    def places(self, number: int, reach: Reach) -> Sequence[Where]:
        return [
            Where("row", (row,)) for row in self._rows(number, reach) if (row, number) not in self.crossed
        ]

    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        rows = self._rows(number, reach)
        if where and where.numbers[0] not in rows:
            reason = "yellow-not-grey" if reach.grey else "yellow-wrong-row"
            return IllegalMove(reason, number=number, row=rows[0])
        taken = where.numbers if where else tuple(rows)
        return IllegalMove("yellow-cell-taken", number=number, rows=taken, count=len(taken))

    def enter(self, number: int, where: Where) -> tuple["Yellow", Rewards]:
        row = where.numbers[0]
        crossed = self.crossed | {(row, number)}
        return Yellow(crossed), [
            bonuses[number - 1]
            for pair, bonuses in YELLOW_BONUSES.items()
            if row in pair and all((each, number) in crossed for each in pair)
        ]

    @property
    def points(self) -> int:
        return _row_points(self.crossed, YELLOW_ROWS, YELLOW_POINTS)


_SHADED: Grid = frozenset(
    (row, number) for row, count in enumerate(TURQUOISE_SHADED, 1) for number in NUMBERS[:count]
)
TURQUOISE_LINES = [
    *(({cell for cell in _SHADED if cell[0] == row}, bonus) for row, bonus in TURQUOISE_ROW_BONUSES.items()),
    *(
        ({cell for cell in _SHADED if cell[1] == number}, bonus)
        for number, bonus in enumerate(TURQUOISE_COLUMN_BONUSES, 1)
    ),
]


@cache
def _sets_of_rows(free: tuple[int, ...], most: int) -> tuple[Where, ...]:
    return tuple(Where("rows", rows) for count in range(1, most + 1) for rows in combinations(free, count))


@dataclass(frozen=True, slots=True)
class Turquoise(Area):
    """Any free cell in the number's column, and one more for each matching die."""

    crossed: Grid = frozenset()

    def free_rows(self, number: int) -> tuple[int, ...]:
        return tuple([row for row in TURQUOISE_ROWS if (row, number) not in self.crossed])

    def places(self, number: int, reach: Reach) -> Sequence[Where]:
        return _sets_of_rows(self.free_rows(number), reach.crosses)

    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        free = self.free_rows(number)
        if where is None or not free:
            return IllegalMove("turquoise-column-full", number=number)
        if taken := [row for row in where.numbers if row not in free]:
            return IllegalMove("turquoise-cell-taken", number=number, row=taken[0], free=AnyOf(free))
        if reach.field or reach.grey:
            return IllegalMove("turquoise-too-many", number=number, most=reach.crosses)
        return IllegalMove("turquoise-bonus-once")

    def enter(self, number: int, where: Where) -> tuple["Turquoise", Rewards]:
        crossed = self.crossed | {(row, number) for row in where.numbers}
        completed = [bonus for line, bonus in TURQUOISE_LINES if line <= crossed and not line <= self.crossed]
        return Turquoise(crossed), completed

    @property
    def points(self) -> int:
        return _row_points(self.crossed, TURQUOISE_ROWS, TURQUOISE_POINTS)


@dataclass(frozen=True, slots=True)
class Blue(Area):
    """Counts down to the left of the printed 7 and up to its right, each side from the middle outwards."""

    left: tuple[int, ...] = ()
    right: tuple[int, ...] = ()

    def written(self, side: str) -> tuple[int, ...]:
        return self.left if side == "left" else self.right

    def takes(self, side: str, blue_seven: str) -> tuple[int, ...]:
        """The numbers that the side's next cell accepts."""
        written = self.written(side)
        if len(written) == BLUE_CELLS_A_SIDE:
            return ()
        last = written[-1] if written else BLUE_MIDDLE
        following = last + BLUE_STEP[side]
        counted = (following,) if following in BLUE_NUMBERS else ()
        if blue_seven == "always" or (blue_seven == "after-other" and last != BLUE_MIDDLE):
            return (*counted, BLUE_MIDDLE)
        return counted

    def places(self, number: int, reach: Reach) -> Sequence[Where]:
        return [Where(side) for side in BLUE_STEP if number in self.takes(side, reach.blue_seven)]

    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        sides = [where.word] if where else list(BLUE_STEP)
        place = Message(f"clever-blue-{where.word if where else 'area'}")
        fitting = sorted({each for side in sides for each in self.takes(side, reach.blue_seven)})
        if number == BLUE_MIDDLE and any(self.takes(side, "always") for side in sides):
            return IllegalMove("blue-seven-never" if reach.blue_seven == "never" else "blue-seven-twice")
        if not fitting:
            return IllegalMove("blue-closed", place=place)
        return IllegalMove("blue-wrong-number", number=number, place=place, fitting=AnyOf(fitting))

    def enter(self, number: int, where: Where) -> tuple["Blue", Rewards]:
        written = (*self.written(where.word), number)
        bonus = BLUE_BONUSES[where.word].get(len(written))
        after = Blue(written, self.right) if where.word == "left" else Blue(self.left, written)
        return after, [bonus] if bonus else []

    @property
    def points(self) -> int:
        rare = sum(number in BLUE_RARE_NUMBERS for number in self.left + self.right)
        return BLUE_POINTS[len(self.left)] + BLUE_POINTS[len(self.right)] + BLUE_RARE_POINTS * rare


@dataclass(frozen=True, slots=True)
class Brown(Area):
    """Crossed from left to right; a skipped cell is lost."""

    crossed: tuple[int, ...] = ()

    def places(self, number: int, reach: Reach) -> Sequence[Where]:
        last = self.crossed[-1] if self.crossed else 0
        ahead = enumerate(BROWN_CELLS[last:], last + 1)
        return [Where("cell", (cell,)) for cell, shown in ahead if shown == number]

    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        cells = [place.numbers[0] for place in self.places(number, reach)]
        if where is None:
            return IllegalMove("brown-no-cell", number=number)
        cell = where.numbers[0]
        advice = Message("clever-brown-fits", {"number": number, "cells": AnyOf(cells), "count": len(cells)})
        if BROWN_CELLS[cell - 1] != number:
            return IllegalMove("brown-wrong-number", cell=cell, shown=BROWN_CELLS[cell - 1], advice=advice)
        reason = "brown-cell-taken" if cell in self.crossed else "brown-cell-passed"
        return IllegalMove(reason, cell=cell, advice=advice)

    def enter(self, number: int, where: Where) -> tuple["Brown", Rewards]:
        crossed = (*self.crossed, where.numbers[0])
        return Brown(crossed), [bonus for pair, bonus in BROWN_BONUSES.items() if pair == crossed[-2:]]

    @property
    def points(self) -> int:
        return BROWN_POINTS[len(self.crossed)]


@dataclass(frozen=True, slots=True)
class Pink(Area):
    """Left to right: half the number and the cell's bonus, or the number times the cell's factor."""

    written: tuple[int, ...] = ()

    def places(self, number: int, reach: Reach) -> Sequence[Where]:
        if len(self.written) == PINK_CELLS:
            return ()
        return (HALF, TIMES) if self.written else (HALF,)

    def refusal(self, number: int, where: Where | None, reach: Reach) -> IllegalMove:
        return IllegalMove("pink-full" if self.written else "pink-first-half")

    def enter(self, number: int, where: Where) -> tuple["Pink", Rewards]:
        half = (number + 1) // 2
        if not self.written:
            return Pink((half,)), []
        factor, bonus = PINK_FACTOR_AND_BONUS[len(self.written) + 1]
        if where == HALF:
            return Pink((*self.written, half)), [bonus]
        return Pink((*self.written, number * factor)), []

    @property
    def points(self) -> int:
        return sum(self.written)


def numbers_for(area: str) -> range:
    """The numbers that a ?-bonus may choose."""
    return BLUE_NUMBERS if area == "blue" else NUMBERS

"""A paper sheet as it was read from a photo, and then corrected by the players."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...paper import CROSS, Cell, CellReading, Mark
from ..areas import BLUE_MIDDLE, BLUE_NUMBERS, Blue, Brown, Grid, Pink, Turquoise, Yellow
from ..sheet import Sheet
from . import layout
from .foxes import count_foxes, foxes_in_doubt
from .numbers import Takes, blue_takes, pink_takes, settled, weighed

SURE = 0.9
"""The chance from which a mark is not asked about."""
SCORED_CELLS = tuple(cell for panel in layout.LAYOUT.panels if panel.scored for cell in panel.cells)


class Slip(NamedTuple):
    """A cell that no legal game leaves so."""

    cell: Cell
    fitting: tuple[int, ...]
    """The numbers that the rules allow there."""


@dataclass(frozen=True)
class MarkedSheet:
    marks: Mapping[Cell, int]
    """Of the five areas. A blank cell is absent."""
    doubtful: frozenset[Cell] = frozenset()
    all_rerolls: bool | None = None
    """Whether the reroll track is marked to its end. None if it is unclear, or not kept at all."""
    fox_answers: Mapping[str, bool] = field(default_factory=dict[str, bool])
    told_foxes: int | None = None
    """A count that the players have given in place of the one from the marks."""
    blue_seven: str = "always"

    @classmethod
    def read(cls, readings: Mapping[Cell, CellReading], blue_seven: str = "always") -> "MarkedSheet":
        chances = {cell: dict(reading.chances) for cell, reading in readings.items()}
        for row, takes in _number_rows(blue_seven):
            chances.update(zip(row, weighed([readings[cell] for cell in row], takes), strict=True))
        marks = {cell: settled(readings[cell], chances[cell]) for cell in readings}
        # The rules may leave one mark for a hidden cell, but nobody has seen it.
        sure = {c for c in readings if min(chances[c][marks[c]], 1 - readings[c].illegible) >= SURE}
        last = layout.REROLLS[-1]
        track_is_kept = any(marks[cell] == CROSS for cell in sure.intersection(layout.REROLLS))
        return cls(
            {cell: mark for cell in SCORED_CELLS if (mark := marks[cell]) is not None},
            frozenset(SCORED_CELLS) - sure,
            marks[last] == CROSS if track_is_kept and last in sure else None,
            blue_seven=blue_seven,
        )

    @property
    def sheet(self) -> Sheet:
        """The marks as they stand, slips included, with the likeliest number of foxes."""
        areas = Sheet(
            Yellow(self._grid(layout.YELLOW)),
            Turquoise(self._grid(layout.TURQUOISE)),
            Blue(self._written(layout.BLUE["left"]), self._written(layout.BLUE["right"])),
            Brown(tuple(cell.place for cell in layout.BROWN if cell in self.marks)),
            Pink(self._written(layout.PINK)),
        )
        counted = count_foxes(self.marks, self.all_rerolls, self.fox_answers)
        return replace(areas, foxes=counted if self.told_foxes is None else self.told_foxes)

    @property
    def doubts(self) -> list[Cell]:
        return [cell for cell in SCORED_CELLS if cell in self.doubtful]

    @property
    def open_foxes(self) -> list[str]:
        """The foxes that only the player knows of, and has not yet said."""
        unknown = foxes_in_doubt(self.marks, self.all_rerolls) if self.told_foxes is None else []
        return [fox for fox in unknown if fox not in self.fox_answers]

    @property
    def slips(self) -> list[Slip]:
        return [slip for row, takes in _number_rows(self.blue_seven) for slip in self._slips_in(row, takes)]

    def fitting(self, cell: Cell) -> tuple[int, ...]:
        """The numbers that the rules allow in a cell of blue or pink, after the one before it."""
        row, takes = next(each for each in _number_rows(self.blue_seven) if cell in each[0])
        before = self.marks.get(row[cell.place - 2]) if cell.place > 1 else BLUE_MIDDLE
        unknown = before is None and cell.area == "blue"
        return tuple(BLUE_NUMBERS if unknown else sorted(takes(cell.place, before or 0)))

    def corrected(self, cell: Cell, mark: Mark) -> "MarkedSheet":
        marks = {each: held for each, held in {**self.marks, cell: mark}.items() if held is not None}
        return replace(self, marks=marks, doubtful=self.doubtful - {cell})

    def _slips_in(self, row: layout.Row, takes: Takes) -> Iterator[Slip]:
        """One wrong number is one slip, whether the player counted on from it or from the right one."""
        last = max((cell.place for cell in row if cell in self.marks), default=0)
        befores = {BLUE_MIDDLE}
        for cell in row[:last]:
            mark = self.marks.get(cell)
            fitting = {number for before in befores for number in takes(cell.place, before)}
            if mark not in fitting:
                yield Slip(cell, tuple(sorted(fitting)))
            befores = (set[int]() if mark in fitting else fitting) | {each for each in [mark] if each}

    def _grid(self, rows: tuple[layout.Row, ...]) -> Grid:
        return frozenset((cell.row, cell.place) for row in rows for cell in row if cell in self.marks)

    def _written(self, row: layout.Row) -> tuple[int, ...]:
        return tuple(self.marks[cell] for cell in row if cell in self.marks)


def _number_rows(blue_seven: str) -> list[tuple[layout.Row, Takes]]:
    return [
        *((row, blue_takes(side, blue_seven)) for side, row in layout.BLUE.items()),
        (layout.PINK, pink_takes),
    ]

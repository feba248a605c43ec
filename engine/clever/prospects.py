"""The bonuses and foxes that an area can still earn, and what its next entry scores."""

from collections.abc import Iterator
from typing import NamedTuple

from .areas import (
    BLUE_BONUSES,
    BROWN_BONUSES,
    NUMBERS,
    PINK_FACTOR_AND_BONUS,
    TURQUOISE_LINES,
    YELLOW_BONUSES,
    Reach,
    Where,
    numbers_for,
)
from .sheet import Sheet

Cell = tuple[int | str, int]
"""Yellow and turquoise: row and number. Blue: side and place from the middle. Brown, pink: 1 and place."""


class Prospect(NamedTuple):
    area: str
    reward: str
    missing: tuple[Cell, ...]
    """The cells that are still to be filled for it, in order."""


def prospects(sheet: Sheet, area: str, blue_seven: str) -> list[Prospect]:
    """Those that are neither earned nor lost, the nearest first."""
    wanted = (Prospect(area, reward, tuple(cells)) for reward, cells in _wanted(sheet, area, blue_seven))
    return sorted((each for each in wanted if each.missing), key=lambda each: len(each.missing))


def next_points(sheet: Sheet, area: str, blue_seven: str) -> dict[tuple[int, Where], int]:
    """What each single entry that fits would add to the area, by its number and place."""
    now = sheet.area(area)
    return {
        (number, where): now.enter(number, where)[0].points - now.points
        for number in numbers_for(area)
        for where in now.places(number, Reach(blue_seven))
    }


def _wanted(sheet: Sheet, area: str, blue_seven: str) -> Iterator[tuple[str, list[Cell]]]:
    match area:
        case "yellow":
            for rows, rewards in YELLOW_BONUSES.items():
                for number, reward in zip(NUMBERS, rewards, strict=True):
                    yield reward, [(row, number) for row in rows if (row, number) not in sheet.yellow.crossed]
        case "turquoise":
            for line, reward in TURQUOISE_LINES:
                yield reward, [*sorted(line - sheet.turquoise.crossed)]
        case "blue":
            for side in (side for side in BLUE_BONUSES if sheet.blue.takes(side, blue_seven)):
                for place, reward in BLUE_BONUSES[side].items():
                    yield reward, [(side, at) for at in range(len(sheet.blue.written(side)) + 1, place + 1)]
        case "brown":
            last = max(sheet.brown.crossed, default=0)
            for cells, reward in BROWN_BONUSES.items():
                yield reward, [(1, cell) for cell in cells if cell > last and cells[0] >= last]
        case _:
            for place, (_, reward) in PINK_FACTOR_AND_BONUS.items():
                yield reward, [(1, at) for at in range(len(sheet.pink.written) + 1, place + 1)]

"""The points that each area of a sheet can come to, for checking a score that was added up on paper."""

from collections.abc import Iterable, Mapping
from functools import cache

from ..message import AnyOf, colour_name
from ..refusal import IllegalMove
from .areas import (
    AREAS,
    BLUE_CELLS_A_SIDE,
    BLUE_STEP,
    BROWN_POINTS,
    NUMBERS,
    PINK_CELLS,
    TURQUOISE_POINTS,
    TURQUOISE_ROWS,
    YELLOW_POINTS,
    YELLOW_ROWS,
    Blue,
    Pink,
    Reach,
    Where,
)
from .sheet import CleverScore

# Nothing holds a paper sheet to the chosen option, so the one that allows the most counts.
_ANY_SEVEN = "always"


def why_not_score(score: CleverScore) -> IllegalMove | None:
    """The refusal for the first area whose points no sheet can give."""
    return next(filter(None, map(why_not_points, AREAS, score.areas)), None)


def why_not_points(area: str, points: int) -> IllegalMove | None:
    """A refusal that names the nearest possible points, or None if the area can come to these."""
    possible = possible_points()[area]
    if points in possible:
        return None
    lower = [each for each in possible if each < points]
    higher = [each for each in possible if each > points]
    nearest = AnyOf([*lower[-1:], *higher[:1]])
    return IllegalMove("paper-score-impossible", area=colour_name(area), points=points, nearest=nearest)


@cache
def possible_points() -> Mapping[str, list[int]]:
    """Each area's possible points, rising."""
    return {
        "yellow": _sums(YELLOW_POINTS for _ in YELLOW_ROWS),
        "turquoise": _sums(TURQUOISE_POINTS for _ in TURQUOISE_ROWS),
        "blue": _sums(map(_blue_side_points, BLUE_STEP)),
        "brown": list(BROWN_POINTS),
        "pink": _pink_points(),
    }


def _sums(parts: Iterable[Iterable[int]]) -> list[int]:
    """Every total of one number from each part."""
    totals = {0}
    for part in parts:
        totals = {total + points for points in part for total in totals}
    return sorted(totals)


def _blue_side_points(side: str) -> set[int]:
    filled, points = {Blue()}, {0}
    for _ in range(BLUE_CELLS_A_SIDE):
        filled = {blue.enter(n, Where(side))[0] for blue in filled for n in blue.takes(side, _ANY_SEVEN)}
        points |= {blue.points for blue in filled}
    return points


def _pink_points() -> list[int]:
    """What a cell takes does not depend on the numbers before it, so zeros stand in for those."""
    befores = [Pink((0,) * count) for count in range(PINK_CELLS)]
    cells = [
        {pink.enter(n, where)[0].points for n in NUMBERS for where in pink.places(n, Reach(_ANY_SEVEN))}
        for pink in befores
    ]
    return sorted({total for count in range(PINK_CELLS + 1) for total in _sums(cells[:count])})

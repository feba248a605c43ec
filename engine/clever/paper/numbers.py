"""What the rules say of the numbers in blue and pink: which may stand where, and which were likely meant."""

from collections.abc import Callable, Sequence
from functools import cache

from ...paper import CellReading, Mark
from ..areas import BLUE_MIDDLE, NUMBERS, Blue, Pink, Reach

SLIP = 0.01
"""The weight of a number that breaks a rule. Players do slip, so the rules only tip a doubt."""
CLEAR = 0.97
"""From this chance on, a number stands as it was read, whatever the rules say."""
FAINT = 1e-5  # a chance under which a mark is not worth weighing

Takes = Callable[[int, int], Sequence[int]]
"""The numbers that a cell accepts, from its place in the row and the number before it."""


def blue_takes(side: str, blue_seven: str) -> Takes:
    return lambda _place, before: Blue((before,), (before,)).takes(side, blue_seven)


def pink_takes(place: int, _before: int = 0) -> Sequence[int]:
    return _pink_numbers(place)


def weighed(readings: Sequence[CellReading], takes: Takes) -> list[dict[Mark, float]]:
    """Each cell's chances once the rules and the rest of its row are taken into account."""

    def weight(place: int, before: Mark, mark: Mark) -> float:
        fits = mark is None or (before is not None and mark in takes(place, before))
        return 1 if fits else SLIP

    # The forward-backward algorithm. The row starts from blue's printed 7, which pink does not look at.
    chances = [{mark: each for mark, each in cell.chances.items() if each > FAINT} for cell in readings]
    forward: list[dict[Mark, float]] = [{BLUE_MIDDLE: 1}]
    for place, cell in enumerate(chances, 1):
        befores = forward[-1].items()
        forward.append({m: p * sum(q * weight(place, b, m) for b, q in befores) for m, p in cell.items()})
    backward: dict[Mark, float] = dict.fromkeys(forward[-1], 1)
    result: list[dict[Mark, float]] = []
    for place in range(len(chances), 0, -1):
        joint = {mark: each * backward[mark] for mark, each in forward[place].items()}
        total = sum(joint.values())
        result.insert(0, {mark: each / total for mark, each in joint.items()})
        afters = [(mark, each * backward[mark]) for mark, each in chances[place - 1].items()]
        backward = {b: sum(p * weight(place, b, m) for m, p in afters) for b in forward[place - 1]}
    return result


def settled(reading: CellReading, chances: dict[Mark, float]) -> Mark:
    """The mark to go by: the camera's if that is clear, or else the likeliest by `weighed`."""
    if reading.chances[reading.likeliest] >= CLEAR:
        return reading.likeliest
    return max(chances, key=chances.__getitem__)


@cache
def _pink_numbers(place: int) -> list[int]:
    pink = Pink((0,) * (place - 1))
    return sorted(
        {pink.enter(n, where)[0].points for n in NUMBERS for where in pink.places(n, Reach("always"))}
    )

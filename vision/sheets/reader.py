"""Reads the cells of a straightened sheet with a small network."""

from collections.abc import Sequence

import numpy as np

from ...engine.paper import BLANK, CROSS, Cell, CellReading, Mark
from ..network import MODELS, Array, Network

READER_FILE = MODELS / "sheets" / "reader.onnx"
PIXELS_PER_MM = 5
CROP_PIXELS = 40
"""A cell and the rim of its neighbours, since handwriting strays."""
SHIFTS = ((0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))
"""Pixels. A cell's readings at these places are averaged, since one alone can be sure by chance."""

# The network has three outputs. `cross` and `tens` both start with these two classes.
EMPTY, ILLEGIBLE = 0, 1
FILLED = 2
"""In `cross`, a crossed cell. In `tens`, a number of one digit; the next classes are 1x, 2x and 3x."""
TENS = 4


class CellReader:
    def __init__(self) -> None:
        self._network = Network(READER_FILE)

    def read(self, straight: Array, cells: Sequence[Cell]) -> dict[Cell, CellReading]:
        """`straight` shows the whole sheet and no more, at `PIXELS_PER_MM`."""
        padded = np.pad(straight, ((CROP_PIXELS // 2,) * 2,) * 2 + ((0, 0),), "edge")
        corners = np.rint([(cell.y * PIXELS_PER_MM, cell.x * PIXELS_PER_MM) for cell in cells]).astype(int)
        looks = [self._network.run(_crops(padded, corners + shift)) for shift in SHIFTS]
        heads = {name: np.mean([look[name] for look in looks], axis=0) for name in looks[0]}
        return {
            cell: _number(tens, units) if cell.takes_number else _reading(cross, {CROSS: cross[FILLED]})
            for cell, cross, tens, units in zip(
                cells, heads["cross"], heads["tens"], heads["units"], strict=True
            )
        }


def _crops(picture: Array, corners: Array) -> Array:
    return np.stack([picture[top : top + CROP_PIXELS, left : left + CROP_PIXELS] for top, left in corners])


def _number(tens: Array, units: Array) -> CellReading:
    return _reading(tens, dict(enumerate(np.outer(tens[FILLED:], units).ravel().tolist())))


def _reading(head: Array, filled: dict[int, float]) -> CellReading:
    """A cell that cannot be read is a little likelier to be blank than to hold anything."""
    illegible = float(head[ILLEGIBLE])
    chances: dict[Mark, float] = {BLANK: float(head[EMPTY]) + 0.6 * illegible}
    chances |= {mark: float(chance) + 0.4 * illegible / len(filled) for mark, chance in filled.items()}
    return CellReading(chances, illegible)

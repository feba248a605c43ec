"""Where everything lies on Clever's printed sheet, in millimetres, measured on the rulebook's picture."""

from ...paper import Cell, Panel, SheetLayout
from ..areas import BLUE_CELLS_A_SIDE, BROWN_CELLS, NUMBERS, PINK_CELLS, TURQUOISE_ROWS, YELLOW_ROWS
from ..sheet import TRACK_SLOTS

Row = tuple[Cell, ...]


def _row(area: str, row: int, count: int, x: float, pitch: float, y: float, numbers: bool = False) -> Row:
    return tuple(
        Cell(area, row, at + 1, round(x + at * pitch, 2), round(y, 2), numbers) for at in range(count)
    )


YELLOW = tuple(_row("yellow", row, len(NUMBERS), 13.0, 7.14, 50.3 + 13.82 * row) for row in YELLOW_ROWS)
TURQUOISE = tuple(
    _row("turquoise", row, len(NUMBERS), 61.2, 6.24, 56.3 + 6.15 * row) for row in TURQUOISE_ROWS
)
BLUE = {
    "left": _row("blue", 1, BLUE_CELLS_A_SIDE, 45.5, -7.44, 106.0, numbers=True),
    "right": _row("blue", 2, BLUE_CELLS_A_SIDE, 60.3, 7.44, 106.0, numbers=True),
}
BROWN = _row("brown", 1, len(BROWN_CELLS), 13.7, 7.62, 127.1)
PINK = _row("pink", 1, PINK_CELLS, 14.0, 7.6, 139.4, numbers=True)
REROLLS = _row("reroll", 1, TRACK_SLOTS, 42.9, 8.89, 24.0)
"""The one action track that ends in a fox. The other two add nothing to the score."""

LAYOUT = SheetLayout(
    "clever",
    width=105,
    height=150,
    panels=(
        Panel((28, 19, 104, 29), REROLLS, scored=False),
        Panel((2.2, 51, 54.4, 99.1), sum(YELLOW, ()), hue=46),
        Panel((55.8, 51, 104, 99.1), sum(TURQUOISE, ()), hue=180),
        Panel((2.2, 100.5, 104, 117.2), BLUE["left"] + BLUE["right"], hue=250),
        Panel((2.2, 118.8, 104, 132.7), BROWN, hue=30),
        Panel((2.2, 134.1, 104, 148.2), PINK, hue=335),
    ),
)


def printed_in(cell: Cell) -> int | None:
    """The die's number that a cell for crossing shows."""
    if cell.takes_number:
        return None
    return BROWN_CELLS[cell.place - 1] if cell.area == "brown" else cell.place

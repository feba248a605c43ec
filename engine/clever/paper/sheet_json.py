"""A paper sheet in the JSON form of `tableref sheet`."""

from collections.abc import Callable

from ...message import Message
from ...paper import Cell
from ..areas import AREAS, BLUE_STEP, TURQUOISE_ROWS, YELLOW_ROWS, Grid
from . import report
from .marked_sheet import MarkedSheet


def sheet_as_json(marked: MarkedSheet, worded: Callable[[Message], str]) -> dict[str, object]:
    def about(cell: Cell, message: Message) -> dict[str, object]:
        sides = list(BLUE_STEP)
        where = {"side": sides[cell.row - 1]} if cell.area == "blue" else {"row": cell.row}
        read = marked.marks.get(cell) if cell.takes_number else cell in marked.marks
        return {"area": cell.area, **where, "cell": cell.place, "read": read, "text": worded(message)}

    sheet = marked.sheet
    score = sheet.score
    foxes = [
        {"area": "foxes", "fox": fox, "text": worded(report.fox_asked(fox))} for fox in marked.open_foxes
    ]
    return {
        "sure": not marked.doubtful,
        "yellow": _rows(sheet.yellow.crossed, YELLOW_ROWS),
        "turquoise": _rows(sheet.turquoise.crossed, TURQUOISE_ROWS),
        "blue": {side: list(sheet.blue.written(side)) for side in BLUE_STEP},
        "brown": list(sheet.brown.crossed),
        "pink": list(sheet.pink.written),
        "foxes": sheet.foxes,
        "score": {**dict(zip(AREAS, score.areas, strict=True)), "foxes": score.foxes, "total": score.total},
        "doubts": [*(about(cell, report.doubt_told(marked, cell)) for cell in marked.doubts), *foxes],
        "problems": [about(slip.cell, report.slip_told(marked, slip)) for slip in marked.slips],
    }


def _rows(crossed: Grid, rows: range) -> list[list[int]]:
    return [sorted(number for at, number in crossed if at == row) for row in rows]

"""What is said about a paper sheet: its score, its cells, its doubts and its slips."""

from ...menus import sentences
from ...message import AnyOf, Argument, Message, Series, colour_name
from ...paper import Cell
from ..areas import AREAS
from . import layout
from .marked_sheet import MarkedSheet, Slip


def score_told(marked: MarkedSheet) -> Message:
    score = marked.sheet.score
    areas = [said("points", area=colour_name(a), points=p) for a, p in zip(AREAS, score.areas, strict=True)]
    return said("score", total=score.total, areas=Series(areas), foxes=score.fox_count, points=score.foxes)


def area_told(marked: MarkedSheet, area: str) -> Message:
    """Every mark in an area, row by row."""
    rows: dict[int, list[int]] = {}
    for cell in layout.LAYOUT.cells:
        if cell.area == area and cell in marked.marks:
            rows.setdefault(cell.row, []).append(marked.marks[cell] if cell.takes_number else cell.place)
    told = [said("row", area=area, row=row, numbers=Series(numbers)) for row, numbers in rows.items()]
    points = Message("menu-points", {"count": marked.sheet.area(area).points})
    return sentences(said("area", area=colour_name(area), points=points), *(told or [said("area-empty")]))


def cell_named(cell: Cell) -> Message:
    """Reads "yellow, row 2, the 5"."""
    where = {"row": cell.row, "place": cell.place, "shown": layout.printed_in(cell) or 0}
    return said("cell", area=cell.area, colour=colour_name(cell.area), **where)


def mark_named(marked: MarkedSheet, cell: Cell) -> Argument:
    mark = marked.marks.get(cell)
    return said("blank") if mark is None else mark if cell.takes_number else said("crossed")


def doubt_told(marked: MarkedSheet, cell: Cell) -> Message:
    return said("doubt", cell=cell_named(cell), mark=mark_named(marked, cell))


def fox_asked(fox: str) -> Message:
    return said(f"ask-{fox}-fox")


def slip_told(marked: MarkedSheet, slip: Slip) -> Message:
    cell = cell_named(slip.cell)
    if slip.cell not in marked.marks:
        return said("slip-gap", cell=cell)
    number = marked.marks[slip.cell]
    if not slip.fitting:
        return said("slip-closed", cell=cell, number=number)
    return said("slip-number", cell=cell, number=number, fitting=AnyOf(slip.fitting))


def said(key: str, **arguments: Argument) -> Message:
    """A sentence of this folder's catalogues."""
    return Message(f"marked-{key}", arguments)

"""A paper sheet that was read, as the page draws it."""

from collections.abc import Callable

from pydantic import BaseModel, Field

from ....engine.message import Message
from ....engine.paper import SheetCheck, SheetLayout


class PaperPanel(BaseModel):
    area: str
    box: list[float] = Field(description="Left, top, right and bottom.")


class PaperCell(BaseModel):
    id: str
    name: str
    x: float
    y: float
    printed: int | None = Field(description="The number in a cell for crossing. Null in a cell for writing.")
    mark: int | None = Field(description="The written number, or 1 for a cross.")
    doubtful: bool
    slip: bool = Field(description="No legal game leaves it so.")
    fitting: list[int] = Field(description="The numbers that the rules allow in it.")


def panels_of(layout: SheetLayout) -> list[PaperPanel]:
    return [PaperPanel(area=each.cells[0].area, box=list(each.box)) for each in layout.panels if each.scored]


def cells_of(check: SheetCheck, worded: Callable[[Message], str]) -> list[PaperCell]:
    return [
        PaperCell(
            id=shown.cell.name,
            name=worded(shown.name),
            x=shown.cell.x,
            y=shown.cell.y,
            printed=shown.printed,
            mark=shown.mark,
            doubtful=shown.doubtful,
            slip=shown.slip,
            fitting=list(shown.fitting),
        )
        for shown in check.cells
    ]

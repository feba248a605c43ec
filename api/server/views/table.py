"""The part of the state that comes from the camera."""

from typing import Literal

from pydantic import BaseModel, Field

from ...reading import table_as_json
from ...session import Announcement, Session


class DieReading(BaseModel):
    value: int
    colour: str
    x: float
    y: float
    size: float
    sure: bool


class CardReading(BaseModel):
    face: str
    x: float
    y: float
    corners: list[tuple[float, float]]
    sure: bool


class TableReading(BaseModel):
    dice: list[DieReading]
    cards: list[CardReading]


class Foul(BaseModel):
    kind: Literal["foul"]
    reason: str
    text: str
    dice: list[dict[str, object]]
    cards: list[dict[str, object]] = []


class TableView(BaseModel):
    state: str = "no-source"
    table: TableReading = TableReading(dice=[], cards=[])
    tray: list[tuple[float, float]] | None = None
    fouls: list[Foul] = Field(default=[], description="Called and not yet mended.")


def table_view(session: Session) -> TableView:
    tray = session.tray
    return TableView(
        state=session.state,
        table=TableReading.model_validate(table_as_json(session.table)),
        tray=[(round(x, 3), round(y, 3)) for x, y in tray] if tray else None,
        fouls=[
            Foul.model_validate(Announcement(0, foul, session.settings.worded(foul.message)).as_json())
            for foul in session.fouls
        ],
    )

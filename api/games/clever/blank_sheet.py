"""What is printed on every sheet of Clever."""

from pydantic import BaseModel, Field

from ....engine.clever import areas
from ....engine.clever.rules import ROUND_REWARDS
from ....engine.clever.sheet import PRINTED_JOKERS, TRACK_END_BONUSES, TRACK_SLOTS


class PrintedCell(BaseModel):
    id: str = Field(examples=["yellow 2 5", "turquoise 1 3", "blue left 2", "brown 4", "pink 3"])
    number: int | None = Field(default=None, description="The number that crosses it.")
    shaded: bool = False
    points: int | None = Field(default=None, description="What a side of blue scores up to here.")
    factor: int | None = None
    bonus: str | None = Field(default=None, description="For this cell, or for this cell and the next.")


class PrintedArea(BaseModel):
    rows: list[list[PrintedCell]]
    scale: list[int] = Field(default=[], description="The points for 1, 2, 3... crosses.")
    row_bonuses: list[str] = []
    column_bonuses: list[str] = []


class BlankSheet(BaseModel):
    areas: dict[str, PrintedArea]
    round_rewards: list[str]
    track_slots: int
    track_bonuses: dict[str, str]
    jokers: list[int] = Field(description="The number printed on each slot, or 0.")


def cell_id(area: str, *place: int | str) -> str:
    return " ".join(map(str, (area, *place)))


def _yellow() -> PrintedArea:
    def cell(row: int, number: int) -> PrintedCell:
        below = areas.YELLOW_BONUSES.get((row, row + 1))
        return PrintedCell(
            id=cell_id("yellow", row, number),
            number=number,
            shaded=areas.GREY_ROW[number] == row,
            bonus=below[number - 1] if below else None,
        )

    rows = [[cell(row, number) for number in areas.NUMBERS] for row in areas.YELLOW_ROWS]
    return PrintedArea(rows=rows, scale=list(areas.YELLOW_POINTS[1:]))


def _turquoise() -> PrintedArea:
    return PrintedArea(
        rows=[
            [
                PrintedCell(id=cell_id("turquoise", row, n), number=n, shaded=n <= shaded)
                for n in areas.NUMBERS
            ]
            for row, shaded in enumerate(areas.TURQUOISE_SHADED, 1)
        ],
        scale=list(areas.TURQUOISE_POINTS[1:]),
        row_bonuses=list(areas.TURQUOISE_ROW_BONUSES.values()),
        column_bonuses=list(areas.TURQUOISE_COLUMN_BONUSES),
    )


def _blue() -> PrintedArea:
    def side(name: str) -> list[PrintedCell]:
        return [
            PrintedCell(id=cell_id("blue", name, at), points=points, bonus=areas.BLUE_BONUSES[name].get(at))
            for at, points in enumerate(areas.BLUE_POINTS[1:], 1)
        ]

    return PrintedArea(rows=[[*reversed(side("left")), *side("right")]])


def _brown() -> PrintedArea:
    cells = [
        PrintedCell(id=cell_id("brown", at), number=number, bonus=areas.BROWN_BONUSES.get((at, at + 1)))
        for at, number in enumerate(areas.BROWN_CELLS, 1)
    ]
    return PrintedArea(rows=[cells], scale=list(areas.BROWN_POINTS[1:]))


def _pink() -> PrintedArea:
    later = [
        PrintedCell(id=cell_id("pink", at), factor=factor, bonus=bonus)
        for at, (factor, bonus) in areas.PINK_FACTOR_AND_BONUS.items()
    ]
    return PrintedArea(rows=[[PrintedCell(id=cell_id("pink", 1)), *later]])


BLANK_SHEET = BlankSheet(
    areas=dict(zip(areas.AREAS, (_yellow(), _turquoise(), _blue(), _brown(), _pink()), strict=True)),
    round_rewards=list(ROUND_REWARDS.values()),
    track_slots=TRACK_SLOTS,
    track_bonuses=TRACK_END_BONUSES,
    jokers=list(PRINTED_JOKERS),
)
CELL_IDS = tuple(cell.id for area in BLANK_SHEET.areas.values() for row in area.rows for cell in row)

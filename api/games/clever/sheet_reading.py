"""A kept sheet of Clever, read out."""

from collections.abc import Sequence

from ....engine.clever.areas import (
    AREAS,
    BLUE_STEP,
    BROWN_CELLS,
    PINK_CELLS,
    PINK_FACTOR_AND_BONUS,
    TURQUOISE_ROWS,
    YELLOW_ROWS,
    Grid,
)
from ....engine.clever.rules import Clever
from ....engine.clever.sheet import FREE, Sheet
from ....engine.menus import sentences
from ....engine.message import AnyOf, Argument, Message, Series, colour_name
from .prospect_reading import ahead_in_area, foxes_further_on, one_move_away, weakest_area

ACTIONS = "actions"
PARTS = (*AREAS, ACTIONS)


def read_sheet(game: Clever, player: str, part: str | None) -> Message:
    """One of `PARTS`, or with None the points, the actions in hand and the nearest bonuses."""
    seat = game.players.index(player)
    sheet, rule = game.sheets[seat], game.variant.blue_seven
    if seat in game.paper:
        return _said("on-paper", player=player)
    if part == ACTIONS:
        return sentences(_actions(sheet), one_move_away(sheet, rule), foxes_further_on(sheet, rule))
    if part is None:
        areas = [
            Message("call-die", {"colour": colour_name(a), "value": sheet.area(a).points}) for a in AREAS
        ]
        whole = _said("whole", player=player, total=sheet.score.total, areas=Series(areas))
        return sentences(whole, weakest_area(sheet), _actions(sheet), one_move_away(sheet, rule))
    heading = _said(
        "area", area=colour_name(part), points=Message("menu-points", {"count": sheet.area(part).points})
    )
    return sentences(heading, *_cells(sheet, part, rule), ahead_in_area(sheet, part, rule))


def _cells(sheet: Sheet, area: str, blue_seven: str) -> list[Message]:
    match area:
        case "yellow":
            return _rows(sheet.yellow.crossed, YELLOW_ROWS)
        case "turquoise":
            return _rows(sheet.turquoise.crossed, TURQUOISE_ROWS)
        case "blue":
            return [_blue_side(sheet, side, blue_seven) for side in BLUE_STEP]
        case "brown":
            crossed = sheet.brown.crossed
            ahead = BROWN_CELLS[max(crossed, default=0) :]
            done = _said("brown-crossed", cells=sorted(crossed), count=len(crossed))
            return [done, _said("brown-ahead", numbers=Series(ahead)) if ahead else _said("full")]
        case _:
            return _pink(sheet.pink.written)


def _rows(crossed: Grid, rows: range) -> list[Message]:
    numbers = {row: sorted(number for at, number in crossed if at == row) for row in rows}
    return [_said("row", row=row, numbers=each) for row, each in numbers.items() if each] or [_said("empty")]


def _blue_side(sheet: Sheet, side: str, blue_seven: str) -> Message:
    written, takes = sheet.blue.written(side), sheet.blue.takes(side, blue_seven)
    so_far = _said("blue-side", side=side, numbers=Series(written), count=len(written))
    return sentences(so_far, _said("blue-takes", numbers=AnyOf(takes)) if takes else _said("full"))


def _pink(written: Sequence[int]) -> list[Message]:
    if not written:
        return [_said("empty"), _said("pink-first")]
    so_far = _said("pink-written", numbers=Series(written))
    if len(written) == PINK_CELLS:
        return [so_far, _said("full")]
    factor, _ = PINK_FACTOR_AND_BONUS[len(written) + 1]
    return [so_far, _said("pink-next", factor=factor)]


def _actions(sheet: Sheet) -> Message:
    counts = _said("actions", rerolls=sheet.reroll.left, extras=sheet.extra.left, foxes=sheet.foxes)
    slots = [_said("any-number") if slot == FREE else slot for slot in sheet.joker_slots]
    waiting = [Message(f"clever-reward-{bonus}") for bonus in sheet.waiting]
    jokers = _said("jokers", count=len(slots), numbers=slots)
    return sentences(counts, jokers, _said("waiting", bonuses=waiting) if waiting else None)


def _said(key: str, **arguments: Argument) -> Message:
    return Message(f"read-sheet-{key}", arguments)

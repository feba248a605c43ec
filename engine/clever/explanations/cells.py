"""Why a cell of a Clever sheet is or is not open."""

from dataclasses import replace

from ...menus import sentences
from ...message import AnyOf, Message, colour_name
from ...notation import Words
from ...questions import Answer, Blank, Question
from ...refusal import IllegalMove
from .. import menu
from ..areas import (
    AREAS,
    BLUE_CELLS_A_SIDE,
    BLUE_STEP,
    BROWN_CELLS,
    GREY_ROW,
    NUMBERS,
    PINK_CELLS,
    TURQUOISE_ROWS,
    YELLOW_ROWS,
    Where,
)
from ..colours import CLEVER_COLOURS
from ..fixed_keys import COLOUR_KEYS
from ..moves import Bonus, DieEntry
from ..rules import Clever
from ..sheet import Sheet
from .refusals import die_refusal

_ROW, _NUMBER, _CELL = (Message(f"why-blank-{word}") for word in ("row", "number", "cell"))
_BLANKS = {
    "yellow": (Blank(_ROW, YELLOW_ROWS), Blank(_NUMBER, NUMBERS)),
    "turquoise": (Blank(_ROW, TURQUOISE_ROWS), Blank(_NUMBER, NUMBERS)),
    **{f"blue {side}": (Blank(_CELL, range(1, BLUE_CELLS_A_SIDE + 1)),) for side in BLUE_STEP},
    "brown": (Blank(_CELL, range(1, len(BROWN_CELLS) + 1)),),
    "pink": (Blank(_CELL, range(1, PINK_CELLS + 1)),),
}


def cell_menu(player: str) -> list[Answer]:
    def cell(label: Message, part: str) -> Answer:
        return Answer(label, f"why {player} cell {part}" + " ?" * len(_BLANKS[part]), _BLANKS[part])

    sides = tuple(cell(Message(f"clever-way-{side}"), f"blue {side}") for side in BLUE_STEP)
    blue = Answer(colour_name("blue"), then=Question("why", Message("clever-ask-blue"), sides, player, False))
    return [
        replace(blue if area == "blue" else cell(colour_name(area), area), number=COLOUR_KEYS[area])
        for area in AREAS
    ]


def why_cell(game: Clever, seat: int, text: str) -> Message:
    """`yellow ROW NUMBER`, `turquoise ROW NUMBER`, `blue SIDE CELL`, `brown CELL` or `pink CELL`."""
    words = Words(text)
    area = words.one_of(*AREAS)
    part = f"blue {words.one_of(*BLUE_STEP)}" if area == "blue" else area
    cell = tuple(words.number(blank.values) for blank in _BLANKS[part] if isinstance(blank.values, range))
    words.end()
    if seat in game.paper:
        raise IllegalMove("sheet-on-paper", player=game.players[seat])
    sheet = game.sheets[seat]
    if cell in _filled(sheet, part):
        return Message("why-cell-filled")
    entries = [move for move in game.options_of(seat) if isinstance(move, DieEntry | Bonus)]
    for move in sorted(entries, key=lambda move: isinstance(move, DieEntry) and bool(move.joker)):
        if move.area == area and cell in _filled(game.play(move).sheets[seat], part):
            return Message("why-cell-open", {"entry": menu.named(game, move)})
    not_now = _why_no_die(game, seat)
    if closed := _out_of_reach(game, sheet, part, cell[0]):
        return sentences(not_now, closed)
    needs = _needs(game, sheet, part, cell)
    if not_now:
        return sentences(not_now, needs)
    # The player sees a die with the right number, and wants to know what is wrong with that one.
    row = Where("row", cell[:1]) if area == "yellow" else None
    refusals = [die_refusal(game, seat, die, area, row) for die in _dice_that_show(game, sheet, part, cell)]
    reasons = dict.fromkeys(refusal.message for refusal in refusals if refusal)
    return sentences(needs, *(reasons or [Message("why-cell-not-now")]))


def _why_no_die(game: Clever, seat: int) -> Message | None:
    """What stands in the way of all six dice alike, such as a waiting bonus or another player's roll."""
    refusals = (die_refusal(game, seat, die, "pink" if die == "white" else die) for die in CLEVER_COLOURS)
    first, *others = (refusal.message if refusal else None for refusal in refusals)
    return first if all(other == first for other in others) else None


def _dice_that_show(game: Clever, sheet: Sheet, part: str, cell: tuple[int, ...]) -> list[str]:
    """Of the area's own die and the white one, those with a number that the cell takes."""
    area, _, side = part.partition(" ")
    dice, value = [area, "white"], game.turn.value
    if area == "blue":
        return dice if sum(map(value, dice)) in sheet.blue.takes(side, game.variant.blue_seven) else []
    if area == "pink":
        return dice
    return [die for die in dice if value(die) == (BROWN_CELLS[cell[0] - 1] if area == "brown" else cell[1])]


def _filled(sheet: Sheet, part: str) -> set[tuple[int, ...]]:
    if part in ("yellow", "turquoise"):
        return set(sheet.yellow.crossed if part == "yellow" else sheet.turquoise.crossed)
    if part == "brown":
        return {(cell,) for cell in sheet.brown.crossed}
    written = sheet.pink.written if part == "pink" else sheet.blue.written(part.removeprefix("blue "))
    return {(cell + 1,) for cell in range(len(written))}


def _out_of_reach(game: Clever, sheet: Sheet, part: str, cell: int) -> Message | None:
    """Whatever the dice show."""
    if part in ("yellow", "turquoise"):
        return None
    if part == "brown":
        return Message("why-cell-skipped") if cell < max(sheet.brown.crossed, default=0) else None
    following = len(_filled(sheet, part)) + 1
    if cell > following:
        return Message("why-cell-gap-pink" if part == "pink" else "why-cell-gap-blue", {"cell": following})
    side = part.removeprefix("blue ")
    if part != "pink" and not sheet.blue.takes(side, game.variant.blue_seven):
        return IllegalMove("blue-closed", place=Message(f"clever-blue-{side}")).message
    return None


def _needs(game: Clever, sheet: Sheet, part: str, cell: tuple[int, ...]) -> Message:
    match part, cell:
        case "yellow", (row, number):
            key = "why-needs-grey" if GREY_ROW[number] == row else "why-needs-yellow"
            return Message(key, {"row": row, "number": number})
        case "turquoise", (_, number):
            return Message("why-needs-die", {"colour": colour_name(part), "number": number})
        case "brown", (place,):
            return Message("why-needs-die", {"colour": colour_name(part), "number": BROWN_CELLS[place - 1]})
        case "pink", _:
            return Message("why-needs-pink")
        case _:
            sums = sheet.blue.takes(part.removeprefix("blue "), game.variant.blue_seven)
            return Message("why-needs-blue", {"sums": AnyOf(sums)})

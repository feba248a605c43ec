"""The digits that answer Clever's questions all game long, and in a few words why one does not work now."""

from ..message import AnyOf, Argument, Message, colour_name
from ..questions import NO_KEY
from .areas import AREAS, BROWN_CELLS, TURQUOISE_ROWS, YELLOW_ROWS, numbers_for
from .colours import CLEVER_COLOURS as DICE
from .moves import Bonus, DieEntry
from .rules import Clever
from .turn import HAND, TRAY

COLOUR_KEYS = {colour: number for number, colour in enumerate(DICE, 1)}
"""For a die and for its area."""
JOKER_KEY, REROLL_KEY = 7, 8
WAY_KEYS = {"left": 1, "right": 2, "half": 1, "times": 2}

_COLOURS = dict(enumerate(DICE, 1))


def why_not_die(game: Clever, player: str, extra: bool, number: int) -> Message | None:
    seat = game.players.index(player)
    if number == JOKER_KEY:
        return _why("joker-useless" if game.sheets[seat].joker_slots else "no-joker")
    if number == REROLL_KEY:
        return _why("no-reroll" if seat == game.active and not extra else "reroll-not-now")
    if number == NO_KEY:
        return _why("no-pass") if game.variant.passing == "stuck" and not extra else None
    if (die := _COLOURS.get(number)) is None:
        return None
    name, spot = colour_name(die), game.turn.spot(die)
    entries = [move for move in game.options_of(seat) if isinstance(move, DieEntry) and move.die == die]
    if entries:
        return _why("needs-joker", die=name) if all(move.joker for move in entries) else None
    if extra and (seat, die) in game.turn.extras:
        return _why("used", die=name)
    if not extra and spot != (HAND if seat == game.active else TRAY):
        return _why("on-tray" if spot == TRAY else "picked", die=name)
    return _why("fits-nowhere", die=name)


def why_not_thrown(number: int) -> Message | None:
    """For a paper sheet, on which any die of the throw may be picked."""
    return _why("not-thrown", die=colour_name(_COLOURS[number])) if number in _COLOURS else None


def why_not_with_joker(game: Clever, move: DieEntry, extra: bool, number: int) -> Message | None:
    """`number` is the key of a die."""
    if (die := _COLOURS.get(number)) is None:
        return None
    return why_not_die(game, move.player, extra, number) or _why("joker-useless-for", die=colour_name(die))


def why_not_area(game: Clever, move: DieEntry | Bonus, number: int) -> Message | None:
    if (area := _COLOURS.get(number)) not in AREAS:
        return None
    if isinstance(move, Bonus) and not game.sheets[game.players.index(move.player)].bonus_for(area):
        return _why("no-bonus", area=colour_name(area))
    return _why("no-room", area=colour_name(area))


def why_not_number(game: Clever, move: DieEntry | Bonus, number: int) -> Message | None:
    """For a joker or a bonus."""
    if isinstance(move, Bonus):
        return _why("number", number=number) if number in numbers_for(move.area) else None
    sheet = game.sheets[game.players.index(move.player)]
    if number == game.turn.value(move.die):
        return _why("same-number", number=number)
    if sheet.joker_slot(number) is None:
        return _why("joker-number", numbers=AnyOf(sheet.joker_slots))
    return _why("number", number=number)


def why_not_row(area: str, chosen: tuple[int, ...], row: int) -> Message | None:
    if row not in (YELLOW_ROWS if area == "yellow" else TURQUOISE_ROWS):
        return None
    return _why("row-chosen" if row in chosen else "row-crossed", row=row)


def why_not_cell(game: Clever, player: str, cell: int) -> Message | None:
    if not 1 <= cell <= len(BROWN_CELLS):
        return None
    if cell <= max(game.sheets[game.players.index(player)].brown.crossed, default=0):
        return _why("cell-passed", cell=cell)
    return _why("cell-needs", cell=cell, number=BROWN_CELLS[cell - 1])


def _why(reason: str, **arguments: Argument) -> Message:
    return Message(f"clever-key-{reason}", arguments)

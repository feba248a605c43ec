"""The digits that answer Beverbende's questions all game long, and in a few words why one does not work now.

A place is answered with its own number, and a player with that of their seat.
"""

from ..message import Message
from ..questions import NO_KEY
from .rules import Beverbende

MOVE_KEYS = {"draw": 1, "take": 2, "discard": 3, "keep": 4, "spiek": 5, "ruil": 6, "trek2x": 7, "knock": 8}

_MOVES = {number: move for move, number in MOVE_KEYS.items()}


def seat_key(game: Beverbende, player: str) -> int:
    return game.players.index(player) + 1


def why_not_move(game: Beverbende, player: str, number: int) -> Message | None:
    """For a player whose turn it is. No reason names the card that they hold."""
    holding = game.drawn_card(player) is not None
    match _MOVES.get(number):
        case None:
            return _why("no-pass") if number == NO_KEY else None
        case "knock":
            return _why("knock-later" if game.knocker is None else "knocked")
        case "draw" | "take" if holding:
            return _why("drawn")
        case "take":
            return _why("must-draw")
        case "draw":
            return None
        case _:
            return _why("other-card" if holding else "draw-first")


def why_not_place(game: Beverbende, number: int) -> Message | None:
    return None if number in game.slots else _why("places", count=len(game.slots))


def _why(reason: str, **arguments: int) -> Message:
    return Message(f"beverbende-key-{reason}", arguments)

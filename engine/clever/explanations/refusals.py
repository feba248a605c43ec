"""Asks the rules of Clever why they would refuse a move or a die."""

from ...game import Move
from ...refusal import AmbiguousMove, IllegalMove
from ..areas import Where
from ..moves import Extra, Pick
from ..rules import Clever
from ..turn import Stage


def refusal_of(game: Clever, move: Move) -> IllegalMove | None:
    try:
        game.play(move)
    except AmbiguousMove:
        return None
    except IllegalMove as refusal:
        return refusal
    return None


def die_refusal(
    game: Clever, seat: int, die: str, area: str, where: Where | None = None
) -> IllegalMove | None:
    """Of the die as it is: as a pick, or as an extra once the pick is made."""
    picked = game.turn.stage is Stage.OVER and (seat == game.active or seat in game.turn.answered)
    kind = Extra if picked and game.sheets[seat].extra.left else Pick
    return refusal_of(game, kind(game.players[seat], die, area, where))

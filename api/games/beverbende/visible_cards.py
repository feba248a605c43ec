"""Which cards of Beverbende's rows a device shows face up."""

from collections.abc import Collection, Sequence

from ....engine.beverbende.moves import PlayerMove, Ruil, Sees
from ....engine.beverbende.rules import Beverbende, Stage
from ....engine.game import Move
from ...kit import Rows
from ...session.play import Play
from ...session.question_steps import Seat


def visible_cards(play: Play, seat: Seat) -> Rows:
    """The cards that lie face up or are being looked at. A player's own aid adds those seen before."""
    secrecy = play.secrecy
    game, knower = secrecy.view(seat), secrecy.knower(seat)
    if not isinstance(game, Beverbende):
        return {}
    known, public = game.known_rows(knower), game.known_rows()
    if secrecy.is_aided(knower):
        return known
    recalls = secrecy.has_aid(seat) or game.stage in (Stage.DEAL, Stage.REPLACE)
    looking = (
        _slots_looked_at(play.referee.moves, knower, play.settings.robot_seats)
        if play.settings.mode == "screen"
        else ()
    )
    return {
        player: tuple(
            known[player][slot - 1]
            if player == knower and slot in looking
            else (face if recalls or at in game.revealed else None)
            for slot, face in enumerate(row, 1)
        )
        for at, (player, row) in enumerate(public.items())
    }


def _slots_looked_at(moves: Sequence[Move], player: str | None, robots: Collection[str]) -> set[int]:
    """Until the player draws, or a person moves. The coach moves at once, which leaves no time to look."""
    slots: set[int] = set()
    for move in moves:
        match move:
            case Sees(slot=slot) if move.player == player:
                slots = slots | {slot} if slot else set[int]()
            case Ruil() if move.player in robots and move.other == player:
                slots.discard(move.other_slot)
            case PlayerMove() if move.private or move.player in robots:
                pass
            case _:
                slots.clear()
    return slots

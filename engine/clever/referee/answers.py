"""Finds the place in the record for a line that a player tells, or the reason why there is none."""

from ...game import Move
from ...message import colour_name
from ...notation import Words
from ...refusal import IllegalMove, MalformedLine
from ..moves import Extra, Next, PaperPick, PaperSheet, PaperTurn, Place, Roll, TakeTable
from ..notation import read_move
from ..rules import Clever
from .questions import turn_open_for_extras
from .record import Record
from .recorded_turn import AFTER_THE_ROLLS, Told


def read(line: str, game: Clever) -> Move:
    """By the grammar alone, since the line may be meant for an earlier moment than the game's last."""
    words = Words(line)
    if words.ahead == "option":
        raise MalformedLine("option-late")
    move = read_move(words, game.players, game.rounds)
    words.end()
    return move


def check_paper_pick(record: Record, move: PaperPick, active: str | None) -> None:
    if record.start.players.index(move.player) in record.kept:
        raise IllegalMove("sheet-not-on-paper", player=move.player)
    if move.player != active:
        raise IllegalMove("paper-turn-not-due", player=move.player)


def answer(record: Record, move: Move) -> Told:
    """Raises a `Refusal`."""
    if isinstance(move, Roll | TakeTable | Place | PaperTurn):
        recorded = record.turns()[-1]
        if not any(_fills(wait.line, str(move)) for wait in recorded.waits):
            raise IllegalMove("camera-reads-dice")
        recorded.game.play(move)
        return Told(recorded.number, recorded.slot, move)
    player = getattr(move, "player", None)
    seat = record.start.players.index(player) if player else None
    recorded = record.turns(seat if seat in record.kept else None)[-1]
    if (
        isinstance(move, Extra)
        and seat in record.kept
        and (open_turn := turn_open_for_extras(record, seat or 0))
    ):
        game = open_turn.ending or open_turn.game
        extra = game.parse(str(move))
        game.play(extra)
        return Told(open_turn.number, AFTER_THE_ROLLS, extra)
    move = recorded.game.parse(str(move))
    recorded.game.play(move)
    if isinstance(move, Next | PaperSheet) or any(move in wait.moves for wait in recorded.waits):
        return Told(recorded.number, recorded.slot, move)
    throws = record.throws(recorded.number)
    if 0 <= recorded.slot < len(throws) and (pick := throws[recorded.slot].pick):
        raise IllegalMove("other-die-picked", die=colour_name(pick))
    raise IllegalMove("not-as-seen")


def _fills(with_blanks: str, line: str) -> bool:
    same_length = len(with_blanks) == len(line)
    return same_length and all(
        wanted in ("?", given) for wanted, given in zip(with_blanks, line, strict=True)
    )

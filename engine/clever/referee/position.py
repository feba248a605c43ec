"""The dice on the table as a position of the rules. A paper seat's turn reaches the record only when it is
over, and its questions cannot wait for that."""

from dataclasses import replace

from ..colours import CLEVER_COLOURS as DICE
from ..rules import Clever
from ..turn import HAND, TRAY, Stage, Turn
from .seating import Seating
from .state import Throw

_NAMELESS = replace(Clever.new(("P1", "P2")), paper=frozenset((0, 1)))


def paper_position(game: Clever | None, player: str | None, throw: Throw | None) -> tuple[Clever, str] | None:
    """With who is asking. None where the record says as much, or a die of the throw has not been seen."""
    if throw is None or (
        game and (game.finished or not player or game.players.index(player) not in game.paper)
    ):
        return None
    values = {die.colour: die.value or 0 for die in (*throw.thrown, *throw.fields, *throw.tray)}
    if not all(values.get(die) for die in DICE):
        return None
    spots = dict.fromkeys((die.colour for die in throw.tray), TRAY)
    spots |= {die.colour: field for field, die in enumerate(throw.fields, 1)}
    number = throw.number % Seating(game.players).turns if game else 0
    turn = Turn(number, Stage.CHOOSE, throw.roll, tuple(map(values.__getitem__, DICE)))
    turn = replace(turn, spots=tuple(spots.get(die, HAND) for die in DICE))
    position = replace(game or _NAMELESS, turn=turn)
    if position.active is None:
        turn = replace(turn, stage=Stage.OVER if throw.closed else Stage.PLACE)
    elif throw.pick:
        turn = turn.picking(throw.pick)
    return replace(position, turn=turn), player or _NAMELESS.players[turn.stage is Stage.OVER]

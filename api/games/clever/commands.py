"""What Clever's players can ask about the dice and the sheets."""

from collections.abc import Sequence

from ....engine.clever import menu
from ....engine.clever.referee import CleverReferee
from ....engine.clever.rules import Clever
from ....engine.clever.turn import HAND, TRAY, Stage
from ....engine.events import Event
from ....engine.game import Game
from ....engine.message import Message
from ....engine.refereeing.wrapping import at_the_core
from ....engine.table import Die
from ...commands import in_english
from ...kit import Order
from ...session.announcement import Reply, refused, reply
from ...session.inquiries import dice_reply, throw_reply
from ...session.play import Play
from .sheet_reading import PARTS, read_sheet


def throw(order: Order) -> list[Event]:
    game = order.play.referee.game
    if referee := _at_the_table(order.play):
        return [throw_reply(referee.throw)]
    if not isinstance(game, Clever) or game.turn.stage not in (Stage.CHOOSE, Stage.PLACE):
        return [reply("no-throw")]
    return [reply("throw", dice=menu.dice_called(game, game.turn.dice_at(HAND)))]


def tray(order: Order) -> list[Event]:
    game, referee = order.play.referee.game, _at_the_table(order.play)
    seen: Sequence[Die] = referee.on_tray if referee else ()
    if referee is None and isinstance(game, Clever) and (lying := game.turn.dice_at(TRAY)):
        return [reply("tray", dice=menu.dice_called(game, lying))]
    return [dice_reply("tray", seen) if seen else reply("tray-empty")]


def sheet(order: Order) -> list[Event]:
    """`sheet [PLAYER] [AREA]`."""
    play, words, game = order.play, order.words, order.play.referee.game
    named = play.player_named(words[0]) if words else None
    parts = [in_english(word) for word in words[named is not None :]]
    if len(parts) > 1 or (parts and parts[0] not in PARTS):
        return [refused("no-such-area", Message("status-no-such-area"))]
    player = named or play.own_player(order.seat)
    if not isinstance(game, Clever) or player is None:
        return [reply("no-sheet")]
    return [Reply("status", read_sheet(game, player, next(iter(parts), None)), reason="sheet", player=player)]


def whose_turn(play: Play) -> str | None:
    game, referee = play.referee.game, _at_the_table(play)
    if game is None or game.finished:
        return None
    return referee.thrower if referee else game.whose_turn


def position(play: Play, player: str | None) -> tuple[Game, str] | None:
    referee = _at_the_table(play)
    return referee.paper_position(player) if referee else None


def _at_the_table(play: Play) -> CleverReferee | None:
    referee = at_the_core(play.referee)
    return referee if isinstance(referee, CleverReferee) and play.settings.mode == "camera" else None

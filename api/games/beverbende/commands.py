"""Beverbende's own commands: the discard, the known cards, the knock, and a misread top card."""

from ....engine.beverbende.rules import Beverbende, Stage
from ....engine.events import Event
from ....engine.menus import sentences
from ....engine.message import Message, Series, face_name
from ...kit import Order
from ...session.announcement import Reply, reply


def discard(order: Order) -> list[Event]:
    game = order.play.referee.game
    if not isinstance(game, Beverbende) or game.stage is Stage.DEAL:
        return [reply("no-discard")]
    return [reply("discard", face=face_name(game.deal.top))]


def rows(order: Order) -> list[Event]:
    """The cards that the seat has had a chance to know, its own row first. Private looks need its own aid."""
    play, seat = order.play, order.seat
    if not play.secrecy.has_aid(seat):
        return [reply("aid-needed")]
    game, own = play.referee.game, play.own_player(seat)
    knower = own if play.secrecy.may_ask_for(seat, own) and play.secrecy.is_aided(own) else None
    known = game.known_rows(knower) if isinstance(game, Beverbende) else {}
    said = [
        Message("row-known", {"player": player, "cards": Series([_card(face) for face in row])})
        for player, row in sorted(known.items(), key=lambda row: row[0] != own)
        if any(row)
    ]
    if not said:
        return [reply("no-known-cards")]
    return [Reply("status", sentences(*said), reason="row", player=knower, private=knower is not None)]


def knock(order: Order) -> list[Event]:
    """Without a name it is the asker's, or at the table's own keys that of whoever has just played."""
    play, seat, game = order.play, order.seat, order.play.referee.game
    knocker = " ".join(order.words) or seat or play.table_player
    if knocker is None and play.settings.mode != "camera" and isinstance(game, Beverbende):
        offered = (asked.player for asked in play.referee.questions if asked.topic == "knock")
        just_played = None if game.just_played is None else game.players[game.just_played]
        knocker = next(offered, just_played if just_played in play.people else play.own_player(None))
    if knocker is None:
        return order.moves.tell("knock", seat)
    return order.moves.typed([knocker, "knock"], seat) or order.moves.tell(f"{knocker} knock", seat)


def correct_top(order: Order) -> list[Event] | None:
    if order.play.settings.mode != "camera":
        return None
    order.undo.name("correction")
    return order.moves.tell(" ".join(("top", *order.words)), order.seat)


def _card(face: str | None) -> Message | str:
    return face_name(face) if face else Message("row-unknown")

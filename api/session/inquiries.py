"""What a player can ask about the game as it stands. Nothing here changes it."""

from collections.abc import Sequence

from ...engine.beverbende import menu as beverbende_menu
from ...engine.beverbende.cards import face_name
from ...engine.beverbende.rules import Beverbende, Stage
from ...engine.clever import menu as clever_menu
from ...engine.clever import turn
from ...engine.clever.rules import Clever
from ...engine.events import Event, called
from ...engine.game import Game, Move
from ...engine.menus import sentences
from ...engine.message import Message, Series
from ...engine.table import Die
from ..games.clever.sheet_reading import read_sheet
from .announcement import Reply, as_reply, reply
from .play import Play
from .question_steps import Seat

# Turns that are read out. The page lists them all.
RECENT_MOVES = 8


def throw(play: Play) -> Reply:
    game = play.referee.game
    if play.settings.mode == "camera" or not isinstance(game, Clever):
        return (
            _dice("throw", sorted(play.throw, key=lambda die: -die.value))
            if play.throw
            else reply("no-throw")
        )
    if game.turn.stage not in (turn.Stage.CHOOSE, turn.Stage.PLACE):
        return reply("no-throw")
    return reply("throw", dice=clever_menu.dice_called(game, game.turn.dice_at(turn.HAND)))


def tray(play: Play) -> Reply:
    game = play.referee.game
    if play.settings.mode == "camera" or not isinstance(game, Clever):
        return _dice("tray", play.on_tray) if play.on_tray else reply("tray-empty")
    lying = game.turn.dice_at(turn.TRAY)
    return reply("tray", dice=clever_menu.dice_called(game, lying)) if lying else reply("tray-empty")


def options(play: Play, player: str | None) -> list[Event]:
    """As they were last called, after any foul that has to be mended first."""
    own = [event for event in play.options if player is None or event.player in (None, player)]
    return [as_reply(event, "options") for event in (*play.referee.open_fouls, *own)]


def sheet(play: Play, player: str | None, part: str | None) -> Reply:
    game = play.referee.game
    if not isinstance(game, Clever) or player is None:
        return reply("no-sheet")
    return Reply("status", read_sheet(game, player, part), reason="sheet", player=player)


def scores(game: Game | None) -> Reply:
    if game is None:
        return reply("no-scores")
    known = game.scores()
    totals = [
        Message("score-of", {"player": player, "points": score.total}) for player, score in known.items()
    ]
    on_paper = [player for player in game.players if player not in known]
    said = sentences(
        _progress(game),
        Message("score-list", {"scores": Series(totals)}) if totals else None,
        Message("score-on-paper", {"players": on_paper}) if on_paper else None,
        Message("score-winners", {"players": won, "count": len(won)}) if (won := game.winners()) else None,
    )
    return Reply("status", said, reason="scores")


def discard(game: Game | None) -> Reply:
    if not isinstance(game, Beverbende) or game.stage is Stage.DEAL:
        return reply("no-discard")
    return reply("discard", face=face_name(game.deal.top))


def rows(play: Play, seat: Seat) -> Reply:
    """The cards that the seat has had a chance to know, its own row first. Private looks need its own aid."""
    if not play.secrecy.has_aid(seat):
        return reply("aid-needed")
    game, own = play.referee.game, play.own_player(seat)
    knower = own if play.secrecy.may_ask_for(seat, own) and play.secrecy.is_aided(own) else None
    rows = game.known_rows(knower) if isinstance(game, Beverbende) else {}
    known = sorted(rows.items(), key=lambda row: row[0] != own)
    said = [
        Message("row-known", {"player": player, "cards": Series([_card(face) for face in row])})
        for player, row in known
        if any(row)
    ]
    if not said:
        return reply("no-known-cards")
    return Reply("status", sentences(*said), reason="row", player=knower, private=knower is not None)


def recent_moves(play: Play, seat: Seat) -> Reply:
    if play.secrecy.hides_the_past(seat):
        return reply("aid-needed")
    told = [message for _, message in history(play)[-RECENT_MOVES:]]
    return Reply("status", sentences(*told), reason="history") if told else reply("no-moves")


def history(play: Play) -> list[tuple[Move, Message]]:
    """The public moves, each with its sentence."""
    game = play.opening
    told: list[tuple[Move, Message]] = []
    for move in (move for move in play.referee.moves if not move.private):
        if isinstance(game, Clever):
            told.append((move, clever_menu.told(game, move)))
        elif isinstance(game, Beverbende):
            told.append((move, beverbende_menu.told(game, move)))
        game = game and game.play(move)
    return told


def _dice(reason: str, dice: Sequence[Die]) -> Reply:
    return Reply("status", Message(f"status-{reason}", {"dice": called(dice)}), tuple(dice), reason)


def _card(face: str | None) -> Message | str:
    return face_name(face) if face else Message("row-unknown")


def _progress(game: Game) -> Message | None:
    if game.finished:
        return None
    if isinstance(game, Clever):
        return Message("score-round", {"round": game.round, "rounds": game.rounds})
    if isinstance(game, Beverbende):
        return Message("score-round", {"round": len(game.results) + 1, "rounds": int(game.variant.rounds)})
    return None

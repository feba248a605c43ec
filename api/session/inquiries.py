"""What a player can ask about the game as it stands. Nothing here changes it."""

from collections.abc import Sequence
from typing import Any

from ...engine.events import Event, called
from ...engine.game import Game, Move
from ...engine.kit import Kit
from ...engine.menus import sentences
from ...engine.message import Message, Series
from ...engine.table import Die
from .announcement import Reply, as_reply, reply
from .play import Play
from .question_steps import Seat

# Turns that are read out. The page lists them all.
RECENT_MOVES = 8


def throw_reply(dice: Sequence[Die]) -> Reply:
    return dice_reply("throw", sorted(dice, key=lambda die: -die.value)) if dice else reply("no-throw")


def dice_reply(reason: str, dice: Sequence[Die]) -> Reply:
    return Reply("status", Message(f"status-{reason}", {"dice": called(dice)}), tuple(dice), reason)


def options(play: Play, player: str | None) -> list[Event]:
    """As they were last called, after any foul that has to be mended first."""
    own = [event for event in play.options if player is None or event.player in (None, player)]
    return [as_reply(event, "options") for event in (*play.referee.open_fouls, *own)]


def scores(game: Game | None) -> Reply:
    if game is None:
        return reply("no-scores")
    known, (under_way, rounds) = game.scores(), game.progress
    totals = [
        Message("score-of", {"player": player, "points": score.total}) for player, score in known.items()
    ]
    on_paper = [player for player in game.players if player not in known]
    said = sentences(
        None if game.finished else Message("score-round", {"round": under_way, "rounds": rounds}),
        Message("score-list", {"scores": Series(totals)}) if totals else None,
        Message("score-on-paper", {"players": on_paper}) if on_paper else None,
        Message("score-winners", {"players": won, "count": len(won)}) if (won := game.winners()) else None,
    )
    return Reply("status", said, reason="scores")


def recent_moves(play: Play, seat: Seat) -> Reply:
    if play.secrecy.hides_the_past(seat):
        return reply("aid-needed")
    told = [message for _, message in history(play)[-RECENT_MOVES:]]
    return Reply("status", sentences(*told), reason="history") if told else reply("no-moves")


def history(play: Play) -> list[tuple[Move, Message]]:
    return told_moves(play.settings.kit, play.opening, play.referee.moves) if play.opening else []


def told_moves(kit: Kit[Any], game: Game, moves: Sequence[Move]) -> list[tuple[Move, Message]]:
    """The public moves from this opening, each with its sentence."""
    told: list[tuple[Move, Message]] = []
    for move in (move for move in moves if not move.private):
        told.append((move, kit.told(game, move)))
        game = game.play(move)
    return told

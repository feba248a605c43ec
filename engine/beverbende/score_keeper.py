"""Beverbende with only the scores kept: after each round the players give each row, or its total."""

from dataclasses import dataclass, replace

from ..events import Event
from ..game import Move
from ..menus import sentences
from ..message import Message
from ..notation import Words
from ..questions import Question
from ..refusal import IllegalMove
from . import menu
from . import moves as m
from .cards import ACTIONS, FACES, points
from .host import BeverbendeHost
from .rules import Beverbende


@dataclass(frozen=True)
class ScoreKeeper(BeverbendeHost):
    """Every line is recorded as `NAME paper round N`. A row, given as `NAME reveal ...`, is added up."""

    def meant(self, line: str) -> Move:
        move = self.game.parse(_spelled_out(line))
        if isinstance(move, m.PaperRound):
            return move
        if not isinstance(move, m.Reveal):
            raise IllegalMove("only-scores")
        faces = tuple(filter(None, move.faces))
        if self.game.variant.action_cards == "replace" and set(faces) & set(ACTIONS):
            raise IllegalMove("replace-due")
        return m.PaperRound(move.player, sum(map(points, faces)), faces)

    def questions(self) -> list[Question]:
        return menu.score_questions(self.game)

    def opening(self) -> list[Event]:
        game = self.game
        if game.finished:
            return super().opening()
        scores = super().opening() if game.results else []
        how = None if game.results or game.totals else Message("scores-how")
        return [*scores[:1], _round_call(game, how)]

    def announced(self, move: Move) -> list[Event]:
        after = self.game.play(move)
        events = super().announced(move)
        if after.finished or len(after.results) == len(self.game.results):
            return events
        *moved, scores = events
        return [*moved, replace(scores, message=sentences(scores.message, _lead(after))), _round_call(after)]


def score_keeper_for(opening: Beverbende) -> ScoreKeeper:
    return ScoreKeeper(opening, None, frozenset())


def _spelled_out(line: str) -> str:
    """`Ann 12` stands for her total, and `Ann 3 0 spiek 1` for her row."""
    words = Words(line).rest()
    match [word.lower() for word in words]:
        case [name, total] if total.isdigit() and name not in Beverbende.keywords:
            return f"{words[0]} paper round {total}"
        case [_, first, _, *_] if first in FACES:
            return " ".join((words[0], "reveal", *words[1:]))
        case _:
            return line


def _round_call(game: Beverbende, more: Message | None = None) -> Event:
    """Which round is played, and who starts it."""
    number, rounds = game.progress
    starter = None if game.totals else game.starter
    message = sentences(
        Message("scores-round", {"round": number, "rounds": rounds}),
        Message("scores-starter", {"player": starter}) if starter else None,
        more,
    )
    return Event("status", message, reason="new-deal", player=starter)


def _lead(game: Beverbende) -> Message:
    if len(leaders := game.leaders) == len(game.players):
        return Message("scores-level")
    return Message("scores-lead", {"players": leaders, "count": len(leaders)})

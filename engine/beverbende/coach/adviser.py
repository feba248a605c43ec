"""Beverbende's side of the coach."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from ...coaching.adviser import Adviser, Choice, Rated
from ...coaching.hint import Strength
from ...game import Move
from ...menus import phrase
from ...message import Message
from .. import menu
from ..moves import Sees
from ..rules import Beverbende
from . import hindsight, reasons, search
from .move_values import Draw


class BeverbendeAdviser(Adviser[Beverbende]):
    slack: ClassVar[Mapping[Strength, float]] = {Strength.EASY: 7, Strength.MEDIUM: 3, Strength.STRONG: 0}

    def seats(self, game: Beverbende, moves: Sequence[Move]) -> list[int]:
        """A knock comes before the next turn, unless the game is known through the next player's eyes.

        Only who has looked at cards matters here, never what they saw.
        """
        lookers = {game.players.index(move.player) for move in moves if isinstance(move, Sees)}
        if game.to_move is None:
            return sorted(range(len(game.players)), key=lambda seat: seat not in lookers)
        if game.just_played is None or game.to_move in lookers:
            return [game.to_move]
        return [game.just_played, game.to_move]

    def rate(self, game: Beverbende, seat: int) -> list[Rated]:
        return search.rate(game, seat)

    def why(self, game: Beverbende, seat: int, rated: Rated) -> Message:
        return reasons.why(game, seat, rated.move)

    def named(self, game: Beverbende, move: Move | None) -> Message:
        if move is None or isinstance(move, Draw):
            return Message("coach-cards-answer-draw" if move else "coach-cards-answer-wait")
        return phrase(*(step.label for step in menu.route(game, move).steps))

    def choices(self, games: Sequence[Beverbende], moves: Sequence[Move]) -> Iterator[Choice]:
        """Only of finished rounds: a reason may name a card that the player had seen in private."""
        last = max((at for at, _ in self.milestones(games)), default=0)
        return hindsight.choices(games[0], moves[:last])

    def milestones(self, games: Sequence[Beverbende]) -> Iterator[tuple[int, int]]:
        for at, (before, game) in enumerate(pairwise(games), 1):
            if len(game.results) > len(before.results):
                yield at, len(game.results)

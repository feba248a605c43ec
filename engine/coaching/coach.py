"""Hints and moves for one seat, from that seat's view alone."""

import random
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from ..game import Game, Move
from ..games import kit_of
from ..message import Message
from ..refusal import IllegalMove
from .adviser import Adviser
from .hint import Hint, Strength
from .review import Review, review


class Coach:
    def __init__(self, weights: Mapping[str, object]) -> None:
        """`weights` has what the games have learned, by their names."""
        self._weights = weights
        self._advisers: dict[str, Adviser[Any]] = {}

    def hints(
        self, game: Game, player: str | None = None, most: int | None = None, moves: Sequence[Move] = ()
    ) -> list[Hint]:
        """One player's moves, best first: those of `player`, or else of the first who has a choice to make.

        `moves` led to the game, and show through whose eyes it was written. A knock or an extra die that is
        better left is not listed, unless `next` can be listed above it.
        """
        adviser = self._adviser(game)
        seats = adviser.seats(game, moves) if player is None else [game.players.index(player)]
        idle: list[Hint] = []
        for seat in seats:
            view = game.view(game.players[seat])
            rated = adviser.rate(view, seat)
            worded = (adviser.hint(view, seat, each) for each in rated[:most])
            hints = [*takewhile(lambda hint: hint.move, worded)]
            if rated and rated[0].move:
                return hints
            idle = max(idle, hints, key=len)
        return idle

    def spoken(self, game: Game, hint: Hint) -> Message:
        """The advice, its reason and its value."""
        arguments = {"move": hint.named, "why": hint.why, "value": round(hint.value)}
        return Message("coach-advice", arguments)

    def choose(self, game: Game, player: str, strength: Strength, rng: random.Random) -> str | None:
        """The line for a seat that the coach plays, or None if it has nothing more to do now."""
        adviser = self._adviser(game)
        rated = adviser.rate(game.view(player), game.players.index(player))
        if not rated:
            return None
        slack, best = adviser.slack[strength], rated[0].value
        chosen = min(rated, key=lambda each: abs(each.value - best) + slack * rng.random())
        return str(chosen.move) if chosen.move else None

    def review(self, opening: Game, moves: Sequence[Move]) -> Review:
        return review(self._adviser(opening), opening, moves)

    def _adviser(self, game: Game) -> Adviser[Any]:
        """Raises `IllegalMove` for a game that has no coach."""
        if game.name not in self._advisers:
            if (make := kit_of(game.name).adviser) is None:
                raise IllegalMove("no-coach")
            self._advisers[game.name] = make(self._weights.get(game.name))
        return self._advisers[game.name]

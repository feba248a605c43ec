"""A game of Clever whose sheets are kept by the people who watch the film."""

import itertools
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from random import Random

from ....engine.clever.moves import Pick
from ....engine.clever.rules import Clever
from ....engine.clever.turn import HAND, Stage
from .clever_play import CleverPlay
from .game_play import turns_of
from .script import Action

# Seconds before a record that is not ready is asked again.
ASK_AGAIN = 0.3


class FollowingPlay(CleverPlay):
    """Moves the dice for people who keep the sheets: it picks what fits them, or what they picked by key.

    `recorded` gives the game so far, or None for as long as the players need time.
    """

    def __init__(
        self,
        rng: Random,
        opening: Clever,
        recorded: Callable[[], Clever | None],
        no_fouls: Collection[str] = (),
    ) -> None:
        super().__init__(rng, len(opening.players), set(no_fouls) - {"pass", "by-key"})
        self._game, self._recorded, self._roll = opening, recorded, 1

    def actions(self, fouls: Sequence[str | None] = (None,)) -> Iterator[Action]:
        """The actions of a whole game. They end when the recorded game has."""
        yield from self.turns(itertools.islice(itertools.cycle(fouls), turns_of(self._game)))
        while not self._game.finished:
            yield Action("wait", rest=ASK_AGAIN)
            self._game = self._recorded() or self._game

    @property
    def _seat(self) -> int | None:
        """The active seat, if its sheet is kept and the record has kept up."""
        game = self._game
        return game.active if game.turn.number == self._turns and game.active not in game.paper else None

    def _catch_up(self) -> Iterator[Action]:
        while (game := self._recorded()) is None:
            yield Action("wait", rest=ASK_AGAIN)
        self._game = game

    def _throw(self, due: Sequence[str], stray: tuple[str, str] | None = None) -> Iterator[Action]:
        yield from self._catch_up()
        yield from super()._throw(due, stray)

    def _rerolls(self, due: Sequence[str], roll: int) -> Iterator[Action]:
        yield from self._catch_up()
        if self._seat is None:
            yield from super()._rerolls(due, roll)
        while self._seat is not None and (self._game.turn.stage, self._game.turn.roll) == (Stage.THROW, roll):
            yield from self._throw(due)
            yield from self._catch_up()

    def _fitting(self, due: Sequence[str]) -> list[str]:
        turn = self._game.turn
        if self._seat is None:
            return list(due)
        if turn.stage is not Stage.CHOOSE:
            return [name for name in due if turn.spot(name) == self._roll]
        plain = {m.die for m in self._game.options_of(self._seat) if isinstance(m, Pick) and not m.joker}
        return [name for name in due if name in plain and turn.spot(name) == HAND]

    def _choose(self, due: Sequence[str], roll: int) -> Generator[Action, None, str | None]:
        yield from self._catch_up()
        self._roll = roll
        return (yield from super()._choose(due, roll))

"""The faces that only the dealer knows."""

from collections import Counter
from dataclasses import dataclass

from ..game import Move
from ..hosting.dealer import Dealer
from . import moves as m
from .rules import Beverbende


@dataclass(frozen=True)
class Cards:
    rows: tuple[tuple[str, ...], ...] = ()
    pile: tuple[str, ...] = ()
    """From the top."""

    @classmethod
    def dealt(cls, game: Beverbende, dealer: Dealer) -> tuple["Cards", str]:
        """The next round's cards, and its first discard."""
        deck = dealer.deck([*Counter(game.deck).elements()], len(game.results))
        size = len(game.slots)
        in_rows = size * len(game.players)
        rows = tuple(deck[start : start + size] for start in range(0, in_rows, size))
        return cls(rows, deck[in_rows + 1 :]), deck[in_rows]

    def refilled(self, game: Beverbende, dealer: Dealer) -> "Cards":
        """As a draw finds them: an empty pile is made anew from the discards under the top one."""
        if self.pile:
            return self
        occasion = ("refill", len(game.results), game.turns)
        return Cards(self.rows, dealer.shuffled(game.deal.discards[:-1], *occasion))

    def after(self, game: Beverbende, move: Move, dealer: Dealer) -> "Cards":
        """`game` is the state before the move."""
        if isinstance(move, m.Start):
            return self.dealt(game, dealer)[0]
        if not isinstance(move, m.PlayerMove) or isinstance(move, m.Knock | m.Reveal | m.Sees):
            return self
        rows = [list(row) for row in self.rows]
        own = rows[game.players.index(move.player)]
        if isinstance(move, m.Take):
            own[move.slot - 1] = game.deal.top
            return Cards(tuple(map(tuple, rows)), self.pile)
        drawn, *pile = self.refilled(game, dealer).pile
        if isinstance(move, m.Keep | m.Replace):
            own[move.slot - 1] = drawn
        elif isinstance(move, m.Ruil):
            other, mine, theirs = rows[game.players.index(move.other)], move.slot - 1, move.other_slot - 1
            own[mine], other[theirs] = other[theirs], own[mine]
        return Cards(tuple(map(tuple, rows)), tuple(pile))

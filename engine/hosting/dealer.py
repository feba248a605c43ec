"""Chance on the screen. Every roll and card follows from the seed and from the point in the game, never
from what was asked before: a resumed game goes on as it would have, and undo brings back the same dice."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Dealer:
    seed: int

    def dice(self, dice: Sequence[str], turn: int, throw: int) -> Mapping[str, int]:
        """What each die shows if it is in this throw of this turn, both counted from 0."""
        chance = self._chance("dice", turn, throw)
        return {die: int(chance.random() * 6) + 1 for die in dice}

    def deck(self, cards: Sequence[str], round_number: int) -> tuple[str, ...]:
        """From the top: each player's row in seat order, the first discard, then the draw pile."""
        return self.shuffled(cards, "deck", round_number)

    def shuffled(self, items: Sequence[_Item], *occasion: str | int) -> tuple[_Item, ...]:
        chance = self._chance(*occasion)
        return tuple(sorted(items, key=lambda _: chance.random()))

    def _chance(self, *occasion: str | int) -> random.Random:
        # Only `random()` is promised to stay the same across Python's versions, so nothing else is used.
        return random.Random(" ".join(map(str, (self.seed, *occasion))))

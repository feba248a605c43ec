"""Dice and cards laid ready for a lesson on the screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..hosting.dealer import Dealer


@dataclass(frozen=True)
class StagedDealer(Dealer):
    """What is not laid ready is left to the seed."""

    throws: Mapping[tuple[int, int], Sequence[int]] = field(
        default_factory=dict[tuple[int, int], Sequence[int]]
    )
    """By turn and throw, in the order of the game's dice."""
    top_cards: Sequence[str] = ()

    def dice(self, dice: Sequence[str], turn: int, throw: int) -> Mapping[str, int]:
        if values := self.throws.get((turn, throw)):
            return dict(zip(dice, values, strict=True))
        return super().dice(dice, turn, throw)

    def deck(self, cards: Sequence[str], round_number: int) -> tuple[str, ...]:
        rest = Counter(cards) - Counter(self.top_cards)
        return (*self.top_cards, *super().deck([*rest.elements()], round_number))

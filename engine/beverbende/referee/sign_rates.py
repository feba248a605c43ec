"""What the cards that were handled so far tell about this table and its camera, as costs."""

import math
from collections import Counter
from collections.abc import Sequence

from ...refereeing.evidence import learned_cost
from .handling import Touch
from .layout import DRAW_PILE

# The side that an arm comes from never counts for more than this, and at first counts as this many cases.
MOST_FOR_SIDE, OWN_SIDE, OTHER_SIDE = 5.0, 1.0, 0.25
# Shares to start from, each with the cases that it counts as: of cards that are laid exactly as the last one
# lay, of cards at which the hand's stop is missed, and of draws after which the pile looks just as before.
EXACT, MISSED, EXACT_DRAWS = (0.02, 2), (0.1, 3), (1, 1)


class SignRates:
    def __init__(self, touches: Sequence[Touch]) -> None:
        handled = [each for each in touches if each.spot.seat >= 0 and each.ended is not None and each.moved]
        draws = [each for each in touches if each.spot == DRAW_PILE and each.visited]
        self.sides = Counter((each.side, each.spot.seat) for each in handled if each.side is not None)
        """How often a hand from the first seat's side has handled a card of the second."""
        self.unshifted = _cost([not each.shifted for each in handled if each.lifted], *EXACT)
        self.no_stop = _cost([not each.stops for each in handled], *MISSED)
        self.unstirred_draw = _cost([not each.handled for each in draws], *EXACT_DRAWS)

    def owner(self, seat: int, side: int | None, seats: range) -> float:
        """That the arm from this side is that seat's."""
        if side is None:
            return 0
        cases = [self.sides[side, each] + (OWN_SIDE if each == side else OTHER_SIDE) for each in seats]
        # Squared, since hands also go to the rows of others, which says nothing of whose they are.
        return min(-math.log((cases[seat] / max(cases)) ** 2), MOST_FOR_SIDE)


def _cost(cases: Sequence[bool], share: float, presumed: int) -> float:
    return learned_cost(sum(cases), len(cases), share, presumed)

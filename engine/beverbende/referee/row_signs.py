"""What the rows show of a turn's exchange or action, as costs."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from .handling import ONE_GO, ONE_VISIT, Handling, Landing, Touch
from .layout import Spot
from .pile_signs import PileSigns
from .sign_rates import SignRates

# Signs that a card was exchanged or looked at. Fingers also stop on cards, and push them, for no reason.
LIFTED, SHIFTED, STOPPED_AT, NEVER_COVERED = -8.0, -5.0, -2.0, 2.5
# Handled before the turn began, or by another player's hand: an opening look, or a card shown to a phone.
STALE_SHARE, STALE, OTHER_HAND = 0.2, 2.5, 5.0
# Before its card lands, an action visits a slot twice, and an exchange once.
ACTED_FIRST, VISITED_TWICE = 1.5, 4.0
# At best, for a peek after a pause at a card that was not seen to be away. It may have been tidied.
LATE_PEEK = -1.0
# An exchange that shows only after the landing, because a stop of the hand was missed.
STOP_MISSED = 2.0
# The two ends of a swap are handled in one go: with no pause between them, and not with the discard.
PARTED = 6.0


class Sign(NamedTuple):
    cost: float
    touches: tuple[Touch, ...]


class RowSigns:
    def __init__(self, handling: Handling, rates: SignRates, landing: Landing, piles: PileSigns) -> None:
        self._handling, self._rates, self._landing, self._piles = handling, rates, landing, piles
        self._no_stop = rates.no_stop * piles.with_hands
        self._is_action = landing.face in ("spiek", "ruil")
        self._late = [each for each in piles.touches if each not in piles.before and self._may_be_late(each)]

    def exchanged(self, spot: Spot) -> Sign:
        """A card leaves its row before it lands on the pile."""
        return self._best(spot, self._piles.before + self._late, self._as_exchange)

    def peeked(self, spot: Spot) -> Sign:
        cost, touches = self.used[spot]
        cost = max(cost, LATE_PEEK) if any(map(self._may_be_tidied, touches)) else cost
        return Sign(cost + OTHER_HAND * any(map(self._by_a_stranger, touches)), touches)

    def swapped(self, own: Spot, theirs: Spot) -> Sign:
        one, other = self.used[own], self.used[theirs]
        touches = one.touches + other.touches
        return Sign(both_ends(one.cost, other.cost) + PARTED * self._are_parted(touches), touches)

    @cached_property
    def used(self) -> dict[Spot, Sign]:
        """For each slot, the sign that an action was played on it."""
        start = min(self._piles.start, self._landing.t - ONE_VISIT / 2)
        end = self._handling.next_turn_at(self._landing)
        done = [
            touch
            for touch in self._piles.touches
            if (touch.ended is not None or len(touch.stops) > 1)
            and not touch.face_up
            and any(start < moment < end for moment in touch.moments)
        ]
        slots = (spot for spot in self._handling.layout.places if spot.seat >= 0)
        return {spot: self._best(spot, done, self._as_action) for spot in slots}

    def _best(self, spot: Spot, touches: Iterable[Touch], cost: Callable[[Touch], float]) -> Sign:
        signs = (Sign(cost(touch), (touch,)) for touch in touches if touch.spot == spot)
        return min(signs, key=lambda sign: sign.cost, default=Sign(self._untouched, ()))

    @property
    def _untouched(self) -> float:
        return self._rates.unshifted + self._no_stop + NEVER_COVERED * self._piles.with_hands

    def _handled(self, touch: Touch) -> float:
        with_hands = self._piles.with_hands
        if with_hands and not (touch.covered or touch.moved):
            return self._untouched
        unshifted = 0 if touch.shifted or touch.ended is None else self._rates.unshifted
        if touch.lifted:
            # An arm can pass for a gap, so a card that lies just as before counts twice against it.
            return LIFTED + 2 * unshifted
        if touch.stops or not with_hands:
            hand = STOPPED_AT
        elif touch.covered:
            hand = self._no_stop + STOPPED_AT * touch.shifted
        else:
            hand = NEVER_COVERED
        return SHIFTED * touch.shifted + unshifted + hand

    def _as_exchange(self, touch: Touch) -> float:
        start, landed = self._piles.start, self._landing.t
        cost = self._handled(touch) + STOP_MISSED * (touch in self._late)
        if touch.ended is not None and (touch.ended < start or touch.ended == start != landed):
            return max(cost, STALE + STALE_SHARE * cost + self._no_stop)
        visits = [stop for stop in touch.stops if start < stop < landed]
        if self._is_action and visits and visits[-1] - visits[0] > ONE_VISIT:
            cost += VISITED_TWICE
        return cost + self._owners_hand(touch)

    def _as_action(self, touch: Touch) -> float:
        landed = self._landing.t
        early = (
            sum(stop < landed for stop in touch.stops) == 1 if touch.stops else (touch.ended or 0) < landed
        )
        return self._handled(touch) + ACTED_FIRST * early + self._owners_hand(touch)

    def _may_be_late(self, touch: Touch) -> bool:
        """Its first stop is after the landing, but an earlier one could have been missed."""
        landing, first = self._landing, touch.moments[0]
        hidden = first < (landing.touch.ended or 0) or self._piles.since < touch.began < landing.t
        # What follows an action card that was drawn is its action, if it can be.
        one_visit = len(touch.stops) == 1 and touch.ended is not None and not touch.lifted
        acted = self._is_action and bool(self._piles.draws) and not one_visit
        return hidden and landing.t < first < landing.t + ONE_GO and not acted

    def _may_be_tidied(self, touch: Touch) -> bool:
        landed, first = self._landing.t, touch.moments[0]
        late = first > landed and (
            first - landed > 2 * ONE_VISIT or self._handling.paused_between(landed, first)
        )
        return late and touch.covered and not touch.lifted and len(touch.stops) < 2

    def _owners_hand(self, touch: Touch) -> float:
        """Another player than the one who discards has handled a card of their own."""
        side = self._landing.touch.side
        return OTHER_HAND * (side is not None and side != touch.side == touch.spot.seat)

    def _by_a_stranger(self, touch: Touch) -> bool:
        """The hand came from another side than its owner's usually does."""
        side, seat = touch.side, touch.spot.seat
        if side is None or side == seat:
            return False
        return side != self._landing.touch.side or self._rates.sides[side, seat] < 2

    def _are_parted(self, ends: tuple[Touch, ...]) -> bool:
        if len(ends) < 2:
            return False
        first, second = sorted(ends, key=lambda touch: touch.moments[0])
        done, next_at = first.moments[-1], second.moments[0]
        breaks = [self._landing.t, *self._handling.pauses]
        return next_at - done > ONE_GO or any(done < each < next_at for each in breaks)


def both_ends(one: float, other: float) -> float:
    """However clear one end of a swap is, it says little for the other."""
    return max(one + other, 2 * max(one, other) + SHIFTED)

"""What the piles show of where a turn's card came from, as costs."""

from functools import cached_property

from .handling import ONE_GO, ONE_VISIT, SHORTEST_LIFT, Handling, Landing
from .layout import DISCARD_PILE, DRAW_PILE
from .sign_rates import SignRates

# The last discard still shows under the new one, or no longer does; a hand went to fetch it, and on to a row.
STILL_UNDER, NO_LONGER_UNDER, FETCHED, CARRIED = -3.5, -3.0, -2.0, -2.0
# The last discard lay in plain view until just before the new one came, so no hand had time to carry it off.
NEVER_LEFT = 3.0
# The draw pile has shifted, a hand stopped at it, or none came near it.
STIRRED, DRAWN_FROM, PILE_UNTOUCHED = -3.5, -3.0, 5.5


class PileSigns:
    """`since` is when the last move's discard landed."""

    def __init__(self, handling: Handling, rates: SignRates, landing: Landing, since: float) -> None:
        self._handling, self._rates, self._landing, self.since = handling, rates, landing, since
        self.touches = [touch for touch in handling.touches if touch.ended is None or touch.ended > since]
        self.before = [each for each in self.touches if any(since < t <= landing.t for t in each.moments)]
        """Of any spot, up to the landing."""
        self.draws = [touch for touch in self.before if touch.spot == DRAW_PILE]
        self.with_hands = any(touch.covered for touch in self.before)

    def took(self, covers: bool | None) -> float:
        fetched = any(moment >= self.start for moment in self._fetches)
        # Until a covered card has been seen to stay, it may be that each discard straightens the pile.
        gone = NO_LONGER_UNDER if self._handling.pile_shows_edges else NO_LONGER_UNDER / 3
        under = 0 if covers is None else -STILL_UNDER if covers else gone
        touch = self._landing.touch
        never_left = touch.covered and not self._fetches and (touch.ended or 0) - touch.began < SHORTEST_LIFT
        return FETCHED * fetched + CARRIED * self.carried + under + NEVER_LEFT * never_left

    def drew(self, covers: bool | None) -> float:
        under = STILL_UNDER * (covers is True)
        if DRAW_PILE not in self._handling.layout.places:
            return under
        cost = STIRRED if any(touch.moved for touch in self.draws) else self._rates.unstirred_draw
        if self.with_hands and not self.draws:
            cost = PILE_UNTOUCHED
        return under + cost + DRAWN_FROM * self.stopped_at_draw_pile - CARRIED * self.carried

    @cached_property
    def carried(self) -> bool:
        """The hand went from the discard pile straight to a row, and not to the draw pile after that."""
        # On its way to a row, an arm may well pass over the draw pile.
        drawn_at = max((touch.moments[-1] for touch in self.draws if touch.visited), default=-1)
        stops = [stop for touch in self.before if touch.spot.seat >= 0 for stop in touch.stops]
        return any(
            drawn_at < fetch < stop < min(fetch + ONE_GO, self._landing.t)
            and not self._handling.paused_between(fetch, stop)
            for fetch in self._fetches
            for stop in stops
        )

    @cached_property
    def stopped_at_draw_pile(self) -> bool:
        """The hand that then went to the discard pile, for all that can be told."""
        side = self._landing.touch.side
        return any(
            touch.stops and (touch.shifted or side is None or touch.side in (None, side))
            for touch in self.draws
        )

    @cached_property
    def start(self) -> float:
        """When a card left one of the piles."""
        pause = max((each for each in self._handling.pauses if each < self._landing.t), default=self.since)
        # A slight shift may be noticed only when an arm next passes.
        visits = [touch for touch in self.draws if touch.stops] or self.draws
        if stirred := [touch for touch in visits if touch.moved]:
            return next(moment for moment in stirred[-1].moments if moment > self.since)
        moments = [stop for touch in self.draws for stop in touch.stops if stop > self.since] + self._fetches
        return min((moment for moment in moments if moment > pause), default=max(moments, default=pause))

    @cached_property
    def _fetches(self) -> list[float]:
        """Earlier visits to the discard pile."""
        piled = (touch for touch in self.before if touch.spot == DISCARD_PILE)
        moments = (moment for touch in piled for moment in touch.stops or [touch.began] * touch.handled)
        return [moment for moment in moments if self.since < moment < self._landing.t - ONE_VISIT]

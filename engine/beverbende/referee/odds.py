"""Weighs the moves that could explain a change of the discard pile.

A weight is the natural logarithm of odds, against a number that is drawn and discarded with no other sign.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...game import Move
from .. import moves as m
from ..deal import Deal
from ..rules import Beverbende
from .handling import ONE_VISIT, Habits, Handling, Landing, Touch
from .layout import DISCARD_PILE, DRAW_PILE, Spot

# Signs that a card was exchanged or looked at. Fingers also stop on cards, and push them, for no reason.
LIFTED, SHIFTED, STOPPED_AT = 8.0, 3.5, 3.0
NEVER_COVERED = -2.5
# A card lies as it did, but the hand stopped at it on the way from one pile to the discard.
ON_THE_WAY = 2.5
# A card that shifts under a passing arm may have been brushed, or only have been in its shadow.
BRUSHED = -1.5
# Handled before the turn began, or by another player's hand: an opening look, or a card shown to a phone.
STALE_SHARE, STALE = 0.2, -2.5
OTHER_HAND = -5.0
# Signs of where the new card came from.
UNCOVERED, STILL_UNDER, NO_LONGER_UNDER, FETCHED = 8.0, 3.5, 3.0, 2.0
CARRIED = 2.0
PILE_UNTOUCHED = -4.0
# How likely each kind of move is, slot by slot. Players seldom waste an action.
EXCHANGE, SPIEK, RUIL, UNUSED, UNUSED_TREK2X = -1.5, -1.0, -3.5, -1.5, -2.5
ACTED_FIRST = -1.5
# A card is visited twice before an action card lands. An exchange takes one visit by then.
VISITED_TWICE = -4.0
# At most, for a peek after a pause at a card that was not seen to be away. It may have been tidied.
LATE_PEEK = 1.0
# A row was handled after the last stop at the discard pile, which was still hidden. A later stop was missed.
STOP_MISSED = -2.0
# The two ends of a swap are handled in one go: with no pause between them, and not with the discard.
PARTED = -6.0
# Seconds that a hand takes from one row to another, at most.
ONE_GO = 2.5
MISUSE = -3.5
# That nothing was discarded: the same face was nudged, or the one under it came to light.
SAME_FACE, IN_ITS_OLD_POSE, IN_LINE, IN_A_NEW_POSE, UNKNOWN_UNDER = 2.5, 5.0, 1.5, -1.0, -2.0
# The side that an arm comes from never counts for more than this, and at first counts as this many cases.
MOST_FOR_SIDE, OWN_SIDE, OTHER_SIDE = 5.0, 1.0, 0.25
# The share of cards that are laid down exactly as the last one lay, until lifted cards show otherwise.
EXACT_SHARE, EXACT_CASES = 0.08, 2
# Likewise the share of handled cards at which the hand's stop is missed.
MISSED_SHARE, MISSED_CASES = 0.1, 3


@dataclass(frozen=True)
class Account:
    """One way to explain a step. Without moves, nothing was played."""

    moves: tuple[Move, ...]
    weight: float = 0
    touches: tuple[Touch, ...] = ()
    """Those in the rows that it rests on."""
    foul: str | None = None


class Turn:
    """The signs around one landing. `since` is when the last move's discard landed."""

    def __init__(self, handling: Handling, habits: Habits, landing: Landing, since: float) -> None:
        self._handling, self._habits, self._landing, self._since = handling, habits, landing, since
        self._touches = [touch for touch in handling.touches if (touch.ended or math.inf) > since]
        self._before = [touch for touch in self._touches if self._within(touch, since, landing.t)]
        self._meanwhile = [
            touch for touch in self._touches if touch not in self._before and self._may_have_been_left(touch)
        ]
        self._with_hands = any(touch.covered for touch in self._before)

    def accounts(self, game: Beverbende, uncovered: bool) -> list[Account]:
        """Heaviest first, whoever's turn it is. `uncovered`: the card under the top one has been seen."""
        landing, players, deal = self._landing, game.players, game.deal
        # Only a pile of one card can be seen empty. Otherwise the top card was hard to make out.
        uncovered |= landing.touch.lifted and len(deal.discards) == 1 and not landing.card.covers
        twins = deal.discards[-2:-1] == deal.discards[-1:]
        # Twins are told apart by their poses alone, which says less than a hand at the draw pile.
        uncovered &= not (twins and self._stopped_at_draw_pile and not self._carried)
        covers = None if twins or uncovered else landing.card.covers
        took, drew = UNCOVERED if uncovered else self._took(covers), self._drew(covers)
        if landing.face == deal.top and not landing.touch.shifted and not uncovered:
            took, drew = took + self._unshifted, drew + self._unshifted
        found = list(self._no_move(deal, uncovered, took))
        for seat, player in enumerate(players):
            side = self._side(seat)
            for slot in self._handling.layout.slots:
                weight, touches = self._exchanged(Spot(seat, slot))
                weight += side + EXCHANGE + self._misused(seat, touches)
                found.append(Account((m.Take(player, slot, landing.face),), took + weight, touches))
                found.append(Account((m.Keep(player, slot, landing.face),), drew + weight, touches))
            for move, weight, touches in self._uses(game, seat):
                found.append(Account((move,), drew + side + weight, touches))
                if uncovered and landing.face == deal.top and isinstance(move, m.Ruil):
                    found.append(Account((), took + side + weight - EXCHANGE, touches, "action-from-discard"))
        return sorted(found, key=lambda account: -account.weight)

    def _no_move(self, deal: Deal, uncovered: bool, took: float) -> Iterator[Account]:
        landing = self._landing
        if landing.face == deal.top:
            nudged = Account((), SAME_FACE - STOPPED_AT * self._stopped_at_draw_pile)
            yield Account((), took, foul="take-replaces-nothing") if uncovered else nudged
            return
        if len(deal.discards) == 1 or landing.face == deal.discards[-2]:
            pose = IN_LINE if landing.in_line else IN_ITS_OLD_POSE
            unknown = UNKNOWN_UNDER if len(deal.discards) == 1 else IN_A_NEW_POSE
            # A hand that has been to a row and back has brought a card.
            brought = FETCHED * self._stopped_at_draw_pile + 2 * CARRIED * self._carried
            yield Account((), (pose if landing.lay_so_before else unknown) + min(took, FETCHED) - brought)
        if uncovered and landing.face not in deal.discards[-2:-1]:
            yield Account((), took, foul="take-replaces-nothing")

    def _uses(self, game: Beverbende, seat: int) -> Iterator[tuple[Move, float, tuple[Touch, ...]]]:
        players, face, layout = game.players, self._landing.face, self._handling.layout
        # Who draws next shows whether a `trek2x` was played, unless a draw is due anyway. Then it is asked.
        player, trek2x = players[seat], UNUSED if game.draws_due > 1 else UNUSED_TREK2X
        unused = {"spiek": UNUSED, "ruil": UNUSED, "trek2x": trek2x}.get(face, 0)
        yield m.Discard(player, face), unused, ()
        if face == "trek2x":
            yield m.Trek2x(player), 0, ()
        for own in layout.row(seat) if face in ("spiek", "ruil") else ():
            weight, touches = self._used[own]
            if face == "spiek":
                strange = any(map(self._by_a_stranger, touches))
                weight = min(weight, LATE_PEEK) if any(map(self._may_be_tidied, touches)) else weight
                yield m.Spiek(player, own.slot), SPIEK + weight + OTHER_HAND * strange, touches
                continue
            for theirs, (other, more) in self._used.items():
                if theirs.seat != seat and (touches or more):
                    move = m.Ruil(player, own.slot, players[theirs.seat], theirs.slot)
                    yield move, RUIL + _both(weight, other) + self._parted(touches + more), touches + more

    # The piles

    def _took(self, covers: bool | None) -> float:
        fetched = any(moment >= self._start for moment in self._fetches)
        # Until a covered card has been seen to stay, it may be that each discard straightens the pile.
        gone = NO_LONGER_UNDER if self._handling.pile_shows_edges else NO_LONGER_UNDER / 3
        return (
            FETCHED * fetched
            + CARRIED * self._carried
            + (0 if covers is None else -STILL_UNDER if covers else gone)
        )

    def _drew(self, covers: bool | None) -> float:
        under = STILL_UNDER * (covers is True)
        if DRAW_PILE not in self._handling.layout.places:
            return under
        stirred = any(touch.shifted or touch.lifted for touch in self._draws)
        weight = SHIFTED if stirred else math.log((self._habits.exact_draws + 1) / (self._habits.draws + 1))
        if self._with_hands and not self._draws:
            weight = PILE_UNTOUCHED
        return under + weight + STOPPED_AT * self._stopped_at_draw_pile - CARRIED * self._carried

    @cached_property
    def _carried(self) -> bool:
        """The hand went from the discard pile straight to a row, and not to the draw pile after that."""
        drawn_at = max((touch.moments[-1] for touch in self._draws), default=-1)
        stops = [stop for touch in self._before if touch.spot.seat >= 0 for stop in touch.stops]
        return any(
            drawn_at < fetch < stop < min(fetch + ONE_GO, self._landing.t)
            and not any(fetch < pause < stop for pause in self._handling.pauses)
            for fetch in self._fetches
            for stop in stops
        )

    @cached_property
    def _stopped_at_draw_pile(self) -> bool:
        """The hand that then went to the discard pile, for all that can be told."""
        side = self._landing.touch.side
        return any(
            touch.stops and (touch.shifted or side is None or touch.side in (None, side))
            for touch in self._draws
        )

    @cached_property
    def _draws(self) -> list[Touch]:
        return [touch for touch in self._before if touch.spot == DRAW_PILE]

    @cached_property
    def _fetches(self) -> list[float]:
        """Earlier visits to the discard pile."""
        piled = (touch for touch in self._before if touch.spot == DISCARD_PILE)
        moments = (moment for touch in piled for moment in touch.stops or [touch.began] * touch.handled)
        return [moment for moment in moments if self._since < moment < self._landing.t - ONE_VISIT]

    @cached_property
    def _start(self) -> float:
        """When a card left one of the piles."""
        pause = max(
            (pause for pause in self._handling.pauses if pause < self._landing.t), default=self._since
        )
        if stirred := [touch for touch in self._draws if touch.shifted or touch.lifted]:
            return next(moment for moment in stirred[-1].moments if moment > self._since)
        moments = [
            stop for touch in self._draws for stop in touch.stops if stop > self._since
        ] + self._fetches
        return min((moment for moment in moments if moment > pause), default=max(moments, default=pause))

    def _side(self, seat: int) -> float:
        side, sides = self._landing.touch.side, self._habits.sides
        if side is None:
            return 0

        def cases(owner: int) -> float:
            return sides[side, owner] + (OWN_SIDE if owner == side else OTHER_SIDE)

        share = cases(seat) / max(map(cases, self._handling.layout.seats))
        # Squared, since hands also go to the rows of others, which says nothing of whose they are.
        return max(math.log(share**2), -MOST_FOR_SIDE)

    # The rows

    @cached_property
    def _unshifted(self) -> float:
        habits = self._habits
        return math.log((habits.exact_lifts + EXACT_SHARE * EXACT_CASES) / (habits.lifts + EXACT_CASES))

    @cached_property
    def _no_stop(self) -> float:
        habits = self._habits
        missed = (habits.without_stop + MISSED_SHARE * MISSED_CASES) / (habits.handled + MISSED_CASES)
        return math.log(missed) * self._with_hands

    def _sign(self, touch: Touch | None) -> float:
        if touch is None or (self._with_hands and not (touch.covered or touch.shifted or touch.lifted)):
            return self._unshifted + self._no_stop + NEVER_COVERED * self._with_hands
        unshifted = 0 if touch.shifted or touch.ended is None else self._unshifted
        if touch.lifted:
            # An arm can pass for a gap, so a card that lies just as before counts twice against it.
            return LIFTED + 2 * unshifted
        if touch.stops or not self._with_hands:
            hand = STOPPED_AT
        elif touch.covered:
            hand = BRUSHED if touch.shifted else self._no_stop
        else:
            hand = NEVER_COVERED
        return SHIFTED * touch.shifted + unshifted + hand

    def _is_on_the_way(self, touch: Touch) -> bool:
        """The hand that discarded stopped at it, with no pause between the two."""
        t = self._landing.t
        return (
            touch.covered
            and any(
                abs(stop - t) < 2 * ONE_GO
                and not any(min(stop, t) < each < max(stop, t) for each in self._handling.pauses)
                for stop in touch.stops
            )
            and touch.side in (None, self._landing.touch.side)
        )

    def _may_be_tidied(self, touch: Touch) -> bool:
        gap = self._landing.t, touch.moments[0]
        late = gap[1] - gap[0] > 2 * ONE_VISIT or any(
            gap[0] < each < gap[1] for each in self._handling.pauses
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
        return side != self._landing.touch.side or self._habits.sides[side, seat] < 2

    def _parted(self, ends: tuple[Touch, ...]) -> float:
        if len(ends) < 2:
            return 0
        first, second = sorted(ends, key=lambda touch: touch.moments[0])
        done, next_at = first.moments[-1], second.moments[0]
        breaks = [self._landing.t, *self._handling.pauses]
        return PARTED * (next_at - done > ONE_GO or any(done < each < next_at for each in breaks))

    def _may_have_been_left(self, touch: Touch) -> bool:
        """Its first stop is after the landing, but an earlier one could have been missed."""
        landing, first = self._landing, touch.moments[0]
        hidden = first < (landing.touch.ended or 0) or (self._since < touch.began < landing.t < first)
        return hidden and landing.t < first < landing.t + ONE_GO

    def _exchanged(self, spot: Spot) -> tuple[float, tuple[Touch, ...]]:
        """A card leaves its row before it lands on the pile."""

        def weight(touch: Touch) -> float:
            sign = self._sign(touch) + STOP_MISSED * (touch in self._meanwhile)
            if touch.ended is not None and (
                touch.ended < self._start or touch.ended == self._start != self._landing.t
            ):
                return min(sign, STALE + STALE_SHARE * sign + self._no_stop)
            visits = [stop for stop in touch.stops if self._start < stop < self._landing.t]
            if visits and touch.covered and not (touch.shifted or touch.lifted):
                sign += ON_THE_WAY * (1 + (touch.stops[-1] > self._landing.t))
            if self._landing.face in ("spiek", "ruil") and visits and visits[-1] - visits[0] > ONE_VISIT:
                sign += VISITED_TWICE
            return sign + self._owners_hand(touch)

        action = bool(self._draws) and self._landing.face in ("spiek", "ruil")
        unused = [
            touch
            for touch in self._meanwhile
            if not action or (len(touch.stops) == 1 and touch.ended is not None and not touch.lifted)
        ]
        touch = max((each for each in self._before + unused if each.spot == spot), key=weight, default=None)
        return (weight(touch), (touch,)) if touch else (self._sign(None), ())

    @cached_property
    def _used(self) -> dict[Spot, tuple[float, tuple[Touch, ...]]]:
        """For each slot, the sign that an action was played on it."""

        def weight(touch: Touch) -> float:
            # A card that is looked at first is lifted and put back. An exchange takes a single visit.
            before = sum(stop < self._landing.t for stop in touch.stops)
            early = before == 1 if touch.stops else (touch.ended or 0) < self._landing.t
            on_the_way = self._is_on_the_way(touch) and not (touch.shifted or touch.lifted)
            return (
                self._sign(touch) + ACTED_FIRST * early + ON_THE_WAY * on_the_way + self._owners_hand(touch)
            )

        start = min(self._start, self._landing.t - ONE_VISIT / 2)
        end = self._handling.next_turn_at(self._landing)
        done = [
            touch
            for touch in self._touches
            if (touch.ended is not None or len(touch.stops) > 1)
            and not touch.face_up
            and any(start < moment < end for moment in touch.moments)
        ]
        found: dict[Spot, tuple[float, tuple[Touch, ...]]] = {}
        for spot in (spot for spot in self._handling.layout.places if spot.seat >= 0):
            touch = max((touch for touch in done if touch.spot == spot), key=weight, default=None)
            found[spot] = (weight(touch), (touch,)) if touch else (self._sign(None), ())
        return found

    def _misused(self, seat: int, exchanged: tuple[Touch, ...]) -> float:
        """An action card may have come out of the row and been used all the same, which explains more."""
        face = self._landing.face
        if face not in ("spiek", "ruil") or not exchanged:
            return 0
        own, other = -math.inf, -math.inf
        for spot, (weight, touches) in self._used.items():
            if touches and touches != exchanged and touches[0].moments[-1] > self._landing.t:
                own, other = (max(own, weight), other) if spot.seat == seat else (own, max(other, weight))
        return max(MISUSE + (SPIEK + own if face == "spiek" else RUIL + _both(own, other)), 0)

    @staticmethod
    def _within(touch: Touch, start: float, end: float) -> bool:
        return any(start < moment <= end for moment in touch.moments)


def _both(one: float, other: float) -> float:
    """However clear one end of a swap is, it says little for the other."""
    return min(one + other, 2 * min(one, other) + SHIFTED)

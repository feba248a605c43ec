"""Rows with too few or too many cards. A card may be away for a while, to be looked at."""

from collections.abc import Collection

from ...message import face_name
from ..rules import Beverbende
from .fouls import CardFoul, foul_event
from .handling import ONE_VISIT, Handling
from .histories import Entries, is_uncovered, last_move_at
from .layout import DISCARD_PILE, Spot

# Seconds for which a wrong count must stand: when nothing explains it, when a player may be looking at the
# card, and when that may be the opening look or be done by aiming a phone.
PLAINLY_WRONG, A_LOOK, A_LONG_LOOK = 1.5, 10.0, 40.0
# Seconds of rest before a count is called.
HANDS_OFF = 0.6


class RowCounts:
    def __init__(self, handling: Handling) -> None:
        self._handling = handling
        self._wrong: dict[int, tuple[int, float]] = {}
        """By seat, the wrong count and since when."""
        self._allowed: set[int] = set()

    def is_right(self, seat: int) -> bool:
        return seat not in self._wrong

    def allow(self, seat: int) -> None:
        """Until the count changes."""
        self._allowed.add(seat)

    def update(self, t: float) -> None:
        for seat in self._handling.layout.seats:
            count = len(self._handling.row_cards(seat))
            if count == len(self._handling.layout.slots):
                self._wrong.pop(seat, None)
                self._allowed.discard(seat)
            elif seat not in self._wrong or self._wrong[seat][0] != count:
                self._wrong[seat] = count, t

    def fouls(
        self, entries: Entries, landed_at: float, by_phone: Collection[str], t: float
    ) -> list[CardFoul]:
        """Gives a foul for each row whose count has been wrong for too long.

        `landed_at` is when the last card was discarded, and `by_phone` who reads their cards with one.
        """
        handling, game, found = self._handling, entries[-1].game, list[CardFoul]()
        if handling.rested(t) < HANDS_OFF:
            return found
        size = len(handling.layout.slots)
        for seat, (count, since) in self._wrong.items():
            player, cards = game.players[seat], handling.row_cards(seat)
            patience = (
                PLAINLY_WRONG
                if count > size
                else self._time_for_a_look(game, seat, landed_at, player in by_phone)
            )
            if t - since < patience or seat in self._allowed or any(card.hidden for card in cards):
                continue
            if count > size and self._was_taken(entries):
                event = foul_event("take-replaces-nothing", player, cards, top=face_name(game.deal.top))
            else:
                event = foul_event("row-count", player, cards, count=count, size=size)
            found.append(CardFoul(event, "row-count", t, (Spot(seat, 0),)))
        return found

    def _time_for_a_look(self, game: Beverbende, seat: int, landed_at: float, by_phone: bool) -> float:
        """The seconds for which a card may be missing from this seat's row."""
        handling = self._handling
        gaps = [touch for spot, touch in handling.open.items() if spot.seat == seat and touch.lifted]
        inner = any(1 < gap.spot.slot < len(game.slots) for gap in gaps)
        if by_phone or (game.turns < len(game.players) and not inner):
            return A_LONG_LOOK
        acts = {"spiek", "ruil"} & {game.deal.top, handling.top and handling.top.face}
        # A hand that has been back to a gap has probably filled it, unread as yet.
        played_on = any(gap.moments[-1] < landed_at for gap in gaps) and not acts
        return PLAINLY_WRONG if played_on or handling.placed.extras else A_LOOK

    def _was_taken(self, entries: Entries) -> bool:
        """A discard that lay exactly on its twin shows only by where the hand went."""
        handling, since = self._handling, last_move_at(entries) + ONE_VISIT
        stops = (stop for touch in handling.touches if touch.spot == DISCARD_PILE for stop in touch.stops)
        fetched = any(stop > since for stop in stops) and not handling.draws(since)
        return is_uncovered(entries) or not handling.card_at(DISCARD_PILE) or fetched

"""Waits for a table that is rightly dealt."""

from ...events import Event
from ...message import Message
from ...table import Card, Table
from ..rules import Beverbende
from .fouls import foul_event
from .layout import lying_on
from .row_counts import A_LONG_LOOK, PLAINLY_WRONG
from .row_finding import Dealt, find_deal

# Seconds of rest after which nobody is dealing any more.
DEALT_AFTER = 2.0


class Dealing:
    def __init__(self, size: int, players: tuple[str, ...]) -> None:
        """With no `players`, any number of rows will do."""
        self._size, self._players = size, players
        self._found: Dealt | None = None
        self._rest_since: float | None = None
        self._unknown: tuple[Card, ...] = ()
        """Cards of another deck, when enough lie there for a deal."""
        self._backs: list[int] = []
        """How many cards lay face down on each table."""

    def see(self, table: Table, t: float, face_down: bool) -> None:
        """Looks for rows on this table. With `face_down`, those of the last round are passed over."""
        cards = lying_on(table)
        self._backs.append(sum(card.face is None for card in cards))
        enough = len(cards) >= self._size * max(len(self._players), 2)
        shows_a_face = self._backs[-1] < len(cards)
        self._found = find_deal(cards, self._size, table.view, face_down) if enough and shows_a_face else None
        self._unknown = table.foreign_cards if enough else ()
        self._rest_since = None if table.moving else t

    def dealt(self, t: float) -> Dealt | None:
        found = self._found
        if not found or not found.complete:
            return None
        if self._players:
            return found if len(found.rows) == len(self._players) else None
        # The first discard is turned up last. If it was not, more rows may follow.
        done = found.discard.card.shifted or len(self._backs) == 1 or self._rested(t) >= DEALT_AFTER
        return found if done and len(found.rows) in Beverbende.player_counts else None

    def fault(self, t: float) -> Event | None:
        """What is wrong with a deal that seems to be over."""
        found = self._found
        if self._unknown and self._rested(t) >= PLAINLY_WRONG:
            return Event("unsure", Message("status-other-deck"), reason="other-deck", cards=self._unknown)
        if not found or self._rested(t) < PLAINLY_WRONG:
            return None
        if self._players and len(found.rows) != len(self._players):
            counts = {"rows": len(found.rows), "players": len(self._players)}
            event = Event("unsure", Message("table-rows-differ", counts), reason="rows-differ")
            return event if self._rested(t) >= 2 * DEALT_AFTER else None
        never_had_more = self._backs[0] < self._backs[-1] == max(self._backs)
        for seat, row in enumerate(found.rows):
            if len(row) < self._size and (never_had_more or self._rested(t) >= A_LONG_LOOK):
                player = self._players[seat] if self._players else seat_name(seat)
                cards = [lying.card for lying in row]
                return foul_event("row-count", player, cards, count=len(row), size=self._size)
        return None

    def _rested(self, t: float) -> float:
        return -1 if self._rest_since is None else t - self._rest_since


def seat_name(seat: int) -> str:
    return f"P{seat + 1}"

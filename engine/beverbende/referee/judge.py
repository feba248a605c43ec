"""Follows one dealt table: turns, fouls and their mending, and the rows at the end."""

from collections.abc import Collection
from dataclasses import dataclass

from ...events import Event
from ...message import Message, face_name
from ...table import Table
from ..rules import Stage
from .announcer import doubt, prompt
from .fouls import CALLED, Foul, Mending, is_swapped_back, landing_foul, misused_peek, stray_swap
from .handling import PAUSE, Handling, Landing
from .histories import Entry, Given, is_uncovered, last_move_at
from .layout import DISCARD_PILE
from .pending_turns import FOUL_AFTER, PendingTurns
from .record import Record, way_on
from .row_counts import RowCounts
from .showdown import READ_WITHIN, Showdown

# Seconds of rest: before a swap is a foul, since its `ruil` may be discarded after it; before a player is
# reminded of the discard in their hand; and before rows with a misplaced card are scored as they lie.
RUIL_FOLLOWS_WITHIN, REMIND_AFTER, SCORE_ANYWAY = 1.5, 6.0, 15.0


@dataclass
class _Awaited:
    """The pile does not show what the record has on top, and the players are expected to see to that."""

    on_the_way: Collection[str]
    restored: float | None = None


class Judge:
    def __init__(self, record: Record, handling: Handling) -> None:
        record.follow(handling)
        self.handling = handling
        self.turns, self.showdown = PendingTurns(record, handling), Showdown(record, handling)
        self.fouls: list[Foul] = []
        self.top_unread = False
        self._record, self._counts = record, RowCounts(handling)
        self._events = self.turns.events = self.showdown.events = list[Event]()
        self._awaited: _Awaited | None = None
        self._rows_up = self._weighed = 0
        self._reminded_at = -1.0

    def events(self) -> list[Event]:
        """Those that have arisen since this was last asked."""
        events = self._events.copy()
        self._events.clear()
        return events

    def see(self, table: Table, t: float) -> None:
        landing = self.handling.see(table, t)
        self._counts.update(t)
        if landing and not self._is_over():
            self._landed(self.turns.as_told(landing), t)

    def go_on(self, t: float, by_phone: Collection[str]) -> None:
        record, rested = self._record, self.handling.rested(t)
        self._notice_mending(t)
        before, self._rows_up = self._rows_up, len(self.showdown.rows_up)
        self.judge_turns(t, now=self._rows_up > before)
        if not self.turns.pending and not self._awaited and rested >= 0:
            if self._weighed != len(self.handling.touches) and not self.handling.open:
                self._weighed = len(self.handling.touches)
                record.weigh_last_turn_again()
            self._look_for_misuse(t)
        if record.game.stage is Stage.PLAY and not self._rows_up and not self._awaited:
            landed = max([last_move_at(record.entries), *(landing.t for landing in self.turns.pending)])
            for foul in self._counts.fouls(record.entries, landed, by_phone, t):
                self._call(foul)
            self._remind(t)
        if self._awaited and self._is_over() and rested >= PAUSE:
            self.let_stand(t, "top-restored")
        if not self._awaited and (self.handling.faces or self.showdown.knocker_to_ask is not None):
            self._read_rows(t)

    def judge_turns(self, t: float, now: bool = False) -> None:
        before = last_move_at(self._record.entries)
        while entry := self.turns.judge(t, now):
            self._refused(entry, t)
        if last_move_at(self._record.entries) > before:
            self.mended("next-move", before=t)

    def close_round(self, t: float) -> None:
        """The cards are gathered. If rows were turned up, they count as shown, and open fouls stand."""
        game = self._record.game
        if (self.showdown.rows_up or game.revealed) and game.stage is not Stage.DEAL:
            self.judge_turns(t, now=True)
            self.let_stand(t)
            self.showdown.close(t)

    def await_top(self, t: float) -> None:
        """After a move was told or undone, the table may still have to follow the record."""
        top, game = self.handling.top, self._record.game
        self.turns.pending.clear()
        self._awaited = None
        if top and top.face and top.face != game.deal.top and game.stage is not Stage.DEAL:
            self._awaited = _Awaited((top.face, *game.deal.discards[-2:-1]))
        self._record.add(Given.of(clears=t))

    def reconsider(self, landing: Landing) -> None:
        self._awaited = None
        self.turns.pending.append(landing)

    def mended(self, *mendings: Mending, before: float | None = None) -> None:
        for foul in self.fouls.copy():
            if foul.mending in mendings and (before is None or foul.t < before):
                self._resolve(foul)

    def let_stand(self, t: float, *mendings: Mending) -> None:
        """Play goes on from the table as it lies: after these kinds of foul, or with none named after all."""
        record = self._record
        unmended = [foul for foul in self.fouls if not mendings or foul.mending in mendings]
        self.fouls = [foul for foul in self.fouls if foul not in unmended]
        for foul in unmended:
            if foul.mending == "row-count":
                self._counts.allow(foul.spots[0].seat)
            elif foul.mending != "next-move":
                top = foul.entry.landing.face if foul.entry and foul.entry.landing else record.game.deal.top
                record.add(way_on(record.game, top, foul.entry))
            if foul.mending == "swapped-back" and not mendings:
                record.add(Given.of(clears=t))
        if not mendings or "top-restored" in mendings:
            self._awaited = None

    def _is_over(self) -> bool:
        """Cards that land on the pile now are replaced or gathered."""
        game, up = self._record.game, self.showdown.rows_up
        return bool(up) and (game.stage is not Stage.PLAY or game.to_move in up or len(up) > 1)

    def _landed(self, landing: Landing, t: float) -> None:
        game, awaited = self._record.game, self._awaited
        self.top_unread = False
        if awaited and landing.face == game.deal.top:
            awaited.restored = landing.t
            return
        if (
            awaited
            and awaited.restored is None
            and (landing.face in awaited.on_the_way or (landing.lay_so_before and not landing.in_line))
        ):
            return
        if awaited and awaited.restored is not None:
            self._end_awaiting(awaited.restored)
        elif awaited:
            self.let_stand(t, "top-restored")
        miscounted = [foul for foul in self.fouls if foul.mending == "row-count"]
        if (
            miscounted
            and landing.face == game.deal.top
            and (self.turns.pending or is_uncovered(self._record.entries) or landing.touch.lifted)
        ):
            # The card that made the count wrong has gone back where it came from.
            self.turns.pending.clear()
            self._awaited = _Awaited((), landing.t)
            return
        if any(foul.mending == "swapped-back" for foul in self.fouls) and landing.face != game.deal.top:
            if landing.face == "ruil":
                self.mended("swapped-back")
            self.let_stand(t, "swapped-back")
        self.turns.pending.append(landing)

    def _refused(self, entry: Entry, t: float) -> None:
        record, landing = self._record, entry.landing
        assert landing
        guessed = entry.account.foul == "card-moved" and any(each.doubtful for each in record.round)
        if entry.account.foul not in CALLED or landing.unwatched or guessed or not landing.card.sure:
            self._events.append(doubt("lost-track"))
            record.add(way_on(record.game, landing.face, entry))
            return
        foul = landing_foul(entry, self.handling, record.entries, t)
        self._call(foul)
        if foul.mending != "top-restored":
            record.add(
                Given.of(
                    landing=landing, clears=max([landing.t, *(e.moments[-1] for e in entry.account.touches)])
                )
            )
            return
        self._awaited = _Awaited((landing.face, *record.game.deal.discards[-2:-1]))
        later, self.turns.pending = self.turns.pending, []
        for each in later:
            self._landed(each, t)

    def _notice_mending(self, t: float) -> None:
        handling, rested = self.handling, self.handling.rested(t)
        hands_off = rested >= PAUSE or (rested >= 0 and handling.pauses[-1] == handling.rest_since)
        if self._awaited and self._awaited.restored is not None and hands_off:
            self._end_awaiting(t)
        for foul in self.fouls.copy() if rested >= 0 else ():
            if foul.mending == "row-count" and self._counts.is_right(foul.spots[0].seat):
                self._count_mended(foul, t)
            elif foul.mending == "swapped-back" and is_swapped_back(foul, handling):
                self._resolve(foul)
                self._record.add(Given.of(clears=t))

    def _count_mended(self, foul: Foul, t: float) -> None:
        """The card that went back to its row, or is on its way back to the pile, is no move."""
        self._resolve(foul)
        deal, top = self._record.game.deal, self.handling.top
        if self.turns.pending:
            return
        if foul.event.reason == "take-replaces-nothing" and (top is None or top.face != deal.top):
            self._awaited = self._awaited or _Awaited(deal.discards[-2:-1])
        elif len(foul.event.cards) > len(self.handling.layout.slots) and (
            put_back := self.handling.draws(foul.t)
        ):
            self._record.add(Given.of(clears=put_back[0].moments[0]))
        elif not self.turns.under_way and not is_uncovered(self._record.entries):
            self._record.add(Given.of(clears=t))

    def _end_awaiting(self, t: float) -> None:
        self._awaited = None
        self.mended("top-restored")
        self._record.add(Given.of(clears=t))

    def _look_for_misuse(self, t: float) -> None:
        record, rested = self._record, self.handling.rested(t)
        if self.fouls or self.handling.faces or rested < FOUL_AFTER or is_uncovered(record.entries):
            return
        if self.turns.under_way or record.game.stage is Stage.DEAL:
            return
        foul = stray_swap(record.entries, self.handling, t)
        if foul and (rested >= RUIL_FOLLOWS_WITHIN or foul.event.reason != "row-out-of-turn"):
            self._call(foul)
        elif not foul and (foul := misused_peek(record.entries, self.handling, t)):
            self._call(foul)
            record.add(Given.of(clears=t))

    def _remind(self, t: float) -> None:
        handling, game, rested = self.handling, self._record.game, self.handling.rested(t)
        top = handling.top
        if top and top.card.face == "unknown" and DISCARD_PILE in handling.open and rested >= READ_WITHIN:
            self._events += [] if self.top_unread else [doubt("unread-top")]
            self.top_unread = True
        taken = is_uncovered(self._record.entries) or not handling.card_at(DISCARD_PILE)
        since = last_move_at(self._record.entries)
        if taken and rested >= REMIND_AFTER and self._reminded_at != since + 1 and not self.fouls:
            self._reminded_at = since + 1
            player = None if game.to_move is None else game.players[game.to_move]
            self._events.append(prompt("must-replace", player, top=face_name(game.deal.top)))

    def _read_rows(self, t: float) -> None:
        wrong = self.showdown.read(t)
        players = [foul.event.player for foul in wrong]
        for foul in self.fouls.copy():
            seat = foul.spots[0].seat if foul.spots else None
            if foul.mending == "row-shown" and seat in self._record.game.revealed:
                self._resolve(foul)
        for foul in wrong if self.handling.rested(t) >= FOUL_AFTER else ():
            self._call(foul)
        if (
            players
            and len(self.showdown.rows_up) == len(self.handling.layout.seats)
            and self.handling.rested(t) >= SCORE_ANYWAY
        ):
            self.let_stand(t, "row-shown")

    def _call(self, foul: Foul) -> None:
        same = (each for each in self.fouls if each.mending == foul.mending)
        if not any(each.event.player == foul.event.player for each in same):
            self.fouls.append(foul)
            self._events.append(foul.event)

    def _resolve(self, foul: Foul) -> None:
        self.fouls.remove(foul)
        called = foul.event
        event = Event("resolved", Message("table-resolved"), reason=called.reason, player=called.player)
        self._events.append(event)

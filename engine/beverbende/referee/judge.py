"""Follows one dealt table: turns, fouls and their mending, and the rows at the end."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ...events import Event
from ...message import face_name
from ...refereeing.fouls import OpenFouls
from ...refereeing.questions import SaidOnce
from ...table import Table
from ..rules import Stage
from .announcer import MENDED, doubt, prompt
from .fouls import CALLED, CardFoul, Mending, is_swapped_back, landing_foul, misused_peek, stray_swap
from .grounds import ABOUT_THE_ORDER, is_beyond_doubt
from .handling import PAUSE, Handling, Landing, Touch
from .histories import Entry, Given, is_uncovered, last_move_at, player_due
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
        self._events: list[Event] = []
        self.turns = PendingTurns(record, handling, self._events)
        self.showdown = Showdown(record, handling, self._events)
        self.fouls = OpenFouls[CardFoul](MENDED)
        self.top_unread = False
        self._record, self._counts = record, RowCounts(handling)
        self._awaited: _Awaited | None = None
        self._rows_up = self._weighed = 0
        self._reminded = SaidOnce()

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
                self._events += self.fouls.call(foul)
            self._remind(t)
        if self._awaited and self._is_over() and rested >= PAUSE:
            self.let_stand(t, "top-restored")
        if not self._awaited and (self.handling.faces or record.knocker_to_ask is not None):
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
        self.fouls.let_pass(*self.fouls)
        self.turns.pending.clear()

    def await_top(self, t: float) -> None:
        """After a move was told or undone, the table may still have to follow the record."""
        top, game = self.handling.top, self._record.game
        self.turns.pending.clear()
        self._awaited = None
        if top and top.face and top.face != game.deal.top and game.stage is not Stage.DEAL:
            self._awaited = _Awaited((top.face, *game.deal.discards[-2:-1]))
        self._record.add(Given.of(clears=t))

    def take_as_it_lies(self, t: float) -> None:
        """Lets the open fouls stand. With none, it goes on from the top discard, whatever led to it."""
        if self.fouls:
            self.let_stand(t)
            return
        self.judge_turns(t, now=True)
        self.let_stand(t)
        record, top = self._record, self.handling.top
        record.add(way_on(record.game, top.face if top and top.face else record.game.deal.top))
        self.showdown.undone.clear()
        self.await_top(t)

    def correct_top(self, face: str, t: float) -> None:
        """Takes the players' word for the top discard, which was unread, called a foul or misread."""
        top = self.handling.top
        if top and self.top_unread:
            touch = self.handling.open.pop(DISCARD_PILE, None) or Touch(DISCARD_PILE, t)
            touch.ended, self.top_unread = t, False
            self.turns.pending.append(
                Landing(touch.moments[-1], face, replace(top.card, face=face, sure=True), touch)
            )
            return
        if refused := [foul.entry.landing for foul in self.fouls if foul.entry and foul.entry.landing]:
            self.mended("top-restored")
            self._awaited = None
            self.turns.pending.append(refused[0])
        self.turns.correct_top(face)

    def mended(self, *mendings: Mending, before: float | None = None) -> None:
        for foul in self.fouls:
            if foul.mending in mendings and (before is None or foul.t < before):
                self._events.append(self.fouls.mend(foul))

    def let_stand(self, t: float, *mendings: Mending) -> None:
        """Play goes on from the table as it lies: after these kinds of foul, or with none named after all."""
        record = self._record
        unmended = [foul for foul in self.fouls if not mendings or foul.mending in mendings]
        self.fouls.let_pass(*unmended)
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
        """Takes a change of the discard pile as the mending of a foul, or else as a turn to be judged."""
        self.top_unread, same_top = False, landing.face == self._record.game.deal.top
        if self._awaited and self._restores_pile(self._awaited, landing, t):
            return
        mendings = {foul.mending for foul in self.fouls}
        was_taken = self.turns.pending or is_uncovered(self._record.entries) or landing.touch.lifted
        if "row-count" in mendings and same_top and was_taken:
            # The card that made the count wrong has gone back where it came from.
            self.turns.pending.clear()
            self._awaited = _Awaited((), landing.t)
            return
        if "swapped-back" in mendings and not same_top:
            if landing.face == "ruil":
                self.mended("swapped-back")
            self.let_stand(t, "swapped-back")
        self.turns.pending.append(landing)

    def _restores_pile(self, awaited: _Awaited, landing: Landing, t: float) -> bool:
        """Whether this landing is a step back to the recorded pile. If it is not, the waiting ends."""
        if landing.face == self._record.game.deal.top:
            awaited.restored = landing.t
            return True
        if awaited.restored is not None:
            self._end_awaiting(awaited.restored)
            return False
        if landing.face in awaited.on_the_way or (landing.lay_so_before and not landing.in_line):
            return True
        self.let_stand(t, "top-restored")
        return False

    def _refused(self, entry: Entry, t: float) -> None:
        record, landing = self._record, entry.landing
        assert landing
        if entry.account.foul not in CALLED or not is_beyond_doubt(entry, record.round, self.handling):
            player = entry.account.player if entry.account.foul in ABOUT_THE_ORDER else None
            self._events.append(doubt("whose-turn", player=player) if player else doubt("lost-track"))
            record.add(way_on(record.game, landing.face, entry))
            return
        foul = landing_foul(entry, self.handling, record.entries, t)
        self._events += self.fouls.call(foul)
        if foul.mending != "top-restored":
            record.add(Given.of(landing=landing, clears=entry.done_at))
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
        for foul in self.fouls if rested >= 0 else ():
            if foul.mending == "row-count" and self._counts.is_right(foul.spots[0].seat):
                self._count_mended(foul, t)
            elif foul.mending == "swapped-back" and is_swapped_back(foul, handling):
                self._events.append(self.fouls.mend(foul))
                self._record.add(Given.of(clears=t))

    def _count_mended(self, foul: CardFoul, t: float) -> None:
        """The card that went back to its row, or is on its way back to the pile, is no move."""
        self._events.append(self.fouls.mend(foul))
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
            self._events += self.fouls.call(foul)
        elif not foul and (foul := misused_peek(record.entries, self.handling, t)):
            self._events += self.fouls.call(foul)
            record.add(Given.of(clears=t))

    def _remind(self, t: float) -> None:
        handling, game, rested = self.handling, self._record.game, self.handling.rested(t)
        top = handling.top
        if top and top.card.face == "unknown" and DISCARD_PILE in handling.open and rested >= READ_WITHIN:
            self._events += [] if self.top_unread else [doubt("unread-top")]
            self.top_unread = True
        taken = is_uncovered(self._record.entries) or not handling.card_at(DISCARD_PILE)
        if taken and rested >= REMIND_AFTER and not self.fouls:
            reminder = prompt("must-replace", player_due(game), top=face_name(game.deal.top))
            self._events += self._reminded.say(last_move_at(self._record.entries), reminder)

    def _read_rows(self, t: float) -> None:
        wrong, rested = self.showdown.read(t), self.handling.rested(t)
        for foul in self.fouls:
            if foul.mending == "row-shown" and foul.spots[0].seat in self._record.game.revealed:
                self._events.append(self.fouls.mend(foul))
        for foul in wrong if rested >= FOUL_AFTER else ():
            self._events += self.fouls.call(foul)
        if wrong and len(self.showdown.rows_up) == len(self.handling.layout.seats) and rested >= SCORE_ANYWAY:
            self.let_stand(t, "row-shown")

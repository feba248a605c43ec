"""Decides when a change of the discard pile has been seen out, and records it."""

from dataclasses import replace

from ...events import Event
from ...game import Move
from ...message import Message, face_name
from ...refereeing.questions import SaidOnce
from .. import moves as m
from .announcer import doubt, prompt
from .handling import ONE_VISIT, Handling, Landing
from .histories import Entries, Entry, Given
from .layout import DISCARD_PILE
from .record import Record, discard_of, is_legal

# Seconds of rest after which a hand that still hides a card is not waited for, a foul is called, and an
# action counts as unused.
HAND_STAYS, FOUL_AFTER, ACTION_WITHIN = 1.0, 0.3, 10.0
# Seconds after a landing from which a table that never rests is judged all the same.
RESTLESS = 3.0


class PendingTurns:
    def __init__(self, record: Record, handling: Handling, events: list[Event]) -> None:
        self._record, self._handling, self._events = record, handling, events
        self.pending: list[Landing] = []
        self.next: Entry | None = None
        """How the first of them reads for now."""
        self.starter_unknown = False
        self._foreseen: Entries = ()
        self._called = SaidOnce()
        self._misread: tuple[str, str] | None = None

    @property
    def under_way(self) -> bool:
        """A card has been drawn or taken, and none is discarded yet."""
        landings = [
            entry.landing for entry in self._record.round if entry.landing and entry.moves
        ] + self.pending
        since = landings[-1].t + ONE_VISIT if landings else -1
        return bool(self._handling.draws(since)) or DISCARD_PILE in self._handling.open

    @property
    def undecided(self) -> Entry | None:
        """A move that waits to be recorded, and that the players may tell meanwhile."""
        if not (self.next and self.next.moves and self.pending):
            return None
        return self.next if self.starter_unknown or self.pending[0].face in ("spiek", "ruil") else None

    @property
    def called(self) -> list[Entry]:
        """The turns whose discard has been called, as they read while they wait to be recorded."""
        waiting = (entry for entry in self._foreseen if entry.moves and entry.landing in self.pending)
        return [entry for entry in waiting if entry.landing in self._called]

    def as_told(self, landing: Landing) -> Landing:
        """The camera would misread a corrected card again."""
        if self._misread and landing.face == self._misread[0]:
            return replace(landing, face=self._misread[1])
        return landing

    def correct_top(self, face: str) -> None:
        top = self._handling.top
        if self.pending:
            self.pending[-1] = replace(self.pending[-1], face=face)
        else:
            self._record.correct_top(face)
        self.note_misreading(top.face if top else None, face)

    def note_misreading(self, seen: str | None, face: str) -> None:
        self._misread = (seen, face) if seen and seen != face else None

    def settle(self, move: Move | None) -> bool:
        """Takes a told move, or that there was none, as the account of the first landing that waits."""
        if not self.pending:
            return False
        landing = self.pending[0]
        if move and (landing.face != discard_of(move) or not is_legal(self._record.game, move)):
            return False
        self._record.add(Given.of(*[move] if move else [], landing=self.pending.pop(0)))
        return True

    def judge(self, t: float, now: bool = False) -> Entry | None:
        """Records the landings that are ripe, or all of them `now`. Stops at a foul, and gives it."""
        record, self.next, self.starter_unknown = self._record, None, False
        while self.pending:
            history_finder = record.history_finder()
            entries = history_finder.extended(record.entries, self.pending[:1])
            entry = self.next = entries[-1]
            self._foreseen = (entry,)
            if not now and len(self.pending) == 1 and not self._is_ripe(entry, t):
                return None
            onward = history_finder.extended(entries, self.pending[1:])
            if (
                entry.moves
                and entry.before.to_move is None
                and not now
                and not history_finder.starter_is_clear(onward)
            ):
                self._foreseen = onward[len(entries) - 1 :]
                self._call_discards()
                return None
            entries = onward[: len(entries)]
            self.pending.pop(0)
            self.next = None
            if entries[-1].account.foul:
                return entries[-1]
            record.entries = entries
            if entries[-1].moves:
                self._misread = None
                self._say_doubts(entries[-1])
        return None

    def _is_ripe(self, entry: Entry, t: float) -> bool:
        handling, landing, account = self._handling, self.pending[0], entry.account
        rested = handling.rested(t)
        if t - landing.t > RESTLESS and rested < 0:
            rested = HAND_STAYS
        unseen = [touch for touch in handling.open.values() if touch.spot != DISCARD_PILE]
        if any(touch.lifted and touch in account.touches for touch in unseen):
            return False
        if rested < HAND_STAYS and any(touch.began <= landing.t for touch in unseen):
            return False
        if account.foul:
            return rested >= FOUL_AFTER
        move = next(iter(account.moves), None)
        if landing.face in ("spiek", "ruil") and isinstance(move, m.Discard | m.Spiek | m.Ruil):
            return self._action_is_over(entry, t, rested, any(touch.lifted for touch in unseen))
        return rested >= 0 or not (entry.doubtful or (landing.lay_so_before and move))

    def _action_is_over(self, entry: Entry, t: float, rested: float, card_away: bool) -> bool:
        """Whether a `spiek` or `ruil` has been used, or will not be. Until then, it is offered once."""
        landing = self.pending[0]
        if sum(touch.moved for touch in entry.account.touches) == (1 if landing.face == "spiek" else 2):
            return rested >= 0
        whose = None if entry.before.to_move is None else entry.account.player
        offer = Event("options", Message(f"table-use-{landing.face}"), reason=landing.face, player=whose)
        self._events += self._called.say(landing, offer)
        return self._handling.next_turn_at(landing) <= t or (rested >= ACTION_WITHIN and not card_away)

    def _call_discards(self) -> None:
        """Play goes on while it is not known who started."""
        self.starter_unknown = True
        for landing in self.pending:
            if not landing.lay_so_before:
                self._events += self._called.say(landing, prompt("discarded", top=face_name(landing.face)))

    def _say_doubts(self, entry: Entry) -> None:
        if entry.landing and not entry.landing.card.sure:
            event = doubt("unclear-card", face=face_name(entry.landing.face))
            self._events.append(replace(event, cards=(entry.landing.card,)))
        elif entry.doubtful:
            self._events.append(doubt("unclear-move"))

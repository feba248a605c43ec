"""The referee of Beverbende at a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...events import Event, Referee, status
from ...game import Move
from ...message import Message
from ...notation import fold
from ...questions import Question
from ...refereeing.wrapping import at_the_core
from ...refusal import IllegalMove
from ...snapshot import Notes, Snapshot
from ...table import Card, Table
from .. import moves as m
from ..cards import FACES
from ..rules import Beverbende, Stage
from . import answers, questions, resuming, undoing
from .announcer import Announcer
from .card_follower import CardFollower
from .histories import Entry
from .layout import Layout, lying_on

# Seconds between judgments of a table that stays as it is.
THINK_EVERY = 0.2


class BeverbendeReferee:
    """Joins what the camera sees of Beverbende's cards with what the players tell.

    Without an `opening`, the seats P1, P2... are those of the rows that are found, and play by `rules`.
    """

    def __init__(
        self,
        opening: Beverbende | None,
        moves: Sequence[Move] = (),
        rules: Mapping[str, str] | None = None,
        notes: Notes | None = None,
    ) -> None:
        if opening and opening.variant.starter != "any":
            raise ValueError("at a table, whoever moves first starts: the opening needs starter=any")
        rules = {**(rules or {}), "starter": "any"}
        record = resuming.resumed(opening or Beverbende.new(["P1", "P2"], rules), moves, notes or {})
        record.game.require_no_total_due()
        self._cards = CardFollower(record, None if opening else rules)
        self._announcer = Announcer(record.entries)
        self._thought_at = -THINK_EVERY

    @property
    def opening(self) -> Beverbende | None:
        return self._cards.record.opening if self._cards.seated else None

    @property
    def game(self) -> Beverbende | None:
        return self._cards.record.game if self._cards.seated else None

    @property
    def moves(self) -> Sequence[Move]:
        return self._cards.record.moves

    @property
    def open_fouls(self) -> list[Event]:
        return self._cards.open_fouls

    @property
    def tray_places(self) -> list[complex]:
        return []

    @property
    def layout(self) -> Layout | None:
        """Where the rows and piles lie. None until a deal has been seen."""
        return self._cards.judge.handling.layout if self._cards.judge else None

    @property
    def secret_cards(self) -> list[Card]:
        """The cards that a picture must not show: all but the piles, until their row is turned up."""
        judge, cards = self._cards.playing, self._cards.table.cards
        if judge is None:
            return [card for card in cards if card.held or card.face not in FACES]
        over = self._cards.record.game.stage is not Stage.PLAY or judge.showdown.rows_up
        placed = judge.handling.placed.cards.items()
        public = [each.card for spot, each in placed if spot.seat < 0 or (over and each.face)]
        return [card for card in cards if card not in public]

    @property
    def questions(self) -> Sequence[Question]:
        return questions.open_questions(self._cards) if self._cards.seated else []

    # What the camera sees

    def see(self, table: Table, t: float) -> list[Event]:
        self._cards.table, self._cards.t = table, t
        if self._cards.record.game.finished:
            return []
        self._cards.see()
        return self._go_on()

    def wait(self, t: float) -> list[Event]:
        self._cards.t = t
        return self._go_on() if t - self._thought_at >= THINK_EVERY else []

    def correct(self, table: Table) -> list[Event]:
        pairs = zip(self._cards.table.cards, table.cards, strict=False)
        for card in lying_on(replace(table, cards=tuple(new for old, new in pairs if old.face != new.face))):
            answers.correct_card(self._cards, card)
        still = tuple(replace(card, shifted=False) for card in table.cards)
        events = self.see(replace(table, cards=still, path=(), interrupted=False), self._cards.t)
        return events + self._go_on() or [_status("corrected")]

    # What the players say

    def tell(self, line: str) -> list[Event]:
        words, cards = fold(line).split(), self._cards
        if not cards.seated:
            raise IllegalMove("deal-due")
        if words == [questions.KNOCK]:
            answers.knock(cards, None)
        elif words == questions.NO_MOVE.split():
            answers.no_move(cards)
        elif len(words) == 2 and words[0] == questions.TOP and words[1] in FACES:
            answers.correct_top(cards, words[1])
        elif isinstance(move := cards.record.game.parse(line), m.Sees):
            answers.look(cards, move)
            return []
        elif isinstance(move, m.Knock):
            answers.knock(cards, move.player)
        elif isinstance(move, m.PaperRound):
            raise IllegalMove("camera-reads-rows")
        else:
            answers.play(cards, move)
        return self._go_on() or [_status("noted")]

    def overrule(self) -> list[Event]:
        if not self.open_fouls:
            return [status("no-foul")]
        self._cards.let_fouls_stand()
        return [status("overruled"), *self._go_on()]

    def take_as_it_lies(self) -> list[Event]:
        if judge := self._cards.playing:
            judge.take_as_it_lies(self._cards.t)
        return self._go_on() or [status("taken-as-it-lies")]

    # Saving and going back

    @property
    def notes(self) -> Notes:
        return resuming.notes_of(self._cards.record, self._called)

    @property
    def unsettled(self) -> bool:
        record = self._cards.record
        return record.knocker_to_ask is not None or bool(questions.doubts(record))

    @property
    def moves_to_hand_over(self) -> Sequence[Move]:
        return self.moves

    def taken_back(self, before: Snapshot) -> list[Event]:
        return undoing.taken_back(before, (*self._cards.record.entries, *self._called))

    def step_back(self) -> Snapshot | None:
        return undoing.without_last_move(self.moves)

    def take_over(self, before: Referee) -> list[Event]:
        old = at_the_core(before)
        assert isinstance(old, BeverbendeReferee)
        self._cards.take_over(old._cards)
        self._announcer = Announcer(self._cards.record.entries)
        return self._said(self._cards.events())

    @property
    def _called(self) -> list[Entry]:
        return self._cards.judge.turns.called if self._cards.judge else []

    def _go_on(self) -> list[Event]:
        self._thought_at = self._cards.t
        self._cards.go_on()
        return self._said(answers.give_kept_knock(self._cards) + self._cards.events())

    def _said(self, events: list[Event]) -> list[Event]:
        """Puts the record's changes among these events, and what may be done next after them."""
        cards = self._cards
        first = [event for event in events if event.kind == "resolved"]
        changes = self._announcer.changes(cards.record.entries)
        if self.open_fouls:
            self._announcer.repeat_options()
        quiet = self.open_fouls or not cards.seated or (cards.judge and cards.judge.turns.pending)
        options = [] if quiet else self._announcer.options(cards.record.game)
        return first + changes + [event for event in events if event not in first] + options


def _status(reason: str) -> Event:
    return Event("status", Message(f"table-{reason}"), reason=reason)

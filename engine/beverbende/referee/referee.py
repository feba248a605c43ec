"""The referee of Beverbende at a real table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...events import Event, Referee, status, undone
from ...game import Move
from ...message import Message
from ...notation import fold
from ...questions import Question
from ...refereeing.wrapping import at_the_core
from ...refusal import IllegalMove, Refusal
from ...snapshot import Notes, Snapshot
from ...table import Card, Table
from .. import menu
from .. import moves as m
from ..cards import FACES
from ..rules import Beverbende, Stage, TurnMove
from . import questions, resuming
from .announcer import Announcer, doubt, public_moves
from .dealing import Dealing, seat_name
from .handling import Handling, Landing, Touch
from .histories import Entry
from .judge import Judge
from .layout import DISCARD_PILE, Layout, lying_on
from .record import Record, discard_of, is_legal, way_on
from .row_finding import Dealt

# Seconds between judgments of a table that stays as it is.
THINK_EVERY = 0.2
# Seconds of rest after which a knock is no longer kept for the turn that seemed to be under way.
KNOCK_KEPT = 2.0


class BeverbendeReferee:
    """Without an `opening`, the seats P1, P2... are those of the rows that are found, and play by `rules`."""

    def __init__(
        self,
        opening: Beverbende | None,
        moves: Sequence[Move] = (),
        rules: Mapping[str, str] | None = None,
        notes: Notes | None = None,
    ) -> None:
        if opening and opening.variant.starter != "any":
            raise ValueError("at a table, whoever moves first starts: the opening needs starter=any")
        self._rules = {**(rules or {}), "starter": "any"}
        self._seated = opening is not None
        # Notes on other moves than these are out of date.
        notes = notes if notes and notes.get("noted at") == len(moves) else {}
        opening = opening or Beverbende.new(["P1", "P2"], self._rules)
        self._record = resuming.record_of(opening, moves, notes.get("doubts", ()))
        for turn in notes.get("called", ()):
            resuming.add_turn(self._record, turn)
        self._announcer = Announcer(self._record.entries)
        self._table, self._t = Table(), 0.0
        self._thought_at = -THINK_EVERY
        self._judge: Judge | None = None
        self._dealing: Dealing | None = None
        """While the rows are looked for."""
        self._deal_fault: Event | None = None
        self._events: list[Event] = []
        self._early_looks = [opening.parse(line) for line in notes.get("looks", ())]
        self._by_phone = {move.player for move in moves if isinstance(move, m.Sees)}
        self._kept_knock: str | None = notes.get("knock")
        self._knocker_in_doubt: int | None = notes.get("knocker")
        """From before a restart, until a judge takes the question over."""
        self._offers: tuple[Beverbende, list[Question]] | None = None

    @property
    def opening(self) -> Beverbende | None:
        return self._record.opening if self._seated else None

    @property
    def game(self) -> Beverbende | None:
        return self._record.game if self._seated else None

    @property
    def moves(self) -> Sequence[Move]:
        return self._record.moves

    @property
    def open_fouls(self) -> list[Event]:
        at_the_deal = [self._deal_fault] if self._deal_fault and self._deal_fault.kind == "foul" else []
        return at_the_deal + [foul.event for foul in (self._judge.fouls if self._judge else ())]

    @property
    def tray_places(self) -> list[complex]:
        return []

    @property
    def secret_cards(self) -> list[Card]:
        """Those that a picture must not show: all but the piles, until their row is turned up."""
        judge, cards = self._playing, self._table.cards
        if judge is None:
            return [card for card in cards if card.held or card.face not in FACES]
        handling = judge.handling
        over = self._record.game.stage is not Stage.PLAY or judge.showdown.rows_up
        placed = handling.placed.cards.items()
        public = [each.card for spot, each in placed if spot.seat < 0 or (over and each.face)]
        return [card for card in cards if card not in public]

    @property
    def questions(self) -> Sequence[Question]:
        if not self._seated:
            return []
        game, judge = self._record.game, self._judge
        asked = self._doubts
        if judge and (entry := judge.turns.undecided):
            asked.append(questions.which_move(entry, judge.turns.starter_unknown))
        if self._knocker_to_ask is not None:
            asked.append(questions.who_knocked(game, self._knocker_to_ask))
        if judge := self._playing:
            asked += [questions.which_top()] * judge.top_unread
            asked += [questions.which_row(game, *row) for row in judge.showdown.unread.items()]
        if self._round_unread:
            return [*asked, *menu.questions(game)]
        if self._offers is None or self._offers[0] is not game:
            self._offers = game, questions.on_offer(game)
        return sorted([*asked, *self._offers[1]], key=lambda question: not question.pressing)

    # What the camera sees

    def see(self, table: Table, t: float) -> list[Event]:
        self._table, self._t = table, t
        if self._record.game.finished:
            return []
        judge = self._playing
        if judge and table.interrupted:
            self._find_rows_again(table, judge)
        elif judge:
            judge.see(table, t)
        if self._playing is None or _is_gathered(self._playing.handling, self._record.game, t):
            self._look_for_rows().see(table, t)
        return self._go_on()

    def wait(self, t: float) -> list[Event]:
        self._t = t
        return self._go_on() if t - self._thought_at >= THINK_EVERY else []

    def correct(self, table: Table) -> list[Event]:
        before, self._table = self._table, table
        judge, record = self._judge, self._record
        changed = [new for old, new in zip(before.cards, table.cards, strict=False) if old.face != new.face]
        for lying in lying_on(replace(table, cards=tuple(changed))) if judge else ():
            spot = judge.handling.layout.spot_near(lying.place) if judge else None
            if judge and lying.face and spot == DISCARD_PILE and not judge.top_unread:
                self._correct_top(lying.face)
                judge.handling.read_top_as(lying)
            elif judge and lying.face and spot and spot.seat in record.game.revealed:
                player = record.game.players[spot.seat]
                row = record.game.known_rows()[player]
                faces = (*row[: spot.slot - 1], lying.face, *row[spot.slot :])
                if not record.amend(m.Replace(player, spot.slot, lying.face)):
                    record.amend(m.Reveal(player, faces))
        quiet = replace(table, cards=tuple(replace(card, shifted=False) for card in table.cards), path=())
        return self.see(replace(quiet, interrupted=False), self._t) + self._go_on() or [
            self._status("corrected")
        ]

    # What the players say

    def tell(self, line: str) -> list[Event]:
        words, record = fold(line).split(), self._record
        if not self._seated:
            raise IllegalMove("deal-due")
        if words == [questions.KNOCK]:
            self._knock(None)
        elif words == questions.NO_MOVE.split():
            if not record.settle_as_no_move() and not (self._judge and self._judge.turns.settle(None)):
                raise IllegalMove("no-question")
        elif len(words) == 2 and words[0] == questions.TOP and words[1] in FACES:
            self._correct_top(words[1])
        elif isinstance(move := record.game.parse(line), m.Sees):
            self._by_phone.add(move.player)
            self._early_looks.append(move) if record.game.stage is Stage.DEAL else record.play(move)
            return []
        elif isinstance(move, m.Knock):
            self._knock(move.player)
        else:
            self._play(move)
        return self._go_on() or [self._status("noted")]

    def overrule(self) -> list[Event]:
        if not self.open_fouls:
            return [status("no-foul")]
        self._deal_fault = self._deal_fault and replace(self._deal_fault, kind="status")
        if self._judge:
            self._judge.let_stand(self._t)
        return [status("overruled"), *self._go_on()]

    def take_as_it_lies(self) -> list[Event]:
        judge, record = self._playing, self._record
        if judge and judge.fouls:
            judge.let_stand(self._t)
        elif judge:
            judge.judge_turns(self._t, now=True)
            judge.let_stand(self._t)
            top = judge.handling.top
            record.add(way_on(record.game, top.face if top and top.face else record.game.deal.top))
            judge.showdown.undone.clear()
            judge.await_top(self._t)
        return self._go_on() or [status("taken-as-it-lies")]

    # Saving and going back

    @property
    def notes(self) -> Notes:
        noted = {
            "doubts": resuming.doubt_notes(self._record) or None,
            "called": [resuming.turn_note(entry) for entry in self._called] or None,
            "looks": [*map(str, self._early_looks)] or None,
            "knock": self._kept_knock,
            "knocker": self._knocker_to_ask if self._record.game.knocker is not None else None,
        }
        notes = {key: note for key, note in noted.items() if note is not None}
        return {**notes, "camera": True, "noted at": len(self.moves)} if notes else {}

    @property
    def unsettled(self) -> bool:
        return self._knocker_to_ask is not None or any(each.pressing for each in self._doubts)

    @property
    def moves_to_hand_over(self) -> Sequence[Move]:
        return self.moves

    def taken_back(self, before: Snapshot) -> list[Event]:
        called = [line for turn in before.notes.get("called", ()) for line in turn["accounts"][0][0]]
        old = Counter([*(str(move) for move in before.moves if not move.private), *called])
        now = public_moves((*self._record.entries, *self._called))
        events: list[Event] = []
        # Moves that were only read otherwise are no new ones, and a late knock is not the last.
        for game, move in now if len(now) > old.total() else ():
            old[str(move)] -= 1
            if old[str(move)] < 0:
                event = undone(menu.told(game, move), getattr(move, "player", None), "taken-back")
                events.insert(0, replace(event, line=str(move)))
        return events

    def step_back(self) -> Snapshot | None:
        moves = self.moves
        last = max((at for at, move in enumerate(moves) if not move.private), default=None)
        return None if last is None else Snapshot(tuple(moves[:last]))

    def take_over(self, before: Referee) -> list[Event]:
        """The cards may still have to follow the record, and a row that was taken back is not read again."""
        old = at_the_core(before)
        assert isinstance(old, BeverbendeReferee)
        self._table, self._t = old._table, old._t
        if old._judge and self._record.game.stage is not Stage.DEAL:
            judge = self._judge_at(old._judge.handling.layout)
            self._announcer = Announcer(self._record.entries)
            rows = {move for move in old.moves[len(self.moves) :] if isinstance(move, m.Reveal)}
            judge.showdown.undone = old._judge.showdown.undone | rows
            judge.await_top(self._t)
        elif old._dealing:
            self._look_for_rows().see(self._table, self._t)
        return self._said()

    @property
    def _called(self) -> list[Entry]:
        return self._judge.turns.called if self._judge else []

    @property
    def _doubts(self) -> list[Question]:
        in_round = self._record.game.stage is not Stage.DEAL
        return [questions.which_move(entry) for entry in self._record.doubtful if in_round]

    # The course of a round

    @property
    def _playing(self) -> Judge | None:
        """The judge of the rows that lie on the table now."""
        return self._judge if self._dealing is None and self._record.game.stage is not Stage.DEAL else None

    @property
    def _round_unread(self) -> bool:
        """The cards were gathered before all that scores had been seen."""
        closed = self._judge is not None and self._judge.showdown.closed
        return closed and self._record.game.stage in (Stage.REVEAL, Stage.REPLACE)

    def _go_on(self) -> list[Event]:
        t = self._thought_at = self._t
        if self._dealing:
            self._await_deal(self._dealing)
        if judge := self._playing:
            judge.go_on(t, self._by_phone)
            self._give_kept_knock(judge)
        return self._said()

    def _said(self) -> list[Event]:
        events, self._events = self._events + (self._judge.events() if self._judge else []), []
        first = [event for event in events if event.kind == "resolved" or event.kind == "move"]
        changes = self._announcer.changes(self._record.entries)
        if self.open_fouls:
            self._announcer.repeat_options()
        quiet = self.open_fouls or not self._seated or (self._judge and self._judge.turns.pending)
        options = [] if quiet else self._announcer.options(self._record.game)
        return first + changes + [event for event in events if event not in first] + options

    def _look_for_rows(self) -> Dealing:
        if self._dealing is None:
            if self._judge:
                self._judge.close_round(self._t)
                self._judge.fouls.clear()
                self._judge.turns.pending.clear()
            game = self._record.game
            self._dealing = Dealing(len(game.slots), game.players if self._seated else ())
        self._dealing.face_down = self._record.game.stage is Stage.DEAL
        return self._dealing

    def _await_deal(self, dealing: Dealing) -> None:
        dealt, fault = dealing.dealt(self._t), self._deal_fault
        if dealt and self._round_unread and dealt.face_down:
            self._deal_fault = doubt("unread-round")
            self._events += [self._deal_fault] * (fault != self._deal_fault)
            return
        if dealt and fault and fault.kind == "foul":
            self._events.append(Event("resolved", Message("table-resolved"), reason=fault.reason))
        if dealt:
            self._begin(dealt)
        elif (new := dealing.fault(self._t)) and (fault is None or fault.reason != new.reason):
            self._deal_fault = new
            self._events.append(new)

    def _find_rows_again(self, table: Table, judge: Judge) -> None:
        """The camera may point elsewhere now."""
        game = self._record.game
        dealing = Dealing(len(game.slots), game.players)
        dealing.see(table, self._t)
        dealt, old = dealing.dealt(self._t), judge.handling.layout
        new = dealt.layout(old) if dealt else old
        if dealt and any(old.spot_near(place, 0.3) != spot for spot, place in new.places.items()):
            judge.judge_turns(self._t, now=True)
            self._begin(dealt)
        else:
            judge.see(table, self._t)

    def _begin(self, dealt: Dealt) -> None:
        before: Layout | None = self._judge.handling.layout if self._judge else None
        if not self._seated:
            opening = Beverbende.new([seat_name(seat) for seat in range(len(dealt.rows))], self._rules)
            self._record, self._seated = Record(opening, ()), True
        record, top = self._record, dealt.discard.face or ""
        self._dealing = self._deal_fault = None
        judge = self._judge_at(dealt.layout(before))
        if record.game.stage is Stage.DEAL:
            self._kept_knock = judge.showdown.knocker_to_ask = None
            record.play(m.Start(top))
            for look in self._early_looks:
                record.play(look)
        elif top != record.game.deal.top and record.game.stage is Stage.PLAY:
            self._events.append(doubt("lost-track"))
            record.add(way_on(record.game, top))
        self._early_looks.clear()

    def _judge_at(self, layout: Layout) -> Judge:
        self._judge = Judge(self._record, Handling(layout, self._table, self._t))
        self._judge.showdown.knocker_to_ask, self._knocker_in_doubt = self._knocker_in_doubt, None
        return self._judge

    @property
    def _knocker_to_ask(self) -> int | None:
        return self._judge.showdown.knocker_to_ask if self._judge else self._knocker_in_doubt

    # Told moves

    def _play(self, move: Move) -> None:
        record, judge = self._record, self._playing
        if record.settle(move) or (judge and judge.turns.settle(move)):
            return
        if judge:
            judge.judge_turns(self._t, now=True)
        if is_legal(record.game, move) or not record.amend(move):
            record.play(move)
            if isinstance(move, m.Start):
                self._judge, self._dealing = None, None
            elif judge and discard_of(move):
                judge.mended("top-restored", "swapped-back", "next-move")
                judge.top_unread = False
                judge.await_top(self._t)
        elif judge and isinstance(move, TurnMove | m.Start) and (top := judge.handling.top):
            judge.turns.note_misreading(top.face, record.game.deal.top)

    def _correct_top(self, face: str) -> None:
        judge = self._playing
        if judge is None:
            self._record.correct_top(face)
            return
        top = judge.handling.top
        refused = [foul.entry.landing for foul in judge.fouls if foul.entry and foul.entry.landing]
        if top and judge.top_unread:
            touch = judge.handling.open.pop(DISCARD_PILE, None) or Touch(DISCARD_PILE, self._t)
            touch.ended, judge.top_unread = self._t, False
            card = replace(top.card, face=face, sure=True)
            judge.turns.pending.append(Landing(touch.moments[-1], face, card, touch, False, False, False))
        elif refused:
            judge.mended("top-restored")
            judge.reconsider(refused[0])
            judge.turns.correct_top(face)
        else:
            judge.turns.correct_top(face)

    def _knock(self, player: str | None) -> None:
        record, judge = self._record, self._playing
        if self._knocker_to_ask is not None and record.game.knocker is not None:
            self._answer_who_knocked(player)
            return
        if judge and judge.turns.pending and player in (None, self._mover(judge)):
            judge.judge_turns(self._t, now=True)
        game = record.game
        due = None if game.to_move is None else game.players[game.to_move]
        mid_turn = judge and game.stage is Stage.PLAY and game.knocker is None and not judge.showdown.rows_up
        if judge and mid_turn and judge.turns.under_way and (due is None or player == due):
            self._kept_knock = player or ""
            return
        if judge and judge.turns.starter_unknown:
            judge.judge_turns(self._t, now=True)
        last = record.game.just_played
        record.knock(player or game.players[(record.game.to_move or 1) - 1 if last is None else last])
        if judge:
            judge.showdown.knocker_to_ask = None

    def _mover(self, judge: Judge) -> str | None:
        move = judge.turns.next.account.moves[:1] if judge.turns.next else ()
        return move[0].player if move and isinstance(move[0], m.PlayerMove) else None

    def _answer_who_knocked(self, player: str | None) -> None:
        """The rows have been scored meanwhile, with the likeliest knocker."""
        record, self._knocker_in_doubt = self._record, None
        if self._judge:
            self._judge.showdown.knocker_to_ask = None
        if player and record.game.players.index(player) != record.game.knocker:
            rows = [
                move
                for entry in record.round
                for move in entry.moves
                if isinstance(move, m.Reveal | m.Replace)
            ]
            record.take_back_knock()
            for move in (m.TakeTable(player, record.game.deal.top, player), *rows):
                record.play(move)

    def _give_kept_knock(self, judge: Judge) -> None:
        """A player may knock while their hand still hides their discard."""
        player = self._kept_knock
        if player is None or (judge.turns.under_way and judge.handling.rested(self._t) < KNOCK_KEPT):
            return
        self._kept_knock = None
        judge.judge_turns(self._t, now=True)
        game = self._record.game
        try:
            self._record.knock(player or game.players[game.just_played or 0])
        except Refusal as refusal:
            self._events.append(Event("status", refusal.message, reason=refusal.reason))

    @staticmethod
    def _status(reason: str) -> Event:
        return Event("status", Message(f"table-{reason}"), reason=reason)


def _is_gathered(handling: Handling, game: Beverbende, t: float) -> bool:
    """The rows have gone, or new ones lie in the place of those that were turned up."""
    in_rows = sum(spot.seat >= 0 for spot in handling.placed.cards)
    faces = [card.face for seat in game.revealed for card in handling.row_cards(seat)]
    dealt_again = len(faces) >= len(game.slots) and set(faces) == {"back"} and bool(handling.were_up)
    return handling.rested(t) >= 0 and (in_rows < len(handling.layout.seats) or dealt_again)

"""Joins what the camera sees of Clever's dice with what the players tell of their sheets."""

from collections.abc import Sequence
from dataclasses import replace

from ...events import Event, Referee, status
from ...game import Move
from ...message import colour_name
from ...notation import Words
from ...questions import Question
from ...refereeing.wrapping import at_the_core
from ...refusal import IllegalMove
from ...snapshot import Notes, Snapshot
from ...table import Die, Table
from ..colours import CLEVER_COLOURS
from ..moves import Next, PaperPick, PaperScore, PaperSheet, Pass, Pick, Reroll, TakeTable
from ..rules import Clever
from ..turn import Stage
from . import answers
from .dice_follower import DiceFollower
from .position import paper_position
from .questions import paper_pick_question, record_questions
from .record import Record
from .recorded_turn import AFTER_THE_ROLLS, FROM_THE_RECORD, RecordedTurn, Told
from .resuming import notes_of, resumed, with_unfinished_turn
from .seating import Seating
from .sheet_announcer import SheetAnnouncer, merged
from .sheet_limits import limits_of, with_refused_line
from .state import Throw, TurnState
from .undoing import before_last_throw, taken_back, without_last_move


class CleverReferee:
    """Without an `opening`, only the dice are followed: there are no names, no rounds and no record."""

    def __init__(
        self, opening: Clever | None = None, moves: Sequence[Move] = (), notes: Notes | None = None
    ) -> None:
        self._seating = Seating(opening.players if opening else ())
        self._record, turn = resumed(opening, Snapshot(tuple(moves), notes or {}))
        self._dice = DiceFollower(self._seating, turn, (notes or {}).get("rulings", 0))
        self._turns_before = 0
        """Of earlier games at this sitting."""
        self._sheets = SheetAnnouncer(self._record) if self._record else None
        self._version = -1
        self._questions: list[Question] = []

    @property
    def game(self) -> Clever | None:
        return self._record.game if self._record else None

    @property
    def moves(self) -> Sequence[Move]:
        return self._record.moves if self._record else ()

    @property
    def questions(self) -> Sequence[Question]:
        if self._record and self._version != self._record.version:
            self._version, self._questions = self._record.version, record_questions(self._record)
        player = self._active
        kept = self._record and player and self._seating.players.index(player) in self._record.kept
        if kept or not self._may_pick or not self._dice.options:
            return self._questions
        dice = sorted(self._dice.throw, key=lambda die: CLEVER_COLOURS.index(die.colour))
        return [*self._questions, paper_pick_question(dice, player)]

    @property
    def open_fouls(self) -> list[Event]:
        return [with_refused_line(foul, self._choosing) for foul in self._dice.open_fouls]

    @property
    def tray_places(self) -> list[complex]:
        return self._dice.tray_places

    @property
    def throw(self) -> tuple[Die, ...]:
        """The dice still in play, with the numbers that count."""
        return self._dice.throw

    @property
    def on_tray(self) -> tuple[Die, ...]:
        return self._dice.on_tray

    @property
    def thrower(self) -> str | None:
        """The dice may be a turn ahead of the record, which waits for every seat's answer."""
        return self._seating.active(self._dice.turn_announced)

    def paper_position(self, player: str | None) -> tuple[Clever, str] | None:
        """What a question is about, if it comes from a paper seat or from a table without names."""
        return paper_position(self.game, player, next(reversed(self._dice.throws), None))

    def see(self, table: Table, t: float) -> list[Event]:
        if self._ended:
            return []
        return self._rematch() + self._follow(self._dice.see(table, t))

    def wait(self, t: float) -> list[Event]:
        events = [] if self._ended else self._dice.wait(t)
        return self._follow(events) if events else []

    def overrule(self) -> list[Event]:
        return self._follow(self._dice.overrule())

    def take_as_it_lies(self) -> list[Event]:
        return self._follow(self._dice.take_as_it_lies())

    def correct(self, table: Table) -> list[Event]:
        return self._follow(self._dice.correct(table))

    def tell(self, line: str) -> list[Event]:
        record = self._record
        if record is None:
            words = Words(line)
            words.one_of("pick")
            colour = words.one_of(*CLEVER_COLOURS)
            words.end()
            return self._follow(self._pick_by_key(colour))
        move = answers.read(line, record.start)
        if isinstance(move, TakeTable) and (move.stage, move.roll, move.dice) == (Stage.THROW, 1, ()):
            return self._follow(self._go_to(record, record.start.play(move).turn.number))
        return self._follow(self._take(record, move))

    # Saving and going back

    @property
    def notes(self) -> Notes:
        turn = self._dice.turn
        keyed = bool(turn.guided and turn.told_pick)
        notes = notes_of(self._record, self._throws, turn.number - self._turns_before, keyed)
        return {**notes, "rulings": self._dice.rulings}

    @property
    def unsettled(self) -> bool:
        waits = self._record.turns()[-1].waits if self._record and self._record.kept else ()
        return any(wait.topic not in ("pick", "end") for wait in waits)

    @property
    def moves_to_hand_over(self) -> Sequence[Move]:
        return with_unfinished_turn(self._record, self._throws) if self._record else ()

    def taken_back(self, before: Snapshot) -> list[Event]:
        return taken_back(before, self._record, self._throws, self._seating)

    def step_back(self) -> Snapshot | None:
        throws, record = self._throws, self._record
        if throws and throws[-1].serial != FROM_THE_RECORD:
            return before_last_throw(record, throws)
        moves = without_last_move(record.moves) if record else None
        return None if moves is None else Snapshot(tuple(moves))

    def take_over(self, before: Referee) -> list[Event]:
        old = at_the_core(before)
        assert isinstance(old, CleverReferee)
        if not old._dice.has_seen:
            return []
        turn, rulings, shift = self._dice.turn, self._dice.rulings, old._turns_before
        earlier = [throw for throw in old._dice.throws if throw.number < shift]
        earlier += [replace(throw, number=throw.number + shift) for throw in turn.earlier]
        self._dice, self._turns_before = old._dice, shift
        turn = replace(turn, number=turn.number + shift, earlier=tuple(earlier))
        return self._follow(self._dice.go_back(turn, rulings))

    @property
    def _throws(self) -> tuple[Throw, ...]:
        """Those of this game."""
        throws, before = self._dice.throws, self._turns_before
        if not before:
            return throws
        return tuple(replace(each, number=each.number - before) for each in throws if each.number >= before)

    # What the players tell

    def _take(self, record: Record, move: Move) -> list[Event]:
        match move:
            case PaperPick():
                answers.check_paper_pick(record, move, self._active)
                return self._pick_by_key(move.die)
            case PaperScore():
                record.game.play(move)
                record.report(move)
                recorded = record.turns()[-1]
                if not record.kept and any(wait.topic == "end" for wait in recorded.waits):
                    record.add(Told(recorded.number, AFTER_THE_ROLLS, Next()))
                return []
            case Pick() | Reroll() | Pass() if (recorded := self._choosing) and move.player == self._active:
                return self._choose(record, recorded, move)
            case _:
                record.add(answers.answer(record, move))
                return []

    def _choose(self, record: Record, recorded: RecordedTurn, move: Pick | Reroll | Pass) -> list[Event]:
        """The active seat says what it does with the throw that lies there, or changes its mind."""
        assert recorded.choosing
        chosen = recorded.choosing.parse(str(move))
        recorded.choosing.play(chosen)
        throws, by_key = record.throws(recorded.number), self._dice.turn.told_pick
        pick = move.die if isinstance(move, Pick) else None
        if pick is None and throws[-1].pick and not by_key:
            raise IllegalMove("pick-lies", die=colour_name(throws[-1].pick))
        record.withdraw(recorded.number, len(throws) - 1)
        record.add(Told(recorded.number, len(throws) - 1, chosen))
        return [] if pick == throws[-1].pick else self._dice.pick_by_key(pick)

    def _pick_by_key(self, colour: str) -> list[Event]:
        if not self._may_pick:
            raise IllegalMove("no-throw-lies")
        if all(die.colour != colour for die in self._dice.turn.thrown):
            raise IllegalMove("die-not-thrown", die=colour_name(colour))
        return self._dice.pick_by_key(colour)

    def _go_to(self, record: Record, number: int) -> list[Event]:
        record.begin_turn(number)
        number += self._turns_before
        earlier = tuple(throw for throw in self._dice.throws if throw.number < number)
        serial = self._dice.turn.throw_serial
        return self._dice.go_to(TurnState(number, self._seating.solo, throw_serial=serial, earlier=earlier))

    @property
    def _active(self) -> str | None:
        return self._seating.active(self._dice.turn.number)

    @property
    def _may_pick(self) -> bool:
        turn = self._dice.turn
        whole = all(die.value for die in turn.thrown)
        return bool(turn.roll) and whole and not turn.passive and not self._ended

    @property
    def _choosing(self) -> RecordedTurn | None:
        """The active seat's turn, if its sheet is kept and has caught up with the throw that lies there."""
        record, turn, active = self._record, self._dice.turn, self._active
        if record is None or active is None or not turn.roll:
            return None
        recorded = record.turns(self._seating.players.index(active))[-1]
        throws = record.throws(recorded.number)
        return (
            recorded
            if recorded.choosing and not recorded.ended and throws[-1].serial == turn.throw_serial
            else None
        )

    @property
    def _ended(self) -> bool:
        """The players have said so. Paper seats that simply throw on are playing another game."""
        record = self._record
        return bool(record and record.turns()[-1].game.finished and (record.kept or not record.played_on))

    def _rematch(self) -> list[Event]:
        record = self._record
        if record is None or not record.turns()[-1].game.finished:
            return []
        self._turns_before += self._seating.turns
        self._record = Record(record.opening, [PaperSheet(player) for player in self._seating.players])
        self._sheets, self._version = SheetAnnouncer(self._record), -1
        return [status("rematch")]

    def _follow(self, events: list[Event]) -> list[Event]:
        """Brings the record up to date with the dice, and holds the dice to what the sheets allow."""
        if self._record is None or self._sheets is None:
            return events
        self._record.see(self._throws)
        if (recorded := self._choosing) and recorded.choosing:
            events = events + self._dice.limit(recorded.choosing.turn.roll, limits_of(recorded))
            self._record.see(self._throws)
            events = self._sheets.with_fits(events, self._dice.options, recorded.choosing)
        if any(event.reason == "pick-fits-nowhere" for event in events):
            self._sheets.misfit_was_called(self._dice.turn.throw_serial)
        reminders = self._sheets.reminders() if any(e.reason == "last-round" for e in events) else []
        events = [with_refused_line(each, self._choosing) if each.kind == "foul" else each for each in events]
        return merged(events + reminders, self._sheets.speak())

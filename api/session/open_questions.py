"""Which questions are open, to whom, and which one a bare number answers."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from ...engine.events import Event
from ...engine.message import Argument, Message, Series
from ...engine.questions import Question
from ...engine.snapshot import Notes, Snapshot
from .question_steps import Act, Cursor, Seat


class StaleQuestion(Exception):
    """The question has been answered or is gone, or it is another seat's."""


class OpenQuestions:
    """The open questions: the referee's, and the session's own, such as a seat's menu."""

    def __init__(self, may_answer: Callable[[Question, Seat], bool]) -> None:
        self._may_answer = may_answer
        self._referees: list[Cursor] = []
        self._own: dict[Seat, Cursor] = {}
        self._chosen: dict[Seat, Cursor] = {}
        self._tables_first: Cursor | None = None

    def follow(self, questions: Sequence[Question]) -> None:
        """A question that is asked again as it was keeps its id and its place."""
        before = self._referees
        self._referees = []
        for question in (question for question in questions if question.answers):
            same = next((cursor for cursor in before if cursor.root == question), None)
            before = [cursor for cursor in before if cursor is not same]
            if same:
                same.root = question  # its keys may be read out differently by now
            self._referees.append(same or Cursor(question))

    def offer(self, question: Question, seat: Seat, act: Act) -> None:
        self._own[seat] = Cursor(question, act, seat)

    def ask_table_first(self, question: Question | None, act: Act) -> None:
        """Puts a question of the session's ahead of the referee's, for the table alone."""
        if self._tables_first is None or self._tables_first.root != question:
            self._tables_first = Cursor(question, act, closable=False) if question else None

    def withdraw(self, topic: str) -> None:
        self._own = {seat: cursor for seat, cursor in self._own.items() if cursor.root.topic != topic}

    def close_own(self, seat: Seat) -> None:
        self._own.pop(seat, None)

    def open_to(self, seat: Seat) -> list[Cursor]:
        """The one that a bare number answers comes first."""
        cursors = [cursor for cursor in self._referees if self._may_answer(cursor.root, seat)]
        cursors.sort(key=lambda cursor: (cursor is not self._chosen.get(seat), not cursor.root.pressing))
        if seat is None and self._tables_first:
            cursors.insert(0, self._tables_first)
        return [self._own[seat], *cursors] if seat in self._own else cursors

    def in_front_of(self, seat: Seat) -> Cursor | None:
        """What the seat is being asked. An offer, such as the knock, only once they have turned to it."""
        cursor = next(iter(self.open_to(seat)), None)
        wanted = cursor and (cursor.root.pressing or cursor.act or cursor is self._chosen.get(seat))
        return cursor if wanted else None

    def find(self, question_id: str, seat: Seat) -> Cursor:
        cursor = next((cursor for cursor in self.open_to(seat) if cursor.id == question_id), None)
        if cursor is None:
            raise StaleQuestion(question_id)
        return cursor

    def turn_to_next(self, seat: Seat) -> Cursor | None:
        self.close_own(seat)
        if seat is None and self._tables_first:
            return self._tables_first
        cursors = [cursor for cursor in self._referees if self._may_answer(cursor.root, seat)]
        if not cursors:
            return None
        current = self.in_front_of(seat)
        self._chosen[seat] = cursors[(cursors.index(current) + 1 if current else 0) % len(cursors)]
        return self._chosen[seat]

    def choose(self, cursor: Cursor, number: int, seat: Seat) -> str | None:
        """With its last answer the question closes, and its line is given."""
        line = cursor.choose(number)
        if line is not None:
            self._close(cursor)
        elif not cursor.act:
            self._chosen[seat] = cursor
        return line

    def narrow(self, cursor: Cursor, question: Question, seat: Seat) -> None:
        """Goes on with a part of the cursor's question. A step back leads to the whole."""
        self.close_own(seat)
        cursor.enter(question)
        self._chosen[seat] = cursor

    def back(self, cursor: Cursor, seat: Seat) -> bool:
        """False if there was nothing to step back from."""
        if cursor.begun:
            cursor.back()
        elif cursor.act and cursor.closable:
            self._close(cursor)
        else:
            return self._chosen.pop(seat, None) is cursor
        return True

    def step_back(self, seat: Seat) -> tuple[Cursor, Argument] | None:
        """Takes back the last step in a question of the referee's that the seat has half answered."""
        cursor = self.in_front_of(seat)
        if cursor is None or cursor.act or not cursor.begun:
            return None
        answer = cursor.answered[-1]
        cursor.back()
        return cursor, answer

    def notes(self, move_count: int) -> Notes:
        """The numbers given so far in each question that is half answered."""
        begun = [
            [move_count, cursor.root.topic, cursor.root.player, bool(cursor.words), numbers]
            for cursor in self._referees
            if (numbers := list(takewhile(lambda number: number is not None, cursor.chosen)))
        ]
        return {"entering": begun} if begun else {}

    def take_up(self, snapshot: Snapshot, blanks_only: bool = False) -> list[Event]:
        """Gives the numbers of `notes` again, and says how far each question has come."""
        events: list[Event] = []
        for move_count, topic, player, in_blanks, numbers in snapshot.notes.get("entering", ()):
            asked = (
                each for each in self._referees if (each.root.topic, each.root.player) == (topic, player)
            )
            cursor = next(asked, None)
            if cursor is None or cursor.begun or move_count != len(snapshot.moves) or blanks_only > in_blanks:
                continue
            if not all(number in cursor.numbers and cursor.choose(number) is None for number in numbers):
                cursor.restart()  # the question is no longer the same
                continue
            self._chosen |= {seat: cursor for seat in (None, player) if not cursor.root.pressing}
            message = Message("status-so-far", {"answers": Series(cursor.answered)})
            events.append(
                Event("status", message, reason="so-far", player=player, private=cursor.root.private)
            )
        return events

    def _close(self, cursor: Cursor) -> None:
        self._referees = [other for other in self._referees if other is not cursor]
        self._own = {seat: other for seat, other in self._own.items() if other is not cursor}

"""A referee that teaches the game that another one referees."""

from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..events import Event, Referee
from ..game import Game, Move
from ..games import kit_of
from ..hosting.referee import ScreenReferee
from ..menus import sentences
from ..message import Message
from ..notation import Words, fold
from ..questions import Answer, Question
from ..refereeing.wrapping import Wrapper, at_the_core
from ..refusal import IllegalMove
from ..snapshot import Notes, Snapshot
from ..table import Table
from .course import Course, Lessons, Moment, Step


def lesson_table(
    game_name: str, players: Sequence[str], real_table: bool, rules: Mapping[str, str]
) -> tuple[Game, tuple[str, ...]]:
    """The lesson's opening, and the seats that it plays itself."""
    opening = _lessons_of(game_name).opening(players, real_table, rules)
    return opening, () if real_table else opening.players[1:]


def screen_lesson(opening: Game, moves: Sequence[Move] = (), notes: Notes | None = None) -> "Lesson":
    """`opening` comes from `lesson_table`."""
    lessons = _lessons_of(opening.name)
    robots = dict.fromkeys(opening.players[1:], lessons.opponent) if lessons.opponent else {}
    referee = ScreenReferee(opening, moves, lessons.dealer(opening), robots, notes)
    return Lesson(referee, opening.players[:1], lessons.on_the_screen(opening), notes)


def _lessons_of(game_name: str) -> Lessons[Any]:
    lessons = kit_of(game_name).lessons
    assert lessons, "a lesson is only offered for a game that has one"
    return lessons


@dataclass(frozen=True)
class _Asking:
    step: Step[Any]
    mistakes: int = 0

    @property
    def numbers(self) -> range:
        return range(1, (self.step.check.answers if self.step.check else 1) + 1)


class Lesson(Wrapper):
    """While a question of the lesson is open, the referee's own wait. Without a camera, so does the game,
    and the drawn table stays with the words. A camera's calls are never held back: a table does not wait."""

    def __init__(
        self,
        inner: Referee,
        learners: Sequence[str] = (),
        course: Course[Any] | None = None,
        notes: Notes | None = None,
    ) -> None:
        """By default, it is the lesson at a real table, for all who sit there."""
        super().__init__(inner)
        game = self._game
        self._learners = tuple(learners) or game.players
        self._course = course or _lessons_of(game.name).at_the_table(game)
        self._paced = inner if isinstance(inner, ScreenReferee) else None
        if self._paced:
            self._paced.go_stepwise()
        self._set_up = deque(() if inner.moves else self._course.setting_up)
        self._started = False
        self._unseen: tuple[Table, float] | None = None
        self._waiting: deque[Event] = deque()
        """A camera's events that the lesson has not come to yet."""
        self._said: Event | None = None
        self._asking: _Asking | None = None
        self._given: set[str] = set()
        """The names of the steps that have been said."""
        self._closing = self.done = self._course.over(self._moment())
        if notes and "lesson" in notes:
            self._resume(notes["lesson"])

    @property
    def questions(self) -> Sequence[Question]:
        if self._asking:
            return [self._question(self._asking)]
        return self.inner.questions if self._started else ()

    def see(self, table: Table, t: float) -> list[Event]:
        if self._started:
            return super().see(table, t)
        self._unseen = table, t
        return self._go_on()

    def wait(self, t: float) -> list[Event]:
        if self._started and self._paced:
            return self.inner.wait(t) + self._go_on()  # only a resumed game has anything to say here
        return super().wait(t) if self._started else self._go_on()

    def tell(self, line: str) -> list[Event]:
        words = [fold(word) for word in Words(line).rest()]
        if words[:1] == ["lesson"] and (self._asking or "lesson" not in map(fold, self._game.players)):
            for number in self._asking.numbers if self._asking else ():
                if words[1:] == [str(number)]:
                    return self._answered(number)
            if not self._asking:
                raise IllegalMove("lesson-not-asking")
        if self._started and words[1:2] == ["sees"]:
            return self.inner.tell(line)
        if not self._started or (self._asking and (self._paced or words[:1] == ["lesson"])):
            raise IllegalMove("lesson-first")
        if step := self._missed(line):
            self._asking = _Asking(step)
            return [_event(Message("lesson-other-move"), "lesson-mistake")]
        return super().tell(line)

    @property
    def notes(self) -> Notes:
        progress = {
            "given": sorted(self._given),
            "asking": self._asking.step.name if self._asking else None,
            "started": self._started,
            "closing": self._closing,
            "done": self.done,
        }
        return {**self.inner.notes, "lesson": progress}

    def step_back(self) -> Snapshot | None:
        before = self.inner.step_back()
        progress = {**self.notes["lesson"], "asking": None}
        return before and Snapshot(before.moves, {**before.notes, "lesson": progress})

    def take_over(self, before: Referee) -> list[Event]:
        if self._paced:
            return self.wait(0.0)
        self._unseen = before._unseen if isinstance(before, Lesson) else None
        return super().take_over(at_the_core(before)) if self._started else self._go_on()

    def _resume(self, progress: Notes) -> None:
        self._given = set(progress["given"])
        self._started, self._closing, self.done = progress["started"], progress["closing"], progress["done"]
        self._set_up = deque(step for step in self._set_up if step.name not in self._given)
        for step in (*self._course.setting_up, *self._course.steps):
            if step.name == progress["asking"]:
                self._asking = _Asking(replace(step, plays=(), pause=None) if self._closing else step)

    @property
    def _game(self) -> Game:
        game = self.inner.game
        assert game, "a lesson needs its players' names"
        return game

    def _heard(self, events: list[Event]) -> list[Event]:
        if self._paced:
            return events + self._go_on()
        if not events:
            return []
        events = [event for event in events if not self._course.too_early(self._game, event)]
        self._waiting += events
        return events + self._go_on()

    def _missed(self, line: str) -> Step[Any] | None:
        """The step whose move the learner was to find, if the line is another. Raises a `Refusal`."""
        tasks = [step for step in self._course.steps if step.tried_first and step.name in self._given]
        step = next((step for step in tasks if not self._closing and step.when(self._moment())), None)
        if step is None or self._game.play(line) == self._game.play(self._own(step.plays[0])):
            return None
        return step

    def _own(self, line: str) -> str:
        return f"{self._learners[0]} {line}"

    def _go_on(self) -> list[Event]:
        """Up to the next thing that the learner has to do."""
        events: list[Event] = []
        while not self._asking:
            if self._set_up:
                events += self._give(self._set_up.popleft())
            elif not self._started:
                self._started = True
                first = self.inner.see(*self._unseen) if self._unseen else self.inner.wait(0.0)
                return events + self._heard(first)
            elif step := self._due():
                events += self._give(step)
            elif self._closing and not self.done:
                self.done = True
                events.append(_event(self._words(self._course.farewell), "lesson-done"))
            elif self._waiting:
                self._said = self._waiting.popleft()
            elif self._paced and (said := self._paced.step()) is not None:
                events += said
            else:
                break
        return events

    def _due(self) -> Step[Any] | None:
        left = [step for step in self._course.steps if step.name not in self._given]
        if self.done:
            return next((step for step in left if step.mistake and step.when(self._moment())), None)
        now = self._moment()
        if not self._closing and (step := next((step for step in left if step.when(now)), None)):
            return step
        if not self._closing and self._course.over(now):
            self._closing = True
            return Step("lesson-what-is-left") if any(step.essential for step in left) else None
        return next((step for step in left if step.essential), None) if self._closing else None

    def _moment(self) -> Moment[Any]:
        paced, coming = self._paced, self._waiting[0] if self._waiting else None
        said, resting = (paced.last_call, paced.at_rest) if paced else (self._said, coming is None)
        topics = frozenset(question.topic for question in self.inner.questions)
        return Moment(self._game, self._learners, said, coming, resting, topics, self._played(said))

    def _played(self, said: Event | None) -> tuple[Game, Move] | None:
        line, moves = said.line if said and said.kind == "move" else None, self.inner.moves
        at = next((at for at in reversed(range(len(moves))) if line and str(moves[at]) == line), None)
        if at is None:
            return None
        game = self._game.new(self._game.players, self._game.rules)
        for move in moves[:at]:
            game = game.play(move)
        return game, moves[at]

    def _give(self, step: Step[Any]) -> list[Event]:
        self._given.add(step.name)
        if self._closing:
            step = replace(step, plays=(), pause=None)
        if (step.check or step.pause) and not step.tried_first:
            self._asking = _Asking(step)
        reason = "lesson-mistake" if step.mistake else "lesson"
        return [_event(self._words(step.text), reason)] if step.text else []

    def _question(self, asking: _Asking) -> Question:
        check, pause = asking.step.check, asking.step.pause
        if check is None:
            return Question("lesson", Message("lesson-ready"), (Answer(Message(pause or ""), "lesson 1"),))
        answers = tuple(Answer(self._words(f"lesson-{check.key}-{n}"), f"lesson {n}") for n in asking.numbers)
        # An example's numbers must not be taken for those on the table.
        example = Message("lesson-example") if check.example and not asking.step.plays else None
        lead = Message("lesson-again") if asking.mistakes else example
        return Question("lesson", sentences(lead, self._words(f"lesson-{check.key}-ask")), answers)

    def _answered(self, number: int) -> list[Event]:
        assert self._asking
        step, events = self._asking.step, list[Event]()
        if step.check:
            reply = self._words(f"lesson-{step.check.key}-{number}-reply")
            if number != step.check.right:
                self._asking = _Asking(step, self._asking.mistakes + 1)
                return [_event(reply, "lesson-mistake")]
            events.append(_event(reply, "lesson"))
        self._asking = None
        with suppress(IllegalMove):  # an earlier version's lesson may have been saved on other dice
            for line in step.plays:
                events += self.inner.tell(self._own(line))
        return events + self._go_on() or [_event(Message("status-noted"), "lesson")]

    def _words(self, key: str) -> Message:
        return Message(key, self._course.words)


def _event(message: Message, reason: str) -> Event:
    return Event("status", message, reason=reason)

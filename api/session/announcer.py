"""Puts events into words, each with its audience, its sound, and the sentences that it makes stale."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from ...engine.brevity import SILENCE
from ...engine.events import Event
from ...engine.lessons.lesson import Lesson
from ...engine.menus import phrase
from ...engine.message import Message
from .announcement import Announcement, Reply, Sound, as_reply, reply
from .curtain import HIDDEN, SHOW
from .listener import Listener
from .open_questions import OpenQuestions
from .play import TURN_REASONS, Play
from .question_steps import Cursor, Seat
from .secrecy import Audience

SOUNDS: dict[str, Sound] = {"roll": "throw", "pick": "pick", "foul": "foul"}

_TOPICS = {
    "roll": "throw",
    "options": "options",
    "pick": "pick",
    "prompt": "prompt",
    "unsure": "doubt",
    "foul": "foul",
}
_OUTDATES = {
    "roll": ("throw", "options", "pick", "prompt", "doubt", "sight"),
    "pick": ("throw", "options", "pick", "doubt"),
    # Moves themselves are never dropped: in a memory game, each one counts.
    "move": ("options", "prompt", "doubt"),
    "foul": ("options", "prompt"),
    "resolved": ("foul", "prompt"),
}
# A throw ends these replies. It does not interrupt someone who is listening to their sheet.
_ABOUT_THE_THROW = ("throw", "tray", "options", "where", "on-table", "repeat")
_REPLIES = ("reply", "sight")


class Announcer:
    def __init__(
        self, play: Play, questions: OpenQuestions, listener: Callable[[Announcement], None]
    ) -> None:
        self._play = play
        self._questions = questions
        self._listener = listener
        self._devices = defaultdict[Seat, Listener](Listener)
        self._last_heard: dict[Seat, list[Event]] = {}
        self._read_out: dict[Seat, str] = {}
        """The id of the question that each seat has last been read."""
        self._read_in_full: set[Seat] = set()
        self._turn: str | None = None

    def repeat(self, seat: Seat) -> list[Event]:
        cursor = self._questions.in_front_of(seat)
        if cursor and cursor.act and not cursor.root.private:
            self.read_again(seat)
            return []
        heard = [as_reply(event, "repeat") for event in self._last_heard.get(seat, [])]
        return [replace(again, repeatable=False) for again in heard or [reply("nothing-said")]]

    def read_again(self, seat: Seat) -> None:
        """The seat's question comes with the next announcements, answers and all."""
        self._read_in_full.add(seat)

    def say(self, events: Sequence[Event], t: float, asker: Seat = None) -> list[Announcement]:
        """Everything that one change of the table or one input leads to."""
        secrecy = self._play.secrecy
        addressed = secrecy.address(events, asker)
        if any(event == HIDDEN for event, _ in addressed):
            self._last_heard.pop(None, None)
            self._questions.close_own(None)
        self._questions.ask_table_first(secrecy.question, self._show_or_hide)
        said = self._with_turn_marked([self._announcement(*each, t) for each in addressed], t)
        readings, left = self._question_readings(t)
        said = _without_outdating_each_other([*said, *readings], left)
        for seat in self._play.listeners:
            heard = [_as_heard(each, seat) for each in said if each.reaches(seat) and not _is_menu(each)]
            if heard := [event for event in heard if not isinstance(event, Reply) or event.repeatable]:
                self._last_heard[seat] = heard
        for announcement in said:
            self._listener(announcement)
        return [secrecy.as_returned(each, asker).heard_by(asker) for each in said]

    def _show_or_hide(self, line: str, _: Seat) -> list[Event]:
        return self._play.secrecy.show() if line == SHOW else self._play.secrecy.hide()

    def _announcement(self, event: Event, audience: Audience, t: float) -> Announcement:
        settings = self._play.settings
        text = settings.worded(event.message)
        secret_of = self._name_to_warn_with(event.player) if event.private else None
        if isinstance(event, Reply):
            topic = "sight" if event.reason in _ABOUT_THE_THROW else "reply"
            return Announcement(
                t, event, text, audience, None, topic, _REPLIES, event == HIDDEN, None, secret_of
            )
        topic, outdates = _TOPICS.get(event.kind), _OUTDATES.get(event.kind, ())
        whole = Announcement(
            t, event, text, audience, self._sound(event), topic, outdates, secret_of=secret_of
        )
        return self._for_each_device(whole, SILENCE if event.kind == "options" else None)

    def _for_each_device(
        self, whole: Announcement, brief: Message | None, in_full: Collection[Seat] = ()
    ) -> Announcement:
        """Words it at each device's level of detail. `brief` is what that level says, if it says less."""
        play, event = self._play, whole.event
        about = event.player or (play.turn if event.kind == "roll" else None)
        texts, said_to = {event.message: whole.text}, dict[Seat, str]()
        for seat in filter(whole.reaches, play.listeners):
            message, detail = self._devices[seat].hear(event.message, event.player), play.detail(seat, about)
            if detail == "full" or seat in in_full:
                message = event.message
            elif detail == "brief":
                message = brief or message
            if message not in texts:
                texts[message] = play.settings.worded(message)
            said_to[seat] = texts[message]
        return replace(whole, shown=whole.text, said_to=said_to).heard_by(next(iter(said_to), None))

    def _name_to_warn_with(self, player: str | None) -> str | None:
        if player is None or not self._play.secrecy.can_be_overheard:
            return None
        return self._play.settings.names.get(player, player)

    def _sound(self, event: Event) -> Sound | None:
        if event.player and event.reason in TURN_REASONS:
            return "turn"
        # A die that the camera saw being picked has sounded then.
        sounded = self._play.api_kit.calls_picks and self._play.settings.mode == "camera"
        return "pick" if event.kind == "move" and event.player and not sounded else SOUNDS.get(event.kind)

    def _with_turn_marked(self, said: list[Announcement], t: float) -> list[Announcement]:
        awaited = {asked.topic for asked in self._play.referee.questions if asked.pressing}
        if "lesson" in awaited:
            return said
        # While a knock is awaited, the last turn is not over.
        turn = None if "knock" in awaited else self._play.turn
        before, self._turn = self._turn, turn
        if turn is None or turn == before or any(e.sound == "turn" and e.event.player == turn for e in said):
            return said
        event = Event("status", reply("turn", player=turn).message, reason="turn", player=turn)
        return [*said, replace(self._announcement(event, None, t), sound="turn")]

    def _question_readings(self, t: float) -> tuple[list[Announcement], dict[Seat, str]]:
        """Also the topic of the question that each seat has left."""
        audiences: dict[Cursor, set[Seat]] = {}
        left: dict[Seat, str] = {}
        for seat in self._play.listeners:
            cursor, before = self._questions.in_front_of(seat), self._read_out.pop(seat, None)
            if cursor:
                self._read_out[seat] = cursor.id
            if self._read_out.get(seat) != before or seat in self._read_in_full:
                if before:
                    left[seat] = f"question-{before}"
                if cursor:
                    audiences.setdefault(cursor, set()).add(seat)
        readings = [self._reading(cursor, seats, t) for cursor, seats in audiences.items()]
        self._read_in_full = set()
        return readings, left

    def _reading(self, cursor: Cursor, seats: set[Seat], t: float) -> Announcement:
        settings, root = self._play.settings, cursor.root
        message = cursor.reading()
        whole = Announcement(
            t,
            Event("prompt", message, reason="question", player=root.player, private=root.private),
            settings.worded(message),
            frozenset(seats),
            topic=f"question-{cursor.id}",
            outdates=_REPLIES,
            question=cursor.asked(settings.language, settings.names),
            # A later step asks only for a place, in a move that the player has chosen to make.
            secret_of=self._name_to_warn_with(root.player) if root.private and not cursor.begun else None,
        )
        # A menu is there to be read out, and a learner knows no keys yet.
        in_full = seats if cursor.act or self._is_in_a_lesson else self._read_in_full
        return self._for_each_device(whole, cursor.message, in_full)

    @property
    def _is_in_a_lesson(self) -> bool:
        referee = self._play.referee
        return isinstance(referee, Lesson) and not referee.done


def _without_outdating_each_other(said: Sequence[Announcement], left: dict[Seat, str]) -> list[Announcement]:
    """What is said together is heard together. The first to reach a seat ends the question that it left."""
    marked: list[Announcement] = []
    for each in said:
        ended = [left.pop(seat) for seat in list(left) if each.reaches(seat)]
        fresh = {earlier.topic for earlier in marked}
        stale = [topic for topic in dict.fromkeys((*each.outdates, *ended)) if topic not in fresh]
        marked.append(replace(each, outdates=tuple(stale)))
    return marked


def _as_heard(said: Announcement, seat: Seat) -> Event:
    """The event in the words that the device has just had, for a repeat."""
    words = said.said_to.get(seat)
    return replace(said.event, message=phrase(words)) if words else said.event


def _is_menu(announcement: Announcement) -> bool:
    return announcement.question is not None and announcement.question.topic == "menu"

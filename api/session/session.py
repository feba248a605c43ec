"""source → watcher → referee → record → announcements."""

import contextlib
import functools
import inspect
import threading
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar, cast

from ...engine import transcript
from ...engine.events import Event
from ...engine.game import Game, Move
from ...engine.snapshot import Snapshot
from ...engine.table import CARD_FACES, DIE_COLOURS, Point, Table
from ..store.record import GameRecord, GameStore
from ..words import render
from . import aiming, inquiries, keys
from .announcement import Announcement
from .announcer import Announcer
from .camera_guide import CameraGuide
from .inputs import Inputs
from .masking import MaskedFrame, Outline, face_down, masks_for
from .open_questions import OpenQuestions
from .play import Play
from .question_steps import Asked, Seat
from .referees import completed
from .saving import Saver
from .secrecy import has_secrets
from .settings import Settings, UnusableSetting, check_tray
from .states import State
from .taping import FAILED, STARTED, STOPPED, Position, Tape
from .undo import Undo

if TYPE_CHECKING:
    from ...engine.coaching.review import Review
    from ...vision.dice.palette import Palette
    from ...vision.dice.search import Finder
    from ...vision.sources import Frame, Outage, Source

Said = list[Announcement]
WithCards = TypeVar("WithCards", Table, Event)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _input(
    method: Callable[Concatenate["Session", Arguments], Result],
) -> Callable[Concatenate["Session", Arguments], Result]:
    """Marks a method that changes the session, for a recording to keep. List it in its `INPUTS` too."""
    signature = inspect.signature(method)

    @functools.wraps(method)
    def kept(session: "Session", /, *given: Arguments.args, **named: Arguments.kwargs) -> Result:
        call = signature.bind(session, *given, **named)
        call.apply_defaults()
        with session.keeping(method.__name__, *call.args[1:]):
            return method(session, *given, **named)

    return kept


class Session:
    """`run` blocks until the source ends or `stop` is called. All else may be called from any thread.

    `listener` hears every announcement, in order, on the thread that caused it, and after its cause has been
    saved. It must not block, and passes each on only to the seats that it `reaches`. A method that takes a
    `seat` gives back what reaches that seat; None is the table's own screen or terminal.

    A new game is saved in `store`; with a `record`, that game goes on, and with a `snapshot` one that is not
    saved. `held` names the seats with a phone.
    """

    def __init__(
        self,
        source: "Source | None",
        settings: Settings,
        listener: Callable[[Announcement], None],
        finder: "Finder | None" = None,
        *,
        store: GameStore | None = None,
        record: GameRecord | None = None,
        snapshot: Snapshot | None = None,
        held: Callable[[], Collection[str]] = frozenset,
    ) -> None:
        if (source is None) == (settings.mode == "camera"):
            raise UnusableSetting("source", "a camera's game needs one, and no other game has one")
        self.source = source
        self.frame: Frame | None = None
        """The newest frame that has been looked at. To show it, take `masked_frame`."""
        self._still: MaskedFrame | None = None
        self._lock = threading.RLock()
        self._stopped = threading.Event()
        self._t = 0.0
        self._tape: Tape | None = None
        self._listener, self._finder, self._held = listener, finder, held
        self._saver = Saver(store, record)
        self._take_up(completed(settings), record.snapshot if record else snapshot or Snapshot(), record)

    def _take_up(self, settings: Settings, snapshot: Snapshot, record: GameRecord | None) -> None:
        """Makes all the parts anew, for the game as it stands in the snapshot."""
        play, camera = Play(settings, snapshot, self._held), None
        if self.source:
            from .camera import camera_for

            camera = camera_for(self.source, play.settings, play.referee, self._finder)
        self._play, self._guide = play, CameraGuide(play, camera)
        self._started, self._resumed = False, snapshot
        self._questions = OpenQuestions(play.secrecy.may_answer)
        self._questions.follow(play.referee.questions)
        self._undo = Undo(play, self._questions, self._guide, record)
        self._announcer = Announcer(play, self._questions, self._listener)
        self._inputs = Inputs(play, self._questions, self._guide, self._announcer, self._undo)

    # Running

    def start(self) -> None:
        """Says the opening of a lesson or a game without a camera, and any question left open. Only once."""
        with self._lock:
            started, self._started = self._started, True
            if started:
                return
            referee = self._play.referee
            with self.keeping("start"):
                opening = referee.wait(0.0) if self.source is None or self.settings.lesson else []
                self._questions.follow(referee.questions)
                self._say([*[STARTED] * self.recording, *opening, *self._questions.take_up(self._resumed)])

    def run(self, between_frames: Callable[[float], object] = lambda t: None) -> None:
        """`between_frames` is given the source's time. Raises `UnusableSource` for a damaged file."""
        self.start()
        if self.source is None:
            self._stopped.wait()
            return
        try:
            for arrival in self.source.frames():
                self.see(arrival)
                self._look_for_a_sheet(arrival.t)
                between_frames(arrival.t)
            self.finish()
        finally:
            self._guide.state = "ended"
            self.source.close()

    def see(self, arrival: "Frame | Outage") -> None:
        """Looks at one frame, as `run` does at each of the source's."""
        with self._lock:
            tape = self._tape
            if kept := tape.keep_arrival(arrival, self._held()) if tape else arrival:
                self._take(kept)
            if tape and tape.failed:
                self._end_recording(FAILED)
            elif tape and tape.wants_position(self._t, self._is_calm):
                tape.keep_position(self._position(), self._t)

    @_input
    def finish(self) -> None:
        """The source has ended, and what lay still in its last frames is at rest."""
        camera = self._guide.camera
        self._say(camera.finish() if camera and not self._guide.paused else [], seen=True)

    def stop(self) -> None:
        self._stopped.set()
        if self.source:
            self.source.close()

    # Recording

    @property
    def recording(self) -> bool:
        return self._tape is not None

    def record(self, tape: Tape | None) -> None:
        """Keeps all that a camera's game sees and is told from now on, or with None stops that.

        A replay can start only from what a restart knows. So a game under way is taken up anew from that,
        and undo goes move by move through what came before.
        """
        with self._lock:
            if tape is None or self.source is None or self.state == "ended":
                self._end_recording(STOPPED)
                return
            position, under_way = self._position(), self._started
            if under_way:
                self._take_up(position.settings, position.snapshot, None)
                self._play.secrecy.scripted = position.scripted
                if position.paused:
                    self._guide.pause()
            self._undo.forget()
            self._tape, self._play.recording = tape, True
            tape.begin(position)
            if under_way:
                self.start()

    @contextlib.contextmanager
    def keeping(self, name: str, *arguments: object) -> Generator[None]:
        """Holds the session while it obeys an input, which a recording keeps."""
        with self._lock:
            if self._tape:
                if name in ("answer", "back"):  # each process numbers its questions its own way
                    ids = [each.id for each in self._questions.open_to(cast(Seat, arguments[-1]))]
                    arguments = (ids.index(str(arguments[0])) if arguments[0] in ids else -1, *arguments[1:])
                self._tape.keep_input(name, arguments, self._t, self._held())
            yield

    def _end_recording(self, news: Event) -> None:
        if self._tape:
            self._tape, self._play.recording = None, False
            self._say([news])

    def _position(self) -> Position:
        assert self.source
        snapshot = self._undo.snapshot if self._started else self._resumed
        settings = replace(self.settings, tray=self.given_tray)
        return Position(self.source, settings, snapshot, self._play.secrecy.scripted, self._guide.paused)

    @property
    def _is_calm(self) -> bool:
        asked = (self._questions.in_front_of(seat) for seat in self._play.listeners)
        return self.state == "ready" and not any(cursor and cursor.act for cursor in asked)

    # Looking

    @property
    def settings(self) -> Settings:
        return self._play.settings

    @property
    def language(self) -> str:
        return self._play.settings.language

    @language.setter
    def language(self, language: str) -> None:
        self.set_language(language)

    @property
    def state(self) -> State:
        return self._guide.state

    @property
    def record_id(self) -> int | None:
        return self._saver.record.id if self._saver.record else None

    @property
    def table(self) -> Table:
        """The last table that came to rest. A card under a mask is given as a back."""
        with self._lock:
            return self._masked(self._guide.table)

    @property
    def tray(self) -> tuple[Point, ...] | None:
        """The tray's outline in the picture: given, found or learned."""
        with self._lock:
            return self._guide.camera.tray if self._guide.camera else None

    @property
    def given_tray(self) -> tuple[Point, ...] | None:
        """The tray's outline, if the players have drawn it."""
        given = self._guide.camera.given_tray if self._guide.camera else None
        return tuple(given) if given else None

    @property
    def masks(self) -> tuple[Outline, ...]:
        """The parts of the picture in which a secret card could show."""
        with self._lock:
            camera = self._guide.camera
            return masks_for(has_secrets(self.settings.game), camera.masks) if camera else ()

    @property
    def masked_frame(self) -> MaskedFrame | None:
        """The newest frame, for whoever shows it. None before the first."""
        with self._lock:
            game = self._play.referee.game
            in_the_open = not has_secrets(self.settings.game) or (game is not None and game.secrets_are_out)
            veiled = self.state != "ready" and not in_the_open
            if self.frame is None:
                return None
            if veiled:
                return MaskedFrame(self.frame, self.masks, veiled, self._still)
            self._still = MaskedFrame(self.frame, self.masks)
            return self._still

    @property
    def fouls(self) -> list[Event]:
        """The fouls that have been called and are not mended yet."""
        with self._lock:
            return [self._masked(foul) for foul in self._play.referee.open_fouls]

    @property
    def turn(self) -> str | None:
        with self._lock:
            return self._play.turn

    @property
    def game(self) -> Game | None:
        """As the whole table knows it."""
        with self._lock:
            game = self._play.referee.game
            return game.view() if game else None

    @property
    def moves(self) -> list[Move]:
        with self._lock:
            return [move for move in self._play.referee.moves if not move.private]

    def view(self, seat: Seat = None) -> Game | None:
        with self._lock:
            return self._play.secrecy.view(seat)

    def known_rows(self, seat: Seat = None) -> dict[str, tuple[str | None, ...]]:
        with self._lock:
            return self._play.api_kit.visible_cards(self._play, seat)

    def showing(self, seat: Seat = None) -> str | None:
        """Whose secrets this device's view holds, where others could see or overhear them."""
        with self._lock:
            secrecy = self._play.secrecy
            return secrecy.knower(seat) if secrecy.can_be_overheard and self.view(seat) != self.game else None

    def hides_the_past(self, seat: Seat = None) -> bool:
        with self._lock:
            return self._play.secrecy.hides_the_past(seat)

    def history(self, seat: Seat = None) -> list[tuple[str, str]]:
        """Each move's line and sentence. In a game with secrets, only for a seat with the memory aid."""
        with self._lock:
            told = [] if self.hides_the_past(seat) else inquiries.history(self._play)
        return [(str(move), self.settings.worded(message)) for move, message in told]

    def export(self) -> str:
        with self._lock:
            opening = self._play.opening
            return transcript.write(opening, self.moves) if opening else ""

    def questions(self, seat: Seat = None) -> list[Asked]:
        with self._lock:
            return [
                cursor.asked(self.language, self.settings.names) for cursor in self._questions.open_to(seat)
            ]

    def is_asking(self, seat: Seat = None) -> bool:
        """Whether a bare number would answer something."""
        with self._lock:
            return self._questions.in_front_of(seat) is not None

    def open_lines(self, seat: Seat = None, whole: bool = False) -> list[str]:
        """The moves that the seat's questions can still lead to, or with `whole` could from their start."""
        with self._lock:
            cursors = [cursor for cursor in self._questions.open_to(seat) if not cursor.act]
            return [line for cursor in cursors for line in (cursor.all_lines if whole else cursor.lines)]

    def hints(self, seat: Seat = None) -> list[tuple[str, float, str]]:
        """The open moves, best first: the line, the expected score and the reason."""
        with self._lock:
            hints = self._inputs.coaching.hints(seat)
        return [(hint.line, hint.value, self.settings.worded(hint.message)) for hint in hints]

    def review(self, seat: Seat = None) -> "Review | None":
        with self._lock:
            return self._inputs.coaching.review(seat)

    def keys(self) -> list[tuple[tuple[str, ...], str, str]]:
        """The keys of each command, the command, and what it does."""
        bindings = keys.bindings(self.settings.game)
        return [
            (each.keys, each.command, render(keys.meaning(each.command), self.language)) for each in bindings
        ]

    def sight(self) -> str:
        return render(aiming.sight(self.settings.kit.pieces, self.table), self.language)

    def camera_advice(self) -> list[tuple[str, str]]:
        """A reason code and a sentence for each thing to mend; none if the camera is well placed."""
        with self._lock:
            return [(each.reason, render(each.message, self.language)) for each in self._guide.advice()]

    # Acting

    @_input
    def command(self, line: str, seat: Seat = None) -> Said:
        """A command, the number of an answer, or a line of the notation."""
        return self._act(lambda: self._inputs.line(line, seat), seat)

    @_input
    def press(self, key: str, seat: Seat = None) -> Said:
        return self._act(lambda: self._inputs.key(key, seat) or [], seat)

    @_input
    def answer(self, question_id: str, number: int, seat: Seat = None) -> Said:
        """Raises `StaleQuestion`, or `UnusableSetting` for a number that is not on offer."""
        return self._act(
            lambda: self._inputs.answer(self._questions.find(question_id, seat), number, seat), seat
        )

    @_input
    def back(self, question_id: str, seat: Seat = None) -> Said:
        """Raises `StaleQuestion`."""
        return self._act(lambda: self._inputs.back(self._questions.find(question_id, seat), seat), seat)

    @_input
    def narrow(self, lines: Collection[str], seat: Seat = None) -> Said:
        """Of `open_lines`, plays the only one given, or asks which of several is meant."""
        return self._act(lambda: self._inputs.moves.narrow(lines, seat), seat)

    @_input
    def correct(self, point: Point, value: int | None = None, colour: str | None = None) -> Said:
        """Corrects the die that lies at this point of the picture."""
        if value not in (None, *range(1, 7)) or colour not in (None, *DIE_COLOURS):
            raise UnusableSetting("die", "a die shows 1 to 6, and has one of the known colours")
        return self._act(lambda: self._inputs.correct(self._guide.dice_at(point)[:1], value, colour))

    @_input
    def correct_card(self, point: Point, face: str) -> Said:
        if face not in (*CARD_FACES, "back"):
            raise UnusableSetting("face", f"a card is one of {', '.join(CARD_FACES)} or back")
        return self._act(lambda: self._inputs.correct_card(self._guide.card_at(point), face))

    @_input
    def change_rules(self, rules: Mapping[str, str]) -> Said:
        return self._act(lambda: self._inputs.moves.change_rules(rules))

    @_input
    def set_memory_aid(self, player: str, on: bool) -> Said:
        if player not in self._play.seats:
            raise UnusableSetting("aid", f"{player!r} is not one of the players")
        return self._act(lambda: self._inputs.preferences.set_memory_aid([player], on))

    @_input
    def set_scripted(self) -> None:
        """A program is at the table's keys. It gets secrets at once, and is never asked to show or hide."""
        self._play.secrecy.scripted = True

    def follow_phones(self) -> None:
        """To be called when a phone has taken or left a seat, so that its secrets and questions move too."""
        with self._lock:
            if self._started and self.settings.mode == "screen":
                self._say([])

    @_input
    def set_language(self, language: str) -> None:
        self._play.set_language(language)

    @_input
    def set_detail(self, detail: str) -> Said:
        return self._act(lambda: self._inputs.preferences.set_detail(detail))

    @_input
    def set_rate(self, rate: float, seat: Seat = None) -> None:
        """The rate at which a device speaks, for `faster` and `slower` to start from."""
        self._inputs.preferences.set_rate(rate, seat)

    @_input
    def set_tray(self, outline: Sequence[Point] | None) -> None:
        """Raises `UnusableSetting`. With None, the tray is looked for again."""
        if outline is not None:
            check_tray(outline)
        self._act(lambda: self._inputs.set_tray(outline))

    @_input
    def pause(self) -> None:
        """Until `play_on`, nothing that the camera sees is a move: it is being aimed or checked."""
        self._guide.pause()

    @_input
    def play_on(self) -> None:
        """Goes on after `pause`, from the table as it then lies."""
        self._say(self._guide.play_on(), seen=True)

    @_input
    def set_palette(self, palette: "Palette | None") -> None:
        """The game goes on, with these colours or with None the usual ones."""
        if self._guide.camera:
            self._guide.camera.set_palette(palette)

    def _act(self, action: Callable[[], list[Event]], seat: Seat = None) -> Said:
        with self._lock:
            self.start()
            if seat is not None and seat not in self._play.people:
                raise UnusableSetting("seat", f"{seat!r} is not one of the players")
            self._undo.begin(seat)
            return [said for said in self._say(action(), seat) if said.reaches(seat)]

    def _masked(self, shown: WithCards) -> WithCards:
        if all(card.face == "back" for card in shown.cards):
            return shown
        return replace(shown, cards=face_down(shown.cards, self.masks))

    def _take(self, arrival: "Frame | Outage") -> None:
        guide, self._t = self._guide, arrival.t
        before = guide.table
        events, self.frame = guide.take(arrival, self.frame)
        if events or guide.table is not before:
            live = self.source is not None and self.source.live
            self._say([*events, *(guide.warnings() if live and events else [])], seen=True)
            for seat, news in guide.aiming_news(events):
                self._say([news], seat)

    def _look_for_a_sheet(self, t: float) -> None:
        sheets = self._inputs.sheets
        with self._lock:
            frame, seats = self.frame, sheets.waiting(t)
        if frame and seats:
            read = sheets.look(frame, seats[0])
            with self._lock:
                self._say(sheets.take(read, seats[0]), seats[0])

    def _say(self, events: Sequence[Event], asker: Seat = None, seen: bool = False) -> Said:
        """Saves the game, and then announces. `seen`: the events come from the camera."""
        play = self._play
        play.note(events)
        self._inputs.moves.follow_fouls(events)
        self._questions.follow(play.referee.questions)
        self._undo.end(seen)
        if any(event.reason == "rematch" for event in events):
            self._saver.record = None
            self._undo.forget()
        warnings = self._saver.save(play.referee.game, self._undo.snapshot, play.settings)
        if self.source is None:
            self._t += 1  # Without a camera there is no clock, so `t` counts the inputs.
        told = [self._masked(self._guide.with_places(event)) for event in events]
        said = self._announcer.say([*told, *warnings], self._t, asker)
        if self._tape:
            self._tape.keep_said(said)
        return said

"""A session at the terminal, for `watch` and `play`: lines or keys in, text or JSON and speech out."""

import contextlib
import re
import sys
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass

import click

from ...engine.message import Message
from ..commands import Command, is_quit, parse_command
from ..double_taps import DoubleTaps
from ..keyboard import ARROW, QUIT, Keyboard, Typed
from ..session import Announcement, Session
from ..session.curtain import HIDDEN
from ..session.keys import command_of
from ..speech import espeak, voices
from ..speech.speaker import Sentence, Speaker
from ..words import render
from .progress import above_progress
from .reporting import UnusableInput, print_json
from .secret_screen import SecretScreen

QUIT_KEYS = ("q", "Q", QUIT)
# Seconds for which a file's first frame waits, so that piped input meets the same frames every time.
INPUT_HEAD_START = 0.25
# Seconds. Windows lets Ctrl-C through only between two waits.
WAIT = 0.2
# Seconds for which a key may wait while another thread watches.
KEY_WAIT = 0.03
# Inputs that are looked over after each frame. Later ones wait their turn.
MOST_HELD = 1000

_TIMED = re.compile(r"\s*@(\d{1,6}(?:\.\d{1,6})?)\s+(.*)")


@dataclass(frozen=True)
class Manner:
    """How the terminal talks and listens."""

    as_json: bool = False
    speak: bool = False
    rate: float = 1.0
    keys: bool = False


class Terminal:
    def __init__(self, manner: Manner, language: str, keyboard: Keyboard, speaker: Speaker | None) -> None:
        self.wants_new_game = False
        self._manner = manner
        self._language = language
        self._keyboard = keyboard
        self._speaker = speaker
        self._double_taps = DoubleTaps()
        self._secret_screen = SecretScreen() if sys.stdin.isatty() and not manner.as_json else None
        """None where a program types or reads."""
        self._timed = False
        self._over = False
        self._held: list[tuple[float, Typed]] = []
        """Inputs that wait for their time in the source, or for a question."""

    def show(self, announcement: Announcement) -> None:
        if not announcement.reaches(None):
            return
        with above_progress():
            if self._manner.as_json:
                print_json(announcement.as_json())
            else:
                self._print(announcement)
        if self._speaker:
            self._speaker.announce(announcement.as_json(), self._language)
        if announcement.event.reason == "new-game":
            self.wants_new_game = self._over = True

    def hide_secrets(self) -> None:
        if self._secret_screen:
            self._secret_screen.close()

    def _print(self, announcement: Announcement) -> None:
        # Whoever takes keys without a voice has a screen reader, which says all that is printed.
        for_the_ear = self._manner.keys and not self._manner.speak
        if for_the_ear and announcement.silent:
            return
        listed = announcement.text if for_the_ear else _as_a_list(announcement)
        text = with_time(announcement) if self._timed else listed
        screen = self._secret_screen
        if announcement.event == HIDDEN:
            self.hide_secrets()
        elif screen:
            screen.print(text, announcement.secret or (screen.is_open and announcement.event.private))
        else:
            click.echo(text)

    def watch(self, session: Session) -> None:
        """Until the source ends. Nothing waits for input, and its end stops nothing."""
        self._begin(session, timed=True)
        from_a_file = session.source is not None and not session.source.live
        if from_a_file and not sys.stdin.isatty():
            self._keyboard.await_end(INPUT_HEAD_START)

        def between_frames(t: float) -> None:
            self._obey_due(session, t, numbers_wait=from_a_file and not sys.stdin.isatty())
            if self._over:
                session.stop()

        session.run(between_frames)
        self._obey_due(session, float("inf"), numbers_wait=False)

    def follow(self, watching: Callable[[], Session | None]) -> None:
        """As `watch`, for a session that runs on another thread, where a page may replace it."""
        begun = None
        while session := watching():
            if session is not begun:
                self._begin(begun := session, timed=True)
            self._obey_due(session, session.frame.t if session.frame else 0, numbers_wait=False)
            if self._over:
                return
            time.sleep(KEY_WAIT)

    def play(self, session: Session) -> None:
        """Until the end of input."""
        self._begin(session, timed=False)
        self._tell("terminal-keys" if self._manner.keys else "terminal-lines")
        session.start()
        while not (self._over or self._keyboard.ended):
            if typed := self._keyboard.next(WAIT):
                self._obey(session, typed)

    def _begin(self, session: Session, timed: bool) -> None:
        self._timed, self._over, self.wants_new_game = timed, False, False
        self.hide_secrets()
        if self._secret_screen is None:
            session.set_scripted()
        if self._speaker:
            session.set_rate(self._speaker.rate)
        if timed and self._manner.keys:
            self._tell("terminal-keys")

    def _obey_due(self, session: Session, t: float, numbers_wait: bool) -> None:
        """A video runs ahead of whoever pipes in answers, so there a number waits for the next question."""
        while len(self._held) < MOST_HELD and (typed := self._keyboard.next()):
            timed = None if typed.is_key else _TIMED.fullmatch(typed.text)
            self._held.append((float(timed[1]), Typed(timed[2])) if timed else (0, typed))
        still_held: list[tuple[float, Typed]] = []
        for due, typed in self._held:
            early = numbers_wait and not due and typed.text.strip().isdigit() and not session.is_asking()
            if due > t or early:
                still_held.append((due, typed))
            elif not self._over:
                self._obey(session, typed)
        self._held = still_held

    def _obey(self, session: Session, typed: Typed) -> None:
        if typed.is_key and self._double_taps.is_second(typed.text, typed.at, session):
            return
        if self._speaker and _means_repeat(typed.text.strip(), session) and self._speaker.say_secrets():
            return
        quits = not typed.is_key and is_quit(typed.text)
        if self._speaker and sys.stdin.isatty():
            self._speaker.hush()
        if quits or typed.text.strip() in QUIT_KEYS:
            self._over = True
        elif not typed.is_key:
            session.command(typed.text)
        elif typed.text == ARROW:
            self._tell("terminal-num-lock")
        else:
            session.press(typed.text)

    def _tell(self, key: str) -> None:
        text = render(Message(key), self._language)
        if sys.stdin.isatty():
            click.echo(text, err=True)
            if self._speaker:
                self._speaker.say(Sentence(text, self._language))


@contextlib.contextmanager
def opened_terminal(manner: Manner, language: str) -> Generator[Terminal]:
    """What is still to be spoken at the end is spoken, unless the end is an error or Ctrl-C."""
    with contextlib.ExitStack() as stack:
        speaker = stack.enter_context(opened_speaker(language, manner.rate)) if manner.speak else None
        terminal = Terminal(manner, language, stack.enter_context(Keyboard(manner.keys).listening()), speaker)
        stack.callback(terminal.hide_secrets)
        yield terminal


@contextlib.contextmanager
def opened_speaker(language: str, rate: float) -> Generator[Speaker]:
    if trouble := voices.trouble(language):
        raise UnusableInput(espeak.PROGRAM, render(trouble, language))
    complaint = f"{espeak.PROGRAM}: {render(Message('speech-unheard'), language)}"
    with contextlib.closing(Speaker(rate, lambda: click.echo(complaint, err=True))) as speaker:
        yield speaker
        speaker.finish()


def _means_repeat(text: str, session: Session) -> bool:
    return command_of(text, session.settings.game) == "repeat" or parse_command(text) == Command("repeat")


def with_time(announcement: Announcement) -> str:
    minutes, seconds = divmod(round(announcement.t, 1), 60)
    return f"{minutes:3.0f}:{seconds:04.1f}  {announcement.event.kind:8}  {announcement.text}"


def _as_a_list(announcement: Announcement) -> str:
    """A question's answers each get a line, unless they are only numbers."""
    question = announcement.question
    if not question or not question.answers or question.answers[0].text == str(question.answers[0].number):
        return announcement.shown or announcement.text
    return "\n".join((question.text, *(f"  {answer.number}  {answer.text}" for answer in question.answers)))

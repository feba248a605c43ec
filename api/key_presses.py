"""Single key presses, from a terminal or a pipe. A colon opens a typed line, and a held key counts once."""

import contextlib
import math
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterable, Iterator

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from .keyboard import ARROW, LONGEST_LINE, QUIT, Typed

OPENS_A_LINE = ":"
PAUSE = ""
"""Comes in place of a key, every `POLL_SECONDS`, for as long as none is pressed."""
POLL_SECONDS = 0.02
# A terminal does not say when a key is let go. Held, a key comes again after the system's delay, of at most
# the first of these, and from then on faster than a finger can: within the second. In seconds.
LONGEST_DELAY, REPEAT_GAP = 1.1, 0.11

_NAMES = {
    "\r": "Enter",
    "\n": "Enter",
    "\x7f": "Backspace",
    "\b": "Backspace",
    "\x1b": "Escape",
    **dict.fromkeys(("\x03", "\x04"), QUIT),
}


@contextlib.contextmanager
def from_terminal() -> Generator[Iterator[Typed]]:
    """Meanwhile the terminal hands over each key at once, without showing it."""
    terminal, done = create_input(), threading.Event()
    try:
        with terminal.raw_mode():
            keys = _with_lines(_polled(terminal, done))
            yield without_held_keys(typed._replace(at=time.monotonic()) for typed in keys)
    finally:
        done.set()


def from_text(chunks: Iterable[str]) -> Iterator[Typed]:
    """Every key counts, since a program sends them."""

    def keys() -> Iterator[str]:
        presses: list[KeyPress] = []
        parser = Vt100Parser(presses.append)
        for chunk in chunks:
            parser.feed_and_flush(chunk.replace("\r\n", "\n"))
            yield from _names(presses)
            presses.clear()

    return _with_lines(keys())


def without_held_keys(inputs: Iterable[Typed]) -> Iterator[Typed]:
    """Drops the repeats of a held key, and the pauses. A key that may be the first repeat waits a moment."""
    key, pressed_at, waiting = None, -math.inf, None
    for typed in inputs:
        now = typed.at or 0.0
        gap, again = now - pressed_at, typed.is_key and typed.text == key
        if waiting and (gap > REPEAT_GAP or (typed.text != PAUSE and not again)):
            yield waiting
            waiting = None
        if typed.text == PAUSE:
            continue
        if again and gap < LONGEST_DELAY:
            waiting = typed if gap > REPEAT_GAP else None
        else:
            yield typed
        key, pressed_at = typed.text, now


def _polled(terminal: Input, done: threading.Event) -> Iterator[str]:
    while not (terminal.closed or done.wait(POLL_SECONDS)):
        # Escape is also the start of an arrow's code, so it is known only once nothing has followed.
        presses = terminal.read_keys() or terminal.flush_keys()
        if any(press.key == Keys.ControlC for press in presses):
            signal.raise_signal(signal.SIGINT)  # a raw terminal leaves this to us
        else:
            yield from _names(presses)
        yield PAUSE


def _names(presses: Iterable[KeyPress]) -> Iterator[str]:
    for press in presses:
        for code in press.data if press.key == Keys.BracketedPaste else [press.data]:
            yield _NAMES.get(code, code) if len(code) == 1 else ARROW


def _with_lines(keys: Iterator[str]) -> Iterator[Typed]:
    for key in keys:
        if key != OPENS_A_LINE:
            yield Typed(key, is_key=True)
        elif line := _edited_line(keys):
            yield Typed(line)


def _edited_line(keys: Iterator[str]) -> str:
    """Not prompt_toolkit's prompt, which redraws the line: the game prints while a line is being typed."""
    line = ""
    _echo(OPENS_A_LINE)
    for key in keys:
        if key in ("Enter", "Escape", QUIT):
            _echo("\n")
            return line if key == "Enter" else ""
        if key == "Backspace" and line:
            line = line[:-1]
            _echo("\b \b")
        elif len(key) == 1 and key.isprintable() and len(line) < LONGEST_LINE:
            line += key
            _echo(key)
    return line


def _echo(text: str) -> None:
    if sys.stdin.isatty():
        print(text, end="", file=sys.stderr, flush=True)

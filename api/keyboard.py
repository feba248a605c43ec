"""Standard input as typed lines or as single key presses, read on a thread so that nothing waits for it."""

import codecs
import contextlib
import queue
import re
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from typing import BinaryIO, NamedTuple

from .encoding import encoding_of

# Characters. The notation refuses a longer line, so the rest of one is dropped as it comes.
LONGEST_LINE = 1100
# Inputs. Whoever pipes in more waits until these are obeyed.
BACKLOG = 10_000
# Bytes. The first read decides the encoding, so it takes a file of any usual length whole.
READ_SIZE = 1 << 20

QUIT = "Quit"
ARROW = "Arrow"
"""An arrow, Home, Delete and their like: what a number pad sends with Num Lock off."""


class Typed(NamedTuple):
    text: str
    is_key: bool = False
    at: float | None = None
    """When a person pressed this key, in seconds. None for what is piped in."""


class Keyboard:
    def __init__(self, single_keys: bool) -> None:
        self._inputs: queue.Queue[Typed | None] = queue.Queue(BACKLOG)
        self._ended = False
        self._single_keys = single_keys
        self._reader: threading.Thread | None = None

    @contextlib.contextmanager
    def listening(self) -> Generator["Keyboard"]:
        with contextlib.ExitStack() as stack:
            if self._single_keys:
                from . import key_presses  # prompt_toolkit is slow to load

                typed = (
                    stack.enter_context(key_presses.from_terminal())
                    if sys.stdin.isatty()
                    else key_presses.from_text(_chunks())
                )
            else:
                typed = (Typed(line) for line in typed_lines())
            if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
                # In the background, reading the terminal then fails rather than stopping the program.
                signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            self._reader = threading.Thread(target=self._read, args=(typed,), name="keyboard", daemon=True)
            self._reader.start()
            yield self

    def await_end(self, seconds: float) -> None:
        """Gives a file or a closed pipe the time to be read whole."""
        if self._reader:
            self._reader.join(seconds)

    def next(self, wait: float = 0) -> Typed | None:
        """None if nothing has come in that many seconds, or input has `ended`."""
        with contextlib.suppress(queue.Empty):
            if not self._ended:
                typed = self._inputs.get(timeout=wait)
                self._ended = typed is None
                return typed
        return None

    @property
    def ended(self) -> bool:
        return self._ended

    def _read(self, inputs: Iterator[Typed]) -> None:
        with contextlib.suppress(OSError, ValueError):  # there is no standard input
            for typed in inputs:
                self._inputs.put(typed)
        self._inputs.put(None)


def typed_lines() -> Iterator[str]:
    """The lines of standard input that are not blank, each as soon as it has come."""
    rest = ""
    for chunk in _chunks():
        *whole, rest = re.split(r"[\r\n]", rest[:LONGEST_LINE] + chunk)
        yield from (line[:LONGEST_LINE] for line in whole if line.strip())
    if rest.strip():
        yield rest[:LONGEST_LINE]


def _chunks() -> Iterator[str]:
    # Past the buffer: a thread that waits with the buffer's lock would abort Python as it exits.
    stdin: BinaryIO = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    chunk = stdin.read(READ_SIZE)
    # A terminal states its encoding. A file or a pipe has none to state.
    encoding = sys.stdin.encoding if sys.stdin.isatty() else encoding_of(chunk)
    if encoding is None:
        print("standard input: this is not plain text, and is not read", file=sys.stderr)
        return
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = stdin.read(READ_SIZE)
    yield decoder.decode(b"", final=True)

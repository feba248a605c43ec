"""Reads a game file however it was saved."""

import sys
from pathlib import Path

from ...engine.message import Argument, Message
from ...engine.refusal import Refusal
from ...engine.transcript import MalformedTranscript, Replay, replay
from ..encoding import encoding_of
from .errors import UnusableGameFile

MAX_MEGABYTES = 4
"""A long game, with a comment on every line and saved as UTF-16, is under a tenth of this."""
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_RICH_TEXT = "{\\rtf"
_DOS_END_OF_FILE = "\x1a"


def replay_file(path: Path) -> Replay:
    """`-` is standard input. Raises `UnusableGameFile`."""
    try:
        if str(path) == "-":
            return replay_bytes(sys.stdin.buffer.read(MAX_BYTES + 1))
        if path.is_dir():
            raise _unusable("folder")
        with path.open("rb") as file:
            return replay_bytes(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        raise _unusable("missing") from None
    except OSError as error:
        raise _unusable("unreadable", detail=error.strerror or str(error)) from None


def replay_bytes(data: bytes) -> Replay:
    if len(data) > MAX_BYTES:
        raise _unusable("too-large", megabytes=MAX_MEGABYTES)
    try:
        return replay(_text(data))
    except MalformedTranscript as error:
        raise UnusableGameFile(error.refusal.reason, at_line(error.line, error.refusal), error.line) from None


def at_line(line: int, refusal: Refusal) -> Message:
    return Message("gamefile-at-line", {"line": line, "why": refusal.message})


def _text(data: bytes) -> str:
    encoding = encoding_of(data)
    if encoding is None:
        raise _unusable("not-text")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise _unusable("not-text") from None
    if text.startswith(_RICH_TEXT):
        raise _unusable("not-text")
    return text.rstrip(_DOS_END_OF_FILE)


def _unusable(reason: str, **arguments: Argument) -> UnusableGameFile:
    return UnusableGameFile(f"file-{reason}", Message(f"gamefile-{reason}", arguments))

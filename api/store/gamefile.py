"""Reads a game file however it was saved."""

import codecs
import sys
from pathlib import Path

from ...engine.message import Argument, Message
from ...engine.refusal import Refusal
from ...engine.transcript import MAX_LINES, MalformedTranscript, Replay, replay
from .errors import UnusableGameFile

MAX_MEGABYTES = 4
"""A long game, with a comment on every line and saved as UTF-16, is under a tenth of this."""
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_STARTS = ("{\\rtf", "%PDF", "PK\x03\x04")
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
        return replay(decode(data))
    except MalformedTranscript as error:
        raise UnusableGameFile(error.refusal.reason, at_line(error.line, error.refusal), error.line) from None


def at_line(line: int, refusal: Refusal) -> Message:
    return Message("gamefile-at-line", {"line": line, "why": refusal.message})


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a byte-order mark, UTF-32 with one, or else Windows-1252."""
    try:
        if encoding := _wide_encoding(data):
            text = data.decode(encoding)
        else:
            # Line by line, for a file that two editors have had their turn at.
            lines = data.removeprefix(codecs.BOM_UTF8).split(b"\n", MAX_LINES)
            text = "\n".join(map(decode_line, lines))
    except UnicodeDecodeError:
        raise _unusable("not-text") from None
    text = text.rstrip(_DOS_END_OF_FILE)
    if "\0" in text or text.startswith(_DOCUMENT_STARTS):
        raise _unusable("not-text")
    return text


def decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # The notation is Latin letters, so without a mark every other byte of UTF-16 is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _unusable(reason: str, **arguments: Argument) -> UnusableGameFile:
    return UnusableGameFile(f"file-{reason}", Message(f"gamefile-{reason}", arguments))

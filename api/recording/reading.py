"""Reads a recording's folder, which may come from anyone. No name in it leads to another file."""

import io
import json
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import ValidationError

from ...vision.sources.jpeg import JpegFrame
from ..encoding import encoding_of
from .entries import ENTRY, Entry, FrameEntry, GameEntry
from .folder import FORMAT, HEADER, LOG, VERSION, UnusableRecording, frames_name

# Characters. A game's entry, with its deck, takes about 60,000.
LONGEST_LINE = 2_000_000


class Recording:
    """It and its methods raise `UnusableRecording`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.line = 0
        """Of the log: the one whose entry was given last."""
        if not (folder / HEADER).exists():
            cause = f"this is not a recording's folder: it has no {HEADER}"
            raise UnusableRecording(folder, cause if folder.exists() else "no such folder")
        with self._text(HEADER) as file:
            try:
                header: Any = json.loads(file.read(LONGEST_LINE))
                found = header["version"] if header["format"] == FORMAT else None
            except (ValueError, KeyError, TypeError, RecursionError):
                header, found = {}, None
        if type(found) is not int or found < 1:
            raise UnusableRecording(folder / HEADER, "it is damaged, or is not from tableref")
        if found > VERSION:
            raise UnusableRecording(folder, "it was recorded by a newer tableref; upgrade to read it")
        self.made_by = {key: str(header.get(key))[:40] for key in ("tableref", "cpu")}

    def entries(self) -> Iterator[Entry]:
        """A game's entry comes first."""
        begun = False
        with self._text(LOG) as log:
            for number, line in enumerate(iter(lambda: log.readline(LONGEST_LINE), ""), 1):
                self.line = number
                if not line.strip():
                    continue
                try:
                    entry = ENTRY.validate_json(line)
                except ValidationError as error:
                    if begun and not line.endswith("\n") and len(line) < LONGEST_LINE:
                        break  # the recorder was killed as it wrote this
                    raise self.damaged(summary(error)) from None
                if not (begun := begun or isinstance(entry, GameEntry)):
                    raise self.damaged("no game has begun")
                yield entry
        if not begun:
            raise UnusableRecording(self.folder / LOG, "nothing was recorded")

    def frame(self, entry: FrameEntry) -> JpegFrame:
        name = frames_name(entry.file)
        with self._opened(name) as file:
            file.seek(entry.at)
            jpeg = file.read(entry.length)
        try:
            return JpegFrame(entry.t, jpeg)
        except ValueError:
            fault = "is cut short" if len(jpeg) < entry.length else "is damaged"
            raise UnusableRecording(self.folder / name, f"it {fault} at {entry.t:.1f} seconds") from None

    def damaged(self, cause: str) -> UnusableRecording:
        return UnusableRecording(
            self.folder / LOG, f"line {self.line} cannot be used: {printable(cause)[:300]}"
        )

    def _text(self, name: str) -> io.TextIOWrapper:
        """As it was written, or as an editor has saved it."""
        file = self._opened(name)
        encoding = encoding_of(file.read(io.DEFAULT_BUFFER_SIZE))
        file.seek(0)
        return io.TextIOWrapper(file, encoding or "utf-8", errors="replace")

    def _opened(self, name: str) -> BinaryIO:
        path = self.folder / name
        try:
            # A link could lead to any file of the user's, and a pipe would never end.
            if not stat.S_ISREG(path.lstat().st_mode):
                raise UnusableRecording(path, "this is not a plain file")
            return path.open("rb")
        except OSError as error:
            raise UnusableRecording(path, f"cannot be opened: {error.strerror}") from None


def summary(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))


def printable(text: str) -> str:
    """Without the control characters by which a stranger's text could steer a terminal."""
    return "".join(" " if ord(letter) < 32 or 127 <= ord(letter) < 160 else letter for letter in text)

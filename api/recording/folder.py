"""A recording's folder: its files, and how they are written. Reading them is in `reading.py`.

The log has one JSON object on each line, with a `kind`. A frame's entry points into a file of JPEGs that
follow each other, which a video player can show. Files only grow, and a frame is written before its entry, so
whatever a kill leaves is a whole recording with at most a torn last line.
"""

import contextlib
import dataclasses
import json
import platform
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from io import FileIO
from pathlib import Path
from typing import Any, cast

FORMAT, VERSION = "tableref-recording", 1
HEADER, LOG = "recording.json", "log.jsonl"
# Bytes. A memory stick's FAT32 takes no file of 4 GB.
FRAMES_FILE_BYTES = 10**9
CAUTION = "Pictures of the table, in which cards and faces may show, and the players' names and inputs."


class UnusableRecording(Exception):
    def __init__(self, subject: object, cause: str) -> None:
        super().__init__(f"{subject}: {cause}")
        self.subject = str(subject)
        self.cause = cause


def frames_name(number: int) -> str:
    return f"frames-{number}.mjpeg"


def made_here() -> dict[str, str]:
    """What a replay's moves depend on, besides the recording."""
    return {"tableref": version("tableref"), "cpu": platform.machine()}


def free_folder(wanted: Path) -> Path:
    """That folder or, if something is in it, the first free one of `NAME-2`, `NAME-3` and so on."""
    folder, number = wanted, 1
    with contextlib.suppress(OSError):  # whoever writes there says what is wrong
        while folder.is_dir() and any(folder.iterdir()):
            number += 1
            folder = wanted.absolute().with_name(f"{wanted.absolute().name}-{number}")
    return folder


class FolderWriter:
    """Makes a new recording, or raises `UnusableRecording`. Later, a write may raise `OSError`."""

    def __init__(self, folder: Path, made_by: Mapping[str, str]) -> None:
        self.folder = folder
        self._frames: FileIO | None = None
        self._frames_files = 0
        self._has_entries = False
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            if any(folder.iterdir()):
                held = "a recording" if (folder / HEADER).exists() else "other files"
                raise UnusableRecording(folder, f"this folder holds {held} already; name a new one")
            self._log = FileIO(folder / LOG, "x")
        except FileExistsError:
            raise UnusableRecording(folder, "this is in use, or is a file; name a new folder") from None
        except OSError as error:
            raise UnusableRecording(folder, f"cannot be written: {error.strerror}") from None
        try:
            header = {"format": FORMAT, "version": VERSION, **made_by, "holds": CAUTION}
            (folder / HEADER).write_text(json.dumps(header, indent=1) + "\n", "utf-8")
        except OSError as error:
            self.close()
            raise UnusableRecording(folder, f"cannot be written: {error.strerror}") from None

    def entry(self, kind: str, **fields: object) -> None:
        line = json.dumps({"kind": kind, **fields}, separators=(",", ":"), default=_as_json)
        _write(self._log, f"{line}\n".encode())
        self._has_entries = True

    def frame(self, t: float, jpeg: bytes) -> None:
        if self._frames is None or self._frames.tell() > FRAMES_FILE_BYTES:
            if self._frames:
                self._frames.close()
            self._frames_files += 1
            self._frames = FileIO(self.folder / frames_name(self._frames_files), "x")
        at = self._frames.tell()
        _write(self._frames, jpeg)
        self.entry("frame", t=t, file=self._frames_files, at=at, length=len(jpeg))

    def close(self) -> None:
        """With nothing recorded, the folder is left empty, and can be named again."""
        for file in filter(None, (self._frames, self._log)):
            with contextlib.suppress(OSError):
                file.close()
        for name in () if self._has_entries else (LOG, HEADER):
            with contextlib.suppress(OSError):
                (self.folder / name).unlink()


def _write(file: FileIO, data: bytes) -> None:
    """A disk that is nearly full takes a part, and refuses only the next write."""
    while data:
        data = data[file.write(data) or 0 :]


def _as_json(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return (
        dict(cast("Mapping[str, Any]", value))
        if isinstance(value, Mapping)
        else list(cast("Iterable[Any]", value))
    )

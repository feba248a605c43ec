"""Cuts the minute before a mark into a recording of its own, small enough to attach to a report."""

import contextlib
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .entries import Entry, FrameEntry, GameEntry, MarkEntry, PhonesEntry, PositionEntry
from .folder import FolderWriter, UnusableRecording
from .reading import Recording
from .recorder import as_jpeg
from .thinning import Thinner

SECONDS = 60
# GitHub and most mail servers take 25 MB, and mail adds a third.
MOST_BYTES = 18_000_000
# Tried in turn on the earlier frames. None leaves each as it is.
QUALITIES = (None, 70, 50, 30, 15)


@dataclass(frozen=True)
class Cut:
    start: float
    end: float
    size: int
    """Of its frames, in bytes."""
    unchanged_from: float
    """Earlier frames were thinned or compressed, to fit."""


@dataclass
class _Stretch:
    """The entries from a position on."""

    t: float
    position: object
    entries: list[Entry]


def marks(recording: Recording) -> list[float]:
    """Each one's time, by its game's clock."""
    return [entry.t for entry in recording.entries() if isinstance(entry, MarkEntry)]


def cut(recording: Recording, mark: int, target: Path) -> Cut:
    """Marks count from 1. Raises `UnusableRecording`."""
    game, stretches = _before(recording, mark)
    entries = [entry for stretch in stretches for entry in stretch.entries]
    frames = [entry for entry in entries if isinstance(entry, FrameEntry)]
    if not frames:
        raise UnusableRecording(recording.folder, f"the camera saw nothing before mark {mark}")
    # The wrong call is in the last frames, so those stay as they are.
    room = MOST_BYTES if sum(frame.length for frame in frames) <= MOST_BYTES else MOST_BYTES / 2
    first_whole, size = len(frames), 0
    while first_whole and size + frames[first_whole - 1].length <= room:
        first_whole -= 1
        size += frames[first_whole].length
    jpegs = _shrunk(recording, frames[:first_whole], MOST_BYTES - size)
    jpegs += [recording.frame(frame).data for frame in frames[first_whole:]]
    with contextlib.closing(FolderWriter(target, recording.made_by)) as writer:
        try:
            writer.entry("game", live=game.live, deck=game.deck, position=stretches[0].position)
            _copy(entries, iter(jpegs), writer)
        except OSError as error:
            raise UnusableRecording(target, f"cannot be written: {error.strerror}") from None
    whole_from = frames[min(first_whole, len(frames) - 1)].t
    return Cut(frames[0].t, frames[-1].t, sum(map(len, jpegs)), whole_from)


def _before(recording: Recording, mark: int) -> tuple[GameEntry, Sequence[_Stretch]]:
    """The mark's game, and all from the last position that lies a minute or more before the mark."""
    game, stretches, phones, passed = None, deque[_Stretch](), list[Entry](), 0
    for entry in recording.entries():
        if isinstance(entry, GameEntry):
            game, stretches, phones = entry, deque([_Stretch(0, dict(entry.position), [])]), []
        elif isinstance(entry, PositionEntry):
            stretches.append(_Stretch(entry.t, entry.position, [*phones]))
        elif isinstance(entry, PhonesEntry):
            stretches[-1].entries += (phones := [entry])
        else:
            stretches[-1].entries.append(entry)
            while len(stretches) > 1 and stretches[1].t <= entry.t - SECONDS:
                stretches.popleft()
        passed += isinstance(entry, MarkEntry)
        if game and passed == mark:
            return game, stretches
    raise UnusableRecording(recording.folder, f"it has no mark {mark}")


def _shrunk(recording: Recording, frames: Sequence[FrameEntry], room: int) -> list[bytes]:
    """Each frame's JPEG, or no bytes if it is left out. They fit at the last quality, or come nearest."""
    jpegs: list[bytes] = []
    for quality in QUALITIES if frames else ():
        jpegs, size = [], 0
        thinner = Thinner(0.9 * room / max(frames[-1].t - frames[0].t, 1))
        for frame in map(recording.frame, frames):
            jpegs.append(b"")
            if thinner.wants(frame):
                jpegs[-1] = frame.data if quality is None else as_jpeg(frame.picture, quality)
                thinner.kept(frame.t, len(jpegs[-1]))
            size += len(jpegs[-1])
            if size > room and quality != QUALITIES[-1]:
                break
        else:
            break
    return jpegs


def _copy(entries: Sequence[Entry], jpegs: Iterator[bytes], writer: FolderWriter) -> None:
    for entry in entries:
        if not isinstance(entry, FrameEntry):
            writer.entry(**dict(entry))
        elif jpeg := next(jpegs):
            writer.frame(entry.t, jpeg)

"""Writes what sessions see and are told to a folder, one session after another."""

import contextlib
import errno
import logging
import shutil
import threading
from collections.abc import Collection, Generator, Sequence
from pathlib import Path

import cv2

from ...engine.kit import Cards
from ...vision.cards.deck import UnusableDeck
from ...vision.sources import Frame, Outage, Picture, identity_of
from ...vision.sources.jpeg import JpegFrame
from ..camera_notes import MIRRORS
from ..decks import DEMO_DECK, load_deck
from ..palettes import UnusablePalette, stored_palette
from ..session import Announcement
from ..session.taping import MARKED, Position
from ..trays import load_tray
from .folder import FolderWriter, made_here
from .thinning import Thinner

# 3.6 GB an hour.
BYTES_A_SECOND = 1_000_000
# For a frame that came as no JPEG. Below this, gold pips on pink start to go.
QUALITY = 88
# Seconds between the positions from which a cut can start: at a calm table, and at any.
POSITION_EVERY, POSITION_AT_LEAST_EVERY = 5, 30
# Left free on the disk, so that the game is still saved: this many bytes, or on a small disk this share.
RESERVE, RESERVE_SHARE = 200_000_000, 0.05


class Recorder:
    """Raises `UnusableRecording` if the folder cannot be used. Each session gets a `tape` of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.on = True
        """False once it is closed, or the disk has failed it."""
        self._writer = FolderWriter(folder, made_here())
        self._lock = threading.Lock()
        self._tape: _Tape | None = None

    def tape(self) -> "_Tape":
        """From now on, what an earlier session still has to say is not kept."""
        self._tape = _Tape(self)
        return self._tape

    def close(self) -> None:
        with self._lock:
            self.on = False
            self._writer.close()

    @contextlib.contextmanager
    def writing(self, tape: "_Tape") -> Generator[FolderWriter | None]:
        """Gives None to a tape that is over. A fault of the disk ends the recording, and goes no further."""
        try:
            with self._lock:
                yield self._writer if self.on and tape is self._tape else None
        except OSError as error:
            logging.getLogger(__name__).warning("%s: recording has stopped: %s", self.folder, error.strerror)
            self.close()


class _Tape:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._thinner = Thinner(BYTES_A_SECOND)
        self._held: set[str] = set()
        self._position_at: float | None = None

    @property
    def failed(self) -> bool:
        return not self._recorder.on

    def begin(self, position: Position) -> None:
        deck = None
        if isinstance(position.settings.kit.pieces, Cards) and position.settings.deck != DEMO_DECK:
            with contextlib.suppress(UnusableDeck):  # it was removed this very moment
                deck = load_deck(position.settings.deck).as_bytes().decode()
        self._entry("game", live=position.source.live, deck=deck, position=_described(position))

    def wants_position(self, t: float, calm: bool) -> bool:
        self._position_at = t if self._position_at is None else self._position_at
        return t - self._position_at >= (POSITION_EVERY if calm else POSITION_AT_LEAST_EVERY)

    def keep_position(self, position: Position, t: float) -> None:
        self._position_at = t
        self._entry("position", t=t, position=_described(position))

    def keep_arrival(self, arrival: Frame | Outage, held: Collection[str]) -> Frame | Outage | None:
        self._keep_held(held)
        if isinstance(arrival, Outage):
            self._entry("outage", t=arrival.t, reason=arrival.reason)
            return arrival
        if not self._thinner.wants(arrival):
            return None
        is_own = isinstance(arrival, JpegFrame)
        kept = arrival if is_own else JpegFrame(arrival.t, as_jpeg(arrival.picture, QUALITY))
        # The limit is for a camera's own JPEGs. Of a phone's large video, it would lose the moves.
        self._thinner.kept(kept.t, len(kept.data), counts=is_own)
        with self._recorder.writing(self) as writer:
            if writer:
                _check_room(writer.folder)
                writer.frame(kept.t, kept.data)
        return kept

    def keep_input(self, name: str, arguments: Sequence[object], t: float, held: Collection[str]) -> None:
        self._keep_held(held)
        self._entry("input", t=t, name=name, arguments=arguments)

    def keep_said(self, said: Sequence[Announcement]) -> None:
        for each in said:
            if each.reaches(None) and not each.event.private:
                self._entry("said", t=each.t, event=each.event.kind, text=each.text)
            if each.event.reason == MARKED:
                self._entry("mark", t=each.t)

    def _keep_held(self, held: Collection[str]) -> None:
        if set(held) != self._held:
            self._held = set(held)
            self._entry("phones", seats=sorted(held))

    def _entry(self, kind: str, **fields: object) -> None:
        with self._recorder.writing(self) as writer:
            if writer:
                writer.entry(kind, **fields)


def as_jpeg(picture: Picture, quality: int) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _check_room(folder: Path) -> None:
    disk = shutil.disk_usage(folder)
    if disk.free < min(RESERVE, RESERVE_SHARE * disk.total):
        raise OSError(errno.ENOSPC, "the disk is nearly full")


def _described(position: Position) -> dict[str, object]:
    """With what the data folder has learned. Nothing of the source is kept: its name may hold a password."""
    try:
        palette = stored_palette()
    except UnusablePalette:
        palette = None
    return {
        "settings": position.settings,
        "moves": list(map(str, position.snapshot.moves)),
        "notes": position.snapshot.notes,
        "scripted": position.scripted,
        "paused": position.paused,
        "colours": palette,
        "tray": load_tray(identity_of(position.source)) if position.source.live else None,
        "mirrored": position.source.live and MIRRORS.load(identity_of(position.source)) is True,
    }

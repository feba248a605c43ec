"""A recording, played by its own clock, so that it gives the same frames every time."""

import math
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from .capture import JPEG_CODECS, PACKETS, codec_of, open_capture, retrieve_frame, size_of
from .frame import FRAME_GAP, MOST_PIXELS, Frame, UnusableSource

# For a file that states no believable rate, in frames a second.
USUAL_RATE = 30.0
# Stated lengths are estimates, so a file counts as cut short only when it ends before this share of its own.
COMPLETE_SHARE = 0.85
# FFmpeg will draw any text file as a film of a terminal.
TEXT_CODECS = (b"ansi", b"bint")
# FFmpeg follows these to other files, whatever the name of the list.
PLAYLISTS = (b"#EXTM3U", b"ffconcat")
NOT_A_VIDEO = "this is not a video; MP4, MOV, WebM and AVI are read"


class VideoFile:
    live = False

    def __init__(self, path: Path, *, paced: bool = False) -> None:
        self.name = str(path)
        self._paced = paced
        self._closed = threading.Event()
        self._capture = _open(path)
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0.1 <= rate <= 1000 else USUAL_RATE
        self._stated_frames = self._capture.get(cv2.CAP_PROP_FRAME_COUNT)

    @property
    def duration(self) -> float | None:
        """The length in seconds, if the file states it."""
        return self._stated_frames / self._rate if 0 < self._stated_frames < 1e9 else None

    def frames(self) -> Iterator[Frame]:
        started = time.monotonic()
        count, t, given = 0, 0.0, -math.inf
        try:
            while not self._closed.is_set() and self._capture.grab():
                stamp = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                t = 0.0 if count == 0 else stamp if stamp > t else t + 1 / self._rate
                count += 1
                if t - given < FRAME_GAP or not (frame := retrieve_frame(self._capture, t)):
                    continue
                given = t
                if self._paced:
                    self._closed.wait(started + t - time.monotonic())
                yield frame
        finally:
            self._capture.release()
        if not self._closed.is_set():
            self._check_complete(count if given >= 0 else 0, t)

    def close(self) -> None:
        self._closed.set()

    def _check_complete(self, count: int, t: float) -> None:
        if count == 0:
            raise UnusableSource(self.name, "the video is damaged: no frame can be decoded")
        if (
            self.duration
            and count < COMPLETE_SHARE * self._stated_frames
            and t + 0.5 < COMPLETE_SHARE * self.duration
        ):
            cause = f"the video is cut short: it ends after {t:.1f} of {self.duration:.1f} seconds"
            raise UnusableSource(self.name, cause)


def _open(path: Path) -> cv2.VideoCapture:
    try:
        if path.is_dir():
            raise UnusableSource(path, "this is a folder, not a video")
        if path.exists() and not path.is_file():
            raise UnusableSource(path, "this is neither a video file nor a camera")
        with path.open("rb") as file:
            start = file.read(12)
    except FileNotFoundError:
        raise UnusableSource(path, "no such file") from None
    except OSError as error:
        raise UnusableSource(path, f"cannot be opened: {error.strerror}") from None
    if not start:
        raise UnusableSource(path, "the file is empty")
    if start.startswith(PLAYLISTS):
        raise UnusableSource(path, NOT_A_VIDEO)

    capture = _capture_of(path)
    if not capture.isOpened() or codec_of(capture) in TEXT_CODECS:
        if start[4:8] == b"ftyp" or start[8:12] == b"AVI " or start.startswith(b"\x1a\x45\xdf\xa3"):
            raise UnusableSource(path, "the video is damaged or cut short, or holds no picture")
        raise UnusableSource(path, NOT_A_VIDEO)
    if math.prod(size_of(capture)) > MOST_PIXELS:
        raise UnusableSource(path, f"its frames are larger than {MOST_PIXELS // 10**6} megapixels")
    if _is_one_picture(path):
        raise UnusableSource(path, "this is a single picture, not a video; `tableref read` reads photos")
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
    if codec_of(capture) in JPEG_CODECS and _holds_whole_jpegs(path):
        capture.set(cv2.CAP_PROP_FORMAT, PACKETS)
    return capture


def _capture_of(path: Path) -> cv2.VideoCapture:
    # An absolute path keeps FFmpeg from reading a name such as "take:1.mp4" as a protocol.
    return open_capture(str(path.absolute()), cv2.CAP_FFMPEG)


def _is_one_picture(path: Path) -> bool:
    probe = _capture_of(path)
    try:
        return probe.get(cv2.CAP_PROP_FRAME_COUNT) <= 1 and probe.grab() and not probe.grab()
    finally:
        probe.release()


def _holds_whole_jpegs(path: Path) -> bool:
    """Whether each packet is one upright JPEG. If not, FFmpeg has to turn it or weave its fields."""
    probe = _capture_of(path)
    try:
        if probe.get(cv2.CAP_PROP_ORIENTATION_META) or not probe.set(cv2.CAP_PROP_FORMAT, PACKETS):
            return False
        frame = retrieve_frame(probe, 0) if probe.grab() else None
        return frame is not None and frame.size == size_of(probe)
    finally:
        probe.release()

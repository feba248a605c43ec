"""Webcams and network streams, through OpenCV."""

import os
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import cv2

from .addresses import stream_name
from .capture import JPEG_CODECS, PACKETS, codec_of, open_capture, retrieve_frame
from .frame import Frame, UnusableSource
from .holding import Holder
from .live import DeviceSource
from .picamera import PICAMERA, picamera_models
from .webcam_controls import WebcamControls

# Enough for a die to be 24 pixels wide when the picture spans 80 cm of table.
WIDTH, HEIGHT, RATE = 1280, 720, 30
MODE = (cv2.CAP_PROP_FRAME_WIDTH, WIDTH), (cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT), (cv2.CAP_PROP_FPS, RATE)
STREAM_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "udp", "tcp", "srt")
STREAM_TIMEOUT_MS = 4000
# Seconds. Short beside the gap between frames, and long enough to leave the processor idle.
DIRECTSHOW_PAUSE = 0.01
LINUX_DEVICES = Path("/sys/class/video4linux")
# A Raspberry Pi shows its codecs and its raw sensor as video devices too.
NOT_WEBCAMS = ("bcm2835", "pispbe", "rp1-cfe", "rpivid", "rpi-hevc", "unicam")


@dataclass(frozen=True)
class CameraEntry:
    source: str
    """What `open_source` takes."""
    label: str


class _Capture:
    def __init__(self, capture: cv2.VideoCapture, *, noisy: bool | None) -> None:
        self._capture = capture
        self.noisy = noisy

    def grab(self) -> bool:
        try:
            return self._capture.grab()
        except cv2.error:
            return False

    def frame(self, t: float) -> Frame | None:
        return retrieve_frame(self._capture, t)

    def interrupt(self) -> None:
        """OpenCV's own time limits end a read."""

    def release(self) -> None:
        self._capture.release()


class _Webcam(_Capture):
    def __init__(self, capture: cv2.VideoCapture, backend: int, label: str) -> None:
        super().__init__(capture, noisy=True)
        self._backend = backend
        self._controls = WebcamControls(capture, backend, label)
        self._holder = Holder(self._controls.automatics)

    def grab(self) -> bool:
        if self._backend == cv2.CAP_DSHOW:
            # Its `grab` returns at once, and only `retrieve` waits, for the newest frame.
            time.sleep(DIRECTSHOW_PAUSE)
        return super().grab()

    def frame(self, t: float) -> Frame | None:
        if frame := super().frame(t):
            self._holder.see(frame)
        return frame

    def release(self) -> None:
        self._holder.release()
        self._controls.close()
        super().release()


def open_camera(device: int | str) -> DeviceSource:
    name = f"camera {device}" if isinstance(device, int) else device
    label, backend = _labels().get(device), _camera_backend()

    def connect() -> _Webcam:
        capture = open_capture(_plugged_in_as(device, label), backend)
        if not capture.isOpened():
            raise UnusableSource(name, _why_not(device))
        # Uncompressed HD crawls over USB, and V4L2 keeps the lowest rate that it has met, so there the format
        # comes first. DirectShow forgets the format when anything is set after it.
        mjpg = cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG")
        for setting in (*MODE, mjpg) if backend == cv2.CAP_DSHOW else (mjpg, *MODE):
            capture.set(*setting)
        if backend == cv2.CAP_V4L2 and codec_of(capture) in JPEG_CODECS:
            capture.set(cv2.CAP_PROP_CONVERT_RGB, 0)  # it then hands over the camera's own JPEGs
        return _Webcam(capture, backend, label or name)

    return DeviceSource(name, connect)


def open_stream(address: str) -> DeviceSource:
    name = stream_name(address)
    if address.partition("://")[0].lower() not in STREAM_SCHEMES:
        starts = ", ".join(f"{scheme}://" for scheme in STREAM_SCHEMES)
        raise UnusableSource(name, f"a stream address starts with one of {starts}")

    def connect() -> _Capture:
        opening = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MS)
        reading = (cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MS)
        # Each further decoding thread holds a frame back.
        capture = open_capture(address, cv2.CAP_FFMPEG, (*opening, *reading, cv2.CAP_PROP_N_THREADS, 1))
        if not capture.isOpened():
            raise UnusableSource(name, "no video stream answers at this address")
        if is_jpeg := codec_of(capture) in JPEG_CODECS:
            capture.set(cv2.CAP_PROP_FORMAT, PACKETS)
        return _Capture(capture, noisy=None if is_jpeg else False)

    # One host may serve several cameras, and a camera stays the same when its login changes.
    return DeviceSource(name, connect, identity=re.sub(r"//[^/]*@", "//", address))


def list_cameras() -> list[CameraEntry]:
    """The cameras of this machine. None is opened: on Windows that would stop the one in use."""
    entries = [CameraEntry(PICAMERA, f"Raspberry Pi camera ({model})") for model in picamera_models()[:1]]
    return entries + [CameraEntry(str(index), label) for index, label in _labels().items()]


def _labels() -> dict[int | str, str]:
    """The webcams' names by their index."""
    if sys.platform == "linux":
        return _linux_labels()
    from cv2_enumerate_cameras import enumerate_cameras

    return {camera.index: str(camera.name) for camera in enumerate_cameras(_camera_backend())}


def _linux_labels() -> dict[int | str, str]:
    """Read here, since the library opens each device, and lists a Pi's codecs as cameras."""
    labels: dict[int | str, str] = {}
    for folder in sorted(LINUX_DEVICES.glob("video[0-9]*"), key=lambda path: (len(path.name), path.name)):
        try:
            label = (folder / "name").read_text("utf-8", errors="replace").strip()
            # A webcam's second node carries only metadata.
            first_node = (folder / "index").read_text("utf-8").strip() == "0"
        except OSError:
            continue
        if first_node and not label.startswith(NOT_WEBCAMS):
            labels[int(folder.name.removeprefix("video"))] = label
    return labels


def _plugged_in_as(device: int | str, label: str | None) -> int | str:
    """A webcam can get another index when it is plugged in again."""
    same = [index for index, each in _labels().items() if each == label]
    return same[0] if same and device not in same else device


def _camera_backend() -> int:
    # Windows' default backend can take many seconds to open a webcam.
    backends = {"linux": cv2.CAP_V4L2, "win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}
    return backends.get(sys.platform, cv2.CAP_ANY)


def _why_not(device: int | str) -> str:
    if sys.platform != "linux":
        return "no such camera, or another program uses it, or the system's privacy settings forbid it"
    path = Path(f"/dev/video{device}" if isinstance(device, int) else device)
    if not path.exists():
        return "no such camera is connected"
    if not os.access(path, os.R_OK | os.W_OK):
        return "permission denied; add your user to the group `video`"
    return "the camera gives no picture; another program may be using it"

"""Webcams and network streams, through OpenCV."""

import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import cv2

from .capture import open_capture
from .frame import Picture, UnusableSource
from .live import DeviceSource
from .picamera import PICAMERA, picamera_models

# Enough for a die to be 24 pixels wide when the picture spans 80 cm of table.
WIDTH, HEIGHT, RATE = 1280, 720, 30
STREAM_SCHEMES = ("http", "https", "rtsp", "rtsps", "rtmp", "udp", "tcp", "srt")
STREAM_TIMEOUT_MS = 4000
# Only Linux lists its cameras; elsewhere this many indexes are tried.
INDEXES_TRIED = 6
LINUX_DEVICES = Path("/sys/class/video4linux")
# A Raspberry Pi shows its codecs and its raw sensor as video devices too.
NOT_WEBCAMS = ("bcm2835", "pispbe", "rp1-cfe", "rpivid", "rpi-hevc", "unicam")


@dataclass(frozen=True)
class CameraEntry:
    source: str
    """What `open_source` takes."""
    label: str


class _Capture:
    def __init__(self, capture: cv2.VideoCapture) -> None:
        self._capture = capture

    def grab(self) -> bool:
        try:
            return self._capture.grab()
        except cv2.error:
            return False

    def picture(self) -> Picture | None:
        try:
            decoded, picture = self._capture.retrieve()
        except cv2.error:  # one torn JPEG
            return None
        return cast(Picture, picture) if decoded else None

    def release(self) -> None:
        self._capture.release()


def open_camera(device: int | str) -> DeviceSource:
    name = f"camera {device}" if isinstance(device, int) else device

    def connect() -> _Capture:
        capture = open_capture(device, _camera_backend())
        if not capture.isOpened():
            raise UnusableSource(name, _why_not(device))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
        capture.set(cv2.CAP_PROP_FPS, RATE)
        # Uncompressed HD crawls over USB. DirectShow forgets the format if the size is set after it.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        return _Capture(capture)

    return DeviceSource(name, connect, noisy=True)


def open_stream(address: str) -> DeviceSource:
    name = re.sub(r"//[^/]*@", "//", address)  # a password is never shown
    if address.partition(":")[0].lower() not in STREAM_SCHEMES:
        raise UnusableSource(name, f"a stream address starts with one of {', '.join(STREAM_SCHEMES)}")

    def connect() -> _Capture:
        opening = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MS)
        reading = (cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MS)
        capture = open_capture(address, cv2.CAP_FFMPEG, (*opening, *reading))
        if not capture.isOpened():
            raise UnusableSource(name, "no video stream answers at this address")
        return _Capture(capture)

    return DeviceSource(name, connect, noisy=False)


def list_cameras() -> list[CameraEntry]:
    """The cameras of this machine. Outside Linux each is opened for a moment, and one in use is missed."""
    entries = [CameraEntry(PICAMERA, f"Raspberry Pi camera ({model})") for model in picamera_models()[:1]]
    if sys.platform == "linux":
        return entries + _linux_cameras()
    for index in range(INDEXES_TRIED):
        capture = open_capture(index, _camera_backend())
        if capture.isOpened():
            entries.append(CameraEntry(str(index), f"Camera {index}"))
        capture.release()
    return entries


def _linux_cameras() -> list[CameraEntry]:
    entries: list[CameraEntry] = []
    for folder in sorted(LINUX_DEVICES.glob("video*"), key=lambda path: (len(path.name), path.name)):
        try:
            label = (folder / "name").read_text(errors="replace").strip()
            # A webcam's second node carries only metadata.
            first_node = (folder / "index").read_text().strip() == "0"
        except OSError:
            continue
        if first_node and not label.startswith(NOT_WEBCAMS):
            entries.append(CameraEntry(folder.name.removeprefix("video"), label))
    return entries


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

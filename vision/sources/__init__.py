"""Where frames come from: a video file, a camera, a stream, or whoever pushes them."""

import re
from pathlib import Path

from .addresses import is_address, stream_name
from .cameras import CameraEntry, list_cameras, open_camera, open_stream
from .frame import Frame, Outage, Picture, Source, UnusableSource, identity_of
from .live import PushedSource
from .picamera import PICAMERA, open_picamera
from .shared import SharedSource
from .video_file import VideoFile

__all__ = [
    "CameraEntry",
    "Frame",
    "Outage",
    "Picture",
    "PushedSource",
    "SharedSource",
    "Source",
    "UnusableSource",
    "VideoFile",
    "identity_of",
    "is_address",
    "list_cameras",
    "open_source",
    "stream_name",
]


def open_source(name: str, *, paced: bool = False) -> Source:
    """A camera index or device, `picamera`, a stream address or a video file. Raises `UnusableSource`.

    A `paced` file plays at its own speed, for someone to watch.
    """
    if re.fullmatch(r"[0-9]{1,4}", name):
        return open_camera(int(name))
    if name.lower() == PICAMERA:
        return open_picamera()
    if is_address(name):
        return open_stream(name)
    if name.startswith(("/dev/video", "/dev/v4l/")):
        return open_camera(name)
    if not name:
        raise UnusableSource("--source", "the name is empty")
    return VideoFile(Path(name), paced=paced)

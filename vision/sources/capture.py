"""Opens OpenCV's captures without its chatter: the sources name a fault in their own words."""

import os
from collections.abc import Sequence

import cv2

FFMPEG_QUIET = "-8"


def open_capture(what: int | str, backend: int, settings: Sequence[int] = ()) -> cv2.VideoCapture:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", FFMPEG_QUIET)
    if "OPENCV_LOG_LEVEL" not in os.environ:
        # The function moved between OpenCV 4 and 5.
        logging = getattr(cv2.utils, "logging", cv2)
        getattr(logging, "setLogLevel")(0)  # noqa: B009
    return cv2.VideoCapture(what, backend, list(settings))

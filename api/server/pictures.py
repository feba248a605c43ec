"""Pictures as the page gets them."""

import base64
from functools import lru_cache

import cv2

from ...vision.sources import Frame, Picture

LONGEST_SIDE = 1280
"""Pixels. The page shows no more than this."""
QUALITY = 80


def as_jpeg(picture: Picture) -> bytes:
    scale = LONGEST_SIDE / max(picture.shape)
    size = (max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale)))
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA) if scale < 1 else picture
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, QUALITY])[1].tobytes()


def as_address(picture: Picture) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(as_jpeg(picture)).decode()}"


@lru_cache(maxsize=1)
def frame_as_jpeg(frame: Frame) -> bytes:
    """Encoded once, however many pages ask, and not at all when none does."""
    return as_jpeg(frame.picture)

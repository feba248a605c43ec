"""Frames that stay compressed, as a webcam sends them, until someone looks.

JPEG decodes at a quarter of its size for half the work, and that is all that the scene stage needs.
"""

import io

import cv2
import numpy as np
from PIL.JpegImagePlugin import JpegImageFile

from .frame import MOST_PIXELS, Frame, Picture

# Pixels. A frame is tried at about this size as it arrives, which the scene stage then gets for nothing.
FIRST_LOOK = 256
REDUCTIONS = (8, 4, 2)
# Pixels that are taken from Pillow at a time. A whole frame would be copied twice on the way.
BAND = 2**16
HUFFMAN_TABLES = b"\xff\xc4"


class JpegFrame(Frame):
    def __init__(self, t: float, jpeg: bytes) -> None:
        """Raises `ValueError` for a frame that is torn, or no JPEG."""
        self.t, self.data = t, jpeg
        self._decoded: dict[int, Picture] = {}
        try:
            image = self._opened()
            self.size = image.size
            if image.width * image.height > MOST_PIXELS:
                raise ValueError("the frame is too large")
            self._decode(image, self._reduction(FIRST_LOOK))
        except (OSError, SyntaxError) as error:
            raise ValueError(str(error)) from None

    @property
    def picture(self) -> Picture:
        return self.reduced(max(self.size))

    @property
    def jpeg(self) -> bytes | None:
        # Many webcams leave out the standard Huffman tables, and not every decoder fills them in.
        return self.data if HUFFMAN_TABLES in self.data else None

    def reduced(self, long_side: int) -> Picture:
        reduction = self._reduction(long_side)
        if reduction not in self._decoded:
            self._decode(self._opened(), reduction)
        return self._decoded[reduction]

    def _reduction(self, long_side: int) -> int:
        return next((each for each in REDUCTIONS if max(self.size) >= each * long_side), 1)

    def _opened(self) -> JpegImageFile:
        # Not OpenCV, which prints a warning for each frame of the many webcams that pad their JPEGs.
        return JpegImageFile(io.BytesIO(self.data))

    def _decode(self, image: JpegImageFile, reduction: int) -> None:
        image.draft(None, (max(image.width // reduction, 1), max(image.height // reduction, 1)))
        colour = image if image.mode == "RGB" else image.convert("RGB")
        picture = np.empty((image.height, image.width, 3), np.uint8)
        rows = BAND // image.width
        for top in range(0, image.height, rows):
            band = picture[top : top + rows]
            # Pillow holds four bytes a pixel, and OpenCV drops the fourth much sooner than it does.
            pixels = colour.crop((0, top, image.width, top + len(band))).tobytes("raw", "RGBX")
            cv2.cvtColor(np.frombuffer(pixels, np.uint8).reshape(len(band), -1, 4), cv2.COLOR_RGBA2BGR, band)
        self._decoded[reduction] = picture

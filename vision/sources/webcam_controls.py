"""A webcam's automatic focus, exposure and white balance, as each of OpenCV's back ends names them."""

import contextlib
import hashlib
import tempfile
from functools import partial
from pathlib import Path

import cv2

from .holding import Automatic

# V4L2's values for automatic and manual. Webcams call their automatic exposure "aperture priority", 3.
V4L2_SWITCHES = {
    cv2.CAP_PROP_AUTOFOCUS: (1, 0),
    cv2.CAP_PROP_AUTO_EXPOSURE: (3, 1),
    cv2.CAP_PROP_AUTO_WB: (1, 0),
}
UNKNOWN = -1
"""What OpenCV gives for a property that it cannot read."""


class WebcamControls:
    """What the user has set by hand is left alone. AVFoundation offers none of these.

    A webcam keeps its settings after the program ends. So a note stands in the temporary folder for as long
    as they may be held, by which the next run knows that it was not the user who set them.
    """

    def __init__(self, capture: cv2.VideoCapture, backend: int, label: str) -> None:
        self._capture = capture
        self._note = Path(tempfile.gettempdir()) / f"tableref-holds-{_digest(label)}"
        left_held = self._note.exists()
        self.automatics: list[Automatic] = []
        for switch, automatic, hold in self._switches(backend):
            release = partial(capture.set, switch, automatic)
            # DirectShow can set the exposure's switch, and not read it.
            unreadable = backend == cv2.CAP_DSHOW and switch == cv2.CAP_PROP_AUTO_EXPOSURE
            if left_held:
                release()
            if capture.get(switch) == automatic or (unreadable and capture.get(switch) == UNKNOWN):
                self.automatics.append(Automatic(hold, release))
        if self.automatics:
            with contextlib.suppress(OSError):
                self._note.touch()

    def close(self) -> None:
        """To be called once all are released."""
        with contextlib.suppress(OSError):
            self._note.unlink()

    def _switches(self, backend: int) -> list[tuple[int, int, "partial[bool]"]]:
        """Each switch, its value for automatic, and what holds it."""
        set_to = self._capture.set
        if backend == cv2.CAP_V4L2:
            return [(switch, on, partial(set_to, switch, off)) for switch, (on, off) in V4L2_SWITCHES.items()]
        if backend != cv2.CAP_DSHOW:
            return []
        return [
            (cv2.CAP_PROP_AUTOFOCUS, 1, partial(set_to, cv2.CAP_PROP_AUTOFOCUS, 0)),
            (cv2.CAP_PROP_AUTO_EXPOSURE, 1, partial(set_to, cv2.CAP_PROP_AUTO_EXPOSURE, 0)),
            # Switching this one off would go back to the factory's value. Setting a value holds it there.
            (cv2.CAP_PROP_AUTO_WB, 1, partial(self._set_as_it_is, cv2.CAP_PROP_WHITE_BALANCE_BLUE_U)),
        ]

    def _set_as_it_is(self, setting: int) -> bool:
        return self._capture.set(setting, self._capture.get(setting))


def _digest(label: str) -> str:
    return hashlib.sha256(label.encode(errors="replace")).hexdigest()[:16]

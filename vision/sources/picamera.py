"""The Raspberry Pi's own camera, which OpenCV cannot drive."""

import contextlib
import importlib
import math
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from .frame import Frame, Picture, UnusableSource
from .holding import Automatic, Holder
from .live import DeviceSource

PICAMERA = "picamera"
# As many as 1296 by 972. The shape is the sensor's own, since any other would crop the table.
PIXELS = 1_260_000
# No more than the watcher looks at, which also allows a longer exposure.
RATE = 15
# libcamera's values of `AfMode`.
MANUAL, CONTINUOUS = 0, 2
# For each thing that the camera adjusts: the control that shows it to be there, the readings that hold it
# when they are set, what else holding needs, and what releases it.
AUTOMATICS: tuple[tuple[str, tuple[str, ...], dict[str, int], dict[str, int]], ...] = (
    ("AfMode", ("LensPosition",), {"AfMode": MANUAL}, {"AfMode": CONTINUOUS}),
    ("ExposureTime", ("ExposureTime", "AnalogueGain"), {}, {"ExposureTime": 0, "AnalogueGain": 0}),
    ("ColourGains", ("ColourGains",), {"AwbEnable": False}, {"AwbEnable": True}),
)
CAMERA_ERRORS = (RuntimeError, IndexError, ValueError, OSError, CancelledError)


class _PiCamera:
    noisy: bool | None = True

    def __init__(self) -> None:
        self._picture: Picture | None = None
        self._holder = Holder(())
        try:
            library: Any = importlib.import_module("picamera2")
        except ImportError:
            cause = "Picamera2 is not installed; on Raspberry Pi OS run `sudo apt install python3-picamera2`"
            raise UnusableSource(PICAMERA, cause) from None
        try:
            self._camera = library.Picamera2()
        except CAMERA_ERRORS as error:
            raise UnusableSource(PICAMERA, f"no camera is connected, or it is in use ({error})") from None
        try:
            self._start()
        except CAMERA_ERRORS as error:
            self.release()
            raise UnusableSource(PICAMERA, f"the camera does not start ({error})") from None

    def grab(self) -> bool:
        try:
            self._picture = self._camera.capture_array("main")
        except CAMERA_ERRORS:
            return False
        return True

    def frame(self, t: float) -> Frame | None:
        if self._picture is None:
            return None
        frame = Frame(t, self._picture)
        with contextlib.suppress(*CAMERA_ERRORS):  # the next `grab` finds out that the camera is gone
            self._holder.see(frame)
        return frame

    def interrupt(self) -> None:
        """With its cable loose a capture waits for ever, and keeps the camera from being closed."""
        with contextlib.suppress(AttributeError, *CAMERA_ERRORS):  # older versions lack it
            self._camera.cancel_all_and_flush()

    def release(self) -> None:
        """It forgets what was held."""
        with contextlib.suppress(*CAMERA_ERRORS):
            self._camera.close()

    def _start(self) -> None:
        camera = self._camera
        mode = _whole_field(camera.sensor_modes)
        width, height = mode["size"]
        across = 16 * round(math.sqrt(PIXELS * width / height) / 16)
        setup = camera.create_video_configuration(
            # Picamera2's "RGB888" is BGR in memory.
            main={"size": (across, 2 * round(across * height / width / 2)), "format": "RGB888"},
            sensor={"output_size": mode["size"], "bit_depth": mode["bit_depth"]},
            controls={"FrameRate": RATE},
        )
        camera.configure(setup)
        camera.start()
        if "AfMode" in camera.camera_controls:
            camera.set_controls({"AfMode": CONTINUOUS})
        self._holder = Holder(
            [
                Automatic(partial(self._hold, readings, held), partial(camera.set_controls, released))
                for control, readings, held, released in AUTOMATICS
                if control in camera.camera_controls
            ]
        )

    def _hold(self, readings: Sequence[str], held: Mapping[str, int]) -> None:
        now = self._camera.capture_metadata()
        if all(name in now for name in readings):
            self._camera.set_controls({**held, **{name: now[name] for name in readings}})


def _whole_field(modes: Sequence[Mapping[str, Any]]) -> Mapping[str, Any]:
    """The smallest sensor mode that sees the most. Left to choose, Picamera2 takes a crop on Module 3."""

    def rank(mode: Mapping[str, Any]) -> tuple[int, bool, int]:
        pixels = math.prod(mode["size"])
        return math.prod(mode["crop_limits"][2:]), pixels >= 0.9 * PIXELS, -pixels

    return max((mode for mode in modes if "crop_limits" in mode), key=rank)


def open_picamera() -> DeviceSource:
    return DeviceSource(PICAMERA, _PiCamera)


def picamera_models() -> list[str]:
    try:
        library: Any = importlib.import_module("picamera2")
        cameras = library.Picamera2.global_camera_info()
    except (ImportError, *CAMERA_ERRORS):
        return []
    # It lists USB webcams too, which OpenCV reads better.
    return [str(camera["Model"]) for camera in cameras if "usb" not in str(camera["Id"]).lower()]

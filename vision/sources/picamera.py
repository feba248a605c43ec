"""The Raspberry Pi's own camera, which OpenCV cannot drive."""

import contextlib
import importlib
from typing import Any

from .frame import Picture, UnusableSource
from .live import DeviceSource

PICAMERA = "picamera"
# 4:3, as most of its sensors are: a wider shape would crop the table.
SIZE = (1296, 972)
# No more than the watcher looks at, which also allows a longer exposure.
RATE = 15
CAMERA_ERRORS = (RuntimeError, IndexError, OSError)


class _PiCamera:
    def __init__(self) -> None:
        self._picture: Picture | None = None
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
            # Picamera2's "RGB888" is BGR in memory.
            main = {"size": SIZE, "format": "RGB888"}
            setup = self._camera.create_video_configuration(main=main, controls={"FrameRate": RATE})
            self._camera.configure(setup)
            self._camera.start()
        except CAMERA_ERRORS as error:
            self.release()
            raise UnusableSource(PICAMERA, f"the camera does not start ({error})") from None

    def grab(self) -> bool:
        try:
            self._picture = self._camera.capture_array("main")
        except CAMERA_ERRORS:
            return False
        return True

    def picture(self) -> Picture | None:
        return self._picture

    def release(self) -> None:
        with contextlib.suppress(*CAMERA_ERRORS):
            self._camera.close()


def open_picamera() -> DeviceSource:
    return DeviceSource(PICAMERA, _PiCamera, noisy=True)


def picamera_models() -> list[str]:
    try:
        library: Any = importlib.import_module("picamera2")
        cameras = library.Picamera2.global_camera_info()
    except (ImportError, *CAMERA_ERRORS):
        return []
    # It lists USB webcams too, which OpenCV reads better.
    return [str(camera["Model"]) for camera in cameras if "usb" not in str(camera["Id"]).lower()]

"""Against a stand-in that chooses its sensor mode as Picamera2 0.3 does."""

import sys
import threading
from concurrent.futures import CancelledError
from types import SimpleNamespace

import numpy as np
import pytest

from tableref.vision.sources import UnusableSource, cameras, holding, open_source

from .arriving import until

# Each mode's size, and the part of the sensor that it reads, as `rpicam-hello --list-cameras` prints them.
SENSORS = {
    "imx708": [
        ((1536, 864), (768, 432, 3072, 1728)),
        ((2304, 1296), (0, 0, 4608, 2592)),
        ((4608, 2592), (0, 0, 4608, 2592)),
    ],
    "imx219": [
        ((640, 480), (1000, 752, 1280, 960)),
        ((1640, 1232), (0, 0, 3280, 2464)),
        ((1920, 1080), (680, 692, 1920, 1080)),
        ((3280, 2464), (0, 0, 3280, 2464)),
    ],
    "ov5647": [
        ((640, 480), (16, 0, 2560, 1920)),
        ((1296, 972), (0, 0, 2592, 1944)),
        ((1920, 1080), (348, 434, 1928, 1080)),
        ((2592, 1944), (0, 0, 2592, 1944)),
    ],
}
READINGS = {"LensPosition": 2.1, "ExposureTime": 20000, "AnalogueGain": 3.0, "ColourGains": (1.9, 1.6)}


class Picamera2:
    """Only one can be open at a time."""

    opened = None
    model = "imx708"
    cable_loose = False
    light = 1.0

    def __init__(self):
        if Picamera2.opened:
            raise RuntimeError("Camera __init__ sequence did not complete.")
        Picamera2.opened = self
        self.camera_controls, self.controls = dict.fromkeys(["AfMode", "AwbEnable", *READINGS]), {}
        self.sensor_modes = [
            {"size": size, "crop_limits": crop, "bit_depth": 10} for size, crop in SENSORS[self.model]
        ]
        self.cancelled, self.closed, self.count = threading.Event(), threading.Event(), 0

    @staticmethod
    def global_camera_info():
        return [{"Model": "imx708", "Id": "/base/soc/i2c0mux/i2c@1/imx708@1a", "Num": 0}]

    def create_video_configuration(self, main, controls, sensor=None):
        return {"main": main, "controls": controls, "sensor": sensor or {}}

    def configure(self, configuration):
        """Takes the nearest mode, and crops that to the picture's shape."""
        self.main = configuration["main"]
        width, height = configuration["sensor"].get("output_size", self.main["size"])

        def distance(mode):
            across, down = mode["size"]
            lacks = (width - across, height - down, 1500 * (width / height - across / down))
            return sum(2 * lack if lack > 0 else -lack / 4 for lack in lacks)

        _, _, across, down = min(self.sensor_modes, key=distance)["crop_limits"]
        shape = self.main["size"][0] / self.main["size"][1]
        self.field = min(across, down * shape) * min(down, across / shape)

    def start(self):
        self.channels = {"RGB888": 3, "XBGR8888": 4}[self.main["format"]]

    def set_controls(self, controls):
        self.controls |= controls

    def capture_array(self, name):
        if self.cancelled.wait(None if self.cable_loose else 0.02):
            raise CancelledError
        self.count += 1
        shade = round(100 * self.light) + self.count % 5
        picture = np.full((*self.main["size"][::-1], self.channels), shade, np.uint8)
        picture[100:130, 100:130] = 255
        return picture

    def capture_metadata(self):
        return READINGS

    def cancel_all_and_flush(self):
        self.cancelled.set()

    def close(self):
        Picamera2.opened = None
        self.closed.set()


@pytest.fixture(autouse=True)
def library(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=Picamera2))


def test_the_pi_camera_is_listed_picked_up_again_and_closed():
    assert cameras.list_cameras()[0] == cameras.CameraEntry("picamera", "Raspberry Pi camera (imx708)")
    arrivals = open_source("picamera").frames()
    first = Picamera2.opened
    until(arrivals, "frame")
    first.cable_loose = True
    until(arrivals, "camera-lost")
    while Picamera2.opened in (first, None):
        until(arrivals, "frame")
    second = Picamera2.opened
    arrivals.close()
    assert first.closed.is_set() and second.closed.wait(30)


@pytest.mark.parametrize("model", SENSORS)
def test_each_sensor_sees_its_whole_field(monkeypatch, model):
    monkeypatch.setattr(Picamera2, "model", model)
    arrivals = open_source("picamera").frames()
    camera, frame = Picamera2.opened, until(arrivals, "frame")
    arrivals.close()
    assert camera.closed.wait(30)
    assert camera.field > 0.99 * np.prod(SENSORS[model][-1][0])
    assert 1280 <= frame.size[0] <= 1536


def test_it_holds_what_it_has_measured_until_the_light_changes(monkeypatch):
    monkeypatch.setattr(holding, "LOOK_EVERY", 0)
    arrivals = open_source("picamera").frames()
    camera = Picamera2.opened
    for wanted in (
        {**READINGS, "AfMode": 0, "AwbEnable": False},
        {"AfMode": 2, "ExposureTime": 0, "AnalogueGain": 0, "AwbEnable": True},
    ):
        assert any(until(arrivals, "frame") and wanted.items() <= camera.controls.items() for _ in range(200))
        for _ in range(2):
            until(arrivals, "frame")
        monkeypatch.setattr(holding, "STILL_LOOKS", 1000)
        camera.light = 0.5
    arrivals.close()
    assert camera.closed.wait(30)


def test_a_missing_picamera2_names_its_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(UnusableSource, match="python3-picamera2"):
        open_source("picamera")

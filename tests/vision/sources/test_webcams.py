"""Against stand-ins that behave as OpenCV's cap_v4l.cpp and cap_dshow.cpp do."""

import sys
import tempfile
import time
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from cv2 import CAP_PROP_AUTO_EXPOSURE as EXPOSURE
from cv2 import CAP_PROP_AUTO_WB as WHITE
from cv2 import CAP_PROP_AUTOFOCUS as FOCUS
from cv2 import CAP_PROP_FOURCC, CAP_PROP_FPS, CAP_PROP_FRAME_HEIGHT, CAP_PROP_FRAME_WIDTH

from tableref.vision.sources import Frame, cameras, holding, open_source
from tableref.vision.sources.holding import Automatic, Holder
from tableref.vision.sources.jpeg import JpegFrame

from .arriving import until

MJPG, YUYV = (cv2.VideoWriter.fourcc(*code) for code in ("MJPG", "YUYV"))


def table(width=320, light=1.0, blur=0.0, arm=False, die=True):
    picture = np.random.default_rng().integers(100, 104, (width * 9 // 16, width, 3), np.uint8)
    if die:
        picture[20:34, 20:34] = 220
    if arm:
        picture[:, -width // 3 :] = 90, 140, 200
    return cv2.convertScaleAbs(cv2.GaussianBlur(picture, (0, 0), blur) if blur else picture, alpha=light)


class V4l2(dict):
    """Each camera's pictures are as wide as 160 times its index. Its controls outlast the capture."""

    def __init__(self, folder, controls):
        super().__init__({CAP_PROP_FOURCC: YUYV, CAP_PROP_FRAME_WIDTH: 640, CAP_PROP_FPS: 30})
        self.folder, self.controls = folder, controls

    def isOpened(self):  # noqa: N802
        return self.folder.exists()

    def get(self, setting):
        return {**self, **self.controls}.get(setting, -1)

    def set(self, setting, value):
        (self.controls if setting in self.controls else self)[setting] = value
        # Each change asks again for the rate that was last granted, and uncompressed HD grants 10.
        if self[CAP_PROP_FOURCC] == YUYV and self[CAP_PROP_FRAME_WIDTH] > 640:
            self[CAP_PROP_FPS] = 10

    def grab(self):
        time.sleep(0.02)
        return self.isOpened()

    def retrieve(self):
        picture = table(160 * int(self.folder.name[-1]))
        return True, picture if self.get(cv2.CAP_PROP_CONVERT_RGB) else cv2.imencode(".jpg", picture)[1][None]

    def release(self):
        pass


@pytest.fixture(autouse=True)
def machine(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temporary")))
    monkeypatch.setattr(holding, "LOOK_EVERY", 0)
    monkeypatch.setitem(sys.modules, "picamera2", None)


@pytest.fixture
def linux(monkeypatch, tmp_path):
    def plug_in(node, name, index=0):
        (tmp_path / node).mkdir()
        (tmp_path / node / "name").write_text(f"{name}\n")
        (tmp_path / node / "index").write_text(f"{index}\n")
        return tmp_path / node

    def open_capture(index, _backend):
        system.capture = V4l2(tmp_path / f"video{index}", system.controls)
        return system.capture

    system = SimpleNamespace(plug_in=plug_in, controls={FOCUS: 1, EXPOSURE: 3, WHITE: 1})
    monkeypatch.setattr(cameras, "LINUX_DEVICES", tmp_path)
    monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(cameras, "open_capture", open_capture)
    return system


def reads_until(arrivals, is_so):
    assert any(until(arrivals, "frame") and is_so() for _ in range(100))


def test_only_the_first_node_of_a_webcam_is_listed(linux):
    for device in (("video0", "C920", 0), ("video1", "C920", 1), ("video10", "bcm2835-codec", 0)):
        linux.plug_in(*device)
    assert cameras.list_cameras() == [cameras.CameraEntry("0", "C920")]


def test_a_webcam_gives_its_own_jpegs_at_full_rate_and_is_found_under_a_new_index(linux, tmp_path):
    webcam = linux.plug_in("video2", "C920")
    linux.plug_in("video1", "Built-in")
    arrivals = open_source("2").frames()
    assert isinstance(until(arrivals, "frame"), JpegFrame)
    assert (linux.capture[CAP_PROP_FRAME_WIDTH], linux.capture[CAP_PROP_FPS]) == (1280, 30)
    webcam.rename(tmp_path / "video4")
    widths = (until(arrivals, "frame").size[0] for _ in range(50))
    assert next(width for width in widths if width != 320) == 640
    arrivals.close()


@pytest.mark.parametrize("focus", [1, 0], ids=["automatic", "focused by hand"])
def test_a_webcam_is_held_and_left_as_it_was_found(linux, focus):
    linux.plug_in("video2", "C920")
    linux.controls[FOCUS] = focus
    arrivals = open_source("2").frames()
    reads_until(arrivals, lambda: linux.controls == {FOCUS: 0, EXPOSURE: 1, WHITE: 0})
    arrivals.close()
    assert linux.controls == {FOCUS: focus, EXPOSURE: 3, WHITE: 1}


def test_what_a_killed_run_held_is_released_by_the_next(linux, monkeypatch):
    linux.plug_in("video2", "C920")
    with monkeypatch.context() as killed:
        killed.setattr(cameras._Webcam, "release", lambda _: None)
        arrivals = open_source("2").frames()
        reads_until(arrivals, lambda: linux.controls[WHITE] == 0)
        arrivals.close()
    arrivals = open_source("2").frames()
    until(arrivals, "frame")
    arrivals.close()
    assert linux.controls == {FOCUS: 1, EXPOSURE: 3, WHITE: 1}


class DirectShow:
    """All captures share one table of devices, and only `retrieve` waits."""

    def __init__(self, device):
        self.device = device
        device.running = True

    def isOpened(self):  # noqa: N802
        return True

    def get(self, setting):
        readable = {FOCUS: 1 if self.device.automatic[FOCUS] else 2, WHITE: self.device.automatic[WHITE]}
        return {**readable, cv2.CAP_PROP_WHITE_BALANCE_BLUE_U: self.device.kelvin}.get(setting, -1)

    def set(self, setting, value):
        device = self.device
        if setting in (CAP_PROP_FOURCC, CAP_PROP_FRAME_WIDTH, CAP_PROP_FRAME_HEIGHT, CAP_PROP_FPS):
            device.format = value if setting == CAP_PROP_FOURCC else YUYV
        elif setting == cv2.CAP_PROP_WHITE_BALANCE_BLUE_U:
            device.automatic[WHITE], device.kelvin = 0, value
        else:
            device.automatic[setting] = value
            device.kelvin = 4000 if (setting, value) == (WHITE, 0) else device.kelvin

    def grab(self):
        self.device.grabs += 1
        return True

    def retrieve(self):
        time.sleep(0.02 * self.device.running)
        return self.device.running, table()

    def release(self):
        self.device.running = False


@pytest.fixture
def windows(monkeypatch):
    device = SimpleNamespace(grabs=0, kelvin=2900, automatic={FOCUS: 1, EXPOSURE: 1, WHITE: 1})
    listed = {cv2.CAP_DSHOW: [SimpleNamespace(index=0, name="HD Pro Webcam C920")]}
    monkeypatch.setitem(sys.modules, "cv2_enumerate_cameras", SimpleNamespace(enumerate_cameras=listed.get))
    monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(cameras, "open_capture", lambda *_: DirectShow(device))
    return device


def test_windows_lists_cameras_by_name_while_one_runs_on(windows):
    arrivals = open_source("0").frames()
    until(arrivals, "frame")
    assert cameras.list_cameras() == [cameras.CameraEntry("0", "HD Pro Webcam C920")]
    assert windows.running and windows.format == MJPG
    arrivals.close()


def test_windows_holds_the_white_balance_where_it_is_and_does_not_spin(windows):
    arrivals = open_source("0").frames()
    reads_until(arrivals, lambda: not any(windows.automatic.values()))
    t, grabs = until(arrivals, "frame").t, windows.grabs
    assert windows.kelvin == 2900 and grabs < 200 * t
    arrivals.close()
    assert all(windows.automatic.values())


class Room:
    """Shows a holder one picture after another, and notes what is held."""

    def __init__(self):
        self.held, self.t = set(), 0
        names = ("focus", "exposure")
        self.holder = Holder(
            [Automatic(lambda n=name: self.held.add(n), lambda n=name: self.held.remove(n)) for name in names]
        )

    def shows(self, looks, **scene):
        for _ in range(looks):
            self.t += 1
            self.holder.see(Frame(self.t, table(640, **scene)))
        return self.held


@pytest.mark.parametrize("scene", [{"light": 0.1}, {"die": False}], ids=["dark", "bare"])
def test_nothing_is_held_before_there_is_a_table_to_see(scene):
    assert not Room().shows(9, **scene)


@pytest.mark.parametrize(
    ("scene", "looks", "released"),
    [
        ({"light": 0.7}, 2, True),
        ({"light": 1.4}, 2, True),
        ({"blur": 3}, 3, True),
        ({"light": 0.7}, 1, False),
        ({"arm": True}, 9, False),
        ({"die": False}, 9, False),
    ],
    ids=["dimmed", "brighter", "camera raised", "a shadow passes", "an arm", "dice picked up"],
)
def test_the_hold_ends_when_the_light_or_the_distance_changes(scene, looks, released):
    room = Room()
    assert room.shows(6) == {"focus", "exposure"}
    assert all(room.shows(1, **scene) for _ in range(looks)) != released
    assert room.shows(6, **scene) == {"focus", "exposure"}


def test_a_control_that_jumps_when_held_is_left_automatic():
    room = Room()
    jumps = [room.shows(1, light=0.5 if "exposure" in room.held else 1) >= {"exposure"} for _ in range(20)]
    assert sum(jumps) == 1 and room.held == {"focus"}

"""Against stand-ins and a local server: no real camera takes part."""

import contextlib
import itertools
import sys
import threading
import time
from concurrent.futures import CancelledError
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tableref.vision.scene.stage import BLIND_AFTER
from tableref.vision.sources import Frame, Outage, PushedSource, UnusableSource, cameras, live, open_source
from tableref.vision.sources.frame import FRAME_GAP
from tableref.vision.sources.jpeg import JpegFrame

LONGEST_SILENCE = max(live.LOST_AFTER + live.OUTAGE_EVERY, live.FROZEN_AFTER)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for name, seconds in {
        "LOST_AFTER": 0.2,
        "FROZEN_AFTER": 0.2,
        "RETRY_EVERY": 0.2,
        "HUNG_AFTER": 1,
    }.items():
        monkeypatch.setattr(live, name, seconds)


def until(arrivals, wanted):
    """Reads on to the next frame, or the next outage with this reason."""
    for _, arrival in zip(range(300), arrivals, strict=False):
        if (arrival.reason if isinstance(arrival, Outage) else "frame") == wanted:
            return arrival
    raise AssertionError(f"no {wanted} came")


class Webcam:
    noisy = True

    def __init__(self):
        self.state, self.count, self.thaw = "working", 0, threading.Event()

    def connect(self):
        if self.state == "unplugged":
            raise UnusableSource("webcam", "gone")
        return self

    def grab(self):
        time.sleep(0.02)
        if self.state == "hung":
            self.thaw.wait()
        self.count += self.state == "working"
        return self.state != "unplugged"

    def frame(self, t):
        return (
            None if self.state == "torn" else Frame(t, np.full((20, 20, 3), 100 + self.count % 100, np.uint8))
        )

    def interrupt(self):
        pass

    def release(self):
        pass


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("unplugged", "camera-lost"),
        ("hung", "camera-lost"),
        ("torn", "camera-lost"),
        ("frozen", "camera-frozen"),
    ],
)
def test_a_failing_camera_is_reported_and_picked_up_again(fault, reason):
    webcam = Webcam()
    arrivals = live.DeviceSource("webcam", webcam.connect).frames()
    first = until(arrivals, "frame")
    webcam.state = fault
    until(arrivals, reason)
    webcam.state = "working"
    assert until(arrivals, "frame").t > first.t
    webcam.thaw.set()
    arrivals.close()


def test_only_the_newest_frame_is_kept():
    source = PushedSource("phone")
    for shade in range(5):
        source.push(np.full((4, 4, 3), shade, np.uint8))
    arrivals = source.frames()
    assert next(arrivals).picture.max() == 4
    assert next(arrivals).reason == "camera-lost"
    source.close()
    assert list(arrivals) == []


def test_trouble_is_said_within_three_seconds():
    assert max(LONGEST_SILENCE, BLIND_AFTER) + FRAME_GAP < 3


@pytest.mark.parametrize(
    ("shades", "frozen"),
    [([*range(100, 120), *[120] * 9], True), ([120] * 29, False), ([*range(100, 120), *[0] * 9], False)],
    ids=["camera", "still picture", "covered lens"],
)
def test_a_pushed_picture_is_frozen_only_if_it_was_alive_before(monkeypatch, shades, frozen):
    source, clock = PushedSource("phone"), itertools.count(step=0.1)
    monkeypatch.setattr(source, "_now", lambda: next(clock))
    for shade in shades:
        source.push(np.full((4, 4, 3), shade, np.uint8))
    assert isinstance(next(source.frames()), Outage) == frozen


@pytest.fixture
def stream():
    """An MJPG camera on the loopback address. Its frames count up in grey, until its `state` is changed."""
    camera = SimpleNamespace(state="off", shade=0)

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(503 if camera.state == "off" else 200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with contextlib.suppress(OSError):
                while camera.state != "off":
                    camera.shade += camera.state == "working"
                    picture = np.full((48, 64, 3), 40 + camera.shade % 200, np.uint8)
                    jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    if camera.state != "stalled":
                        self.wfile.write(head + jpeg + b"\r\n")
                    time.sleep(0.01)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        camera.address = f"http://ann:secret@127.0.0.1:{server.server_port}/video"
        yield camera
        camera.state = "off"
        server.shutdown()


def test_a_dead_stream_is_named_without_its_password(stream):
    with pytest.raises(UnusableSource, match=r"^http://127.0.0.1:\d+: no video stream"):
        open_source(stream.address)


@pytest.mark.parametrize(
    ("fault", "reason"), [("off", "camera-lost"), ("stalled", "camera-lost"), ("frozen", "camera-frozen")]
)
def test_a_failing_stream_is_reported_and_joined_again(stream, fault, reason):
    stream.state = "working"
    arrivals = open_source(stream.address).frames()
    for _ in range(live.LIVELY_RUN + 2):
        frame = until(arrivals, "frame")
    assert isinstance(frame, JpegFrame) and frame.picture.shape == (48, 64, 3)
    stream.state = fault
    until(arrivals, reason)
    stream.state = "working"
    assert until(arrivals, "frame").t > frame.t
    arrivals.close()


class Picamera2:
    """Its documented interface, as far as it is used. Only one can be open at a time."""

    opened = None
    cable_loose = False

    def __init__(self):
        if Picamera2.opened:
            raise RuntimeError("Camera __init__ sequence did not complete.")
        Picamera2.opened = self
        self.camera_controls, self.controls = {"AfMode": (0, 2, 0)}, {}
        self.cancelled, self.closed, self.count = threading.Event(), threading.Event(), 0

    @staticmethod
    def global_camera_info():
        return [{"Model": "imx708", "Id": "/base/soc/i2c0mux/i2c@1/imx708@1a", "Num": 0}]

    def create_video_configuration(self, main, controls):
        return {"main": main, "controls": controls}

    def configure(self, configuration):
        self.main = configuration["main"]

    def start(self):
        self.channels = {"RGB888": 3, "XBGR8888": 4}[self.main["format"]]

    def set_controls(self, controls):
        self.controls |= controls

    def capture_array(self, name):
        if self.cancelled.wait(None if self.cable_loose else 0.02):
            raise CancelledError
        self.count += 1
        return np.full((*self.main["size"][::-1], self.channels), 80 + self.count % 100, np.uint8)

    def cancel_all_and_flush(self):
        self.cancelled.set()

    def close(self):
        Picamera2.opened = None
        self.closed.set()


def test_the_pi_camera_is_listed_focused_picked_up_again_and_closed(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=Picamera2))
    monkeypatch.setattr(cameras, "INDEXES_TRIED", 0)
    assert cameras.list_cameras()[0] == cameras.CameraEntry("picamera", "Raspberry Pi camera (imx708)")
    arrivals = open_source("picamera").frames()
    first = Picamera2.opened
    assert until(arrivals, "frame").picture.shape == (972, 1296, 3)
    assert first.controls == {"AfMode": 1, "AfTrigger": 0}
    first.cable_loose = True
    until(arrivals, "camera-lost")
    while Picamera2.opened in (first, None):
        until(arrivals, "frame")
    second = Picamera2.opened
    arrivals.close()
    assert first.closed.is_set() and second.closed.wait(30)


def test_a_missing_picamera2_names_its_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(UnusableSource, match="python3-picamera2"):
        open_source("picamera")


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    """Adds a device to a stand-in for Linux's list."""
    monkeypatch.setattr(cameras, "LINUX_DEVICES", tmp_path)
    monkeypatch.setattr(cameras, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setitem(sys.modules, "picamera2", None)

    def plug_in(node, name, index=0):
        (tmp_path / node).mkdir()
        (tmp_path / node / "name").write_text(f"{name}\n")
        (tmp_path / node / "index").write_text(f"{index}\n")
        return tmp_path / node

    return plug_in


def test_only_the_first_node_of_a_webcam_is_listed(plug_in):
    for device in (("video0", "C920", 0), ("video1", "C920", 1), ("video10", "bcm2835-codec", 0)):
        plug_in(*device)
    assert cameras.list_cameras() == [cameras.CameraEntry("0", "C920")]


def test_a_webcam_gives_its_own_jpegs_and_is_found_under_a_new_index(plug_in, monkeypatch, tmp_path):
    class Capture(dict):
        """OpenCV's V4L2 capture. Each camera's pictures are as wide as eight times its index."""

        def __init__(self, index, _backend):
            self.index = index

        def isOpened(self):  # noqa: N802
            return (tmp_path / f"video{self.index}").exists()

        def grab(self):
            time.sleep(0.02)
            return self.isOpened()

        def retrieve(self):
            picture = np.random.default_rng().integers(0, 255, (8, 8 * self.index, 3), np.uint8)
            return True, picture if self.get(cv2.CAP_PROP_CONVERT_RGB, 1) else cv2.imencode(".jpg", picture)[
                1
            ][None]

        set, release = dict.__setitem__, dict.clear

    monkeypatch.setattr(cameras, "open_capture", Capture)
    webcam = plug_in("video2", "C920")
    plug_in("video1", "Built-in")
    arrivals = open_source("2").frames()
    assert isinstance(until(arrivals, "frame"), JpegFrame)
    webcam.rename(tmp_path / "video4")
    widths = (until(arrivals, "frame").size[0] for _ in range(50))
    assert next(width for width in widths if width != 16) == 32
    arrivals.close()

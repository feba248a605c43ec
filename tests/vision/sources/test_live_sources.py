"""Against stand-ins and a local server: no real camera takes part."""

import contextlib
import itertools
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tableref.vision.scene.stage import BLIND_AFTER
from tableref.vision.sources import Frame, Outage, PushedSource, UnusableSource, live, open_source
from tableref.vision.sources.frame import FRAME_GAP
from tableref.vision.sources.jpeg import JpegFrame

from .arriving import until

LONGEST_SILENCE = max(live.LOST_AFTER + live.OUTAGE_EVERY, live.FROZEN_AFTER)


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

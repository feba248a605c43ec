"""Sources that do not wait for their reader: only the newest frame is kept."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np

from .frame import FRAME_GAP, Frame, Outage, Picture, UnusableSource

# Seconds without a frame, or with the very same one, before that is said. Three would feel long.
LOST_AFTER = 1.5
FROZEN_AFTER = 2.0
# Seconds between attempts to open a lost device.
RETRY_EVERY = 1.0
# Seconds after which a device that hangs in a read is given up, and opened anew beside it.
HUNG_AFTER = 6.0
# Seconds between two `Outage`s, which keep the reader's loop turning.
OUTAGE_EVERY = 0.25


class PushedSource:
    """Frames that someone else delivers, such as a browser's camera."""

    live = True

    def __init__(self, name: str) -> None:
        self.name = name
        self._started = time.monotonic()
        self._arrived = threading.Condition()
        self._newest: Frame | None = None
        self._closed = threading.Event()

    def push(self, picture: Picture) -> None:
        with self._arrived:
            self._newest = Frame(self._now(), picture)
            self._arrived.notify()

    def frames(self) -> Iterator[Frame | Outage]:
        heard = self._now()
        while not self._closed.is_set():
            with self._arrived:
                self._arrived.wait_for(lambda: self._newest or self._closed.is_set(), OUTAGE_EVERY)
                frame, self._newest = self._newest, None
            if frame:
                yield frame
                heard = self._now()
            elif self._now() - heard > LOST_AFTER:
                yield Outage(self._now(), "camera-lost")

    def close(self) -> None:
        self._closed.set()
        with self._arrived:
            self._arrived.notify()

    def _now(self) -> float:
        return time.monotonic() - self._started


class Device(Protocol):
    def grab(self) -> bool:
        """Waits for the next frame, without decoding it. False when the device is gone."""
        ...

    def picture(self) -> Picture | None: ...

    def release(self) -> None: ...


class DeviceSource(PushedSource):
    """Reads a device in a thread, and opens it again whenever it fails.

    `connect` raises `UnusableSource`. A sensor's noise never repeats, so where `noisy` is set, a picture
    that stays exactly the same means that the device has frozen.
    """

    def __init__(self, name: str, connect: Callable[[], Device], *, noisy: bool) -> None:
        device = connect()
        super().__init__(name)
        self._connect = connect
        self._noisy = noisy
        self._sample: Picture | None = None
        self._changed = self._alive = self._now()
        self._start_reader(device)

    def frames(self) -> Iterator[Frame | Outage]:
        try:
            for frame in super().frames():
                if self._now() - self._alive > HUNG_AFTER:
                    self._start_reader(None)
                frozen = isinstance(frame, Frame) and frame.t - self._changed > FROZEN_AFTER
                yield Outage(frame.t, "camera-frozen") if frozen else frame
        finally:
            self.close()
            # A thread that is still inside OpenCV when Python exits can abort the process.
            self._reader.join(LOST_AFTER)

    def _start_reader(self, device: Device | None) -> None:
        self._alive = self._now()
        self._reader = threading.Thread(target=self._read, args=(device,), name="camera", daemon=True)
        self._reader.start()

    def _wanted(self) -> bool:
        return not self._closed.is_set() and self._reader is threading.current_thread()

    def _read(self, device: Device | None) -> None:
        while True:
            if device:
                try:
                    self._pump(device)
                finally:
                    device.release()
            self._closed.wait(RETRY_EVERY)
            if not self._wanted():
                return
            self._alive = self._now()
            try:
                device = self._connect()
            except UnusableSource:
                device = None

    def _pump(self, device: Device) -> None:
        opened, pushed = self._now(), -FRAME_GAP
        while device.grab() and self._wanted():
            self._alive = now = self._now()
            if now - pushed < FRAME_GAP:
                continue
            picture = device.picture()
            if picture is None:
                continue
            pushed = now
            if not (self._noisy and self._repeats(picture)):
                self._changed = now
            self.push(picture)
            if now - max(self._changed, opened) > FROZEN_AFTER + RETRY_EVERY:
                return

    def _repeats(self, picture: Picture) -> bool:
        before, self._sample = self._sample, picture[::7, ::7].copy()
        # A covered lens can give pure black, frame after frame; that is darkness, which the watcher reports.
        return before is not None and np.array_equal(before, self._sample) and bool(before.max() > 24)

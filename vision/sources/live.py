"""Sources that do not wait for their reader: only the newest frame is kept."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np

from .frame import FRAME_GAP, Frame, Outage, Picture, UnusableSource
from .jpeg import FIRST_LOOK

# Seconds without a frame, or with the very same one, before that is said. Three would feel long.
LOST_AFTER = 1.5
FROZEN_AFTER = 2.0
# Seconds between attempts to open a lost device.
RETRY_EVERY = 1.0
# Seconds after which a device that hangs in a read is given up, and opened anew beside it.
HUNG_AFTER = 6.0
# Seconds between two `Outage`s, which keep the reader's loop turning.
OUTAGE_EVERY = 0.25
# So many frames in a row, each unlike the last, come from a sensor and not from a shared still picture.
LIVELY_RUN = 10
# A covered lens can give no more than this grey, frame after frame; that is darkness, not a frozen camera.
BLACK = 24


class _Repeats:
    """A sensor's noise never repeats, so a picture that stays exactly the same has frozen."""

    def __init__(self, noisy: bool | None) -> None:
        """With `noisy` unknown, it is learned."""
        self._noisy = noisy
        self._sample: Picture | None = None
        self._run = 0
        self.since = math.inf
        """When the picture that is being repeated first came."""
        self._changed_at = 0.0

    def see(self, frame: Frame) -> None:
        picture = frame.reduced(FIRST_LOOK)
        step = max(picture.shape[1] // FIRST_LOOK, 1)
        before, self._sample = self._sample, picture[::step, ::step, 1].copy()
        if before is not None and np.array_equal(before, self._sample) and before.max() > BLACK:
            self._run, self.since = 0, self._changed_at if self._noisy else math.inf
            return
        self._run, self.since, self._changed_at = self._run + 1, math.inf, frame.t
        if self._noisy is None and self._run > LIVELY_RUN:
            self._noisy = True


class PushedSource:
    """Frames that someone else delivers, such as a browser's camera."""

    live = True

    def __init__(self, name: str, *, noisy: bool | None = None) -> None:
        """`noisy`: the same picture again means a fault, which is not so in H.264. None finds out."""
        self.name = name
        self._started = time.monotonic()
        self._arrived = threading.Condition()
        self._newest: Frame | Outage | None = None
        self._repeats = _Repeats(noisy)
        self._closed = threading.Event()

    def push(self, picture: Picture) -> None:
        self._deliver(Frame(self._now(), picture))

    def frames(self) -> Iterator[Frame | Outage]:
        heard = self._now()
        while not self._closed.is_set():
            with self._arrived:
                self._arrived.wait_for(lambda: self._newest or self._closed.is_set(), OUTAGE_EVERY)
                arrival, self._newest = self._newest, None
            if arrival:
                yield arrival
                heard = self._now()
            elif self._now() - heard > LOST_AFTER:
                yield Outage(self._now(), "camera-lost")

    def close(self) -> None:
        self._closed.set()
        with self._arrived:
            self._arrived.notify()

    def _deliver(self, frame: Frame) -> None:
        with self._arrived:
            self._repeats.see(frame)
            frozen = frame.t - self._repeats.since > FROZEN_AFTER
            self._newest = Outage(frame.t, "camera-frozen") if frozen else frame
            self._arrived.notify()

    def _now(self) -> float:
        return time.monotonic() - self._started


class Device(Protocol):
    noisy: bool | None
    """As `PushedSource` takes it. A device that is known to be noisy is opened anew when it freezes."""

    def grab(self) -> bool:
        """Waits for the next frame, without decoding it. False when the device is gone."""
        ...

    def frame(self, t: float) -> Frame | None:
        """The one that was grabbed last, or None if it is torn."""
        ...

    def interrupt(self) -> None:
        """From another thread: ends a `grab` that hangs, if it would never end by itself."""
        ...

    def release(self) -> None: ...


class DeviceSource(PushedSource):
    """Reads a device in a thread, and opens it again whenever it fails. `connect` raises `UnusableSource`."""

    def __init__(self, name: str, connect: Callable[[], Device], identity: str | None = None) -> None:
        self.identity = identity or name
        self._device = connect()
        super().__init__(name, noisy=self._device.noisy)
        self._connect = connect
        self._start_reader(self._device)

    def frames(self) -> Iterator[Frame | Outage]:
        try:
            for arrival in super().frames():
                if self._now() - self._alive > HUNG_AFTER:
                    self._device.interrupt()
                    self._start_reader(None)
                yield arrival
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
                device = self._device = self._connect()
            except UnusableSource:
                device = None

    def _pump(self, device: Device) -> None:
        """Until the device is gone, or has given only torn or frozen frames for a while."""
        good_at, delivered = self._now(), -math.inf
        while device.grab() and self._wanted():
            self._alive = now = self._now()
            if now - delivered >= FRAME_GAP and (frame := device.frame(now)):
                self._deliver(frame)
                delivered = now
                good_at = max(good_at, min(now, self._repeats.since)) if device.noisy else now
            if now - good_at > FROZEN_AFTER + RETRY_EVERY:
                return

"""Number pads, read from Linux's input devices. They may come and go."""

import contextlib
import os
import select
import struct
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DEVICES = Path("/dev/input")
# Seconds between two looks for a pad that has been plugged in.
RESCAN = 1.0

# From linux/input.h and linux/input-event-codes.h.
EVENT = struct.Struct("llHHi")
EV_KEY, RELEASED, PRESSED = 1, 0, 1
KEY_LEFTALT, KEY_KP5 = 56, 76
_KEY_BITS = 96
_EVIOCGBIT_KEYS = 0x80004521 | _KEY_BITS << 16
_EVIOCGRAB = 0x40044590

KEYS = {
    # The kernel gives these whether Num Lock is on or off.
    **dict(zip((82, 79, 80, 81, 75, 76, 77, 71, 72, 73), "0123456789", strict=True)),
    **dict(zip((55, 74, 78, 98, 83, 121), "*-+/..", strict=True)),
    # A pad with a Num Lock of its own sends the top row's digits, or with it off Insert, End, Down and so on.
    **dict(zip((11, 2, 3, 4, 5, 6, 7, 8, 9, 10), "0123456789", strict=True)),
    **dict(zip((110, 107, 108, 109, 105, 106, 102, 103, 104), "012346789", strict=True)),
    **dict.fromkeys((111, 51, 52), "."),
    **dict.fromkeys((96, 28), "Enter"),
    **dict.fromkeys((14, 1), "Backspace"),
}


@dataclass
class _Device:
    descriptor: int
    rest: bytes = b""
    alt: bool = False
    """Keys such as = and ( are sent as Alt with digits."""

    def keys(self) -> Iterator[tuple[str, float]]:
        """Each key with its time. One that is held down counts once. Raises `OSError` once unplugged."""
        data = os.read(self.descriptor, EVENT.size * 64)
        if not data:
            raise OSError("closed")
        data = self.rest + data
        whole = len(data) - len(data) % EVENT.size
        self.rest = data[whole:]
        for seconds, microseconds, kind, code, value in EVENT.iter_unpack(data[:whole]):
            if kind == EV_KEY and code == KEY_LEFTALT:
                self.alt = value != RELEASED
            elif kind == EV_KEY and value == PRESSED and code in KEYS and not self.alt:
                yield KEYS[code], seconds + microseconds / 1e6


class Pads:
    """Every keyboard with a number pad, or only the `named` one, which the console then no longer hears."""

    def __init__(self, named: Path | None = None) -> None:
        self.forbidden = False
        """A device is there that this user may not read."""
        self._named = named
        self._open: dict[Path, _Device] = {}
        self._scanned_at = -RESCAN

    @property
    def connected(self) -> bool:
        return bool(self._open)

    def keys(self, wait: float) -> list[tuple[str, float]]:
        """Those pressed by now, or within that many seconds, each with its time in seconds."""
        if time.monotonic() - self._scanned_at >= RESCAN:
            self._scan()
        paths = {device.descriptor: path for path, device in self._open.items()}
        pressed: list[tuple[str, float]] = []
        for descriptor in select.select(list(paths), [], [], wait)[0]:
            try:
                pressed += self._open[paths[descriptor]].keys()
            except BlockingIOError:
                continue
            except OSError:
                os.close(self._open.pop(paths[descriptor]).descriptor)
        return pressed

    def close(self) -> None:
        while self._open:
            os.close(self._open.popitem()[1].descriptor)

    def _scan(self) -> None:
        self._scanned_at, self.forbidden = time.monotonic(), False
        for path in [self._named] if self._named else sorted(DEVICES.glob("event*")):
            try:
                if path not in self._open and (descriptor := _opened(path, bool(self._named))) is not None:
                    self._open[path] = _Device(descriptor)
            except PermissionError:
                self.forbidden = True
            except OSError:
                continue


def _opened(path: Path, named: bool) -> int | None:
    """None for a device without a number pad: a television's remote control has arrows too."""
    if sys.platform == "win32":
        return None
    import fcntl

    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    with contextlib.suppress(OSError):
        if named:
            fcntl.ioctl(descriptor, _EVIOCGRAB, 1)
        elif not fcntl.ioctl(descriptor, _EVIOCGBIT_KEYS, bytes(_KEY_BITS))[KEY_KP5 // 8] >> KEY_KP5 % 8 & 1:
            os.close(descriptor)
            return None
    return descriptor

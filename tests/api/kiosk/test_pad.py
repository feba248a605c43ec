import contextlib
import os
import sys

import pytest

from tableref.api.kiosk import pad
from tableref.api.kiosk.pad import EVENT, Pads

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="input devices are Linux's")

NUM_LOCK, ALT, KP_1, KP_6, KP_ENTER, KP_STAR, END, TOP_ROW_1 = 69, 56, 79, 77, 96, 55, 107, 2


def key(code, *values):
    """As the kernel reports it: the scan code, the key, and the end of the report."""
    reports = ((4, 4, 0x70059), (1, code, None), (0, 0, 0))
    return b"".join(
        EVENT.pack(7, 250_000, kind, number, value if fixed is None else fixed)
        for value in values or (1, 0)
        for kind, number, fixed in reports
    )


@pytest.fixture
def pads(tmp_path, monkeypatch):
    monkeypatch.setattr(pad, "DEVICES", tmp_path)
    monkeypatch.setattr(pad, "RESCAN", 0)
    with contextlib.closing(Pads()) as pads:
        yield pads


def plug_in(pads, name):
    os.mkfifo(pad.DEVICES / name)
    assert pads.keys(0) == []
    return (pad.DEVICES / name).open("wb", buffering=0)


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (key(KP_1) + key(KP_STAR) + key(KP_ENTER), ["1", "*", "Enter"]),
        (key(NUM_LOCK) + key(KP_1) + key(NUM_LOCK), ["1"]),
        (key(END) + key(TOP_ROW_1), ["1", "1"]),
        (key(KP_1, 1, 2, 2, 2, 0), ["1"]),
        (key(ALT, 1) + key(KP_6) + key(KP_1) + key(ALT, 0) + key(KP_6), ["6"]),
    ],
    ids=["plain", "num lock around each key", "its own num lock", "held down", "an equals key"],
)
def test_a_key_is_what_is_printed_on_it(pads, sent, keys):
    with plug_in(pads, "event0") as device:
        device.write(sent[:30])
        early = pads.keys(0)
        device.write(sent[30:])
        assert early + pads.keys(0) == [(name, 7.25) for name in keys]


def test_a_pad_can_be_plugged_in_late_pulled_out_and_plugged_in_again(pads):
    assert (pads.keys(0), pads.connected) == ([], False)
    for name in ("event3", "event4"):
        with plug_in(pads, name) as device:
            device.write(key(KP_6))
            assert (pads.keys(0), pads.connected) == ([("6", 7.25)], True)
            (pad.DEVICES / name).unlink()
        assert (pads.keys(0), pads.connected) == ([], False)

"""What the machine itself can do: speak, keep up, and save a game."""

import statistics
import tempfile
import time

from ...engine.message import Message
from ...models.benchmark.clips import thrown_table
from ...vision.dice.finder import DiceFinder
from ...vision.scene.motion import REST
from ...vision.sources.frame import FRAME_GAP
from ..home import data_folder
from ..speech import voices
from ..words import render
from .finding import Finding, advice

READINGS = 5
# A throw is looked for in two frames before it is called.
READINGS_FOR_A_THROW = 2
# Seconds from rest to call, beyond which players start to wait for the referee.
SLOW_CALL = 0.5


def speech(language: str, aloud: bool) -> Finding:
    if trouble := voices.trouble(language):
        return Finding("speech", "warning", "page-speaks", advice=trouble)
    if not aloud:
        return Finding("speech", "ok", "espeak", advice=advice("try-speech"))
    if voices.say(render(Message("doctor-sample"), language), language):
        return Finding("speech", "ok", "spoken", advice=advice("volume"))
    return Finding("speech", "problem", "not-spoken", advice=advice("volume"))


def speed(finder: DiceFinder) -> Finding:
    """On a simulated throw, so that it needs no camera and machines can be compared."""
    picture, times = thrown_table(), list[float]()
    for _ in range(READINGS):
        started = time.perf_counter()
        finder.find(picture)
        times.append(time.perf_counter() - started)
    return judge_speed(statistics.median(times))


def judge_speed(reading: float) -> Finding:
    call = REST + FRAME_GAP + READINGS_FOR_A_THROW * reading
    measured = {"reading_ms": round(1000 * reading), "call_ms": int(round(1000 * call, -1))}
    if call > SLOW_CALL:
        return Finding("speed", "warning", "speed", measured, advice("slow"))
    return Finding("speed", "ok", "speed", measured)


def storage() -> Finding:
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"tableref")
    except OSError as error:
        measured = {"folder": str(folder), "cause": error.strerror or str(error)}
        return Finding("storage", "problem", "not-writable", measured, advice("folder"))
    return Finding("storage", "ok", "writable", {"folder": str(folder)})

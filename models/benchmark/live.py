"""Live play on one core: a stream goes into `tableref serve`, and a stand-in for the page listens."""

import contextlib
import http.client
import json
import re
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field

import click
import numpy as np
import psutil
from tqdm import tqdm
from websockets.sync.client import connect

from .camera import Camera
from .clips import RATE, Clip
from .commands import TABLEREF, environment
from .figure import Figure

MEDIAN_MS, SLOWEST_MS = 190, 260
MOST_MEGABYTES = 190
# Between the second and the last quarter of a run. The allocator's own swings stay below it.
FLAT_MEGABYTES = 10
# A film opens on a bare table for at least this long.
STILL_FRAMES = 15
# Seconds around a throw's rest in which a call is taken for its answer.
EARLY, LATE = 0.3, 2.0


@dataclass
class _Notes:
    calls: list[float] = field(default_factory=list[float])
    """When each throw was announced, in seconds of film."""
    megabytes: list[float] = field(default_factory=list[float])
    """Resident, once a second."""


def figures(clip: Clip, game: str, minutes: float) -> Iterator[Figure]:
    jpegs = clip.jpegs()
    camera, seconds, length = Camera(jpegs, STILL_FRAMES), minutes * 60, len(jpegs) / RATE
    with camera.serving() as stream, _referee(stream, game) as (process, host):
        cores = _pin(process)
        threading.Thread(target=_fetch_pictures, args=(host,), daemon=True).start()
        before = sum(process.cpu_times()[:2])
        notes = _listen(host, process, camera, seconds)
        load = (sum(process.cpu_times()[:2]) - before) / seconds

    rests = [lap * length + rest for lap in range(int(seconds / length) + 1) for rest in clip.rests]
    rests = [rest for rest in rests if rest < seconds - LATE]
    found = delays(rests, notes.calls)
    detail = f"{len(found)} of {len(rests)} throws called, on {cores}"
    for name, share, most in (("median", 50, MEDIAN_MS), ("95th percentile", 95, SLOWEST_MS)):
        value = float(np.percentile(found, share)) * 1000 if found else None
        yield Figure(f"from rest to the page, {name}", value, "ms", most, detail)
    yield Figure("CPU in live play, with the picture shown", 100 * load, "%", None, "of one core")
    yield Figure("resident memory, highest", max(notes.megabytes), "MB", MOST_MEGABYTES)
    detail = f"from the second to the last quarter of {minutes:g} minutes"
    yield Figure("resident memory, growth", growth(notes.megabytes), "MB", FLAT_MEGABYTES, detail)


def delays(rests: Sequence[float], calls: Sequence[float]) -> list[float]:
    """The time from each throw's rest to its call. A throw that was never called has none."""
    answers = ([call - rest for call in calls if -EARLY < call - rest < LATE] for rest in rests)
    return [each[0] for each in answers if each]


def growth(samples: Sequence[float]) -> float:
    """How much the memory grew, leaving out the first quarter, in which buffers are still being made."""
    quarter = max(len(samples) // 4, 1)
    return statistics.median(samples[-quarter:]) - statistics.median(samples[: 2 * quarter][-quarter:])


@contextlib.contextmanager
def _referee(stream: str, game: str) -> Generator[tuple[psutil.Process, str]]:
    command = [*TABLEREF, "serve", "--source", stream, "--game", game, "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment(home)
        )
        with child:
            try:
                address = re.search(
                    r"http://([\d.:]+)", child.stdout.readline().decode() if child.stdout else ""
                )
                if not address:
                    raise click.ClickException("`tableref serve` did not start")
                # On Windows, a virtual environment's Python only starts the real one.
                process = psutil.Process(child.pid)
                yield [process, *process.children()][-1], address[1]
            finally:
                child.kill()


def _pin(process: psutil.Process) -> str:
    if not hasattr(process, "cpu_affinity"):
        return "all cores, as this system cannot pin a process"
    core = (process.cpu_affinity() or [0])[-1:]
    # Linux pins each thread by itself.
    for each in [psutil.Process(thread.id) for thread in process.threads()] if psutil.LINUX else [process]:
        each.cpu_affinity(core)
    return "one core"


def _fetch_pictures(host: str) -> None:
    """Fetches the live pictures as fast as they come, as the page does."""
    connection, shown = http.client.HTTPConnection(host), ""
    with contextlib.suppress(OSError, http.client.HTTPException), contextlib.closing(connection):
        while True:
            connection.request("GET", f"/api/picture?unlike={shown}")
            response = connection.getresponse()
            response.read()
            shown = response.getheader("Picture-Id", shown)


def _listen(host: str, process: psutil.Process, camera: Camera, seconds: float) -> _Notes:
    notes = _Notes()
    with connect(f"ws://{host}/api/events", open_timeout=60) as socket:
        while json.loads(socket.recv(60)).get("state") != "ready":
            pass
        started = camera.play()
        for second in tqdm(range(1, round(seconds) + 1), "live play", unit="s", leave=False, disable=None):
            with contextlib.suppress(TimeoutError):
                while True:
                    message = json.loads(socket.recv(max(started + second - time.monotonic(), 0)))
                    if message.get("kind") == "roll":
                        notes.calls.append(time.monotonic() - started)
            notes.megabytes.append(process.memory_info().rss / 1e6)
    return notes

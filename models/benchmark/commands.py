"""Runs `tableref` as a user would, in a process of its own, and times it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import click

VISION_LIBRARIES = ("PIL", "cv2", "numpy", "onnxruntime")
# Only a process itself can tell its CPU time in the same way on every system.
_REPORTING = f"""
import atexit, json, pathlib, re, runpy, sys, time
loaded = lambda: [name for name in {VISION_LIBRARIES} if name in sys.modules]
status = pathlib.Path("/proc/self/status")
kilobytes = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1])
peak = lambda: kilobytes() * 1024 / 1e6 if status.exists() else None
atexit.register(lambda: print(json.dumps([time.process_time(), loaded(), peak()]), file=sys.stderr))
runpy.run_module("tableref.api.cli.main", run_name="__main__")
"""
TABLEREF = (sys.executable, "-P", "-c", _REPORTING)


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    output: str
    vision_libraries: list[str]
    megabytes: float | None
    """The most that was resident. Only Linux tells it."""


def environment(home: str) -> dict[str, str]:
    """The environment for a command, with a data folder of its own that spares the user's games."""
    return {**os.environ, "TABLEREF_HOME": home}


def run(*arguments: str | Path, deck: Path | None = None, python: str = sys.executable) -> Run:
    """Runs and times one `tableref` command. A `deck` stands in for the built-in one."""
    tableref = (python, *TABLEREF[1:])
    with tempfile.TemporaryDirectory() as home:
        if deck:
            adding = [*tableref, "decks", "import", deck, "--name", "beverbende", "--replace"]
            subprocess.run(adding, capture_output=True, check=True, env=environment(home))
        started = time.perf_counter()
        done = subprocess.run(
            [*tableref, *arguments], input="", capture_output=True, text=True, env=environment(home)
        )
        seconds = time.perf_counter() - started
    if done.returncode:
        raise click.ClickException(f"`tableref {arguments[0]}` failed: {done.stderr}")
    cpu_seconds, libraries, megabytes = json.loads(done.stderr.splitlines()[-1])
    return Run(seconds, cpu_seconds, done.stdout, libraries, megabytes)

"""`run.cmd` in a fresh clone under Debian's Wine, with conda-forge's Python for Windows."""

import json
import os
import select
import subprocess
import time

import httpx
import pytest

from ..serving import PATIENCE, eventually
from .browsers import free_port, running
from .test_pi_cpu import CLONE, run

RUN = ("wine", "cmd", "/c", "run.cmd")
# Wine 8 lacks the function from which pydantic's core gets random numbers, but has its older twin.
RANDOM_NUMBERS = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
PAGE_DOWN = b"\x1b[6~"


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """The options with which a process starts in the clone."""
    folder = tmp_path_factory.mktemp("wine")
    python, clone = folder / "python", folder / "a clone"
    run("micromamba", "create", "-qy", "-p", python, "--platform=win-64", "-c", "conda-forge", "python=3.11")
    run("git", "clone", "--quiet", CLONE, clone)
    environment = os.environ | {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEPATH": f"Z:{python};Z:{python}/Library/bin".replace("/", "\\"),
        # Wine's own C library lacks functions that numpy calls. The others would open dialogs.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
        "WINEDEBUG": "-all",
        "TABLEREF_HOME": "C:\\home",
    }
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment, check=True)
    (folder / "random.def").write_text(RANDOM_NUMBERS)
    library = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, folder / "random.def")
    options = {"cwd": clone, "env": environment}
    assert "Set-up is done" in launched(options, "--version").stderr
    yield options
    subprocess.run(["wineserver", "--kill"], env=environment)


def launched(windows, *arguments):
    return subprocess.run([*RUN, *arguments], input="", capture_output=True, text=True, **windows)


def test_the_exit_status_comes_through(windows):
    done = launched(windows, "check", "no such game.txt")
    assert done.returncode == 2 and "no such game.txt" in done.stderr


def test_a_photo_is_read(windows, throw):
    read = json.loads(launched(windows, "read", f"Z:{throw.photo}", "--json").stdout)
    assert sorted((die["colour"], die["value"]) for die in read["dice"]) == throw.dice


def test_a_video_is_watched_recorded_and_replayed(windows, throw):
    flags = ("--source", f"Z:{throw.video}", "--game", "dice", "--record", "C:\\recording", "--json")
    printed = launched(windows, "watch", *flags).stdout
    assert "roll" in [json.loads(line)["kind"] for line in printed.splitlines()]
    assert launched(windows, "replay", "C:\\recording", "--json").stdout == printed


def test_the_page_is_served(windows):
    port = free_port()

    def page():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/web/main.js", trust_env=False)
        except httpx.TransportError:
            return None

    with running(*RUN, "serve", "--no-browser", "--port", port, stdin=subprocess.DEVNULL, **windows):
        assert "javascript" in eventually(page).headers["content-type"]


def test_page_down_in_the_console_does_not_quit(windows):
    ours, theirs = os.openpty()
    console = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)

    def shows(word):
        shown = b""
        while word not in shown:
            assert select.select([ours], [], [], PATIENCE)[0], shown
            shown += os.read(ours, 4096)

    flags = ("--game", "clever", "--players", "Ann", "--keys", "--lang", "en")
    with running(*RUN, "play", *flags, **console, **windows) as game:
        shows(b"pass")
        os.write(ours, PAGE_DOWN)
        time.sleep(1)
        os.write(ours, b":scores\r")
        shows(b"0.")
        os.write(ours, b"q")
        assert game.wait(PATIENCE) == 0

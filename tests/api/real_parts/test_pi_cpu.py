"""Debian's arm64 Python under QEMU, as a Cortex-A72, with the numpy of Raspberry Pi OS Bookworm."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from tableref.models.benchmark.clips import dealt_table, own_cards
from tableref.vision.cards.finder import CardFinder

CLONE = Path(__file__).resolve().parents[3]
# onnxruntime crashes on import unless this describes ARM cores.
CORE = """processor\t: {}
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""
READ_CARDS = """
import sys, numpy
from tableref.models.benchmark.clips import own_cards
from tableref.vision.cards.finder import CardFinder
print(*(card.face for card in CardFinder(own_cards()).find(numpy.load(sys.argv[1]))))
"""


def run(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def unpack_debian(root, work):
    """With lists of its own, so that this machine's apt stays as it is."""
    for folder in ("lists", "archives"):
        (work / folder / "partial").mkdir(parents=True)
    (work / "status").touch()
    settings = {
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "Dir::State": work,
        "Dir::State::status": work / "status",
        "Dir::Cache": work,
    }
    apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    run(*apt, "update")
    run(*apt, "install", "--download-only", "--no-install-recommends", "python3", "libstdc++6")
    for package in work.glob("archives/*.deb"):
        run("dpkg", "--extract", package, root)
    (root / "proc").mkdir(exist_ok=True)
    (root / "proc" / "cpuinfo").write_text("".join(map(CORE.format, range(4))))


def test_the_built_wheel_reads_a_photo_a_video_and_cards(tmp_path, throw):
    root, source, installed = tmp_path / "root", tmp_path / "source", tmp_path / "installed"
    unpack_debian(root, tmp_path / "apt")
    python = (root / "usr/bin/python3").resolve()
    version = python.name.removeprefix("python")
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    run("git", "clone", "--quiet", CLONE, source)
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    platforms = ["manylinux2014_aarch64", *(f"manylinux_2_{glibc}_aarch64" for glibc in range(17, 37))]
    run(
        *(*pip, "install", "--target", installed, "--only-binary=:all:", "--python-version", version),
        *("--no-compile", *(f"--platform={each}" for each in platforms)),
        *(*tmp_path.glob("tableref-*.whl"), *(["numpy==1.24.2"] if version == "3.11" else [])),
    )
    emulated = (
        "qemu-aarch64-static",
        "-cpu",
        "cortex-a72",
        "-L",
        root,
        "-E",
        f"PYTHONPATH={installed}",
        python,
    )
    assert run(*emulated, "-c", "import platform; print(platform.machine())") == "aarch64\n"
    tableref = (*emulated, "-P", "-m", "tableref.api.cli.main")
    read = json.loads(run(*tableref, "read", throw.photo, "--json"))
    assert sorted((die["colour"], die["value"]) for die in read["dice"]) == throw.dice

    # Video is read by the 8-bit networks, whose arithmetic differs from that on x86.
    events = run(*tableref, "watch", "--source", throw.video, "--game", "dice", "--json").splitlines()
    (roll,) = (event for event in map(json.loads, events) if event["kind"] == "roll")
    assert sorted((die["colour"], die["value"]) for die in roll["dice"]) == throw.dice
    table = dealt_table()
    np.save(tmp_path / "table.npy", table)
    faces = run(*emulated, "-P", "-c", READ_CARDS, tmp_path / "table.npy").split()
    assert len(faces) == 18 and faces == [card.face for card in CardFinder(own_cards()).find(table)]

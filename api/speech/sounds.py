"""Four short sounds, told apart by rhythm as well as by pitch. The page plays the same tunes."""

import contextlib
import io
import math
import shutil
import struct
import subprocess
import sys
import tempfile
import wave
from collections.abc import Generator
from functools import cache
from pathlib import Path

TUNES = {
    "throw": ((330, 440, 294, 392), 0.045),
    "pick": ((988,), 0.14),
    "foul": ((196, 139), 0.2),
    "turn": ((523, 659, 784), 0.13),
}
"""The notes in hertz, and the seconds of each."""

PLAYERS = ("aplay", "paplay", "pw-play", "afplay")
SAMPLE_RATE = 22050
LOUDNESS = 0.35
# Seconds. A player that hangs on a missing sound server must not hold up the speech.
PATIENCE = 3


@cache
def as_wav(name: str) -> bytes:
    notes, seconds = TUNES[name]
    count = round(seconds * SAMPLE_RATE)
    samples = [_sample(hertz, at / SAMPLE_RATE, at / count) for hertz in notes for at in range(count)]
    return wav_of(struct.pack(f"={len(samples)}h", *samples), SAMPLE_RATE)


def wav_of(samples: bytes, rate: int) -> bytes:
    """The samples are mono, of 16 bits."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(samples)
    return file.getvalue()


def player() -> list[str] | None:
    """The command that plays a WAV file, without the file's name."""
    if sys.platform == "win32":
        return [sys.executable, "-I", "-S", "-c", "import sys, winsound; winsound.PlaySound(sys.argv[1], 0)"]
    return next(([found] for found in map(shutil.which, PLAYERS) if found), None)


@contextlib.contextmanager
def as_file(wav: bytes, name: str = "speech") -> Generator[str]:
    """In a folder that only this user can open, since it may say a secret."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / f"{name}.wav").write_bytes(wav)
        yield str(file)


def play(name: str) -> None:
    """Returns when it has sounded. Without a program to play it, there is no sound."""
    if command := player():
        with contextlib.suppress(OSError, subprocess.SubprocessError), as_file(as_wav(name), name) as file:
            subprocess.run([*command, file], stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)


def _sample(hertz: float, t: float, progress: float) -> int:
    """With overtones, since a small speaker cannot give the low notes themselves."""
    tone = sum(math.sin(math.tau * hertz * overtone * t) / overtone for overtone in (1, 2, 3)) / 1.5
    return round(tone * (1 - progress) * LOUDNESS * 32767)

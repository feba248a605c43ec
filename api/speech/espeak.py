"""The espeak-ng program."""

import os
import re
import shutil
import subprocess
import sys

from ...engine.message import Message

PROGRAM = "espeak-ng"
WORDS_A_MINUTE = 175
"""Its own default."""
PROBE_SECONDS = 20
# Up to 1.51 it writes `error:`, and later ones say which step has failed.
_AUDIO_ERROR = re.compile(rb"^(audio \w+ )?error:", re.MULTILINE)


def program() -> str | None:
    # The Windows installer's folder may not be on PATH.
    programs = os.environ.get("PROGRAMFILES")
    installed = shutil.which(PROGRAM, path=os.path.join(programs, "eSpeak NG")) if programs else None
    return shutil.which(PROGRAM) or installed


def trouble(language: str) -> Message | None:
    """What keeps it from speaking this language, with the remedy."""
    if program() is None:
        return Message("speech-missing", {"system": sys.platform})
    try:
        silent = [*command(language), "-q"]
        subprocess.run(silent, input=b"1", capture_output=True, timeout=PROBE_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        return Message("speech-no-voice", {"language": language})
    return None


def command(language: str, rate: float = 1.0) -> list[str]:
    """It takes the text on standard input, where a player's name cannot pass for an option."""
    return [
        program() or PROGRAM,
        "--stdin",
        "-b",
        "1",
        "-v",
        language,
        "-s",
        str(round(WORDS_A_MINUTE * rate)),
    ]


def as_input(text: str) -> bytes:
    """Double brackets would start phonemes."""
    return f"{text}\n".replace("[", "(").replace("]", ")").encode(errors="replace")


def went_well(status: int, complaints: bytes) -> bool:
    """Without a sound device it complains, and still ends with 0."""
    return status == 0 and not _AUDIO_ERROR.search(complaints)

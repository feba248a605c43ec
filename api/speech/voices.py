"""Which voice says a text: Piper's where one has been fetched, and otherwise espeak-ng."""

import contextlib
import subprocess
from collections.abc import Generator

from ...engine.message import Message
from . import espeak, piper, sounds

Step = tuple[list[str], bytes]
"""A program to run, and its standard input. It can be killed, to cut a sentence off."""


def trouble(language: str) -> Message | None:
    """What keeps this language from being spoken, with the remedy."""
    return None if piper.voice_file(language) and sounds.player() else espeak.trouble(language)


def steps(text: str, language: str, rate: float) -> Generator[Step]:
    """What says the text, in order. A damaged voice of Piper's must not leave a table silent."""
    file, player = piper.voice_file(language), sounds.player()
    if file and player:
        with contextlib.suppress(ValueError):
            for wav in piper.spoken(file, text, rate):
                with sounds.as_file(wav) as sound:
                    yield [*player, sound], b""
            return
    yield espeak.command(language, rate), espeak.as_input(text)


def say(text: str, language: str) -> bool:
    """Returns once it is said; False if it could not be."""
    try:
        runs = (
            subprocess.run(run, input=given, capture_output=True) for run, given in steps(text, language, 1)
        )
        return all(espeak.went_well(done.returncode, done.stderr) for done in runs)
    except OSError:
        return False

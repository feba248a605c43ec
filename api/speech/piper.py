"""Natural voices through Piper, an optional extra. A language has one once it has been fetched."""

import importlib.util
import shutil
import tempfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..home import data_folder
from .sounds import wav_of

if TYPE_CHECKING:
    from piper import PiperVoice

USUAL_VOICES = {
    "en": "en_US-ljspeech-medium",
    "nl": "nl_BE-nathalie-medium",
    "de": "de_DE-thorsten-medium",
    "fr": "fr_FR-siwis-medium",
}
"""Of medium quality, since a Raspberry Pi is too slow for the best."""


def is_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


def folder_of(language: str) -> Path:
    return data_folder() / "voices" / language


def voice_file(language: str) -> Path | None:
    """None where espeak-ng speaks."""
    file = next(folder_of(language).glob("*.onnx"), None)
    return file if file and is_installed() else None


def fetch(name: str, language: str) -> None:
    """Raises `OSError` or `ValueError`. The voice that was there stays until the new one has loaded."""
    from piper.download_voices import download_voice

    folder = folder_of(language)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
        (fetched := Path(temporary) / language).mkdir()
        download_voice(name, fetched)
        _loaded(fetched / f"{name}.onnx")
        remove(language)
        fetched.rename(folder)


def remove(language: str) -> None:
    if folder_of(language).exists():
        shutil.rmtree(folder_of(language))


def spoken(file: Path, text: str, rate: float) -> Iterator[bytes]:
    """A WAV file for each sentence, so that the first is heard before the last is made."""
    from piper import SynthesisConfig

    # Double brackets would start phonemes.
    plain = text.replace("[", "(").replace("]", ")")
    for sentence in _loaded(file).synthesize(plain, SynthesisConfig(length_scale=1 / rate)):
        yield wav_of(sentence.audio_int16_bytes, sentence.sample_rate)


@lru_cache(maxsize=1)
def _loaded(file: Path) -> "PiperVoice":
    """Raises `ValueError` for a damaged voice."""
    from piper import PiperVoice

    try:
        return PiperVoice.load(file)
    except Exception as error:  # onnxruntime's errors have no base of their own
        raise ValueError(f"{file.name} is damaged") from error

"""The real espeak-ng, given the product's own command and input."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from tableref.api.speech import espeak, voices
from tableref.api.words import LANGUAGES

pytestmark = pytest.mark.usefixtures("espeak_ng")


@pytest.fixture
def spoken(tmp_path):
    def samples(text, language="en", rate=1.0):
        command = [*espeak.command(language, rate), "-w", tmp_path / "said.wav"]
        done = subprocess.run(command, input=espeak.as_input(text), capture_output=True)
        assert espeak.went_well(done.returncode, done.stderr), done.stderr
        with wave.open(str(tmp_path / "said.wav")) as sound:
            return np.frombuffer(sound.readframes(sound.getnframes()), np.int16)

    return samples


def test_each_language_has_a_voice_of_its_own(spoken):
    sounds = [spoken("Zoë: 5, 3, 12.", language) for language in LANGUAGES]
    assert all(sound.max() > 5000 for sound in sounds)
    assert len({len(sound) for sound in sounds}) == len(LANGUAGES)
    assert [espeak.trouble(language) for language in LANGUAGES] == [None] * len(LANGUAGES)


def test_twice_the_rate_takes_about_half_the_time(spoken):
    text = "Pink 5, brown 3 and yellow 2 go to the tray."
    assert len(spoken(text, rate=2)) / len(spoken(text)) == pytest.approx(0.5, abs=0.1)


def test_a_name_is_neither_an_option_nor_phonemes(spoken):
    assert spoken("--version").max() > 5000
    assert len(spoken("[[Ann Bas]]")) == len(spoken("((Ann Bas))"))


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_missing_sound_card_is_noticed(monkeypatch, tmp_path):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    assert not voices.say("5", "en")

"""A real English voice from Piper's hub."""

import io
import wave

from tableref.api.speech import piper

CALL = "Yellow 5, brown 5, white 4. All but blue."


def seconds(rate):
    sounds = [wave.Wave_read(io.BytesIO(wav)) for wav in piper.spoken(piper.voice_file("en"), CALL, rate)]
    assert len(sounds) == 2
    return sum(sound.getnframes() / sound.getframerate() for sound in sounds)


def test_a_voice_is_fetched_speaks_at_the_rate_and_outlasts_a_failed_fetch(run_tableref):
    assert run_tableref("voice", "--lang", "en").returncode == 0
    assert run_tableref("voice", "en_US-nobody-low").returncode == 2
    assert 2 < seconds(1) < 7
    assert seconds(2) < 0.8 * seconds(1)

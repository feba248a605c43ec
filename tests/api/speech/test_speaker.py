import contextlib
import io
import threading
import wave
from pathlib import Path

import pytest

from tableref.api.speech import espeak, sounds
from tableref.api.speech.speaker import Speaker
from tableref.api.words import render

from .voices import StandIns, needs_a_shell

pytestmark = needs_a_shell


@pytest.fixture
def programs(tmp_path, monkeypatch):
    return StandIns(tmp_path, monkeypatch)


@pytest.fixture
def speaker(programs):
    with contextlib.closing(Speaker()) as speaker:
        yield speaker


def test_a_stale_sentence_is_cut_off_or_dropped_and_the_rest_is_said_in_order(speaker, programs):
    speaker.announce({"text": "Pink 5, and so on", "topic": "throw"}, "en")
    programs.hears("Pink 5")
    speaker.announce({"text": "Pink sends all", "topic": "options"}, "en")
    speaker.announce({"text": "Ann has 12"}, "en")
    speaker.announce({"text": "Blue 2", "topic": "throw", "outdates": ["throw", "options"]}, "en")
    speaker.finish()
    assert programs.spoken == ["Pink 5, and so on", "Ann has 12", "Blue 2"]


def test_a_key_press_ends_everything_but_a_foul(speaker, programs):
    speaker.announce({"text": "A lesson, and so on"}, "en")
    programs.hears("A lesson")
    speaker.announce({"text": "Put it back", "topic": "foul"}, "en")
    speaker.announce({"text": "Next"}, "en")
    speaker.hush()
    speaker.finish()
    assert programs.spoken[1:] == ["Put it back"]


def test_text_goes_on_standard_input_at_the_rate_that_was_asked(speaker, programs):
    speaker.announce({"text": "--help [[Zoë]]", "rate": 2.0}, "fr")
    speaker.finish()
    assert programs.calls("espeak-ng") == ["--stdin -b 1 -v fr -s 350 | --help ((Zoë))"]


def test_a_sound_plays_even_where_its_sentence_is_left_unsaid(speaker, programs):
    speaker.announce({"text": "Options", "silent": True, "sound": "turn"}, "en")
    speaker.finish()
    assert ([Path(call).name for call in programs.calls("aplay")], programs.spoken) == (["turn.wav"], [])


def test_a_fault_while_speaking_is_raised_and_keeps_nobody_waiting(programs, monkeypatch):
    faults = []
    monkeypatch.setattr(threading, "excepthook", lambda raised: faults.append(raised.exc_type))
    monkeypatch.setattr(sounds, "play", lambda name: 1 / 0)
    with contextlib.closing(Speaker()) as speaker:
        speaker.announce({"text": "Your turn", "sound": "turn"}, "en")
        waiting = threading.Thread(target=speaker.finish, daemon=True)
        waiting.start()
        waiting.join(30)
        assert not waiting.is_alive()
    assert faults == [ZeroDivisionError]


def test_the_four_sounds_are_short_and_differ():
    played = [sounds.as_wav(name) for name in ("throw", "pick", "foul", "turn")]
    assert len(set(played)) == 4
    for sound in map(wave.open, map(io.BytesIO, played)):
        assert 0.1 < sound.getnframes() / sound.getframerate() < 0.5


@pytest.mark.parametrize("complaint", ["error: No such device", "audio open error: Unknown error 524"])
def test_a_missing_sound_device_is_reported_once(programs, complaint):
    programs.add("espeak-ng", f"echo '{complaint}' >&2")
    failures = []
    with contextlib.closing(Speaker(on_failure=lambda: failures.append(1))) as speaker:
        for text in ("one", "two"):
            speaker.announce({"text": text}, "en")
        speaker.finish()
    assert failures == [1]


def test_a_missing_program_or_voice_is_named_with_its_remedy(programs, monkeypatch, tmp_path):
    assert espeak.trouble("nl") is None
    programs.add("espeak-ng", "exit 1")
    assert "voice ‘nl’" in render(espeak.trouble("nl"))
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    assert "install espeak-ng" in render(espeak.trouble("nl"))


def test_a_secret_is_said_once_on_a_press_that_follows_its_warning(programs):
    now = [0.0]
    warning = "For Ann alone. Press point when nobody else can hear."
    secret = {"t": 1, "text": "You drew: 7.", "secret_of": "Ann", "silent": True}
    with contextlib.closing(Speaker(clock=lambda: now[0])) as speaker:

        def pressed():
            speaker.finish()
            return speaker.say_secrets()

        speaker.announce(secret, "en")
        speaker.finish()
        now[0] += 60
        assert [pressed(), pressed(), pressed()] == [True, True, False]
        assert programs.spoken == [warning, warning, "You drew: 7."]
        speaker.announce(secret, "en")
        speaker.announce({"text": "Hidden.", "reason": "hidden", "silent": True}, "en")
        assert not pressed()


def test_a_warning_that_was_cut_off_does_not_count(speaker, programs):
    secret = {"t": 1, "text": "You drew: 7.", "secret_of": "Ann and so on"}
    speaker.announce(secret, "en")
    heard = programs.hears("alone")
    speaker.say_secrets()
    speaker.hush()
    speaker.say_secrets()
    programs.hears("alone", heard)
    assert "You drew: 7." not in programs.spoken

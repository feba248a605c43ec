"""Piper's side is stood in for here. `.ci/real-parts piper` fetches a real voice."""

import contextlib

import pytest
from click.testing import CliRunner

from tableref.api.cli.voice import command
from tableref.api.speech import piper
from tableref.api.speech.speaker import Sentence, Speaker

from .voices import StandIns, needs_a_shell

pytestmark = needs_a_shell


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.setattr(piper, "is_installed", lambda: True)
    piper.folder_of("en").mkdir(parents=True)
    (piper.folder_of("en") / "en_US-ljspeech-medium.onnx").touch()
    stand_ins = StandIns(tmp_path, monkeypatch)
    stand_ins.add("aplay", 'cat "$1" >> "$0.log"')
    return stand_ins


def say(*sentences):
    with contextlib.closing(Speaker()) as speaker:
        for sentence in sentences:
            speaker.say(Sentence(*sentence))
        speaker.finish()


def test_only_a_language_with_a_fetched_voice_leaves_espeak(programs, monkeypatch):
    monkeypatch.setattr(
        piper, "spoken", lambda _, text, rate: (f"{each}\n".encode() for each in text.split())
    )
    say(("One. Two.", "en"), ("Drie.", "nl"))
    assert (programs.calls("aplay"), programs.spoken) == (["One.", "Two."], ["Drie."])
    assert CliRunner().invoke(command, ["--remove", "--lang", "en"]).exit_code == 0
    say(("Four.", "en"))
    assert programs.spoken == ["Drie.", "Four."]


def test_a_damaged_voice_leaves_no_table_silent(programs, monkeypatch):
    def damaged(*_):
        raise ValueError

    monkeypatch.setattr(piper, "spoken", damaged)
    say(("One.", "en"))
    assert programs.spoken == ["One."]


@pytest.mark.parametrize("name", ["cori", "en_GB-../x-high", "es_ES-davefx-medium"])
def test_what_is_no_voice_for_one_of_the_languages_is_refused(name):
    done = CliRunner().invoke(command, [name])
    assert (done.exit_code, "expected a voice such as" in done.stderr) == (2, True)

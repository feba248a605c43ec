"""Against a copy of what a Pi 5 shows in /proc/asound."""

import os

import pytest

from tableref.api.kiosk import sound_cards
from tableref.api.kiosk.sound_cards import TRIAL, Loudspeaker

HDMI = [(f"vc4hdmi{port}", f"vc4-hdmi - vc4-hdmi-{port}", "pcm0p") for port in (0, 1)]
WEBCAM = ("C920", "USB-Audio - HD Pro Webcam C920", "pcm0c")
SPEAKER = ("UACDemoV10", "USB-Audio - UACDemoV1.0", "pcm0p")


@pytest.fixture
def plug_in(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(os, "environ", {"XDG_RUNTIME_DIR": str(tmp_path_factory.mktemp("run"))})
    monkeypatch.setattr(sound_cards, "OWN_SETTINGS", ())

    def plug_in(*cards):
        folder = tmp_path_factory.mktemp("asound")
        lines = (
            f"{at:2} [{name:15}]: {about}\n{'':22}{about}\n" for at, (name, about, _) in enumerate(cards)
        )
        (folder / "cards").write_text("".join(lines))
        for at, (_, _, stream) in enumerate(cards):
            (folder / f"card{at}" / stream).mkdir(parents=True)
        monkeypatch.setattr(sound_cards, "CARDS", folder)

    return plug_in


def test_the_usb_speaker_is_chosen_by_name_also_when_it_comes_late(plug_in):
    plug_in(WEBCAM, *HDMI)
    now = 0
    loudspeaker = Loudspeaker(None, lambda: now)
    assert os.environ["ALSA_CARD"] == "vc4hdmi0"
    plug_in(WEBCAM, *HDMI, SPEAKER)
    now = 2
    assert loudspeaker.follow() and os.environ["ALSA_CARD"] == "UACDemoV10"


def test_a_speaker_that_nobody_hears_is_left_again_and_one_that_is_kept_stays(plug_in):
    plug_in(*HDMI, SPEAKER)
    now = 0
    loudspeaker = Loudspeaker(None, lambda: now)
    assert loudspeaker.try_next() == ("vc4hdmi0", "hdmi") and not loudspeaker.follow()
    now = TRIAL
    assert loudspeaker.follow() and os.environ["ALSA_CARD"] == "UACDemoV10"
    loudspeaker.try_next()
    loudspeaker.end_trial(keep=True)
    del os.environ["ALSA_CARD"]
    Loudspeaker(loudspeaker.kept)
    assert os.environ["ALSA_CARD"] == "vc4hdmi1"


def test_the_users_own_alsa_settings_are_left_to_work(plug_in, monkeypatch, tmp_path):
    plug_in(*HDMI, SPEAKER)
    monkeypatch.setattr(sound_cards, "OWN_SETTINGS", (tmp_path,))
    Loudspeaker(None)
    assert "ALSA_CARD" not in os.environ

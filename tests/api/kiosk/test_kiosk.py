"""The command in a thread, with a FIFO for the pad and scripts for espeak-ng and systemctl."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace

import httpx
import pytest
from click.testing import CliRunner

from tableref.api.cli import kiosk as cli
from tableref.api.kiosk import pad, service, sound_cards
from tableref.api.kiosk.last_choices import LastChoices, choices_file, load_last_choices, save_last_choices
from tableref.api.server import hosting, offers
from tableref.api.server.app import create_app
from tableref.api.store.record import GameStore

from ..phoning import stranger, switch_on, token_for
from ..speech.voices import PATIENCE, SPEAKS, StandIns, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="input devices and systemd are Linux's")

CODES = {name: code for code, name in reversed(pad.KEYS.items())}


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.setattr(offers, "cameras", list)
    # In tests the phones listen on loopback too, and so need a port of their own.
    monkeypatch.setattr(hosting, "create_app", lambda stage, port: create_app(stage))
    return StandIns(tmp_path, monkeypatch)


@contextlib.contextmanager
def booted(programs, monkeypatch, *flags):
    """Ends by shutting down from the menu."""
    device, shown = programs.folder / "pad", []
    device.unlink(missing_ok=True)
    os.mkfifo(device)
    monkeypatch.setattr(cli.click, "echo", lambda text, **_: shown.append(text))
    switch_off = f"{programs.folder / 'systemctl'} poweroff"
    arguments = ["--pad", str(device), "--port", "0", "--lang", "en", "--shutdown", switch_off, *flags]
    thread = threading.Thread(
        target=cli.command, args=(arguments,), kwargs={"standalone_mode": False}, daemon=True
    )
    before = len(programs.spoken)
    thread.start()
    programs.hears("8: ", before)
    with device.open("wb", buffering=0) as keys:
        now = 0.0

        def press(typed, then=None, gap=1.0):
            nonlocal now
            before = len(programs.spoken)
            for key in typed:
                now += gap
                stamp = divmod(round(now * 1e6), 1_000_000)
                keys.write(b"".join(pad.EVENT.pack(*stamp, 1, CODES[key], down) for down in (1, 0)))
            if then:
                programs.hears(then, before)

        try:
            yield SimpleNamespace(press=press, shown=shown)
        finally:
            press("**81")
            thread.join(PATIENCE)
    assert not thread.is_alive()


def test_a_game_is_set_up_played_and_resumed_after_a_shutdown(programs, monkeypatch):
    with booted(programs, monkeypatch) as table:
        assert re.search(r"1: resume\. 2: new game\. 3: players.* 8: shut down", programs.spoken[-1])
        table.press("33", "players, now 3 players")
        table.press("41", "spelers, nu 3 spelers")
        table.press("224", "Sterretje is het menu")
        table.press("7", "Speler1 is aan de beurt")
        table.press("+", "Op de aflegstapel: 7.")
        table.press("**82", "1: verder met dit spel")
        assert programs.calls("systemctl") == []
    assert programs.calls("systemctl") == ["poweroff"]
    assert programs.spoken[-1].startswith("Ik schakel uit")

    with booted(programs, monkeypatch) as table:
        assert "verder met Beverbende, met Speler1, Speler2 en Speler3" in programs.spoken[-1]
        table.press("1", "3 voor afleggen")
        table.press("34", "Klop je?")
        table.press("9", "Speler2 is aan de beurt")
    assert GameStore().open().export().splitlines()[1:] == ["start 7", "Speler1 draw discard 4"]


def test_a_double_tap_counts_once_but_two_stars_open_the_menu(programs, monkeypatch):
    with booted(programs, monkeypatch, "--no-phones") as table:
        table.press("33", gap=0.1)
        table.press("4", "players, now 4 players")
        table.press("224", "Star is the game's menu")
        table.press("3", "Player1's turn")
        table.press("33", gap=0.1)
        table.press("34", "Do you knock?")
        table.press("**", "8: shut down", gap=0.1)
        table.press("-")
    assert GameStore().open().export().splitlines()[1:] == ["start 3", "Player1 draw discard 4"]


def test_a_dealt_card_is_spoken_only_on_a_press_and_is_in_no_log(programs, monkeypatch):
    with booted(programs, monkeypatch, "--no-phones") as table:
        table.press("225", "Player1, ready")
        table.press("1", "For Player1 alone.")
        assert not any("In place" in sentence for sentence in programs.spoken)
        # A press counts only once the warning has ended.
        until(lambda: table.press(".") or any("In place 4" in sentence for sentence in programs.spoken))
        table.press("1", "Player2, ready")
        assert "In place" not in str(table.shown)


def test_what_stands_in_the_way_of_a_game_is_said(programs, monkeypatch):
    with booted(programs, monkeypatch, "--players", "Ann") as table:
        table.press("1", "There is no unfinished game.")
        table.press("211", "I find no camera")
        table.press("224", "for 2 to 6 players, not 1")
        table.press("226", "A new game, for Ann and Coach.")


def test_a_phone_plays_in_the_same_game_and_its_cards_are_not_spoken(programs, monkeypatch):
    with booted(programs, monkeypatch, "--players", "Ann,Bas") as table:
        table.press("224", "Star is the game's menu")
        table.press("5", "Ann's turn")
        address = table.shown[0].rpartition(" ")[2]
        with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE) as screen:
            with stranger(switch_on(screen)[0], token_for(screen)) as phone:
                phone.put("/api/phone/seat", json={"seat": "Ann"}).raise_for_status()
                for line in ("sees 1 trek2x", "draw discard 8"):
                    phone.post("/api/commands", json={"line": line}).raise_for_status()
            programs.hears("Ann draws 8, and discards it.")
        assert not any("place 1: Draw twice" in sentence for sentence in programs.spoken + table.shown)


def test_the_pad_spells_a_name_and_gives_one_seat_a_paper_sheet(programs, monkeypatch):
    with booted(programs, monkeypatch, "--no-phones") as table:
        table.press("91123-222174", "B, A, S. 1: done, Bas.")
        table.press("1", "1: Bas. 2: Player2.")
        table.press("22", "2: Player2, on paper.")
        table.press("-215", "On paper: Player2.")
    assert load_last_choices(LastChoices("en", flags=("en",))).paper == (1,)


def test_a_phone_names_the_players_of_the_next_game(programs, monkeypatch):
    line_up = [{"name": "Zoë", "paper": True}, {"name": "Jan Willem", "paper": False}]
    with booted(programs, monkeypatch) as table:
        address = table.shown[0].rpartition(" ")[2]
        with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE) as screen:
            with stranger(switch_on(screen)[0], token_for(screen)) as phone:
                assert phone.put("/api/phone/players", json={"players": line_up[:1] * 2}).status_code == 422
                assert phone.put("/api/phone/players", json={"players": line_up}).json()["line_up"] == line_up
            programs.hears("The next game is for Zoë and Jan Willem.")
        table.press("215", "On paper: Zoë.")


def test_the_choices_of_version_1_still_hold():
    old = '{"version": 1, "language": "nl", "rate": 1.5, "players": ["Ann"], "count": 2, "flags": ["en"]}'
    choices_file().write_text(old)
    assert load_last_choices(LastChoices("en", flags=("en",))) == LastChoices("nl", 1.5, ("Ann",), 2, ("en",))


def test_a_shutdown_that_fails_is_said_and_the_menu_goes_on(programs, monkeypatch):
    with booted(programs, monkeypatch, "--no-phones") as table:
        programs.add("systemctl", "exit 1")
        table.press("81", "I could not shut down.")
        programs.add("systemctl", "exit 0")


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1}', '{"version": 3, "language": "de"}'])
def test_unusable_choices_do_not_keep_it_from_starting(content):
    choices_file().write_text(content)
    assert load_last_choices(LastChoices("fr")) == LastChoices("fr")
    save_last_choices(LastChoices("nl"))
    assert (choices_file().read_text() == content) == ('"version": 3' in content)


def test_a_changed_flag_counts_over_what_the_menu_chose():
    save_last_choices(LastChoices("nl", 1.5, flags=("en",)))
    assert load_last_choices(LastChoices("en", flags=("en",))).language == "nl"
    assert load_last_choices(LastChoices("de", flags=("de",))) == LastChoices("de", 1.5, flags=("de",))


@pytest.fixture
def etc(programs, monkeypatch, tmp_path):
    monkeypatch.setattr(service, "UNIT", tmp_path / "tableref.service")
    monkeypatch.setattr(service, "SHUTDOWN_RULE", tmp_path / "rules.d/tableref.rules")
    monkeypatch.setattr(service, "STREAM_FILE", tmp_path / "stream.env")
    monkeypatch.setenv("SUDO_USER", "ann")


def test_a_streams_address_is_installed_for_root_alone(etc, monkeypatch):
    address = 'http://camera.invalid/video?user=a&pwd=se$cr"et'
    printed = CliRunner().invoke(cli.command, ["--print-unit", "--source", address])
    assert CliRunner().invoke(cli.command, ["--install", "--source", address]).exit_code == 0
    assert printed.stdout == service.UNIT.read_text() and "pwd" not in printed.output
    assert f"EnvironmentFile={service.STREAM_FILE}\n" in printed.stdout
    assert service.STREAM_FILE.stat().st_mode & 0o777 == 0o600
    assert service.STREAM_FILE.read_text() == (
        'TABLEREF_SOURCE="http://camera.invalid/video?user=a&pwd=se\\$cr\\"et"\n'
    )

    CliRunner().invoke(cli.command, ["--install", "--source", "2"])
    assert "--source 2" in service.UNIT.read_text() and not service.STREAM_FILE.exists()

    sources = []
    monkeypatch.setattr(cli, "_run", lambda last_choices, source, *_: sources.append(source))
    CliRunner().invoke(cli.command, [], env={"TABLEREF_SOURCE": address})
    assert sources == [address]


def test_install_writes_the_unit_and_the_shutdown_rule_and_enables_it(programs, etc):
    flags = ["--install", "--lang", "nl", "--players", 'Zoë 100%,$B"as']
    assert CliRunner().invoke(cli.command, flags).exit_code == 0
    unit = service.UNIT.read_text(encoding="utf-8")
    assert "User=ann\n" in unit
    assert '-m tableref.api.cli.main kiosk --lang nl --players "Zoë 100%%,$$B\\"as"\n' in unit
    assert 'subject.user == "ann"' in service.SHUTDOWN_RULE.read_text()
    assert programs.calls("systemctl") == [
        "daemon-reload",
        "enable tableref.service",
        "restart tableref.service",
    ]
    if checker := shutil.which("systemd-analyze"):
        checked = subprocess.run([checker, "verify", service.UNIT], capture_output=True, text=True)
        assert "tableref.service" not in checked.stderr


def test_the_menu_changes_the_loudspeaker_for_good(programs, monkeypatch):
    cards = [sound_cards.SoundCard("Device", "usb"), sound_cards.SoundCard("vc4hdmi0", "hdmi")]
    monkeypatch.setattr(sound_cards, "sound_cards", lambda: cards)
    monkeypatch.setattr(sound_cards, "OWN_SETTINGS", ())
    monkeypatch.setenv("ALSA_CARD", "")
    programs.add("espeak-ng", SPEAKS.replace('"$* |', '"$ALSA_CARD $* |'))
    with booted(programs, monkeypatch, "--no-phones") as kiosk:
        assert programs.calls("espeak-ng")[-1].startswith("Device ")
        kiosk.press("73", then="This is the HDMI output. Press 1")
        kiosk.press("1", then="8: ")
    assert programs.calls("espeak-ng")[-1].startswith("vc4hdmi0 ")
    assert load_last_choices(LastChoices("nl")).loudspeaker == "vc4hdmi0"

"""No command shows the password in a stream's address."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tableref.api.cli.main import tableref
from tableref.api.doctor import machine
from tableref.api.doctor.finding import Finding
from tableref.api.server import offers
from tableref.vision.sources import cameras, identity_of, is_address, open_source, stream_name

ADDRESSES = {
    "rtsp://ann:sesame@cam.invalid:554/live": "rtsp://cam.invalid:554",
    "http://cam.invalid/video.cgi?user=ann&pwd=sesame": "http://cam.invalid",
    "rtsp://cam.invalid/user=ann_password=sesame_channel=1.sdp": "rtsp://cam.invalid",
    "srt://[2001:db8::1]:9000?passphrase=sesame": "srt://[2001:db8::1]:9000",
    "rtsp://ann:open@sesame@cam.invalid/": "rtsp://cam.invalid",
    "rtsp://sesame:12/sesame@cam.invalid/": "rtsp://…",
    "http://cam.invalid/?pwd=open@sesame": "http://…",
    "rtps://cam.invalid/sesame": "rtps://cam.invalid",
    " rtsp://cam.invalid/sesame": "--source",
    "rtsp:/cam.invalid/sesame": "--source",
    "ann:sesame@cam.invalid/still.jpg": "--source",
    "cam.invalid/video?pwd=sesame": "--source",
}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(cameras, "open_capture", lambda *_: SimpleNamespace(isOpened=lambda: False))


@pytest.mark.parametrize(("address", "name"), ADDRESSES.items())
def test_a_stream_is_named_by_its_host_alone(address, name):
    assert is_address(address) and stream_name(address) == name and name.endswith(offers.named(address).label)


@pytest.mark.parametrize("command", ["watch --game dice", "doctor --json", "serve --port 0 --no-browser"])
@pytest.mark.parametrize("address", [*ADDRESSES][1::9])
def test_a_stream_that_does_not_answer_is_reported_without_its_password(command, address, monkeypatch):
    monkeypatch.setattr(machine, "speed", lambda finder: Finding("speed", "skipped", "no-picture"))
    done = CliRunner().invoke(tableref, [*command.split(), "--source", address])
    assert done.exit_code == 2 and f"{ADDRESSES[address]}: " in done.stderr
    assert "sesame" not in done.output


@pytest.mark.parametrize("name", ["take:1.mp4", "C:/films/a.mp4", r"C:\me@home\a.mp4", "a=b@2x.mp4"])
def test_a_files_name_is_no_address(name):
    assert not is_address(name)


def test_two_cameras_on_one_host_keep_their_own_trays(monkeypatch):
    capture = SimpleNamespace(isOpened=lambda: True, get=lambda _: 0, grab=bool, release=bool)
    monkeypatch.setattr(cameras, "open_capture", lambda *_: capture)
    source = open_source("rtsp://ann:sesame@cam.invalid/left")
    source.close()
    assert (source.name, identity_of(source)) == ("rtsp://cam.invalid", "rtsp://cam.invalid/left")

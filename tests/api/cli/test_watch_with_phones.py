import json
import re
import sys
import threading

import click
import pytest

from tableref.api.cli import terminal
from tableref.api.cli.watch import command
from tableref.api.server import offers
from tableref.vision.sources import PushedSource

from ..phoning import stranger
from ..serving import PATIENCE, eventually

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


def test_a_phone_takes_a_seat_in_the_game_that_the_terminal_shows(monkeypatch, network, tmp_path):
    network[:], aside, calls, camera = ["127.0.0.2"], [], [], PushedSource("camera")
    monkeypatch.setattr(offers, "open_source", lambda *_, **__: camera)
    monkeypatch.setattr(click, "echo", lambda text, **_: aside.append(text))
    monkeypatch.setattr(terminal, "print_json", lambda call: calls.append(json.dumps(call)))
    (tmp_path / "input").touch()
    flags = ["--source", "0", "--game", "clever", "--players", "Ann,Bas", "--paper", "Bas", "--lang", "en"]
    arguments = [*flags, "--json", "--lan", "--port", "0"]
    watching = threading.Thread(
        target=command, args=(arguments,), kwargs={"standalone_mode": False}, daemon=True
    )
    with (tmp_path / "input").open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        watching.start()
        address, code = eventually(
            lambda: re.search(r"https://(\S+)/ with the code (\d+)", "".join(aside))
        ).groups()
        with stranger(address) as phone:
            phone.post("/api/join", json={"code": code}).raise_for_status()
            eventually(lambda: phone.put("/api/phone/seat", json={"seat": "Bas"}).is_success)
            assert "Bas keeps a paper sheet" in phone.post("/api/commands", json={"line": "sheet"}).text
        camera.close()
        watching.join(PATIENCE)
    assert not watching.is_alive()
    assert any("Bas now plays with phone 1." in call for call in calls)
    assert not any("keeps a paper sheet" in call for call in calls)

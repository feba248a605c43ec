"""A webcam, which opens only once, goes from game to game, and keeps running when the next is refused."""

import time

import numpy as np
import pytest

from tableref.api.server import offers
from tableref.vision.sources import Frame, UnusableSource
from tableref.vision.sources.live import DeviceSource

from ..serving import eventually

GAME = {"game": "clever", "players": ["Ann", "Bas"], "source": "camera:0"}


class Webcam:
    noisy = False
    is_open, opened = False, 0

    def connect(self):
        if self.is_open:
            raise UnusableSource("camera 0", "it is in use")
        self.is_open, self.opened = True, self.opened + 1
        return self

    def grab(self):
        time.sleep(0.07)
        return True

    def frame(self, t):
        return Frame(t, np.full((120, 160, 3), 128, np.uint8))

    def release(self):
        self.is_open = False


@pytest.fixture
def webcam(client, monkeypatch):
    webcam = Webcam()
    offer = offers.Offer("camera:0", "camera", "", lambda asked: (DeviceSource("0", webcam.connect), asked))
    monkeypatch.setattr(offers, "cameras", lambda: [offer])
    client.post("/api/game", json=GAME).raise_for_status()
    return webcam


def assert_running(client):
    seen = eventually(lambda: client.get("/api/picture").headers.get("Picture-Id"))
    assert client.get("/api/state").json()["state"] != "ended"
    eventually(lambda: client.get("/api/picture", params={"unlike": seen}).status_code == 200)


@pytest.mark.parametrize("fault", [{"players": list("ABCDE")}, {"rules": {"joker": "wild"}}])
def test_a_refused_game_leaves_the_webcam_and_its_game_running(client, webcam, fault):
    before = client.get("/api/state").json()["game_id"]
    assert client.post("/api/game", json=GAME | fault).status_code == 422
    assert_running(client)
    assert client.get("/api/state").json()["game_id"] == before


def test_the_webcam_stays_open_from_game_to_game_and_is_let_go_after_the_last(client, webcam):
    client.post("/api/game", json=GAME | {"players": ["Cleo"]}).raise_for_status()
    client.put("/api/source", json={"source": "camera:0"}).raise_for_status()
    assert_running(client)
    assert webcam.opened == 1
    client.post("/api/game", json={"game": "clever", "players": ["Ann"], "mode": "screen"})
    eventually(lambda: not webcam.is_open)
    client.post("/api/game", json=GAME).raise_for_status()
    assert_running(client)

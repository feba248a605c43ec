"""Teaching a deck on the page, in a real Chromium."""

import threading

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tableref.datasets.cards.own_deck import own_deck
from tableref.datasets.simulator.scene import Sprite
from tableref.datasets.simulator.surfaces import wood
from tableref.models.evaluation.cards import snapshots
from tableref.vision.sources import Frame

from ..browsing import assert_accessible, button, press, upload
from ..serving import eventually, plug_in

pytestmark = pytest.mark.slow

PHOTOS = dict(snapshots(own_deck(), Sprite(wood(np.random.default_rng(4)), 500)))


class CardCamera:
    name, live = "cards", True

    def __init__(self):
        self._picture, self._shown, self._closed = PHOTOS["0"], None, threading.Event()

    def show(self, face):
        self._picture = PHOTOS[face]
        eventually(lambda: self._shown is self._picture)

    def frames(self):
        t, rng = 0.0, np.random.default_rng(0)
        while not self._closed.wait(0.1):
            t, picture = t + 0.1, self._picture
            yield Frame(t, cv2.add(picture, rng.integers(0, 2, picture.shape, np.uint8)))
            self._shown = picture

    def close(self):
        self._closed.set()


def begin(page, client, name):
    page.goto(str(client.base_url))
    expect(page.locator("h1")).to_be_visible()
    if button(page, "New game").is_visible():
        press(page, "New game")
    press(page, "Decks of cards")
    page.locator("#deck-name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#teaching-prompt")).to_have_text("Show: 0 (card 1 of 14).")


def test_a_deck_is_taught_by_keyboard_and_then_reads_a_photo(page, client, monkeypatch, tmp_path):
    camera = plug_in(monkeypatch, CardCamera())
    client.post("/api/game", json={"game": "dice", "source": "camera:0"})
    begin(page, client, "Tom & Co")
    assert client.get("/api/state").json()["checking"]
    for number, face in enumerate(PHOTOS, 1):
        expect(page.locator("#teaching-prompt")).to_contain_text(f"card {number} of")
        if face == "1":
            page.keyboard.press("Enter")
            expect(page.locator("#teaching .trouble")).to_contain_text("the card that you showed for 0")
        camera.show(face)
        page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Tom & Co")).to_be_checked()
    eventually(lambda: not client.get("/api/state").json()["checking"])
    assert "Got it. Show: Peek (card 11 of 14)." in page.evaluate("window.spoken")
    page.keyboard.press("Escape")
    cv2.imwrite(str(tmp_path / "card.jpg"), np.rot90(PHOTOS["ruil"]))
    upload(page, "Read a photo", tmp_path / "card.jpg")
    expect(page.locator("#photo .card-tag")).to_have_text("Swap")


def test_with_no_camera_photos_teach_and_leaving_asks_first_and_stores_nothing(page, client, tmp_path):
    begin(page, client, "Half")
    expect(button(page, "Learn this card")).to_be_hidden()
    cv2.imwrite(str(tmp_path / "card.jpg"), PHOTOS["0"])
    upload(page, "Choose a photo", tmp_path / "card.jpg")
    expect(page.locator("#teaching-cards li")).to_have_count(1)
    # It was the 1 all along, and so the 0 is asked for again.
    upload(page, "Choose a photo", tmp_path / "card.jpg")
    expect(page.locator("#teaching .trouble")).to_contain_text("the card that you showed for 0")
    assert_accessible(page)
    button(page, "No, this really is 1").click()
    expect(page.locator("#teaching-cards li")).to_have_text(["1"])

    asked = []
    page.on("dialog", lambda asking: (asked.append(asking.type), asking.dismiss()))
    ways_out = [lambda: page.keyboard.press("Escape")] * 2 + [
        lambda: page.keyboard.press("NumpadMultiply"),
        button(page, "Cancel").click,
        lambda: page.evaluate("location.reload()"),
    ]
    for leave in ways_out:
        with page.expect_event("dialog"):
            leave()
        expect(page.locator("#teaching-cards li")).to_be_visible()
        expect(page.locator("#teaching-prompt")).to_contain_text("card 1 of")
    assert asked == ["confirm"] * 4 + ["beforeunload"]

    page.evaluate("window.confirm = () => true; null")
    page.keyboard.press("Escape")
    press(page, "Decks of cards")
    expect(page.get_by_role("radio", name="beverbende built in")).to_be_checked()
    assert_accessible(page)
    assert [deck["name"] for deck in client.get("/api/decks").json()] == ["beverbende"]

import contextlib
import time

import pytest

from tableref.vision.sources import PushedSource

from ..phoning import start_game, switch_on
from ..serving import eventually
from .browsers import Chromium, Firefox, WebKit


@pytest.fixture(scope="module", params=[Firefox, WebKit, Chromium])
def window(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("profile"))


def moves(client):
    return len(client.get("/api/history").json())


def play_a_move(window, client):
    """Takes the first answer to each question."""
    before = moves(client)
    while moves(client) == before:
        time.sleep(0.5)  # or the page takes this click and the last for a double tap
        asked = client.get("/api/state").json()["questions"]
        window.click("#questions button.answer")
        eventually(
            lambda asked=asked: (
                client.get("/api/state").json()["questions"] != asked or moves(client) > before
            )
        )


def test_the_page_sets_up_a_game_and_plays_it(window, client):
    window.goto(str(client.base_url))
    window.click("label:has([name=game][value=clever])")
    window.click("label:has([name=mode][value=screen])")
    window.click("#start")
    window.shows("#sheet svg")
    play_a_move(window, client)
    window.shows("#history li")


def test_the_page_shows_the_cameras_picture_and_its_dice(window, client, throw):
    window.goto(str(client.base_url))
    window.shows("#start")
    client.post("/api/video", params={"game": "dice"}, content=throw.video.read_bytes()).raise_for_status()
    window.shows("#calls", f"Total {sum(value for _, value in throw.dice)}")
    window.until("document.querySelector('#live canvas[width]') !== null")
    assert window.evaluate("document.querySelectorAll('#readings button').length") == len(throw.dice)


def test_a_second_browser_joins_as_a_phone_and_plays_its_seat(window, client):
    start_game(client, "clever", mode="screen", seed=1)
    window.goto(f"http://localhost:{client.base_url.port}/join#{switch_on(client)[1]}")
    eventually(lambda: client.get("/api/phones").json()["phones"])
    time.sleep(1)  # for the page to load anew, which would end a script that is running
    window.click("#seat-choices label")
    window.click("#seats button")
    window.shows("#name", "Ann")
    before = moves(client)
    while moves(client) == before:
        window.click("#questions button.answer")
        time.sleep(1)
    window.shows("#sheet svg")


def test_the_camera_goes_on_in_a_background_tab(window, client, monkeypatch):
    if isinstance(window, WebKit):
        pytest.skip("WebKitGTK's own browser cannot be given a camera")
    pushed, push = [], PushedSource.push
    monkeypatch.setattr(PushedSource, "push", lambda *given: pushed.append(push(*given)))
    window.goto(str(client.base_url))
    window.click("label:has([name=game][value=dice])")
    window.click("#start")
    eventually(lambda: len(pushed) > 10)
    window.open_another_tab()
    window.until("document.hidden")
    time.sleep(2)
    before = len(pushed)
    time.sleep(5)
    assert len(pushed) - before > 15, "a background tab's own timers would give 5 at most"

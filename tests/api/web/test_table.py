"""The page at a table with a camera, in a real Chromium and against the real server."""

import re

import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, button, hears, open_game, press
from ..serving import eventually

CLEVER = {"game": "clever", "source": "camera:0", "players": ["Ann", "Bo"]}


def tray_of(client):
    return [number for corner in client.get("/api/state").json()["tray"] for number in corner]


def test_a_throw_is_drawn_written_and_spoken_but_not_again_after_a_reload(page, client, camera):
    open_game(page, client, **CLEVER)
    press(page, "Settings")
    page.get_by_label("Pause the picture").uncheck()
    assert_accessible(page)
    page.keyboard.press("Escape")
    thrown = camera.play_until("roll")
    expect(page.locator("#questions .answer .die")).to_have_count(6)
    text = page.locator("#calls .lead").inner_text()
    assert all(f"{colour} {value}" in text.lower() for colour, value in thrown)
    assert page.evaluate("spoken").count(text) == 1
    assert text not in page.locator("#spoken").text_content()

    expect(page.locator("#live canvas[width]")).to_be_visible()
    picture = page.locator("#live canvas").bounding_box()
    for die in client.get("/api/state").json()["table"]["dice"]:
        box = page.locator(f".mark[title^='{die['colour']}']").bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            centre = (box[start] + box[length] / 2 - picture[start]) / picture[length]
            assert centre == pytest.approx(die[start], abs=0.005)

    page.reload()
    expect(page.locator("#calls .lead")).to_have_text(text)
    assert page.evaluate("spoken") == []
    assert page.locator("#spoken").text_content() == ""


@pytest.mark.slow
def test_a_foul_is_shown_on_its_die_and_overruled_and_a_die_is_corrected(page, client, camera):
    open_game(page, client, **CLEVER)
    client.put("/api/tray", json={"outline": camera.film.tray}).raise_for_status()
    [(colour, value)] = camera.play_until("foul")
    expect(page.locator(".call.foul")).to_contain_text(f"{colour} {value}")
    expect(page.locator(".mark.foul")).to_have_attribute("title", re.compile(colour))
    assert_accessible(page)
    press(page, "Overrule")
    expect(page.locator(".mark.foul")).to_have_count(0)
    expect(page.locator("#history")).to_contain_text("Overruled")

    press(page, f"Correct {colour} {value}")
    assert_accessible(page)
    press(page, str(value % 6 + 1))
    expect(button(page, f"Correct {colour} {value % 6 + 1}")).to_be_focused()


@pytest.mark.slow
def test_the_camera_is_previewed_and_checked_before_the_game_starts(page, client, camera):
    page.goto(str(client.base_url))
    expect(page.get_by_role("radio", name="Film camera")).to_be_checked()
    page.wait_for_function("() => document.querySelector('#sources img').naturalWidth > 0")
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    hears(page, "Point the camera down")
    hears(page, "I see no dice")
    camera.play_until("roll")
    hears(page, "I see 6 dice")
    assert_accessible(page)
    assert not any("to the tray" in said for said in page.evaluate("spoken"))

    button(page, "Show me your dice").click()
    assert_accessible(page)
    button(page, "Learn the colours").click()
    expect(page.locator("#notices")).to_contain_text("I have learned your dice")
    button(page, "Play").click()
    expect(page.get_by_role("heading", name="Ann’s sheet")).to_be_visible()
    assert page.evaluate("localStorage['tableref.1.camera']") == '"camera:0"'


def test_a_throw_during_a_camera_check_in_mid_game_does_not_count(page, client, camera):
    open_game(page, client, **CLEVER)
    press(page, "Camera check")
    expect(button(page, "Play")).to_be_focused()
    camera.play_until("roll")
    eventually(lambda: len(client.get("/api/state").json()["table"]["dice"]) == 6)
    page.reload()
    press(page, "Play")
    expect(page.locator("#play")).to_be_focused()
    assert "roll" not in [call["kind"] for call in client.get("/api/announcements").json()]


def test_the_tray_is_marked_by_keys_or_taps_and_can_be_dragged(page, client, camera):
    open_game(page, client, **CLEVER)
    press(page, "Camera check")
    press(page, "Mark the tray")
    for key in ("Enter", *["ArrowLeft", "ArrowUp"] * 5, "Enter"):
        page.keyboard.press(key)
    assert_accessible(page)
    press(page, "Save")
    expect(page.locator("#tray-tools")).to_be_hidden()
    assert tray_of(client) == pytest.approx([0.5, 0.5, 0.3, 0.5, 0.3, 0.3, 0.5, 0.3], abs=0.01)

    button(page, "Mark the tray").click()
    pad = page.locator("#tray-pad")
    size = pad.bounding_box()
    for x, y in ((0.1, 0.1), (0.4, 0.2), (0.2, 0.6)):
        pad.click(position={"x": x * size["width"], "y": y * size["height"]})
    button(page, "Save").click()
    expect(page.locator(".tray-outline polygon")).to_have_attribute("points", re.compile(r"^\S+ \S+ \S+$"))
    assert tray_of(client) == pytest.approx([0.1, 0.1, 0.4, 0.2, 0.2, 0.6], abs=0.01)

    expect(pad).to_be_hidden()
    start, end = ({"x": x * size["width"], "y": 0.3 * size["height"]} for x in (0.2, 0.5))
    live = page.locator("#live")
    live.drag_to(live, source_position=start, target_position=end)
    eventually(lambda: tray_of(client) == pytest.approx([0.4, 0.1, 0.7, 0.2, 0.5, 0.6], abs=0.01))
    expect(page.locator("#live .tray-outline polygon")).to_have_attribute("points", re.compile(r"^0\.(4|39)"))
    live.drag_to(live, source_position=end, target_position={"x": size["width"] - 2, "y": end["y"]})
    eventually(lambda: tray_of(client) == pytest.approx([0.7, 0.1, 1, 0.2, 0.8, 0.6], abs=0.01))

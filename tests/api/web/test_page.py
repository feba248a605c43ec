"""The page in a real Chromium, against the real server."""

import re

import cv2
import pytest
from playwright.sync_api import expect

from ..serving import PATIENCE, eventually, offers, serving

expect.set_options(timeout=PATIENCE * 1000)

# A headless browser has no voices, so it gets one that writes down what it is given.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true, default: true }];
speechSynthesis.speak = ({ text }) => window.spoken.push(text);
"""


@pytest.fixture
def page(browser):
    """Fails the test on a script error, or on anything that the content security policy blocks."""
    context = browser.new_context(locale="nl-BE", viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE * 1000)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.add_init_script(VOICE)
    yield page
    context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    """Reaches a button with Tab alone, and presses it."""
    target = button(page, name)
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("node => node === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def watch(page, client):
    client.post("/api/game", json={"game": "clever", "source": "camera:0", "players": ["Ann", "Bo"]})
    page.goto(str(client.base_url))
    expect(page.locator("#state")).to_have_text("Ready")


def upload(page, name, path):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(path)


def test_with_no_camera_the_demo_is_one_key_away(page, client):
    page.goto(str(client.base_url))
    expect(page.get_by_role("heading", name="No camera found")).to_be_visible()
    press(page, "Watch the demo")
    expect(page.locator("#live .mark").nth(5)).to_be_visible()
    expect(page.locator("#live img")).to_be_visible()
    expect(page.locator("#history")).to_contain_text("Throw")


def test_a_game_is_set_up_by_keyboard_and_names_stay_text(page, client, camera):
    page.goto(str(client.base_url))
    press(page, "New game")
    expect(page.get_by_role("radio", name="Just dice")).to_be_focused()
    page.keyboard.press("ArrowUp")
    for keys in ("Film", "<b>Zoë</b>", "<b>zoë</b>"):
        page.keyboard.press("Tab")
        page.keyboard.type(keys)
    page.keyboard.press("Enter")
    expect(page.locator("#setup").get_by_role("alert")).to_contain_text("a different name")
    page.keyboard.type("2")
    page.keyboard.press("Enter")
    expect(page.locator("#subtitle")).to_have_text("Clever Cubed · <b>Zoë</b>, <b>zoë</b>2")
    expect(page.locator("#source-name")).to_have_text("Film camera")


def test_a_throw_is_drawn_written_and_spoken_but_not_again_after_a_reload(page, client, camera):
    watch(page, client)
    page.get_by_role("heading", name="tableref").click()
    thrown = camera.play_until("roll")
    expect(page.locator("#choices > ul > li")).to_have_count(6)
    text = page.locator("#call .text").inner_text()
    assert all(f"{colour} {value}" in text.lower() for colour, value in thrown)
    assert page.evaluate("spoken").count(text) == 1
    assert text not in page.locator("#spoken").text_content()

    picture = page.locator("#live img").bounding_box()
    for die in client.get("/api/state").json()["table"]["dice"]:
        box = page.locator(f".mark[title^='{die['colour']}']").bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            centre = (box[start] + box[length] / 2 - picture[start]) / picture[length]
            assert centre == pytest.approx(die[start], abs=0.005)

    page.reload()
    expect(page.locator("#call .text")).to_have_text(text)
    assert page.evaluate("spoken") == []
    assert page.locator("#spoken").text_content() == ""


def test_a_screen_reader_gets_the_calls_in_place_of_the_voice(page, client, camera):
    watch(page, client)
    page.get_by_label("Spoken by").select_option("reader")
    press(page, "Read the table")
    expect(page.locator("#spoken")).to_contain_text("I see no dice")
    assert page.evaluate("spoken") == []


def test_a_foul_is_shown_on_its_die_and_can_be_overruled(page, client, camera):
    watch(page, client)
    client.put("/api/tray", json={"outline": camera.film.tray}).raise_for_status()
    [(colour, _)] = camera.play_until("foul")
    expect(page.locator("#call .kind")).to_have_text("Foul")
    expect(page.locator(".mark.foul")).to_have_attribute("title", re.compile(colour))
    press(page, "Overrule")
    expect(page.locator(".mark.foul")).to_have_count(0)
    expect(page.locator("#history")).to_contain_text("Overruled")


def test_a_die_is_corrected_by_keyboard(page, client, camera):
    watch(page, client)
    value = dict(camera.play_until("roll"))["yellow"]
    press(page, f"Correct yellow {value}")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(button(page, f"Correct yellow {value % 6 + 1}")).to_be_focused()


def test_the_tray_is_marked_by_keys_or_by_taps(page, client, camera):
    def tray():
        expect(page.locator("#tray-tools")).to_be_hidden()
        return [number for corner in client.get("/api/state").json()["tray"] for number in corner]

    watch(page, client)
    press(page, "Mark the tray")
    for key in ("Enter", *["ArrowLeft", "ArrowUp"] * 5, "Enter"):
        page.keyboard.press(key)
    press(page, "Save")
    assert tray() == pytest.approx([0.5, 0.5, 0.3, 0.5, 0.3, 0.3, 0.5, 0.3], abs=0.01)

    button(page, "Mark the tray").click()
    pad = page.locator("#tray-pad")
    size = pad.bounding_box()
    for x, y in ((0.1, 0.1), (0.4, 0.2), (0.2, 0.6)):
        pad.click(position={"x": x * size["width"], "y": y * size["height"]})
    button(page, "Save").click()
    assert tray() == pytest.approx([0.1, 0.1, 0.4, 0.2, 0.2, 0.6], abs=0.01)
    expect(page.locator(".marks polygon")).to_be_visible()


def test_photos_and_videos_are_uploaded_and_bad_ones_are_named(page, client, throw, tmp_path):
    (tmp_path / "notes.jpg").write_text("no picture")
    page.goto(str(client.base_url))
    upload(page, "Read a photo", tmp_path / "notes.jpg")
    expect(page.locator("#notices")).to_contain_text("notes.jpg: This is not a photo")
    upload(page, "Read a photo", throw.photo)
    expect(page.locator("#photo .mark")).to_have_count(len(throw.dice))
    page.keyboard.press("Escape")
    upload(page, "Referee a video", throw.video)
    expect(page.locator("#call")).to_contain_text(f"Total {sum(value for _, value in throw.dice)}")


def test_the_page_takes_the_browsers_language_and_outlives_a_restart(page, monkeypatch):
    monkeypatch.setattr(offers, "cameras", list)
    with serving(language=None) as client:
        page.goto(str(client.base_url))
        expect(page.get_by_role("heading", name="Geen camera gevonden")).to_be_visible()
        expect(page.locator("#no-voice")).to_be_visible()
        page.get_by_label("Taal").select_option("de")
        expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#state")).to_have_text("Nicht verbunden")
    with serving(client.base_url.port, language=None):
        expect(page.locator("#state")).to_have_text("Keine Kamera")
        expect(page.locator("#notices")).to_be_empty()


def test_the_page_fits_320_pixels_in_its_longest_words(page, client, camera):
    watch(page, client)
    camera.play_until("roll")
    page.get_by_label("Language").select_option("de")
    page.set_viewport_size({"width": 320, "height": 256})
    expect(page.locator("#choices h3")).to_have_text("Wähle einen Würfel")
    expect(page.locator("#choices")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_browsers_own_camera_can_be_the_source(launch_browser, client, throw, tmp_path):
    webcam = tmp_path / "webcam.mjpeg"
    webcam.write_bytes(cv2.imencode(".jpg", cv2.imread(str(throw.photo)))[1].tobytes() * 2)
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with launch_browser(*flags, f"--use-file-for-fake-video-capture={webcam}") as browser:
        page = browser.new_page()
        page.goto(str(client.base_url))
        button(page, "Choose a camera").click()
        page.get_by_role("combobox", name="Camera").select_option("browser")
        button(page, "Start").click()
        expect(page.locator("#dice li")).to_have_count(len(throw.dice))
    eventually(lambda: client.get("/api/state").json()["state"] == "camera-lost")

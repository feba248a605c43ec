"""From opening the page to the first throw, in a real Chromium."""

import cv2
import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, hears, open_game, opened_page, press, tab_to, upload
from ..serving import eventually, offers, serving

pytestmark = pytest.mark.slow


@pytest.fixture
def setup(page, client):
    page.goto(str(client.base_url))
    expect(page.get_by_role("radio", name="Clever Cubed")).to_be_focused()
    return page


def test_a_game_is_set_up_by_ear_with_a_number_pad_alone(setup, client):
    for key, heard in [
        ("NumpadDecimal", "Game. Clever Cubed"),
        ("Numpad2", "Beverbende"),
        ("NumpadAdd", "How do you play? Just keep the score"),
        ("Numpad4", "On the screen"),
        ("NumpadAdd", "Player 1."),
        *[("NumpadAdd", "Player")] * 2,
        ("NumpadAdd", "Seat of Player 2. A person, 1 of 4"),
        ("Numpad4", "Coach: strong"),
        ("NumpadSubtract", "Player 2. Coach2"),
        ("NumpadEnter", "Player1"),
    ]:
        setup.evaluate("spoken.length = 0")
        setup.keyboard.press(key)
        hears(setup, heard)
    state = client.get("/api/state").json()
    assert (state["game"], state["mode"], state["robots"]) == ("beverbende", "screen", {"Coach2": "strong"})

    client.post("/api/commands", json={"line": "new"})
    expect(setup.get_by_role("radio", name="Beverbende")).to_be_focused()
    setup.keyboard.press("NumpadMultiply")
    expect(setup.locator("#play")).to_be_focused()


def test_names_stay_text_and_a_preset_of_ones_own_is_remembered(setup, client):
    setup.get_by_role("radio", name="On the screen").check()
    setup.get_by_text("Rules: Standard").click()
    setup.get_by_label("Set of rules").select_option(label="The common Dutch summary")
    setup.get_by_label("Number jokers").select_option("printed")
    setup.get_by_label("Keep these rules under a name").fill("<i>Ours</i>")
    setup.keyboard.press("Enter")
    assert_accessible(setup)

    setup.reload()
    expect(setup.get_by_text("Rules: <i>Ours</i>")).to_be_visible()
    setup.get_by_role("radio", name="On the screen").check()
    setup.get_by_label("Player 1", exact=True).fill("<b>Zoë</b>")
    setup.get_by_label("Player 2", exact=True).fill("<b>zoë</b>")
    setup.keyboard.press("Enter")
    expect(setup.locator("#notices")).to_contain_text("a different name")
    setup.keyboard.type(" 2")
    setup.keyboard.press("Enter")
    expect(setup.locator(".seat strong")).to_have_text(["<b>Zoë</b>", "<b>zoë</b> 2"])
    assert client.get("/api/state").json()["rules"] == {
        "blue-seven": "never",
        "joker": "printed",
        "pass": "stuck",
    }


def test_a_saved_game_goes_on_and_is_exported(page, client):
    client.post("/api/game", json={"game": "clever", "mode": "entry", "players": ["Ann"]})
    roll = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"
    client.post("/api/commands", json={"line": roll})
    open_game(page, client, game="dice", source="browser")
    press(page, "New game")
    expect(page.locator("#saved")).to_contain_text("Clever Cubed · Ann")
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    press(page, "Go on")
    expect(page.locator(".loose")).to_contain_text("yellow 5")
    press(page, "Moves and export")
    expect(page.get_by_role("dialog")).to_contain_text("Yellow 5")
    assert_accessible(page)
    with page.expect_download() as download:
        tab_to(page, page.get_by_role("link", name="Download this game"))
        page.keyboard.press("Enter")
    assert download.value.path().read_text(encoding="utf-8") == f"clever Ann\n{roll}\n"


def test_photos_and_videos_are_uploaded_and_bad_ones_are_named(setup, throw, tmp_path):
    (tmp_path / "notes.jpg").write_text("no picture")
    upload(setup, "Read a photo", tmp_path / "notes.jpg")
    expect(setup.locator("#notices")).to_contain_text("notes.jpg: This is not a photo")
    upload(setup, "Read a photo", throw.photo)
    expect(setup.locator("#photo .mark")).to_have_count(len(throw.dice))
    assert_accessible(setup)
    setup.keyboard.press("Escape")
    setup.get_by_role("radio", name="Just dice").check()
    upload(setup, "Referee a video", throw.video)
    expect(setup.locator("#history")).to_contain_text(f"Total {sum(value for _, value in throw.dice)}")


def test_the_page_takes_the_browsers_language_and_outlives_a_restart(page, monkeypatch):
    monkeypatch.setattr(offers, "cameras", list)
    with serving(language=None) as client:
        page.goto(str(client.base_url))
        expect(page.get_by_role("heading", name="Nieuw spel")).to_be_visible()
        expect(page.locator("#notices")).to_contain_text("geen eigen Nederlandse stem")
        page.get_by_role("combobox", name="Taal").select_option("de")
        expect(page.get_by_role("radio", name="Biberbande")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#notices")).to_contain_text("antwortet nicht")
    with serving(client.base_url.port, language=None) as client:
        expect(page.locator("#notices")).not_to_contain_text("antwortet nicht")
        eventually(lambda: client.get("/api/state").json()["language"] == "de")


def test_a_throw_in_a_video_is_called_through_the_browsers_own_camera(
    launch_browser, client, throw, tmp_path
):
    webcam = tmp_path / "webcam.mjpeg"
    video, frames = cv2.VideoCapture(str(throw.video)), []
    while (picture := video.read()[1]) is not None:
        frames.append(cv2.imencode(".jpg", picture)[1].tobytes())
    # Chromium plays it in a loop at 30 frames a second. The long rest is for a machine that is busy.
    webcam.write_bytes(b"".join([*frames, *frames[-2:] * 60]))
    flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    with (
        launch_browser(*flags, f"--use-file-for-fake-video-capture={webcam}") as browser,
        opened_page(browser) as page,
    ):
        page.add_init_script("localStorage['tableref.1.pause-picture'] = true")
        page.goto(str(client.base_url))
        page.get_by_role("radio", name="Just dice").check()
        press(page, "Start")
        hears(page, f"I see {len(throw.dice)} dice")
        press(page, "Play")
        hears(page, f"Total {sum(value for _, value in throw.dice)}")
    eventually(lambda: client.get("/api/state").json()["state"] == "camera-lost")

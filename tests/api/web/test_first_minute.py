"""A new user without a camera is offered what works, and can put things right."""

import pytest
from playwright.sync_api import expect

from ..browsing import WITH_A_WEBCAM, assert_accessible, button, hears, open_game, press, upload

pytestmark = pytest.mark.slow

ROLL = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"


def test_with_no_camera_start_works_a_die_is_corrected_and_a_camera_can_still_join(page, client, request):
    page.goto(str(client.base_url))
    expect(page.get_by_role("radio", name="Without a camera")).to_be_checked()
    press(page, "Start")
    expect(page.locator("#play")).to_be_focused()
    client.post("/api/commands", json={"line": ROLL})
    button(page, "Correct a die").click()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="pink 3").click()
    page.get_by_role("dialog").get_by_role("button", name="6").click()
    expect(page.locator(".loose")).to_contain_text("pink 6")

    request.getfixturevalue("camera")
    press(page, "Use a camera")
    assert_accessible(page)
    press(page, "Film camera")
    press(page, "Play")
    expect(page.locator("#live")).to_be_visible()
    assert client.get("/api/state").json()["mode"] == "camera"
    assert ROLL.replace("pink=3", "pink=6") in client.get("/api/export").text


def test_a_denied_camera_is_named_with_its_remedy_and_the_game_starts_without_it(page, client):
    page.add_init_script(WITH_A_WEBCAM)
    page.goto(str(client.base_url))
    page.evaluate(
        "() => { navigator.mediaDevices.getUserMedia = () => Promise.reject({ name: 'NotAllowedError' }) }"
    )
    press(page, "Start")
    hears(page, "Allow it with the camera icon in the address bar")
    assert not client.get("/api/state").json()["chosen"]
    button(page, "Start without a camera").click()
    expect(page.locator("#play")).to_be_focused()


def test_a_video_of_ordinary_dice_is_called_though_no_game_was_chosen(page, client, throw):
    page.goto(str(client.base_url))
    upload(page, "Referee a video", throw.video)
    expect(page.locator("#history")).to_contain_text(f"Total {sum(value for _, value in throw.dice)}")


def test_the_picture_stays_put_whatever_the_status_says(page, client, camera):
    page.set_viewport_size({"width": 390, "height": 800})
    client.put("/api/language", json={"language": "de"})
    open_game(page, client, game="clever", source="camera:0", players=["Ann"])
    words = client.get("/api/words/de").json()
    tops = page.evaluate(
        """states => states.map((text) => {
          document.querySelector("#state").textContent = text;
          return document.querySelector("#live").getBoundingClientRect().top;
        })""",
        [text for key, text in words.items() if key.startswith("state-")],
    )
    assert len(tops) > 5 and len(set(tops)) == 1

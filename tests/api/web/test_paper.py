"""Paper sheets on the page, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, button, hears, press, upload
from ..papering import PHOTO, SUMMARY, ShownSheet, end_a_game

pytestmark = pytest.mark.slow


def test_a_photo_is_read_and_corrected_from_the_start_screen(page, client, monkeypatch, tmp_path):
    sheet, photo = ShownSheet(monkeypatch), tmp_path / "sheet.jpg"
    photo.write_bytes(PHOTO)
    page.goto(str(client.base_url))
    button(page, "Read a paper sheet").click()
    sheet.spoil("too-small")
    upload(page, "Choose a photo", photo)
    expect(page.locator("#paper .trouble")).to_have_text(
        "The sheet is too small in the picture. Come closer."
    )
    sheet.show(doubtful=True)
    upload(page, "Choose a photo", photo)
    hears(page, f"{SUMMARY} Not sure of pink, cell 2. My guess: 3. 1: that is right.")
    assert_accessible(page)
    button(page, "Yellow, row 1, the 3, empty").click()
    hears(page, "Yellow, row 1, the 3: crossed. Total 23.")
    button(page, "Pink, cell 2, 3, not sure").click()
    button(page, "5").click()
    expect(page.locator("#paper-summary")).to_contain_text("Total 25")
    expect(page.locator("#paper [data-flag]")).to_have_count(0)


def test_a_game_is_scored_under_the_tables_camera_by_number_pad(page, client, camera, monkeypatch):
    sheet = ShownSheet(monkeypatch)
    end_a_game(client)
    client.put("/api/source", json={"source": "camera:0"}).raise_for_status()
    page.add_init_script("localStorage['tableref.1.pause-picture'] = true")
    page.goto(str(client.base_url))
    sheet.spoil("cut-off", left=-90)
    press(page, "Photograph Ann’s sheet")
    page.keyboard.press("Enter")
    hears(page, "The sheet is cut off. Move it right.")
    sheet.show(doubtful=True)
    hears(page, "Not sure of pink")
    page.keyboard.press("Numpad2")
    hears(page, "Which number")
    page.keyboard.type("5\n")
    hears(page, "1: enter this score for Ann.")
    page.keyboard.press("Numpad1")
    hears(page, "Ann has 19")
    sheet.show()
    press(page, "Photograph Bas’s sheet")
    page.keyboard.press("Enter")
    hears(page, "1: enter this score for Bas.")
    page.keyboard.press("Numpad1")
    hears(page, "Ann wins")

"""The saved games on the page."""

import pytest
from playwright.sync_api import expect

from tableref.api.store.record import GameStore

from ..browsing import assert_accessible, button, hears, press
from ..saved_games import save_played, save_round

pytestmark = pytest.mark.slow


def test_a_finished_game_is_looked_back_on_downloaded_played_again_and_deleted(page, client):
    for total in range(21):
        save_round({"Ann": total, "Bas": 30})
    newest = save_round({"<b>Zoë</b>": 3, "Jan Willem": 12, "Ann": 20})
    page.goto(str(client.base_url))
    press(page, "Saved games")
    expect(page.locator("#records tbody tr").first.locator("> *")).to_have_text(["Ann", "22", "21", "0"])
    games = page.locator("#archive-games li")
    expect(games).to_have_count(20)
    assert_accessible(page)
    button(page, "Show older games").click()
    expect(games).to_have_count(22)

    button(games.first, "Look back").click()
    expect(page.locator("#reading .legend")).to_contain_text("Jan Willem:12")
    assert_accessible(page)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        games.first.get_by_role("link", name="Download").click()
    assert download.value.path().read_text(encoding="utf-8") == GameStore().open(newest).export()

    button(games.first, "Play again").click()
    expect(page.locator("#play")).to_be_focused()
    state = client.get("/api/state").json()
    assert (state["players"], state["mode"]) == (["<b>Zoë</b>", "Jan Willem", "Ann"], "scores")
    assert (state["standing"]["rounds"], state["standing"]["finished"]) == (1, False)

    press(page, "New game")
    press(page, "Saved games")
    for answer in ("Enter", "NumpadSubtract"):
        button(games.first, "Delete").press("Enter")
        hears(page, "Delete this game for good?")
        assert newest in GameStore().ids()
        page.keyboard.press(answer)
    page.keyboard.press("Enter")
    expect(page.locator("#archive")).not_to_contain_text("Zoë")
    assert newest not in GameStore().ids()


def test_an_older_game_goes_on_and_the_current_one_can_be_deleted(page, client):
    oldest = save_played("clever", ["Ann", "Bas"], moves=3).id
    for _ in range(3):
        save_played("beverbende", ["Cleo", "Dirk"], moves=3)
    page.goto(str(client.base_url))
    press(page, "Saved games")
    button(page.locator("#archive-games li").last, "Go on").click()
    expect(page.get_by_role("heading", name="Ann’s sheet")).to_be_visible()
    assert client.get("/api/state").json()["record_id"] == oldest

    press(page, "New game")
    press(page, "Saved games")
    for _ in range(2):
        button(page.locator("#archive-games li", has_text="Ann"), "Delete").click()
    expect(page.locator("#archive-games li")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(button(page, "Back to the game")).to_be_hidden()

"""Names, the knock, rows and paper scores on the page."""

import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, button, hears, open_game

pytestmark = pytest.mark.slow


def say(client, *lines):
    for line in lines:
        client.post("/api/commands", json={"line": line}).raise_for_status()


def test_a_round_is_knocked_and_revealed_under_the_names_as_they_were_typed(page, client):
    players = ["Jan Willem", "constructor", "7"]
    open_game(page, client, game="beverbende", mode="entry", players=players, rules={"rounds": "1"})
    say(client, "start 5", "Jan Willem take 2 out 9")
    questions = page.locator("#questions")
    expect(page.locator(".card-table h3")).to_have_text(players)
    expect(page.locator("#standing small")).to_have_count(1)
    expect(questions).to_contain_text("Jan Willem: Do you knock?")
    questions.get_by_role("button", name="Knock").click()
    hears(page, "Jan Willem knocks!")
    say(client, "constructor draw discard 4", "7 draw discard 4")
    for place, face in enumerate("2530", 1):
        expect(questions.locator("h3").first).to_contain_text(f"lace {place}?")
        page.keyboard.press(face)
    hears(page, "Jan Willem has 2, 5, 3, 0.")
    say(client, "constructor reveal 9 9 9 9", "7 reveal 8 8 8 8")
    expect(page.locator("#result h3")).to_contain_text("Jan Willem")
    expect(page.locator("body")).not_to_contain_text("Jan-Willem")


def test_impossible_points_are_refused_and_the_area_is_asked_again(page, client):
    open_game(page, client, game="clever", mode="entry", players=["Ann", "Bas"], paper=["Ann", "Bas"])
    lying = "white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray"
    say(client, f"Bas table round 6 over {lying}")
    yellow = page.get_by_role("spinbutton", name="Ann, the points on your sheet. Yellow?")
    yellow.fill("31")
    yellow.press("Enter")
    hears(page, "Yellow cannot come to 31.")
    yellow.fill("30")
    yellow.press("Enter")
    expect(page.get_by_role("spinbutton", name="Turquoise?")).to_be_visible()


def test_beverbende_starts_with_just_the_scores_at_one_tap_for_each_player(page, client):
    page.goto(str(client.base_url))
    page.get_by_role("radio", name="Beverbende").check()
    expect(page.get_by_role("radio", name="Just keep the score")).to_be_checked()
    page.locator("#start").click()
    asked = page.locator("#questions h3").first
    for player, points in (("Player1", "12"), ("Player2", "0"), ("Player1", "36")):
        expect(asked).to_contain_text(player)
        button(page, points).click()
    expect(page.locator(".score-pad tbody td")).to_have_text(["12", "0", "36", "starts"])
    assert_accessible(page)
    page.get_by_role("button", name="Enter the cards").click()
    for place, face in enumerate("2530", 1):
        expect(asked).to_contain_text(f"place {place}?")
        page.keyboard.press(face)
    expect(page.locator(".score-pad tfoot td")).to_have_text(["48", "in the lead: 10"])
    expect(page.locator("#result h3")).to_contain_text("Player2")

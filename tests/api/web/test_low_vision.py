"""A whole turn by keyboard alone, at 400% zoom and in the large view."""

import pytest
from playwright.sync_api import expect

from ..browsing import assert_accessible, open_game, press

pytestmark = pytest.mark.slow

OFF_SCREEN = """() => [...document
  .querySelectorAll("#in-play .piece, #question-0, .question:first-child button")]
  .filter((node) => {
    const { top, bottom, left, right, width } = node.getBoundingClientRect();
    return !width || top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  })
  .map((node) => node.textContent)"""


def play_a_turn(page, client):
    """Yields at each of Ann's questions, and then presses its first answer."""
    while (state := client.get("/api/state").json())["questions"][0]["player"] == "Ann":
        first = page.locator(f"[data-key^='{state['questions'][0]['id']} ']").first
        expect(first).to_be_visible()
        yield state
        assert page.evaluate("questions.closest('section').contains(document.activeElement)")
        for _ in range(4):
            if not first.evaluate("node => node === document.activeElement"):
                page.keyboard.press("Tab")
        expect(first).to_be_focused()
        page.wait_for_timeout(400)  # or it counts as a double tap
        page.keyboard.press("Enter")
        expect(first).to_have_count(0)


def test_at_400_percent_zoom_the_throw_and_its_answers_are_on_the_first_screen_even_with_advice(page, client):
    page.set_viewport_size({"width": 320, "height": 256})
    page.add_init_script("speechSynthesis.getVoices = () => []")
    open_game(page, client, game="clever", mode="screen", players=["Ann", "Bas"], seed=1)
    expect(page.get_by_text("has no English voice").first).to_be_visible()
    expect(page.locator("#in-play .piece")).to_have_count(6)
    off_screen = [page.evaluate(OFF_SCREEN) for _ in play_a_turn(page, client)]
    assert len(off_screen) >= 2 and not any(off_screen)


def test_the_large_view_shows_nothing_else(page, client):
    open_game(page, client, game="clever", mode="screen", players=["Ann", "Bas"], seed=1)
    press(page, "Large view")
    page.reload()
    expect(page.locator("#play")).to_be_focused()
    assert_accessible(page)
    for _ in play_a_turn(page, client):
        assert page.evaluate(OFF_SCREEN) == []
        expect(page.locator("#sheet")).to_be_hidden()

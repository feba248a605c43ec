"""A whole game of Beverbende against the demo table, by keyboard alone and through the real networks."""

import pytest
from playwright.sync_api import expect

from tableref.api import demo
from tableref.api.games.beverbende import demo as own_demo

from ..browsing import assert_accessible, hears, press
from .demo_table import assert_all_was_spoken, choose_the_demo, kept, play_to_the_end

pytestmark = pytest.mark.slow


def test_a_whole_game_is_played_by_keyboard_and_every_move_is_heard(page, client, monkeypatch):
    monkeypatch.setattr(demo, "PACE", demo.Pace(pauses=1, real_time=False))
    plays = kept(monkeypatch, own_demo, "CardPlay")
    choose_the_demo(page, client, "Beverbende", ["Ann", "Bas"])
    press(page, "Start")

    def what_was_played(question):
        answers = {answer["line"]: answer["number"] for answer in question["answers"]}
        return next(answers[line] for line in reversed(plays[0].lines) if line in answers)

    calls, standing = play_to_the_end(page, client, what_was_played)

    assert_all_was_spoken(page, calls)
    assert client.get("/api/export").text.splitlines()[2:] == plays[0].lines
    assert {call["line"] for call in calls if call["kind"] == "move"} >= set(plays[0].lines)
    totals = ", ".join(f"{player} {score['total']}" for player, score in standing["scores"].items())
    hears(page, f"In all: {totals}.")
    expect(page.locator("#result h3")).to_contain_text(standing["winners"][0])
    assert_accessible(page)

    press(page, "Play again")
    expect(page.get_by_role("radio", name="Beverbende")).to_be_focused()

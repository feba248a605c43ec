"""A whole game of Clever against the demo table, by keyboard alone and through the real networks."""

import pytest
from playwright.sync_api import expect

from tableref.api import demo
from tableref.api.games.clever import demo as own_demo

from ..browsing import assert_accessible, hears, press, tab_to
from .demo_table import assert_all_was_spoken, choose_the_demo, kept, play_to_the_end

pytestmark = pytest.mark.slow


def test_a_whole_game_is_played_by_keyboard_and_every_throw_and_pick_is_heard(page, client, monkeypatch):
    monkeypatch.setattr(demo, "PACE", demo.Pace(pauses=1, rate=6, hands=False, real_time=False))
    films = kept(monkeypatch, own_demo, "game_film")
    choose_the_demo(page, client, "Clever Cubed", ["Ann"])
    press(page, "Remove Player 2")
    press(page, "Start")

    calls, standing = play_to_the_end(page, client, lambda question: question["answers"][0]["number"])

    assert_all_was_spoken(page, calls)
    for kind in ("roll", "pick"):
        filmed = [cue.call.dice for cue in films[0].cues if cue.call.kind == kind]
        heard = [call["text"].lower() for call in calls if call["kind"] == kind]
        assert len(filmed) >= 12
        for dice, text in zip(filmed, heard, strict=True):
            assert all(f"{colour} {value}" in text for colour, value in dice), (dice, text)
    total = standing["scores"]["Ann"]["total"]
    assert standing["round"] == 6 and total > 0
    hears(page, f"The game is over. Scores: Ann {total}.")

    press(page, "Look back on the game")
    decisions = page.get_by_role("group", name="Ann: the costliest decisions").get_by_role("listitem")
    expect(decisions).to_have_count(3)
    expect(page.locator(".legend")).to_contain_text(str(total))
    tab_to(page, decisions.first)
    hears(page, "Better:")
    assert_accessible(page)

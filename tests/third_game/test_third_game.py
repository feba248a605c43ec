"""A game that lives in the tests needs its folders and list entries, and no change to shared code."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..api.browsing import button, hears, opened_page

ROOT = Path(__file__).parents[2]


def test_a_third_game_is_played_saved_resumed_and_spoken():
    done = subprocess.run(
        [sys.executable, "-m", "tests.third_game.play_pig"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    lines = ["pig Ann Bas", "Ann throws 6", "Ann holds", "Bas throws 6", "Bas throws 6", "Bas holds"]
    assert done.stdout.splitlines() == lines


@pytest.mark.slow
def test_a_game_with_no_folder_in_the_page_is_played_through_its_questions(browser):
    command = [sys.executable, "-m", "tests.third_game.serve_pig"]
    with (
        subprocess.Popen(
            command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as server,
        opened_page(browser) as page,
    ):
        page.goto(server.stdout.readline().strip())
        page.get_by_role("radio", name="Pig").check()
        expect(page.locator("#modes .tile strong")).to_have_text(["Without a camera"])
        expect(page.locator("#lesson")).to_be_hidden()
        button(page, "Start").click()
        page.get_by_role("button", name="Throw").click()
        page.locator("#questions .answer", has_text="6").click()
        hears(page, "Player1 throws 6")

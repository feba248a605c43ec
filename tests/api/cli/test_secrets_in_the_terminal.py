"""Two players at one terminal, and a script in their place."""

import os
import re
import select
import subprocess
import sys

import pytest

from ..speech.voices import PATIENCE

PLAY = [sys.executable, "-m", "tableref.api.cli.main", "play", "--game", "beverbende", "--players", "Ann,Bas"]
PLAY += ["--seed", "1", "--lang", "en"]
ALTERNATE_SCREEN = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)
CARD = re.compile(r"(Ann|Bas): (?:In place|You drew)")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_cards_show_one_player_at_a_time_and_never_reach_the_scrollback():
    ours, theirs = os.openpty()
    printed = ""
    with subprocess.Popen(PLAY, stdin=theirs, stdout=theirs, env={**os.environ, "TERM": "xterm"}) as game:

        def answer(prompt, line):
            nonlocal printed
            before = len(printed)
            while prompt not in printed[before:]:
                assert select.select([ours], [], [], PATIENCE)[0], printed
                printed += os.read(ours, 4096).decode()
            os.write(ours, f"{line}\n".encode())

        try:
            for prompt in ("Ann, ready", "Got it, Ann?", "Bas, ready", "Got it, Bas?", "What do you do?"):
                answer(prompt, "1")
            answer("You drew", "quit")
            answer("\x1b[?1049l", "")
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
    shown = [CARD.findall(screen) for screen in ALTERNATE_SCREEN.findall(printed)]
    assert shown == [["Ann", "Ann"], ["Bas", "Bas"], ["Ann"]]
    scrollback = ALTERNATE_SCREEN.sub("", printed)
    assert "What do you do?" in scrollback
    assert not CARD.search(scrollback)


def test_piped_answers_meet_no_question_about_showing_or_hiding():
    printed = subprocess.run(PLAY, input="1\n1\n1\n", capture_output=True, text=True, check=True).stdout
    assert CARD.findall(printed) == ["Ann", "Ann", "Bas", "Bas", "Ann"]

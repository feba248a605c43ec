"""A game that lives in the tests needs its folders and list entries, and no change to shared code."""

import subprocess
import sys
from pathlib import Path


def test_a_third_game_is_played_saved_resumed_and_spoken():
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-m", "tests.third_game.play_pig"],
        cwd=root,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    lines = ["pig Ann Bas", "Ann throws 6", "Ann holds", "Bas throws 6", "Bas throws 6", "Bas holds"]
    assert done.stdout.splitlines() == lines

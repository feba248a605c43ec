"""How much is said: the words of games answered at random, and the seconds from a throw to its options."""

import io
import json
import random
import shutil
import subprocess
import tempfile
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from .commands import TABLEREF, environment, run
from .figure import Figure

Call = dict[str, Any]

LANGUAGES = ("nl", "en", "de", "fr")
SEEDS = range(1, 6)
MOST_CLEVER_WORDS = 2500
"""In Dutch: half of what these games took when every answer was read out."""
MOST_FILM_WORDS = 170
MOST_SECONDS = 10.0
"""In 95% of throws."""


def figures(film: Path | None) -> Iterator[Figure]:
    """`film` is one of Clever, to be watched with paper sheets."""
    for game in ("clever", "beverbende"):
        for language in LANGUAGES:
            games = [played_at_random(game, language, seed) for seed in SEEDS]
            most = MOST_CLEVER_WORDS if (game, language) == ("clever", "nl") else None
            said = mean(sum(map(words, batches)) for batches in games)
            answers = f"{mean(map(len, games)) - 1:.0f} answers; three players, mean of {len(games)} games"
            yield Figure(f"a game of {game.capitalize()}, {language}", said, "words", most, answers)
            calls = [call for batches in games for batch in batches for call in _to_the_options(batch)]
            yield _waiting(f"to the end of the options, {language}", calls, language)
    if film:
        watched = run("watch", "--source", film, "--game", "clever", "--dice-only", "--lang", "en", "--json")
        yield Figure(
            film.name, words([*map(json.loads, watched.output.splitlines())]), "words", MOST_FILM_WORDS
        )


def played_at_random(game: str, language: str, seed: int) -> list[list[Call]]:
    """What `tableref play` says at the start, and after each answer."""
    options = ("--game", game, "--players", "Ann,Bas,Cleo", "--lang", language, "--seed", str(seed), "--json")
    chance, batches = random.Random(seed), [list[Call]()]
    pipes: dict[str, Any] = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.DEVNULL,
    }
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen([*TABLEREF, "play", *options], text=True, env=environment(home), **pipes) as playing,
    ):
        assert playing.stdout
        for call in map(json.loads, playing.stdout):
            batches[-1].append(call)
            if call.get("reason") == "game-over":
                break
            if question := call.get("question"):
                print(chance.choice(question["answers"])["number"], file=playing.stdin, flush=True)
                batches.append([])
    return batches


def words(calls: Sequence[Call]) -> int:
    """French sets some punctuation apart, which is no word."""
    return sum(any(map(str.isalnum, word)) for text in _spoken(calls) for word in text.split())


def _spoken(calls: Sequence[Call]) -> list[str]:
    return [call["text"] for call in calls if call.get("secret_of") or not call.get("silent")]


def _to_the_options(batch: Sequence[Call]) -> list[list[str]]:
    """What is said from the last throw, or the start of a turn at cards, to the end of the question."""
    asked = batch[-1].get("question", {}).get("topic")
    starts = [
        at
        for at, call in enumerate(batch)
        if call["kind"] == "roll" or (asked == "turn" and call.get("reason") == "turn")
    ]
    return [_spoken(batch[starts[-1] :])] if starts and asked in ("pick", "turn") else []


def _waiting(name: str, calls: Sequence[Sequence[str]], language: str) -> Figure:
    if not shutil.which("espeak-ng"):
        return Figure(name, None, "", None, "it needs espeak-ng")
    seconds = sorted(sum(_seconds(text, language) for text in texts) for texts in calls)
    detail = f"95th percentile of {len(seconds)}; median {seconds[len(seconds) // 2]:.1f} s"
    return Figure(name, seconds[int(0.95 * len(seconds))], "s", MOST_SECONDS, detail)


def _seconds(text: str, language: str) -> float:
    """As espeak-ng says it at its normal rate."""
    command = ["espeak-ng", "--stdin", "--stdout", "-b", "1", "-v", language]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    # Written to a pipe, the header does not hold the true length.
    with wave.open(io.BytesIO(sound)) as wav:
        return len(wav.readframes(len(sound))) / wav.getsampwidth() / wav.getframerate()

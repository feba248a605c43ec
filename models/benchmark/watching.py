"""The CPU time of `tableref watch` over that of only decoding the same clip with OpenCV."""

import json
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import cv2

from ...vision.sources.capture import open_capture
from .clips import CARD_PLAYERS, RATE, Clip, Clips, dealt_table, thrown_table
from .commands import run
from .figure import Figure

MOST_IN_PLAY, MOST_WHEN_STILL = 2.0, 1.3
DICE = ("--game", "dice")
CLEVER = ("--game", "clever", "--players", "Ann,Bas", "--dice-only")
BEVERBENDE = ("--game", "beverbende", "--players", ",".join(CARD_PLAYERS))


def figures(clips: Clips, repeats: int) -> Iterator[Figure]:
    deck = clips.deck()
    for name, clip, options, most in (
        ("Clever", clips.clever(), CLEVER, MOST_IN_PLAY),
        ("Beverbende", clips.cards(), BEVERBENDE, MOST_IN_PLAY),
        ("throws of dice", clips.dice(), DICE, MOST_IN_PLAY),
        ("still dice", clips.still(thrown_table), CLEVER, MOST_WHEN_STILL),
        ("still cards", clips.still(dealt_table), BEVERBENDE, MOST_WHEN_STILL),
    ):
        watch = partial(timed_watch, options=options, deck=deck if options is BEVERBENDE else None)
        # By turns, so that a busy spell of the machine falls on all three alike.
        rounds = [(watch(clip), watch(clips.opening(clip)), _decode(clip)) for _ in range(repeats)]
        (whole, calls), (starting, _), (decoding, seconds) = (min(each) for each in zip(*rounds, strict=True))
        ours, theirs = (whole - starting) / seconds * 1000, decoding / seconds * 1000
        detail = f"{ours:.0f} against {theirs:.0f} ms for each second of film"
        if clip.moves:
            detail += f"; a move every {seconds / clip.moves:.1f} s; {calls} called"
        yield Figure(f"watching {name}", ours / theirs, "× decoding", most, detail)


def timed_watch(clip: Clip, options: Sequence[str], deck: Path | None) -> tuple[float, float]:
    """CPU seconds, and the number of moves called, which shows that the work was done."""
    done = run("watch", "--source", clip.path, *options, "--json", deck=deck)
    kinds = [json.loads(line)["kind"] for line in done.output.splitlines()]
    return done.cpu_seconds, sum(kind in ("roll", "pick", "move") for kind in kinds)


def _decode(clip: Clip) -> tuple[float, float]:
    """CPU seconds, and the clip's length. One thread and one buffer: the cheapest that OpenCV can do it."""
    capture = open_capture(str(clip.path), cv2.CAP_FFMPEG, (cv2.CAP_PROP_N_THREADS, 1))
    started, count = time.process_time(), 0
    decoded, picture = capture.read()
    while decoded:
        count += 1
        decoded, picture = capture.read(picture)
    return time.process_time() - started, count / RATE

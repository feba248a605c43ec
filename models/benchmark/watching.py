"""The CPU time of `tableref watch` against only decoding the same clip, and against an earlier release."""

import itertools
import json
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cv2

from ...vision.sources.capture import open_capture
from .clips import CARD_PLAYERS, RATE, Clip, Clips, dealt_table, thrown_table
from .commands import run
from .figure import Figure

MOST_OF_DECODING, MOST_OF_RELEASE, MOST_MEGABYTES = 1.2, 0.75, 160
DICE = ("--game", "dice")
CLEVER = ("--game", "clever", "--players", "Ann,Bas", "--dice-only")
BEVERBENDE = ("--game", "beverbende", "--players", ",".join(CARD_PLAYERS))


class Watched(NamedTuple):
    cpu_seconds: float
    calls: int
    """The number of moves called, which shows that the work was done."""
    megabytes: float | None


def figures(clips: Clips, repeats: int, release_python: str | None) -> Iterator[Figure]:
    deck, pythons = clips.deck(), [sys.executable, *filter(None, [release_python])]
    for name, clip, options in (
        ("Clever", clips.clever(), CLEVER),
        ("Beverbende", clips.cards(), BEVERBENDE),
        ("throws of dice", clips.dice(), DICE),
        ("still dice", clips.still(thrown_table), CLEVER),
        ("still cards", clips.still(dealt_table), BEVERBENDE),
    ):
        watch = partial(timed_watch, options=options, deck=deck if options is BEVERBENDE else None)
        runs = list(itertools.product(pythons, (clip, clips.opening(clip))))
        decodings, rounds = list[tuple[float, float]](), list[list[Watched]]()
        # By turns, so that a busy spell of the machine falls on all alike.
        for _ in range(repeats):
            rounds.append([watch(each, python=python) for python, each in runs])
            decodings.append(_decode(clip))
        (whole, starting, *release), (decoding, seconds) = map(min, zip(*rounds, strict=True)), min(decodings)
        ours = whole.cpu_seconds - starting.cpu_seconds
        detail = (
            f"{ours / seconds * 1000:.0f} against {decoding / seconds * 1000:.0f} ms for each second of film"
        )
        if clip.moves:
            detail += f"; a move every {seconds / clip.moves:.1f} s; {whole.calls} called"
        yield Figure(f"watching {name}", ours / decoding, "× decoding", MOST_OF_DECODING, detail)
        if release:
            theirs, detail = release[0].cpu_seconds - release[1].cpu_seconds, f"{release[0].calls} called"
            yield Figure(f"watching {name}", ours / theirs, "× the release", MOST_OF_RELEASE, detail)
        yield Figure(f"memory in watching {name}", whole.megabytes, "MB", MOST_MEGABYTES)


def timed_watch(
    clip: Clip, options: Sequence[str], deck: Path | None, python: str = sys.executable
) -> Watched:
    done = run("watch", "--source", clip.path, *options, "--json", deck=deck, python=python)
    kinds = [json.loads(line)["kind"] for line in done.output.splitlines()]
    return Watched(done.cpu_seconds, sum(kind in ("roll", "pick", "move") for kind in kinds), done.megabytes)


def _decode(clip: Clip) -> tuple[float, float]:
    """CPU seconds, and the clip's length. One thread and one buffer: the cheapest that OpenCV can do it."""
    capture = open_capture(str(clip.path), cv2.CAP_FFMPEG, (cv2.CAP_PROP_N_THREADS, 1))
    started, count = time.process_time(), 0
    decoded, picture = capture.read()
    while decoded:
        count += 1
        decoded, picture = capture.read(picture)
    return time.process_time() - started, count / RATE

"""What `--record` adds to `tableref watch` with a webcam's own JPEGs: CPU time, and room on the disk."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from .clips import RATE, Clip, Clips
from .figure import Figure
from .watching import BEVERBENDE, CLEVER, timed_watch

MOST_CPU, MOST_GB_AN_HOUR = 1.2, 4.0


def figures(clips: Clips, repeats: int) -> Iterator[Figure]:
    for name, clip, options, deck in (
        ("Clever", clips.clever(), CLEVER, None),
        ("Beverbende", clips.cards(), BEVERBENDE, clips.deck()),
    ):
        rounds = [
            (
                timed_watch(clips.opening(clip), options, deck),
                timed_watch(clip, options, deck),
                _recorded(clip, options, deck),
            )
            for _ in range(repeats)
        ]
        (starting, *_), (plain, calls, _), (recorded, recorded_calls, size) = map(
            min, zip(*rounds, strict=True)
        )
        detail = f"{recorded_calls} moves called, against {calls}"
        yield Figure(
            f"recording {name}", (recorded - starting) / (plain - starting), "× CPU", MOST_CPU, detail
        )
        frames = len(clip.jpegs())
        hours, detail = frames / RATE / 3600, f"frames of {clip.path.stat().st_size / frames / 1000:.0f} kB"
        yield Figure(f"a recording of {name}", size / 10**9 / hours, "GB an hour", MOST_GB_AN_HOUR, detail)


def _recorded(clip: Clip, options: Sequence[str], deck: Path | None) -> tuple[float, float, int]:
    """CPU seconds, the number of moves called, and the recording's bytes."""
    with tempfile.TemporaryDirectory() as folder:
        timed = timed_watch(clip, (*options, "--record", folder), deck)
        return timed.cpu_seconds, timed.calls, sum(file.stat().st_size for file in Path(folder).iterdir())

import numpy as np
import pytest

from tableref.api.recording.recorder import BYTES_A_SECOND
from tableref.api.recording.thinning import Thinner
from tableref.vision.sources import Frame

SECONDS = 60


def kept(size, moves):
    """The times of the frames that are kept of a minute at 15 frames a second."""
    thinner, times, shade = Thinner(BYTES_A_SECOND), [], 0
    for t in np.arange(0, SECONDS, 1 / 15):
        shade = (shade + 50 * moves(t)) % 250
        if thinner.wants(Frame(t, np.full((9, 16, 3), shade, np.uint8))):
            thinner.kept(t, size)
            times.append(t)
    return times


@pytest.mark.parametrize("size", [60_000, 100_000, 200_000])
@pytest.mark.parametrize("moving_seconds", [0, 3, 10])
def test_an_hour_takes_at_most_four_gigabytes(size, moving_seconds):
    assert len(kept(size, lambda t: t % 10 < moving_seconds)) * size * 3600 / SECONDS <= 4 * 10**9


def test_small_frames_are_all_kept():
    assert len(kept(60_000, lambda t: False)) == 15 * SECONDS


def test_a_still_table_pays_for_every_frame_of_a_throw():
    times = kept(150_000, lambda t: t % 10 > 8)
    assert sum(t % 10 > 8.05 for t in times) >= 6 * 28

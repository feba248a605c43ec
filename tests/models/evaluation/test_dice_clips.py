"""Real clips through the whole live path, with the networks."""

import pytest

from tableref.engine.dice.referee import DiceReferee
from tableref.models.evaluation.videos import follow
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.recogniser import DiceRecogniser
from tableref.vision.following import Follower
from tableref.vision.sources import Frame, VideoFile
from tableref.vision.watcher import Watcher


@pytest.fixture(scope="module")
def calls(shared_data):
    finder = DiceFinder()

    def of_clip(name, slowed=1):
        frames = VideoFile(shared_data / "dice" / name).frames()
        [heard] = follow(
            (Frame(frame.t * slowed, frame.picture) for frame in frames),
            Follower(Watcher(DiceRecogniser(finder)), DiceReferee()),
        )
        return [
            (event.reason or event.kind, sorted(die.value for die in event.dice))
            for _, event in heard
            if event.kind != "unsure"
        ]

    return of_clip


def test_a_shaker_that_starts_at_once_keeps_its_first_throw(calls):
    throws = [("roll", values) for values in ([3, 5], [1, 5], [1, 2], [2, 4], [1, 1])]
    assert calls("hard/shaker.mp4") == [("on-table", [1, 4]), *throws]


def test_toy_blocks_give_no_throw(calls):
    assert calls("hard/toy-blocks.mp4") == []


@pytest.mark.parametrize(("clip", "slowed", "values"), [(2, 4, [1, 1, 1, 3, 4, 6]), (5, 8, [2, 5, 6])])
def test_a_throw_in_slow_motion_is_one_throw(calls, clip, slowed, values):
    assert calls(f"unseen/clips/{clip}.mp4", slowed) == [("roll", values)]

"""A film in which the hand never pauses, so that only the cards show what was played."""

import json

import pytest

from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.beverbende.rules import Beverbende
from tableref.vision.cards.finder import CardFinder
from tableref.vision.cards.recogniser import CardRecogniser
from tableref.vision.following import Follower
from tableref.vision.sources import VideoFile
from tableref.vision.watcher import Watcher


@pytest.mark.slow
def test_a_discard_that_never_left_the_pile_was_not_taken(shared_data):
    film = shared_data / "films" / "sweeping-hand.mp4"
    play = json.loads(film.with_suffix(".json").read_text())
    referee = BeverbendeReferee(Beverbende.new(play["players"], {"starter": "any"}))
    follower = Follower(Watcher(CardRecogniser(CardFinder())), referee)

    events = [event for frame in VideoFile(film).frames() for event in follower.see(frame)]
    events += follower.finish()

    assert [*map(str, referee.moves)] == [move["line"] for move in play["moves"]]
    assert not [event for event in events if event.kind in ("foul", "unsure")]

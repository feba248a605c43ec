"""The picture changes shape in mid-game, as when a phone is turned, and the game goes on."""

import cv2
import numpy as np
import pytest

from tableref.datasets.film import CardFilm, Conditions, clever_film
from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.table import View
from tableref.models.evaluation.card_games import own_finder, random_play
from tableref.models.evaluation.videos import Figures, follow
from tableref.vision.cards.recogniser import CardRecogniser
from tableref.vision.dice.dice_set import DiceSet
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.recogniser import DiceRecogniser
from tableref.vision.following import Follower
from tableref.vision.scene.relocation import relocate
from tableref.vision.sources import Frame
from tableref.vision.watcher import Watcher


def turned(picture):
    return cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE)


@pytest.fixture(scope="module")
def picture():
    return clever_film(1, [None], conditions=Conditions(640)).at(2.2).picture


@pytest.mark.parametrize(
    ("reshape", "point"),
    [
        pytest.param(turned, (0.75, 0.4), id="turned"),
        pytest.param(lambda picture: picture[:, 160:480], (0.3, 0.25), id="cut to portrait"),
        pytest.param(lambda picture: cv2.resize(picture, (480, 270)), (0.4, 0.25), id="smaller"),
    ],
)
def test_a_point_of_the_table_keeps_its_place(picture, reshape, point):
    before = View(9 / 16, 1.1j, 0.2)
    view = relocate(picture, before, reshape(picture))
    assert view.place(*point) == pytest.approx(before.place(0.4, 0.25), abs=0.003)


def test_another_table_is_not_taken_for_the_same(picture):
    noise = np.random.default_rng(0).integers(0, 256, (400, 300, 3), np.uint8)
    assert relocate(picture, View(9 / 16), noise) is None
    assert relocate(picture, View(9 / 16), np.full_like(noise, 128)) is None


@pytest.mark.parametrize("found_again", [True, False])
def test_a_turn_of_clever_goes_on(found_again, monkeypatch):
    if not found_again:
        monkeypatch.setattr("tableref.vision.scene.stage.relocate", lambda *_: None)
    film, figures = clever_film(3, [None], conditions=Conditions(800, pauses=1.5)), Figures()

    def frames():
        for t, rendering in film.frames(10):
            thrown = [cue.t for cue in film.cues if cue.call.kind == "roll"]
            is_turned = len(thrown) > 1 and t > thrown[1] + 0.6
            yield Frame(t, turned(rendering.picture) if is_turned else rendering.picture)

    [heard] = follow(
        frames(), Follower(Watcher(DiceRecogniser(DiceFinder(), DiceSet(CLEVER_COLOURS))), CleverReferee())
    )
    figures.add(film.cues, heard, with_colours=True)
    assert figures.due["roll"] == 3
    assert (figures.right, figures.false.total()) == (figures.due, 0)


def test_players_of_beverbende_keep_their_rows():
    play = random_play(5, rules={"cards": "3"})
    referee = BeverbendeReferee(play.opening)
    follower, events = Follower(Watcher(CardRecogniser(own_finder())), referee), []
    for t, rendering in CardFilm(5, play, Conditions(960)).frames(10):
        if len(play.lines) > 5:
            break
        picture = rendering.picture
        events += follower.see(Frame(t, turned(picture) if len(play.lines) > 2 else picture))
    assert [str(move) for move in referee.moves][:5] == play.lines[:5]
    assert "foul" not in [event.kind for event in events]

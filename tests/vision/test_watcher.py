"""The path from frames to calls, with a film's own labels standing in for the networks."""

import math
import statistics
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tableref.datasets.film import Conditions, clever_film, dice_film
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.dice.referee import DiceReferee
from tableref.models.evaluation.label_finder import LabelFinder, sighting_of
from tableref.models.evaluation.videos import Figures, follow
from tableref.vision.dice.dice_set import DiceSet
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.recogniser import DiceRecogniser
from tableref.vision.following import Follower
from tableref.vision.sources import Frame
from tableref.vision.watcher import Watcher

SMALL = Conditions(width=512)


class Still(LabelFinder):
    """One picture of a first throw, however the camera then shows it."""

    def __init__(self, width=512):
        super().__init__(clever_film(1, [None], conditions=Conditions(width)))
        self.rendering = self.film.at(2.2)
        self.shift = self.looks = 0
        self.dice = DiceRecogniser(self, DiceSet(CLEVER_COLOURS))
        self.watcher, self.t = Watcher(self.dice), 0.0

    def find(self, picture):
        self.looks += 1
        moved = [
            replace(label, box=tuple(np.add(label.box, [self.shift, 0] * 2))) for label in self.rendering.dice
        ]
        return [sighting_of(label) for label in moved]

    find_closer = find

    def show(self, seconds, picture=None):
        rng, tables = np.random.default_rng(0), []
        picture = np.roll(self.rendering.picture, self.shift, axis=1) if picture is None else picture
        for _ in range(round(seconds * 15)):
            self.t += 1 / 15
            noise = rng.integers(0, 6, picture.shape, dtype=np.uint8)
            tables += self.watcher.see(Frame(self.t, cv2.add(picture, noise)))
        return tables


def figures(film, dice_set, referee, frames=lambda labels: labels.frames()):
    labels, result = LabelFinder(film), Figures()
    [heard] = follow(frames(labels), Follower(Watcher(DiceRecogniser(labels, dice_set)), referee))
    result.add(film.cues, heard, with_colours=bool(dice_set))
    return result


@pytest.mark.parametrize(
    ("seed", "conditions"),
    [
        pytest.param(1, replace(SMALL, hand_lingers=True), id="a hand stays in view"),
        pytest.param(2, replace(SMALL, hand_held=True, flicker=True), id="hand-held under a flickering lamp"),
        pytest.param(3, replace(SMALL, hands=False), id="no hands"),
    ],
)
def test_each_throw_is_called_once_within_half_a_second(seed, conditions):
    result = figures(dice_film(seed, 4, hurried=True, conditions=conditions), None, DiceReferee())
    assert (result.right["roll"], result.false.total()) == (4, 0)
    assert min(result.delays) > -0.1
    assert max(result.delays) <= 0.5


def test_most_throws_are_called_in_the_second_frame_after_their_rest():
    result = figures(dice_film(4, 5, conditions=Conditions(640)), None, DiceReferee())
    assert result.right["roll"] == 5 and statistics.median(result.delays) < 2.5 / 15


def test_a_doubtful_die_in_the_place_of_one_that_was_always_there_has_not_arrived():
    still = Still()
    still.show(1)
    first, *others = still.find(None)
    left, top, right, bottom = map(round, first.box)
    step, picture = round(0.42 * first.side), still.rendering.picture.copy()
    picture[top:bottom, left + step : right + step] = 255 - picture[top:bottom, left:right]
    speckle = replace(first.moved_to((first.centre[0] + step, first.centre[1])), presence=0.7)
    still.find = still.find_closer = lambda _: [speckle, *others]
    still.show(1, picture)
    assert [track.scenery for track in still.dice.tracker.tracks if not track.sighting.sure] == [True]


@pytest.mark.parametrize("shape", [(2, 64), (1280, 4)])
def test_a_sliver_of_a_picture_holds_no_dice(shape):
    watcher, noise = Watcher(DiceRecogniser(DiceFinder())), np.random.default_rng(0)
    before, after = noise.integers(60, 255, (2, *shape, 3), np.uint8)
    tables = [
        table for at in range(40) for table in watcher.see(Frame(at / 15, before if at < 20 else after))
    ]
    assert [table.dice for table in tables] == [()]


def test_dice_held_still_on_a_palm_are_no_throw():
    film = dice_film(2, 1, conditions=SMALL)
    assert any(label.die.held for label in dice_film(2, 1, conditions=SMALL).at(1.6).dice)
    result = figures(film, None, DiceReferee())
    assert (result.right["roll"], result.false.total()) == (1, 0)


def test_a_clip_may_end_just_after_the_dice_come_to_rest():
    film = dice_film(1, 1, conditions=SMALL)

    def cut_short(labels):
        for frame in labels.frames():
            yield frame
            if film.cues and frame.t > film.cues[0].t + 0.07:
                return

    assert figures(film, None, DiceReferee(), cut_short).right["roll"] == 1


def test_a_film_may_end_just_after_a_pick_has_left_the_picture():
    still = Still()
    [table] = still.show(1)
    referee = CleverReferee()
    follower = Follower(still.watcher, referee)
    tables = (replace(table, dice=()), table, replace(table, dice=table.dice[1:]))
    assert "pick" not in [event.kind for each in tables for event in referee.see(each, 0)]
    assert [event.dice for event in follower.finish() if event.kind == "pick"] == [table.dice[:1]]


@pytest.mark.parametrize("hands", [True, False])
def test_a_turn_of_clever_is_followed_with_the_tray_found_by_its_look(hands):
    film = clever_film(3, ["wrong-die-on-tray"], conditions=replace(SMALL, hands=hands))
    result = figures(film, DiceSet(CLEVER_COLOURS), CleverReferee())
    assert result.due["foul"] == 1
    assert (result.right, result.false.total()) == (result.due, 0)


class BlindOnTheTray(LabelFinder):
    """The detector overlooks what lies on the tray. The reader sees it when it is pointed there."""

    def find(self, picture):
        return [die for die in super().find(picture) if not self.on_tray(die)]

    find_closer = find

    def on_tray(self, die):
        return die.centre[0] < 0.27 * SMALL.width and die.centre[1] < 0.2 * SMALL.width

    def reread(self, picture, sightings):
        dice = super().find(picture)
        near = (
            [die for die in dice if math.dist(die.centre, box.centre) < die.side / 2] for box in sightings
        )
        return [
            found[0] if found else replace(dice[0], box=box.box, presence=0.01) if dice else box
            for found, box in zip(near, sightings, strict=True)
        ]


@pytest.mark.parametrize("seed", [1, 2])
def test_an_overlooked_die_that_comes_out_from_under_a_hand_is_found(seed, monkeypatch):
    monkeypatch.setattr("tableref.vision.dice.matching.die_like_things", lambda *_: [])
    labels = BlindOnTheTray(clever_film(seed, [None], conditions=SMALL))
    watcher, most_there, most_seen = Watcher(DiceRecogniser(labels, DiceSet(CLEVER_COLOURS))), 0, 0
    for frame in labels.frames():
        there = sum(map(labels.on_tray, LabelFinder.find(labels, frame.picture)))
        for table in watcher.see(frame):
            if not table.hand_in_view:
                most_there = max(most_there, there)
                most_seen = max(most_seen, sum(die.zone == "tray" for die in table.dice))
    assert most_seen == most_there > 0


def test_a_still_table_runs_no_network():
    still = Still()
    [table] = still.show(1)
    looks = still.looks
    assert (len(table.dice), still.show(10), still.looks) == (6, [], looks)


def test_dice_and_tray_keep_their_places_when_the_camera_is_bumped():
    still = Still()
    still.dice.zones.told_tray = still.film.tray
    still.show(1)
    still.shift = 25
    assert still.show(1) == []
    assert np.subtract(still.dice.zones.tray, still.film.tray) == pytest.approx(
        np.array([[25 / 512, 0]] * 16), abs=0.004
    )


@pytest.mark.parametrize(("shade", "state"), [((4, 4, 4), "too-dark"), ((70, 90, 190), "camera-covered")])
def test_a_blinded_camera_is_reported_and_loses_no_dice(shade, state):
    still = Still()
    still.show(1)
    assert still.show(1.5, np.full_like(still.rendering.picture, shade)) == []
    assert still.watcher.state == state
    [table] = still.show(1)
    assert (still.watcher.state, len(table.dice), table.interrupted) == ("ready", 6, True)


def test_a_corrected_colour_swaps_two_dice_and_is_learned():
    still = Still()
    [table] = still.show(1)
    before = {die.colour: die for die in table.dice}
    after = {die.colour: die for die in still.dice.correct(before["pink"], None, "brown").dice}
    assert (after["brown"].x, after["pink"].x) == (before["pink"].x, before["brown"].x)
    [pink] = [label.die.style for label in still.rendering.dice if label.die.style.name == "pink"]
    assert still.dice.dice_set.palette.bodies[4] == pytest.approx(pink.body)
    assert all(table.dice == tuple(after.values()) for table in still.show(1))


def test_a_correction_can_be_taken_back():
    still = Still()
    [table] = still.show(1)
    die = table.dice[0]
    track = still.dice.tracker.track_of(die)
    assert still.dice.correct(die, die.value % 6 + 1, None).dice[0].value == die.value % 6 + 1
    track.told_value = None
    assert still.dice.table_as_told() == table

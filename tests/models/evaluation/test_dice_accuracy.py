"""Floors just under the model card's figures, so that worse weights or a worse finder cannot land."""

from dataclasses import replace
from pathlib import Path

import pytest

from tableref.datasets.dice_photos import Throw, load_picture, unseen_throws, yolo_labels
from tableref.engine.table import DIE_COLOURS
from tableref.models.evaluation.dice_photos import Figures, Outcome, by_source, read_throws
from tableref.models.evaluation.dice_trials import clever_throws, false_finds, new_surfaces
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.sighting import Sighting


@pytest.fixture(scope="module")
def finder():
    return DiceFinder()


@pytest.fixture(scope="module")
def figures(finder, shared_data):
    return by_source(read_throws(finder, unseen_throws(shared_data)))


@pytest.mark.slow
def test_whole_throws_on_real_photos(figures):
    assert figures["all"].photos == 208
    assert figures["all"].right >= 201


@pytest.mark.slow
def test_the_networks_for_video_read_real_photos_nearly_as_well(finder, shared_data):
    quick = by_source(read_throws(finder, unseen_throws(shared_data), thorough=False))["all"]
    assert quick.right >= 199
    assert quick.sure_and_wrong <= 5


@pytest.mark.slow
def test_no_large_source_falls_behind(figures):
    assert min(each.right / each.photos for each in figures.values() if each.photos >= 20) >= 0.9


@pytest.mark.slow
def test_sure_is_common_and_seldom_wrong(figures):
    assert figures["all"].sure >= 179
    assert figures["all"].sure_and_wrong <= 1


@pytest.mark.slow
def test_plain_colours_are_named(figures):
    assert figures["all"].colours_right >= 507


@pytest.mark.slow
def test_no_die_is_found_in_real_photos_of_cards(finder, shared_data):
    mistaken, photos = false_finds(finder, shared_data)
    assert photos > 50
    assert mistaken == []


def test_no_die_is_found_on_clevers_printed_sheet(finder, shared_data):
    assert finder.find(load_picture(shared_data / "clever" / "sheet.jpg"), thorough=True) == []


@pytest.mark.slow
def test_dice_that_show_an_emblem_are_listed_as_unsure(finder, shared_data):
    photos = sorted((shared_data / "dice" / "hard").glob("emblems-*.jpg"))
    assert len(photos) == 4
    for photo in photos:
        found = finder.find(load_picture(photo), thorough=True)
        assert len(found) == len(yolo_labels(photo)[1])
        assert not all(die.sure for die in found)


@pytest.mark.slow
def test_clevers_colours_are_solved_under_simulated_lamps(finder, shared_data):
    right, throws = clever_throws(finder, new_surfaces(shared_data), sets=8)["colours"]
    assert right >= throws - 1


def seen(value, presence=1.0):
    values = tuple(float(face == value) for face in range(1, 7))
    return Sighting(
        (0, 0, 9, 9), presence, values, tuple(float(c == "white") for c in DIE_COLOURS), (0, 0, 0)
    )


def test_a_die_whose_colour_could_be_another_is_not_sure():
    doubtful = replace(seen(3), colours=(0.45, 0.4, 0.15, *[0] * (len(DIE_COLOURS) - 3)))
    assert (seen(3).as_die(9, 9).sure, doubtful.as_die(9, 9).sure) == (True, False)


@pytest.mark.parametrize(
    ("found", "right", "sure_and_wrong", "colours_right"),
    [
        ([seen(5), seen(2)], 1, 0, 1),
        ([seen(2)], 0, 1, 1),
        ([seen(2), seen(5), seen(5, presence=0.6)], 0, 0, 1),
        ([seen(3), seen(5)], 0, 1, 0),
    ],
    ids=["right", "one missing", "an unsure extra", "misread"],
)
def test_a_throw_counts_only_when_every_die_is_right(found, right, sure_and_wrong, colours_right):
    counted = Figures.of([Outcome(Throw(Path("a/1.jpg"), ((2, "white"), (5, "red")), True), found)])
    assert (counted.right, counted.sure_and_wrong, counted.colours_right) == (
        right,
        sure_and_wrong,
        colours_right,
    )

"""Arms and their stops, on masks of a thumbnail in which a card is 24 pixels long."""

import itertools

import cv2
import numpy as np

from tableref.engine.table import View
from tableref.vision.scene.arms import Arms
from tableref.vision.scene.hand_stops import HandStops

WIDTH, HEIGHT, CARD, RATE = 256, 144, 24, 15
VIEW = View(HEIGHT / WIDTH)
SHOULDER, OUT_OF_VIEW = (-60, 72), (-30, 72)


def arm_to(grip):
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    cv2.line(mask, SHOULDER, tuple(round(each) for each in grip), 255, 20)
    return mask


def reaches(*places):
    """The hand stays at each for a third of a second."""
    for start, end in itertools.pairwise(map(np.array, (OUT_OF_VIEW, *places, OUT_OF_VIEW))):
        for share in np.linspace(0, 1, 9)[1:]:
            yield arm_to(start + (end - start) * share * share * (3 - 2 * share))
        yield from [arm_to(end)] * 5


def followed(masks):
    """The stops, and each frame's mask of the arms."""
    arms, paths, stops, found = Arms((HEIGHT, WIDTH)), HandStops(), [], []
    before = np.zeros((HEIGHT, WIDTH), np.uint8)
    for count, differs in enumerate(masks):
        moving, before = cv2.dilate(differs ^ before, np.ones((3, 3), np.uint8)), differs
        arms.follow(count / RATE, differs, moving, VIEW, CARD / WIDTH)
        stops += paths.follow(count / RATE, arms.all, CARD / WIDTH)
        found.append(arms.mask)
    return stops, found


def assert_stopped_at(stops, *places):
    gaps = [abs(stop.place * WIDTH - complex(*place)) for stop, place in zip(stops, places, strict=True)]
    assert max(gaps) < CARD / 4
    assert all(stop.origin.real * WIDTH < 5 for stop in stops)


def test_a_hand_stops_once_at_each_place_that_it_visits():
    places = (110, 72), (140, 72), (40, 50)
    assert_stopped_at(followed(reaches(*places))[0], *places)


def test_an_arm_that_reaches_the_opposite_edge_still_comes_from_its_own_side():
    assert_stopped_at(followed(reaches((246, 60)))[0], (246, 60))


def test_an_arm_of_the_tables_colour_is_whole_although_parts_of_it_do_not_differ():
    shows = (np.arange(WIDTH) % 16 < 10).astype(np.uint8)
    stops, masks = followed(mask * shows for mask in reaches((140, 72)))
    assert_stopped_at(stops, (140, 72))
    assert masks[10][72, :135].all()


def test_a_card_that_was_left_behind_is_no_part_of_the_hand():
    card = np.zeros((HEIGHT, WIDTH), np.uint8)
    card[60:84, 132:148] = 255
    masks = [mask | card * (count > 9) for count, mask in enumerate(reaches((140, 72), (112, 72)))]
    assert_stopped_at(followed(masks)[0], (140, 72), (112, 72))


def test_a_patch_of_light_that_appears_at_the_edge_is_no_arm():
    stops, masks = followed([arm_to((80, 72))] * 10)
    assert not stops
    assert not np.any(masks)


def test_an_arm_that_lies_still_becomes_part_of_the_table():
    _, masks = followed([*itertools.islice(reaches((110, 72)), 8), *[arm_to((110, 72))] * 4 * RATE])
    assert masks[2 * RATE].any()
    assert not masks[-1].any()

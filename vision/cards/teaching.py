"""Learns a deck from one picture of each face."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from ..network import Array, shrink
from . import quads
from .alignment import Fit, Reference, fit
from .cutout import Cutout
from .descriptor import CUTOUT_PIXELS, PATCH, REACH, Descriptor, describe
from .detector import Detector
from .matcher import Matcher
from .teaching_outline import UnusablePicture, locate_card

WORKING_SIZE = 1600  # pixels; a larger photo adds only time
SMALLEST_CARD = 60  # pixels long
LEAST_PRINT = 3.0  # the spread of levels on a blank card is less
SYMMETRIC = 0.8  # likeness to itself upside down

# Two pictures of one card agree this well, and nowhere differ by as much as a numeral or a figure does.
TWIN_AGREEMENT, TWIN_MISFIT = 0.5, 1.0
# Glare or a finger can make them differ somewhere. Then they agree far better than the deck's others do.
CLOSE_TWIN_AGREEMENT, CLOSE_TWIN_LEAD = 0.62, 0.35


@dataclass(frozen=True, eq=False)
class Lesson:
    """One card, ready to join a deck."""

    descriptor: Descriptor
    picture: Array
    """The card and a little around it, to compare it with the others. It is never stored."""
    corners: Array


class Teacher:
    def __init__(self, threads: int = 1) -> None:
        self._detector = Detector(threads)

    def study(self, picture: Array, may_be_scan: bool = True) -> Lesson:
        """The one card in a scan or a snapshot. Raises `UnusablePicture`."""
        picture = shrink(picture, min(max(picture.shape), WORKING_SIZE))
        return lesson_at(picture, locate_card(picture, self._detector, may_be_scan))


def lesson_at(picture: Array, quad: Array) -> Lesson:
    """The card whose corners are known."""
    quad = quads.standing(quad)
    if quads.length(quad) < SMALLEST_CARD:
        raise UnusablePicture("card-small", f"the card is less than {SMALLEST_CARD} pixels long")
    cutout = Cutout(picture, quad, CUTOUT_PIXELS)
    patch = cutout.straightened(quads.pose_of(quad), PATCH, REACH).astype(np.float32)
    if (patch - cv2.blur(patch, (15, 15))).std() < LEAST_PRINT:
        raise UnusablePicture("no-card", "no card found in it, or a blank one")
    pose = _centred(cutout, quad)
    size, reach = (CUTOUT_PIXELS, CUTOUT_PIXELS * 3 // 2), 1.3
    corners = (quads.SQUARE / reach + 1) / 2 * size
    return Lesson(describe(cutout, pose), cutout.straightened(pose, size, (reach, reach)), corners)


def _centred(cutout: Cutout, quad: Array) -> Array:
    """The card's pose; for a symmetric face, centred on the print, so that both ways up give one outline."""
    pose = quads.pose_of(quad)
    mirrored = fit(cutout, pose, Reference("", describe(cutout, pose).upside_down()))
    return (
        quads.pose_of((quad + quads.corners_of(mirrored.pose)) / 2) if mirrored.likeness > SYMMETRIC else pose
    )


def twins(lessons: Mapping[str, Lesson]) -> list[tuple[str, str]]:
    """The pairs of faces whose pictures show the same card, or cards that cannot be told apart."""
    matchers = {face: Matcher({face: lesson.descriptor}) for face, lesson in lessons.items()}
    pairs: dict[tuple[str, str], Fit] = {}
    for first, second in itertools.combinations(lessons, 2):
        if fits := matchers[first].fits(lessons[second].picture, lessons[second].corners):
            pairs[first, second] = fits[0]
    nearest = [max((pairs[pair].agreement for pair in pairs if face in pair), default=0) for face in lessons]
    close = max(CLOSE_TWIN_AGREEMENT, float(np.median(nearest or [0])) + CLOSE_TWIN_LEAD)
    return [
        pair
        for pair, found in pairs.items()
        if found.agreement > close or (found.agreement > TWIN_AGREEMENT and found.misfit.max() < TWIN_MISFIT)
    ]


def learn_scans(scans: Mapping[str, Array]) -> dict[str, Descriptor]:
    """Descriptors from pictures that are known to be cut to the card, without the detector."""
    return {face: lesson_at(scan, quads.whole_picture(scan)).descriptor for face, scan in scans.items()}

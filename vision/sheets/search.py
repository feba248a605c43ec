"""Finds sheets in a picture by their landmarks: first roughly, then to a fraction of a millimetre."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...engine.paper import SheetLayout
from ..network import Array, shrink
from .landmarks import Landmarks
from .pose import Pose

SEARCH_SIDES = (640, 1400)
"""Pixels. The second is tried only when the first shows no sheet."""
DISTINCT = 0.85  # a match's distance over that of the next best, at most
FEWEST_MATCHES = 12  # chance gives up to eight
ROUGH_ERROR = 3.2  # pixels at the first size
MOST_SHEETS = 3

FINE_PIXELS_PER_MM = 4
ALIKE = 0.88
REACHES = (3.0, 2.5, 1.5, 0.8)
"""Millimetres within which a landmark is looked for, round by round. Cells repeat every six."""


@dataclass(frozen=True)
class Fit:
    pose: Pose
    seen: Array
    """For each landmark of the sheet, whether it was found in its place."""


def rough_poses(picture: Array, layout: SheetLayout, known: Landmarks) -> list[Pose]:
    longest = max(picture.shape[:2])
    for side in sorted({min(side, longest) for side in SEARCH_SIDES}):
        seen = Landmarks.in_picture(shrink(picture, side), side / longest)
        error = ROUGH_ERROR * longest / SEARCH_SIDES[0]
        # A phone's front camera and many webcams mirror their picture. Symmetrical icons match either way.
        both = (_poses_among(seen, mirrored, layout, known, error) for mirrored in (False, True))
        poses = max(both, key=lambda found: max(found.values(), default=0))
        if poses:
            return list(poses)
    return []


def fit(picture: Array, rough: Pose, known: Landmarks) -> Fit:
    """Looks for each landmark near its place in the straightened sheet, where slant no longer hides it."""
    seen = Landmarks.in_picture(rough.straighten(picture, FINE_PIXELS_PER_MM), FINE_PIXELS_PER_MM)
    result = Fit(rough, np.zeros(len(known.points), bool))
    ours, theirs = np.divmod(np.flatnonzero(known.likeness(seen) > ALIKE), len(seen.points) or 1)
    if not len(ours):
        return result
    on_sheet, in_picture = known.points[ours], rough.place(seen.points)[theirs]
    for reach in REACHES:
        missed = np.linalg.norm(result.pose.place(known.points)[ours] - in_picture, axis=1)
        near = missed < reach * rough.pixels_per_mm
        if len(np.unique(on_sheet[near], axis=0)) < FEWEST_MATCHES:
            break
        pose = Pose.bent_through(rough.layout, on_sheet[near], in_picture[near])
        if not pose.is_possible:
            break
        result = Fit(pose, np.isin(np.arange(len(known.points)), ours[near]))
    return result


def _poses_among(
    seen: Landmarks, mirrored: bool, layout: SheetLayout, known: Landmarks, error: float
) -> dict[Pose, int]:
    """Each with the number of landmarks that bear it out."""
    if len(seen.points) < FEWEST_MATCHES:
        return {}
    likeness = (seen.mirrored if mirrored else seen).likeness(known)
    # OpenCV's search turns down a perspective that mirrors, so the points are mirrored for it.
    flip = np.diag([-1.0 if mirrored else 1.0, 1, 1])
    rows, best = np.arange(len(likeness)), likeness.argmax(1)
    nearest = 1 - likeness[rows, best]
    likeness[rows, best] = 0
    distinct = nearest < DISTINCT**2 * (1 - likeness.max(1))
    on_sheet, in_picture = known.points[best[distinct]], seen.points[distinct]
    poses: dict[Pose, int] = {}
    while len(poses) < MOST_SHEETS and len(on_sheet) >= FEWEST_MATCHES:
        perspective, agree = cv2.findHomography(
            on_sheet, in_picture @ flip[:2, :2], cv2.USAC_MAGSAC, error, maxIters=5000
        )
        if not np.any(agree) or len(np.unique(on_sheet[agree.ravel() > 0], axis=0)) < FEWEST_MATCHES:
            break
        if not (pose := Pose(layout, flip @ perspective)).is_possible:
            break
        poses[pose] = int(agree.sum())
        outline = pose.corners.astype(np.float32)
        beside = np.array([cv2.pointPolygonTest(outline, point, False) < 0 for point in in_picture.tolist()])
        on_sheet, in_picture = on_sheet[beside], in_picture[beside]
    return poses

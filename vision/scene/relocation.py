"""Finds the same table in a picture of another shape, as when a phone is turned."""

from typing import Any, cast

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array, shrink

# Pixels along the long side at which the two pictures are matched, and within which a match agrees.
LONG_SIDE = 960
AGREES_WITHIN = 3.0
MOST_FEATURES = 2000
# Of the usual contrast that a feature needs, so that a table's faint grain counts too.
FAINTEST_FEATURE = 0.01
# A feature's best match must be this much nearer than the next. That leaves out the cards' equal backs.
DISTINCT = 0.8
# Unrelated pictures agree on about four matches by chance.
FEWEST_MATCHES = 10


def relocate(before: Array, view: View, now: Array) -> View | None:
    """The view in which `now` shows the same places as `before` did in `view`. None if it shows others."""
    (old_points, old_features), (points, features) = _features(before), _features(now)
    if min(len(old_points), len(points)) < FEWEST_MATCHES:
        return None
    pairs = cv2.BFMatcher().knnMatch(features, old_features, 2)
    matches = [best for best, second in pairs if best.distance < DISTINCT * second.distance]
    # Many features that match one and the same would agree on a table of no size.
    matches = list({match.trainIdx: match for match in matches}.values())
    if len(matches) < FEWEST_MATCHES:
        return None
    matrix, agreeing = cast(
        "tuple[Array | None, Array]",
        cv2.estimateAffinePartial2D(
            points[[match.queryIdx for match in matches]],
            old_points[[match.trainIdx for match in matches]],
            ransacReprojThreshold=AGREES_WITHIN / LONG_SIDE,
        ),
    )
    if matrix is None or agreeing.sum() < FEWEST_MATCHES:
        return None
    turn, shift = complex(*matrix[:, 0].tolist()), complex(*matrix[:, 2].tolist())
    return View(now.shape[0] / now.shape[1], view.turn * turn, view.turn * shift + view.shift)


def _features(picture: Array) -> tuple[Array, Array]:
    """Where the picture's features are, in picture widths, and what each looks like."""
    grey = cv2.cvtColor(shrink(picture, LONG_SIDE), cv2.COLOR_BGR2GRAY)
    sift: Any = cv2.SIFT.create(MOST_FEATURES, contrastThreshold=FAINTEST_FEATURE)
    keypoints, features = sift.detectAndCompute(grey, None)
    return (np.array([each.pt for each in keypoints], np.float32) + 0.5) / grey.shape[1], features

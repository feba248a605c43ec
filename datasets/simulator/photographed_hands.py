"""Hands cut out of photos, laid out like the painted ones in `hands.py`."""

from pathlib import Path

import cv2
import numpy as np

from .hands import HEIGHT, SCALE, WIDTH
from .paint import Rng, any_colour, to_bytes
from .scene import Sprite

PHOTO_SCALE = 1 / 0.7  # pixels per millimetre
# The curl from which a hand is taken from the photos of fists, and not from those of flat hands.
FIST = 0.6
# The photos are mostly of light skin, so each is darkened by up to these shares of blue, green and red.
DARKEST = (0.68, 0.62, 0.52)


def photographed_hand(folder: Path, rng: Rng, curl: float) -> Sprite:
    """From a folder of cut-outs with the wrist on the right. The same `rng` state gives the same skin."""
    tone, sleeve, cuff, choice = rng.random() ** 2, any_colour(rng), rng.uniform(110, 400), rng.random()
    files = sorted(folder.glob("fist-*" if curl >= FIST else "flat-*"))
    photo = cv2.imdecode(np.fromfile(files[int(choice * len(files))], np.uint8), cv2.IMREAD_UNCHANGED)
    assert photo is not None
    zoom = SCALE / PHOTO_SCALE
    photo = cv2.resize(cv2.rotate(photo[:, :-3], cv2.ROTATE_90_CLOCKWISE), None, fx=zoom, fy=zoom)
    # The palm is where the hand is thickest. The photo's last row is drawn out into a forearm.
    outline = cv2.copyMakeBorder((photo[..., 3] > 127).astype(np.uint8), 0, 1, 0, 0, cv2.BORDER_CONSTANT)
    x, y = cv2.minMaxLoc(cv2.distanceTransform(outline, cv2.DIST_L2, 3))[3]
    with_arm = cv2.copyMakeBorder(photo, 0, HEIGHT, 0, 0, cv2.BORDER_REPLICATE)
    to_centre = np.array([[1, 0, WIDTH / 2 - x], [0, 1, HEIGHT / 2 - y]])
    pixels = cv2.warpAffine(with_arm, to_centre, (WIDTH, HEIGHT))
    pixels[..., :3] = to_bytes(pixels[..., :3] * (1 - tone * np.array(DARKEST)))
    pixels[round(HEIGHT / 2 + cuff * SCALE) :, :, :3] = sleeve
    return Sprite(pixels, WIDTH / SCALE)

"""Hands with a forearm, seen from above. The palm is at the sprite's centre and the fingers point up."""

import math

import cv2
import numpy as np

from .paint import Array, Rng, any_colour, blank, clouds, disc, hsv, line, shade, to_bytes
from .scene import Sprite

SCALE = 1.5  # pixels per millimetre
WIDTH, HEIGHT = 300, 900
# knuckle x and y from the palm's centre, length, width and splay in degrees
FINGERS = ((-29, -38, 70, 18, -8), (-9, -43, 78, 18, -2), (11, -41, 73, 17, 4), (29, -33, 58, 15, 12))
THUMB = (-32, 14, 66, 21, -42)


def hand(rng: Rng, curl: float = 0.2, palm_up: bool = False) -> Sprite:
    """A hand from flat (`curl` 0) to a fist (1). The same `rng` state gives the same person."""
    tone = rng.random()
    skin = hsv(rng.uniform(10, 26), 0.26 + 0.3 * tone, 0.93 - 0.6 * tone**2)
    sleeve, cuff, splay = any_colour(rng), rng.uniform(75, 400), rng.uniform(0.2, 1.8)
    picture, mask = blank(WIDTH, HEIGHT, skin), np.zeros((HEIGHT, WIDTH), np.uint8)

    def limb(start: tuple[float, float], end: tuple[float, float], width: float) -> None:
        line(mask, _pixel(*start), _pixel(*end), (255, 255, 255), width * SCALE)

    limb((0, -10), (0, 14), 80)
    limb((0, 40), (2, 150), 56)
    limb((2, 150), (4, 262), 68)
    creases = blank(WIDTH, HEIGHT, (255, 255, 255))
    for x, y, reach, width, degrees in (*FINGERS, THUMB):
        angle = math.radians(degrees * (splay if y < 0 else 1 - curl / 2))
        reach *= 1 - 0.8 * min(curl * rng.uniform(0.8, 1.2), 1)
        joints = [
            (x + math.sin(angle) * reach * n / 3, y - math.cos(angle) * reach * n / 3) for n in range(4)
        ]
        limb(joints[0], joints[3], width)
        for joint_x, joint_y in joints[1:3]:
            line(creases, _pixel(joint_x - 6, joint_y), _pixel(joint_x + 6, joint_y), (205, 205, 215), 1)
        gap = [_pixel(joint_x + width / 2, joint_y) for joint_x, joint_y in joints]
        line(creases, gap[0], gap[3], (130, 135, 160), 2)
        if not palm_up and curl < 0.6:
            disc(picture, *_pixel(*joints[3]), 5.5 * SCALE, shade(hsv(5, 0.22, 0.95), 1 - 0.3 * tone))
    if palm_up:
        for start, end in (((-34, -16), (20, 4)), ((-14, -28), (38, -16)), ((-30, -12), (-6, 42))):
            line(creases, _pixel(*start), _pixel(*end), (175, 180, 205), 2)
    picture[round(_pixel(0, cuff)[1]) :] = sleeve
    relief = cv2.GaussianBlur(
        np.sqrt(np.minimum(cv2.distanceTransform(mask, cv2.DIST_L2, 3), 30) / 30), (0, 0), 2
    )
    level = 0.6 + 0.42 * relief + cv2.Sobel(relief, -1, 1, 0) * rng.uniform(-0.4, 0.4)
    level += clouds(rng, WIDTH, HEIGHT, 40, 0.7) * 0.025
    shaded = to_bytes(picture * level[..., None] * (cv2.GaussianBlur(creases, (0, 0), 1) / 255))
    pixels: Array = np.dstack([shaded, mask])
    return Sprite(pixels[:, ::-1].copy() if rng.random() < 0.5 else pixels, WIDTH / SCALE)


def _pixel(x: float, y: float) -> tuple[float, float]:
    return WIDTH / 2 + x * SCALE, HEIGHT / 2 + y * SCALE

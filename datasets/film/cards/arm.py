"""A player's arm in a film of cards, which is long enough to reach across the table."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from ...simulator import hands
from ...simulator.paint import Rng
from ...simulator.scene import Flat, Sprite
from ..conditions import Conditions

# Millimetres: from the fingertips to the palm and to the shoulder, and from a row to its owner's shoulder.
FINGERS, LENGTH, SHOULDER = 130, 1300, 480.0
HAND_HEIGHT, CURL = 22.0, 0.45
# Millimetres from the palm to the middle of the card that it handles. Each player has their own.
GRIPS = (45, 100)
# The shadow: how dark it is, and how far it falls and is blurred, in pixels of the sprite.
SHADOW, SHADOW_FALL, SHADOW_BLUR = 0.22, 14, 15


@dataclass(frozen=True)
class Arm:
    sprite: Sprite
    shoulder: complex
    grip: float
    outward: complex
    """The direction from the player's row to the player."""

    @classmethod
    def random(cls, rng: Rng, conditions: Conditions, row: complex, angle: float) -> "Arm":
        outward, sprite = cmath.rect(1, math.radians(angle + 90)), _with_forearm(conditions.hand(rng, CURL))
        shoulder = row + outward * (SHOULDER + rng.uniform(-130, 130) * 1j)
        return cls(sprite, shoulder, rng.uniform(*GRIPS), outward)

    def reaching(self, place: complex) -> Flat:
        way = (place - self.shoulder) / abs(place - self.shoulder)
        middle = place - way * (self.grip + LENGTH / 2 - FINGERS)
        return Flat(self.sprite, middle.real, middle.imag, math.degrees(cmath.phase(way)) + 90, HAND_HEIGHT)


def _with_forearm(hand: Sprite) -> Sprite:
    pixels, palm = hand.at_scale(hands.SCALE), hands.HEIGHT // 2
    pixels = pixels[palm - round(FINGERS * hands.SCALE) : palm + round(240 * hands.SCALE)]
    missing = round(LENGTH * hands.SCALE) - len(pixels)
    pixels = cv2.copyMakeBorder(pixels, 0, missing, 0, 0, cv2.BORDER_REPLICATE)
    cover = pixels[..., 3]
    shadow = cv2.blur(np.roll(cover, SHADOW_FALL, 1), (SHADOW_BLUR, SHADOW_BLUR)) * SHADOW
    colours = pixels[..., :3] * (cover > 127)[..., None]
    return Sprite(np.dstack([colours, np.maximum(cover, shadow.astype(np.uint8))]), hands.WIDTH / hands.SCALE)

"""The faults of a living room and its camera, and what each does to a finished picture."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from ..simulator.paint import Array

# Pixels across at which the light is drawn. It has no finer detail.
LIGHT_WIDTH = 160
# In picture widths: the half axes of a head's shadow, and the width of its edge.
HEAD, PENUMBRA = (0.2, 0.26), 0.03
# Bands of a dimmed lamp in the picture's height, and how many pass in a second.
BANDS, BAND_PACE = 2.7, 1.7
# Seconds for which the second lamp is off, and then on. Its light is warm.
LAMP_SPELL, LAMP_COLOUR = 9.0, (0.6, 0.85, 1.0)
# Seconds between knocks on the table, and in which the sway dies down to a third; swings in a second.
KNOCK_EVERY, KNOCK_FADES, KNOCK_PACE = 3.3, 0.45, (4.4, 3.7, 5.1)
# Seconds between two hunts of the autofocus, and that one takes. The picture grows by this share meanwhile.
HUNT_EVERY, HUNT_FOR, BREATHING = 4.1, 0.8, 0.004
# The strengths at which people complain of each fault.
USUAL = {"shadow": 0.5, "bands": 0.25, "second_lamp": 0.5, "knocks": 0.5, "hunting": 0.003, "bars": 0.15}
FAULT_NAMES = (*USUAL, "mirrored")


@dataclass(frozen=True)
class Faults:
    """How strong each fault is. The defaults leave a picture as it is."""

    shadow: float = 0
    """The share of the light that a wandering head takes away."""
    bands: float = 0
    """The share that the rolling bands of a dimmed LED lamp take away."""
    second_lamp: float = 0
    """The share that a lamp adds at one end of the table, while it is on."""
    knocks: float = 0
    """How far the camera swings after a knock, as a share of a hand-held one's sway."""
    hunting: float = 0
    """The blur of an autofocus that hunts, in picture widths."""
    blur: float = 0
    """That of a lens which stays out of focus."""
    bars: float = 0
    """The width of a black bar at each side, in picture widths. Those above and below are half as wide."""
    mirrored: bool = False

    @classmethod
    def mixed(cls, seed: int) -> "Faults":
        """Two faults that a referee should see through, each at some strength."""
        rng = Random(seed)
        names = rng.sample(FAULT_NAMES, 2)
        return cls.usual(names, rng.uniform(0.6, 1.2))

    @classmethod
    def usual(cls, names: Collection[str], strength: float = 1) -> "Faults":
        """These of `FAULT_NAMES`, at this share of the strength at which people complain."""
        strengths = {name: USUAL[name] * strength for name in names if name in USUAL}
        return cls(**strengths, mirrored="mirrored" in names)

    def swing(self, t: float, axis: int) -> float:
        since = t % KNOCK_EVERY
        return self.knocks * math.exp(-since / KNOCK_FADES) * math.sin(since * math.tau * KNOCK_PACE[axis])

    def spoil(self, picture: Array, t: float) -> Array:
        """Bars and mirror come last, so labels hold for the picture once these are undone."""
        height, width = picture.shape[:2]
        if self.shadow or self.bands or self.second_lamp:
            light = cv2.resize(self._light(t, height / width), (width, height))
            picture = cv2.multiply(picture, light, scale=1 / 128)
        hunt = math.sin(math.pi * min((t + HUNT_EVERY / 2) % HUNT_EVERY / HUNT_FOR, 1)) * bool(self.hunting)
        if hunt > 0.01:
            grown = cv2.getRotationMatrix2D((width / 2, height / 2), 0, 1 + BREATHING * hunt)
            picture = cv2.warpAffine(picture, grown, (width, height))
        if (blur := (self.blur + self.hunting * hunt) * width) > 0.3:
            picture = cv2.GaussianBlur(picture, (0, 0), blur)
        if bar := round(self.bars * width / 2):
            picture = cv2.copyMakeBorder(picture, bar, bar, 2 * bar, 2 * bar, cv2.BORDER_CONSTANT)
        return cv2.flip(picture, 1) if self.mirrored else picture

    def _light(self, t: float, aspect: float) -> Array:
        """128 stands for the light that there was."""
        x, y = np.meshgrid(np.linspace(0, 1, LIGHT_WIDTH), np.linspace(0, 1, round(LIGHT_WIDTH * aspect)))
        head_x, head_y = 0.5 + 0.3 * math.sin(t * 0.43), 0.8 + 0.35 * math.sin(t * 0.71 + 1)
        beyond = (np.hypot((x - head_x) / HEAD[0], (y - head_y) * aspect / HEAD[1]) - 1) * HEAD[0]
        light = 1 - self.shadow * np.clip(0.5 - beyond / PENUMBRA, 0, 1)
        light *= 1 - self.bands * (1 + np.sin(math.tau * (y * BANDS + t * BAND_PACE))) / 2
        lamp = self.second_lamp * (t // LAMP_SPELL % 2) * (1 - x) ** 2
        # The camera's exposure makes up for the lamp, on average.
        light = (light[..., None] + lamp[..., None] * LAMP_COLOUR) / (1 + lamp.mean())
        return np.clip(128 * light, 0, 255).astype(np.uint8)

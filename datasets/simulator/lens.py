"""What a camera does to a picture: blur, noise, tone, sharpening and compression."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .paint import Array, Rng, log_uniform, whole


@dataclass(frozen=True)
class Lens:
    blur: float = 0.5
    smear: float = 0
    """The length of the motion blur, in pixels."""
    smear_angle: float = 0
    noise: float = 1.5
    contrast: float = 0
    gamma: float = 1
    haze: float = 0
    saturation: float = 1
    sharpening: float = 0
    jpeg_quality: int | None = None

    def develop(self, light: Array, rng: Rng) -> Array:
        """Turn a float picture into the bytes that the camera delivers."""
        if self.blur > 0.3:
            light = cv2.GaussianBlur(light, (0, 0), self.blur)
        if self.smear > 1:
            light = cv2.filter2D(light, -1, self._smear_kernel())
        if self.noise:
            light = cv2.scaleAdd(_grain(rng, *light.shape[:2]), self.noise, light)
        picture = cv2.LUT(cv2.add(light, (0, 0, 0, 0), dtype=cv2.CV_8U), self._tone_curve())
        if self.saturation != 1:
            grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
            picture = cv2.addWeighted(picture, self.saturation, grey, 1 - self.saturation, 0)
        if self.sharpening:
            soft = cv2.GaussianBlur(picture, (0, 0), 1.2)
            picture = cv2.addWeighted(picture, 1 + self.sharpening, soft, -self.sharpening, 0)
        if self.jpeg_quality:
            _, packed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, self.jpeg_quality])
            picture = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
        return picture

    def _tone_curve(self) -> Array:
        level = np.linspace(0, 1, 256) ** self.gamma
        level += self.contrast * (level * level * (3 - 2 * level) - level)
        return np.round((self.haze + level * (1 - self.haze)) * 255).astype(np.uint8)

    def _smear_kernel(self) -> Array:
        reach = math.ceil(self.smear / 2)
        kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        for step in np.linspace(-self.smear / 2, self.smear / 2, 4 * reach + 1).tolist():
            down, across = step * math.sin(self.smear_angle), step * math.cos(self.smear_angle)
            kernel[reach + round(down), reach + round(across)] += 1
        return kernel / kernel.sum()


def _grain(rng: Rng, height: int, width: int) -> Array:
    """Sensor noise. One tile is repeated, since fresh noise for a whole frame costs more than the rest."""
    shape = (min(height, 128), min(width, 128))
    tile = rng.standard_normal((*shape, 1), np.float32) + 0.5 * rng.standard_normal((*shape, 3), np.float32)
    return cv2.copyMakeBorder(tile, 0, height - shape[0], 0, width - shape[1], cv2.BORDER_WRAP)


def random_lens(rng: Rng, detail: float) -> Lens:
    """A camera that still resolves things of `detail` pixels."""
    return Lens(
        blur=log_uniform(rng, 0.2, max(detail * 0.3, 0.5)),
        smear=rng.uniform(0, detail * 0.9) if rng.random() < 0.15 else 0,
        smear_angle=rng.uniform(0, math.pi),
        noise=log_uniform(rng, 0.5, 7),
        contrast=rng.uniform(-0.2, 0.8),
        gamma=log_uniform(rng, 0.8, 1.25),
        haze=rng.uniform(0, 0.15) if rng.random() < 0.3 else 0,
        saturation=rng.uniform(0.75, 1.25),
        sharpening=rng.uniform(0.2, 1.3) if rng.random() < 0.4 else 0,
        jpeg_quality=whole(rng, 35, 95) if rng.random() < 0.8 else None,
    )

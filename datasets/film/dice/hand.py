"""The hand of a dice film, with its soft shadow, as cut-outs that are drawn once for each angle."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ...simulator.paint import Array, to_bytes
from ...simulator.render import DieLabel, Rendering, draw_flat
from ...simulator.scene import Flat, Scene
from ..conditions import Conditions
from ..renderer import CroppedCamera, blend, lit
from .animation import Hand

HAND_HEIGHT = 30.0
# Millimetres across the table for each degree that the arm turns, and the degrees between two cut-outs.
ARM_SWING, ARM_STEP = 14.0, 3
CURLS = {"grip": 0.65, "flat": 0.2}


@dataclass(frozen=True)
class _CutOut:
    adds: Array
    lets_through: Array
    corner: Array
    """Pixels from the palm."""


class HandCutOuts:
    def __init__(self, seed: int, scene: Scene, conditions: Conditions) -> None:
        self._camera, self._lamp = scene.camera, scene.lamp
        self._sprites = {
            shape: lit(conditions.hand(np.random.default_rng(seed), curl), scene.lamp)
            for shape, curl in CURLS.items()
        }
        self._cut_outs: dict[tuple[str, int], _CutOut] = {}

    def over(self, rendering: Rendering, hand: Hand) -> Rendering:
        """The picture with the hand on it. Its labels say how much of each die still shows."""
        camera, pose = self._camera, (hand.shape, round(hand.x / ARM_SWING / ARM_STEP) * ARM_STEP)
        if pose not in self._cut_outs:
            self._cut_outs[pose] = self._cut_out(*pose)
        cut_out = self._cut_outs[pose]
        palm = camera.project(np.array([[hand.x, hand.y, HAND_HEIGHT]]))[0]
        x, y = (round(float(at)) for at in palm + cut_out.corner)
        height, width = cut_out.adds.shape[:2]
        window = camera.window(np.array([[x, y], [x + width - 1, y + height - 1]]), margin=0)
        if window is None:
            return rendering
        left, top, right, bottom = window
        picture, own = rendering.picture.copy(), np.s_[top - y : bottom - y, left - x : right - x]
        blend(picture, window, cut_out.lets_through[own], cut_out.adds[own])
        return Rendering(picture, tuple(_under(label, cut_out, x, y) for label in rendering.dice))

    def _cut_out(self, shape: str, degrees: int) -> _CutOut:
        whole, flat = self._camera, Flat(self._sprites[shape], 0, 0, degrees, HAND_HEIGHT)
        pixels, margin = whole.project(flat.corners()), 2 * HAND_HEIGHT * whole.pixels_per_mm
        left, top = np.floor(pixels.min(0) - margin).astype(int).tolist()
        right, bottom = np.ceil(pixels.max(0) + margin).astype(int).tolist()
        camera = CroppedCamera.of(whole, (left, top, right, bottom))
        black, white = (np.full((camera.height, camera.width, 3), level, np.float32) for level in (0, 255))
        for canvas in (black, white):
            draw_flat(canvas, flat, camera, self._lamp)
        lets_through = to_bytes(white - black)
        x, y, across, down = cv2.boundingRect((lets_through[..., 0] < 254).astype(np.uint8))
        used = np.s_[y : y + down, x : x + across]
        corner = np.array([left + x, top + y]) - whole.project(np.array([[0, 0, HAND_HEIGHT]]))[0]
        return _CutOut(to_bytes(black[used]), lets_through[used], corner)


def _under(label: DieLabel, cut_out: _CutOut, x: int, y: int) -> DieLabel:
    left, top, right, bottom = (max(round(edge) - (x, y)[at % 2], 0) for at, edge in enumerate(label.box))
    covered = np.count_nonzero(cut_out.lets_through[top:bottom, left:right, 0] < 64)
    area = max((label.box[2] - label.box[0]) * (label.box[3] - label.box[1]), 1)
    return replace(label, visible=label.visible * (1 - int(covered) / area))

"""Draws a scene with cards, and says where each one is and how much of it shows."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..simulator.paint import Array, Rng, log_uniform
from ..simulator.render import draw_flat, draw_table, render
from ..simulator.scene import Flat, Scene


@dataclass(frozen=True)
class LaidCard(Flat):
    face: str = "unknown"
    glare: float = 0
    """How far the lamp's reflection washes it towards white, where it is strongest."""


class ClearSheet(Flat):
    """A see-through sheet, such as a sleeve, which hides nothing and throws no shadow."""


@dataclass(frozen=True)
class CardLabel:
    face: str
    corners: Array
    """Pixels, clockwise from the card's top left; they may be hidden or outside the picture."""
    visible: float
    box: tuple[int, int, int, int]
    """Left, top, right and bottom of the part that shows."""


def render_cards(scene: Scene, rng: Rng) -> tuple[Array, list[CardLabel]]:
    """The picture, and a label for each `LaidCard` of the scene that shows at all."""
    camera = scene.camera
    canvas = draw_table(replace(scene, flats=()))
    on_top = np.full(canvas.shape[:2], -1, np.int16)
    windows: dict[int, tuple[int, int, int, int]] = {}
    for number, flat in enumerate(scene.flats):
        clear = isinstance(flat, ClearSheet)
        lamp = replace(scene.lamp, ambient=1) if clear else scene.lamp
        if not (drawn := draw_flat(canvas, flat, camera, lamp)):
            continue
        cover, (left, top, right, bottom) = drawn
        if not clear:
            on_top[top:bottom, left:right][cover > 0.5] = number
        if isinstance(flat, LaidCard):
            windows[number] = drawn[1]
            if flat.glare:
                region = canvas[top:bottom, left:right]
                region += (265 - region) * (cover * flat.glare * _hot_spot(rng, cover))[..., None]
    labels: list[CardLabel] = []
    for number, (left, top, right, bottom) in windows.items():
        card, shown = scene.flats[number], (on_top[top:bottom, left:right] == number).astype(np.uint8)
        if isinstance(card, LaidCard) and shown.any():
            corners = camera.project(card.corners())
            x, y, width, height = cv2.boundingRect(shown)
            visible = min(int(shown.sum()) / cv2.contourArea(corners.astype(np.float32)), 1)
            box = (left + x, top + y, left + x + width, top + y + height)
            labels.append(CardLabel(card.face, corners, visible, box))
    return render(replace(scene, flats=()), rng, canvas).picture, labels


def _hot_spot(rng: Rng, cover: Array) -> Array:
    down, across = np.mgrid[:12, :12] / 11
    spread = ((across - rng.random()) / log_uniform(rng, 0.12, 1.5)) ** 2
    spread += ((down - rng.random()) / log_uniform(rng, 0.12, 1.5)) ** 2
    spot: Array = np.exp(-spread).astype(np.float32)
    return np.asarray(cv2.resize(spot, (cover.shape[1], cover.shape[0])))

"""Draws a table of cards cheaply: only where cards have changed, and hands over the finished picture."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from ...simulator import hands
from ...simulator.paint import Array, Rng
from ...simulator.render import draw_flat, draw_table
from ...simulator.scene import Flat, Scene, Sprite
from ..easel import PartOfCamera, lit
from .script import Shown

# Millimetres: around a card within which it changes the picture, and from the fingertips to the shoulder.
CARD_REACH = 16.0
FINGERS, ARM = 130, 1300
# A hand's shadow: how dark it is, and how far it falls and is blurred, in pixels of the sprite.
SHADOW, SHADOW_FALL, SHADOW_BLUR = 0.22, 14, 15


class CardEasel:
    def __init__(self, scene: Scene, deck: Mapping[str, Sprite], rng: Rng) -> None:
        self._scene, self._deck, self._rng = scene, deck, rng
        self._table = draw_table(scene)
        self._light = scene.lamp.field(scene.camera.width, scene.camera.height)
        self._picture = scene.lens.develop(cv2.multiply(self._table, self._light), rng)
        self._lying: Sequence[Shown] = ()
        self._lit: dict[Sprite, Sprite] = {}

    def draw(self, lying: Sequence[Shown], above: Sequence[Flat]) -> Array:
        """`above` are hands and the cards in them. The picture is not changed afterwards."""
        if changed := set(lying) ^ set(self._lying):
            self._picture, self._lying = self._picture.copy(), lying
            # In a fixed order, since each one draws its noise from the film's seed.
            for window in sorted({window for card in changed if (window := self._window(card))}):
                self._redraw(window)
        picture = self._picture.copy() if above else self._picture
        for flat in above:
            self._overlay(picture, flat)
        return picture

    def _flat(self, card: Shown) -> Flat:
        return Flat(self._deck[card.side], card.place.real, card.place.imag, card.angle, card.height)

    def _window(self, card: Shown) -> tuple[int, int, int, int] | None:
        camera = self._scene.camera
        return camera.window(camera.project(self._flat(card).corners()), CARD_REACH * camera.pixels_per_mm)

    def _redraw(self, window: tuple[int, int, int, int]) -> None:
        scene, (left, top, right, bottom) = self._scene, window
        part, camera = np.s_[top:bottom, left:right], PartOfCamera.of(scene.camera, window)
        canvas, middle = (
            self._table[part].copy(),
            complex(*scene.camera.on_table((left + right) / 2, (top + bottom) / 2)),
        )
        for card in self._lying:
            if abs(card.place - middle) < 2 * self._deck[card.side].height:
                draw_flat(canvas, self._flat(card), camera, scene.lamp)
        self._picture[part] = scene.lens.develop(cv2.multiply(canvas, self._light[part]), self._rng)

    def _overlay(self, picture: Array, flat: Flat) -> None:
        camera = self._scene.camera
        if flat.sprite not in self._lit:
            self._lit[flat.sprite] = _premultiplied(lit(flat.sprite, self._scene.lamp))
        sprite, corners = (
            self._lit[flat.sprite].at_scale(camera.pixels_per_mm),
            camera.project(flat.corners()),
        )
        frame = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
        _, seen = cv2.intersectConvexConvex(
            corners.astype(np.float32), frame * np.array((camera.width, camera.height), np.float32)
        )
        window = camera.window(seen.reshape(-1, 2)) if np.ndim(seen) else None
        if window is None:
            return
        left, top, right, bottom = window
        own = frame * np.array(sprite.shape[1::-1], np.float32)
        warp = cv2.getPerspectiveTransform(own, (corners - (left, top)).astype(np.float32))
        pixels = cv2.warpPerspective(sprite, warp, (right - left, bottom - top), flags=cv2.INTER_NEAREST)
        through = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(pixels, 3)), cv2.COLOR_GRAY2BGR)
        dimmed = cv2.multiply(picture[top:bottom, left:right], through, scale=1 / 255)
        picture[top:bottom, left:right] = cv2.add(dimmed, cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR))


def whole_arm(rng: Rng) -> Sprite:
    """From `FINGERS` ahead of the palm to the shoulder, with its shadow."""
    pixels, palm = hands.hand(rng, 0.45).at_scale(hands.SCALE), hands.HEIGHT // 2
    pixels = pixels[palm - round(FINGERS * hands.SCALE) : palm + round(240 * hands.SCALE)]
    pixels = cv2.copyMakeBorder(pixels, 0, round(ARM * hands.SCALE) - len(pixels), 0, 0, cv2.BORDER_REPLICATE)
    cover = pixels[..., 3]
    shadow = cv2.blur(np.roll(cover, SHADOW_FALL, 1), (SHADOW_BLUR, SHADOW_BLUR)) * SHADOW
    colours = pixels[..., :3] * (cover > 127)[..., None]
    return Sprite(np.dstack([colours, np.maximum(cover, shadow.astype(np.uint8))]), hands.WIDTH / hands.SCALE)


def _premultiplied(sprite: Sprite) -> Sprite:
    pixels = sprite.at_scale(pixels_per_mm=1000).copy()
    pixels[..., :3] = pixels[..., :3] * (pixels[..., 3:] / 255)
    return Sprite(pixels, sprite.width)

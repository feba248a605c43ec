"""Draws a film's frames cheaply: only the parts of the table that have changed, and hands on top of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from ..simulator import hands
from ..simulator.camera import Camera
from ..simulator.lamps import Lamp
from ..simulator.paint import Array, Rng, to_bytes
from ..simulator.render import DieLabel, draw_flat, draw_table, render
from ..simulator.scene import Flat, PlacedDie, Scene, Sprite

Window = tuple[int, int, int, int]
"""A part of the picture: left, top, right and bottom."""


class FrameRenderer:
    """Keeps the picture of a table up to date as pieces move. `noise` gives the sensor's noise."""

    def __init__(self, scene: Scene, noise: Rng) -> None:
        self.scene, self._noise = scene, noise
        self._table = draw_table(scene)
        self._light = scene.lamp.field(scene.camera.width, scene.camera.height)
        self._bare = render(scene, noise, self._table).picture
        self.picture = self._bare
        """The table with what lies on it. It is replaced, never changed, so earlier frames stay valid."""
        self._lit: dict[Sprite, Sprite] = {}

    def render(
        self, window: Window, flats: Iterable[Flat] = (), dice: Iterable[PlacedDie] = ()
    ) -> tuple[Array, list[DieLabel]]:
        """A window of the bare table with these things on it, and the dice's labels in the whole picture."""
        left, top, right, bottom = window
        part, camera = np.s_[top:bottom, left:right], CroppedCamera.of(self.scene.camera, window)
        lamp, table = (
            _CroppedLamp(**_settings(self.scene.lamp), light=self._light[part]),
            self._table[part].copy(),
        )
        for flat in flats:
            draw_flat(table, flat, camera, lamp)
        rendering = render(
            replace(self.scene, camera=camera, lamp=lamp, dice=tuple(dice)), self._noise, table
        )
        return rendering.picture, [_shifted(label, left, top) for label in rendering.dice]

    def redraw(
        self, window: Window, flats: Iterable[Flat] = (), dice: Iterable[PlacedDie] = ()
    ) -> list[DieLabel]:
        """Draws a window of `picture` afresh, given all that lies in it."""
        pixels, labels = self.render(window, flats, dice)
        self._paste(window, pixels)
        return labels

    def clear(self, window: Window) -> None:
        left, top, right, bottom = window
        self._paste(window, self._bare[top:bottom, left:right])

    def overlay(self, picture: Array, flat: Flat) -> None:
        """Draws something that moves in every frame on a finished picture, without the lens's costly work."""
        camera = self.scene.camera
        if flat.sprite not in self._lit:
            self._lit[flat.sprite] = _premultiplied(lit(flat.sprite, self.scene.lamp))
        sprite = self._lit[flat.sprite].at_scale(camera.pixels_per_mm)
        corners, square = (
            camera.project(flat.corners()),
            np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32),
        )
        in_view = square * np.array((camera.width, camera.height), np.float32)
        _, seen = cv2.intersectConvexConvex(corners.astype(np.float32), in_view)
        window = camera.window(seen.reshape(-1, 2)) if np.ndim(seen) else None
        if window is None:
            return
        left, top, right, bottom = window
        own = square * np.array(sprite.shape[1::-1], np.float32)
        warp = cv2.getPerspectiveTransform(own, (corners - (left, top)).astype(np.float32))
        pixels = cv2.warpPerspective(sprite, warp, (right - left, bottom - top), flags=cv2.INTER_NEAREST)
        lets_through = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(pixels, 3)), cv2.COLOR_GRAY2BGR)
        blend(picture, window, lets_through, cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR))

    def _paste(self, window: Window, pixels: Array) -> None:
        left, top, right, bottom = window
        self.picture = self.picture.copy()
        self.picture[top:bottom, left:right] = pixels


@dataclass(frozen=True)
class CroppedCamera(Camera):
    """A camera that sees one window of another camera's picture."""

    whole: Camera = field(default_factory=Camera)
    corner: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, camera: Camera, window: Window) -> "CroppedCamera":
        left, top, right, bottom = window
        sized = replace(camera, width=right - left, height=bottom - top)
        return cls(**_settings(sized), whole=camera, corner=(left, top))

    @cached_property
    def matrix(self) -> Array:
        return np.array([[1, 0, -self.corner[0]], [0, 1, -self.corner[1]], [0, 0, 1]]) @ self.whole.matrix


@dataclass(frozen=True)
class _CroppedLamp(Lamp):
    light: Any = None

    def field(self, width: int, height: int) -> Array:
        return self.light


def blend(picture: Array, window: Window, lets_through: Array, adds: Array) -> None:
    """Dims a window of the picture by `lets_through`, out of 255, and then adds `adds` to it."""
    left, top, right, bottom = window
    dimmed = cv2.multiply(picture[top:bottom, left:right], lets_through, scale=1 / 255)
    picture[top:bottom, left:right] = cv2.add(dimmed, adds)


def lit(sprite: Sprite, lamp: Lamp) -> Sprite:
    """The sprite in the lamp's colour."""
    return Sprite(to_bytes(sprite.at_scale(hands.SCALE) * np.append(lamp.gains, 1)), sprite.width)


def _premultiplied(sprite: Sprite) -> Sprite:
    pixels = sprite.at_scale(pixels_per_mm=1000).copy()
    pixels[..., :3] = pixels[..., :3] * (pixels[..., 3:] / 255)
    return Sprite(pixels, sprite.width)


def _shifted(label: DieLabel, x: int, y: int) -> DieLabel:
    box, window = (np.add(edges, (x, y, x, y)).tolist() for edges in (label.box, label.window))
    return replace(label, box=tuple(box), window=tuple(window))


def _settings(of: Camera | Lamp) -> dict[str, Any]:
    return {each.name: getattr(of, each.name) for each in fields(of)}

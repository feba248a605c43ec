"""Turns a scene into a labelled picture."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .camera import Camera
from .die_shading import shade_die
from .die_shape import outline_points, pose
from .lamps import Lamp
from .paint import Array, Rng
from .scene import Flat, PlacedDie, Scene

CONTACT_SHADOW = 0.3  # how much darker the table is right under a die


@dataclass(frozen=True)
class DieLabel:
    die: PlacedDie
    box: tuple[float, float, float, float]
    """Left, top, right and bottom in pixels, hidden parts included, cut off at the picture's edge."""
    visible: float
    """The share of its top face that is in the picture and not covered."""
    window: tuple[int, int, int, int]
    parts: Array
    """Inside `window`, the visible top face, its pips, and bare plastic."""


@dataclass(frozen=True)
class Rendering:
    picture: Array
    dice: tuple[DieLabel, ...]


def draw_table(scene: Scene) -> Array:
    """The surface and what lies flat under the dice. A film draws this once, and hands it to `render`."""
    camera = scene.camera
    flat = Flat(scene.surface, 0, 0, scene.surface_angle, height=0)
    texture = scene.surface.at_scale(camera.pixels_per_mm)
    warp = _homography(texture, camera.project(flat.corners() * 0.01), shrink=0.01)
    size = (camera.width, camera.height)
    canvas = cv2.warpPerspective(texture, warp, size, borderMode=cv2.BORDER_REFLECT).astype(np.float32)
    for flat in scene.flats:
        if not flat.covers_dice:
            draw_flat(canvas, flat, camera, scene.lamp)
    if scene.lamp.glare:
        canvas += (270 - canvas) * scene.lamp.reflection(*size)[..., None]
    return canvas


def render(scene: Scene, rng: Rng, table: Array | None = None) -> Rendering:
    """Draw a scene; `rng` gives the sensor noise, and `table` is an earlier `draw_table` of it."""
    camera = scene.camera
    canvas = draw_table(scene) if table is None else table.copy()
    for die in scene.dice:
        _draw_die_shadow(canvas, die, camera, scene.lamp)
    drawn: list[tuple[PlacedDie, tuple[int, int, int, int], Array, Array]] = []
    uncovered: list[float] = []
    for die in sorted(scene.dice, key=lambda die: -float(np.linalg.norm(pose(die)[0] - camera.position))):
        if patch := shade_die(die, camera, scene.lamp, canvas):
            left, top, right, bottom = patch.window
            region = canvas[top:bottom, left:right]
            region[:] = region * (1 - patch.cover[..., None]) + patch.colour
            for _, window, _, parts in drawn:
                _hide(parts, window, patch.cover, patch.window)
            drawn.append((die, patch.window, patch.cover, patch.parts))
            uncovered.append(float(patch.parts[..., 0].sum()))
    for flat in scene.flats:
        if flat.covers_dice and (covered := draw_flat(canvas, flat, camera, scene.lamp)):
            for _, window, _, parts in drawn:
                _hide(parts, window, *covered)
    light = cv2.multiply(canvas, scene.lamp.field(camera.width, camera.height))
    return Rendering(
        scene.lens.develop(light, rng),
        tuple(_label(camera, *each, top) for each, top in zip(drawn, uncovered, strict=True)),
    )


def draw_flat(
    canvas: Array, flat: Flat, camera: Camera, lamp: Lamp
) -> tuple[Array, tuple[int, int, int, int]] | None:
    """Draw a flat thing and its shadow. Returns how it covers a window of the picture, if it is in view."""
    sprite = flat.sprite.at_scale(camera.pixels_per_mm * flat.scale)
    corners = flat.corners()
    blur = (0.3 + lamp.softness * min(flat.height / 12, 4)) * camera.pixels_per_mm
    if shadow := _warp(sprite[..., 3], camera.project(_onto_plane(corners, lamp, 0)), camera, 2 * blur):
        _darken(canvas, shadow[1], shadow[0], blur, (1 - lamp.shadow) * 0.9)
    warped = _warp(sprite, camera.project(corners), camera, 1)
    if warped is None:
        return None
    pixels, (left, top, right, bottom) = warped
    cover = pixels[..., 3].astype(np.float32) / 255
    colour = cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR).astype(np.float32)
    canvas[top:bottom, left:right] = cv2.blendLinear(colour, canvas[top:bottom, left:right], cover, 1 - cover)
    return cover, warped[1]


def _homography(sprite: Array, corners: Array, shrink: float = 1) -> Array:
    """Maps a sprite to the pixels of its corners, or of those of its middle `shrink` part."""
    size = np.array([sprite.shape[1], sprite.shape[0]])
    source = (np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * shrink + 1) * size / 2 - 0.5
    return cv2.getPerspectiveTransform(source.astype(np.float32), corners.astype(np.float32))


def _warp(
    sprite: Array, corners: Array, camera: Camera, margin: float
) -> tuple[Array, tuple[int, int, int, int]] | None:
    window = camera.window(corners, margin)
    if window is None:
        return None
    left, top, right, bottom = window
    warp = _homography(sprite, corners - (left, top))
    return cv2.warpPerspective(sprite, warp, (right - left, bottom - top)), window


def _onto_plane(points: Array, lamp: Lamp, height: float) -> Array:
    """Where the shadows of points fall."""
    direction = lamp.direction
    return points - (points[:, 2:] - height) / direction[2] * direction


def _darken(canvas: Array, window: tuple[int, int, int, int], mask: Array, blur: float, depth: float) -> None:
    left, top, right, bottom = window
    box = 2 * math.ceil(blur) + 1
    soft = cv2.blur(cv2.blur(mask, (box, box)), (box, box)).astype(np.float32)
    canvas[top:bottom, left:right] *= cv2.cvtColor(1 - soft * (depth / 255), cv2.COLOR_GRAY2BGR)


def _draw_die_shadow(canvas: Array, die: PlacedDie, camera: Camera, lamp: Lamp) -> None:
    points = outline_points(die)
    footprint = np.column_stack([points[:, :2], np.full(len(points), die.floor)])
    solid = 1 - 0.45 * die.style.translucency
    for ground, softness, depth in (
        (_onto_plane(points, lamp, die.floor), lamp.softness, (1 - lamp.shadow) * solid),
        (footprint, 1.5, CONTACT_SHADOW * solid / (1 + die.lift)),
    ):
        pixels, blur = camera.project(ground), softness * camera.pixels_per_mm
        if window := camera.window(pixels, 2 * blur + 2):
            mask = np.zeros((window[3] - window[1], window[2] - window[0]), np.uint8)
            hull = cv2.convexHull(np.round((pixels - window[:2]) * 16).astype(np.int32))
            cv2.fillConvexPoly(mask, hull, (255,), cv2.LINE_AA, 4)
            _darken(canvas, window, mask, blur, depth)


def _hide(parts: Array, window: tuple[int, ...], cover: Array, over: tuple[int, ...]) -> None:
    left, top = max(window[0], over[0]), max(window[1], over[1])
    right, bottom = min(window[2], over[2]), min(window[3], over[3])
    if left < right and top < bottom:
        hidden = cover[top - over[1] : bottom - over[1], left - over[0] : right - over[0], None]
        parts[top - window[1] : bottom - window[1], left - window[0] : right - window[0]] *= 1 - hidden


def _label(
    camera: Camera, die: PlacedDie, window: tuple[int, int, int, int], cover: Array, parts: Array, top: float
) -> DieLabel:
    x, y, width, height = cv2.boundingRect((cover > 0.4).astype(np.uint8))
    box = (window[0] + x, window[1] + y, window[0] + x + width, window[1] + y + height)
    centre, rotation = pose(die)
    face = np.array([[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]]) @ rotation.T * die.style.side / 2
    outline = camera.project(centre + face).astype(np.float32)
    frame = (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (camera.width, camera.height)).astype(np.float32)
    in_picture = cv2.intersectConvexConvex(outline, frame)[0] / max(cv2.contourArea(outline), 1)
    visible = min(in_picture, 1) * float(parts[..., 0].sum()) / max(top, 1e-6)
    return DieLabel(die, box, visible, window, parts)

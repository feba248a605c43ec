"""The geometry of a die: a rounded cube with its corners cut by a sphere, and its pips.

Points and directions are 3 x N arrays in the die's own frame, where it spans -1 to 1 and z is its top.
"""

import itertools
import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .emblems import emblem_ink
from .paint import Array
from .scene import DieStyle, PlacedDie

PIP_CELLS = {
    1: ((1, 1),),
    2: ((0, 0), (2, 2)),
    3: ((0, 0), (1, 1), (2, 2)),
    4: ((0, 0), (0, 2), (2, 0), (2, 2)),
    5: ((0, 0), (0, 2), (1, 1), (2, 0), (2, 2)),
    6: ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)),
}
CUBE_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
NEWTON_STEPS = 4  # on a convex shape this leaves an error far below a pixel


def pose(die: PlacedDie) -> tuple[Array, Array]:
    """The die's centre in the world, and the rotation from its frame to the world's."""
    spin, tumble = math.radians(die.spin), math.radians(die.tumble)
    turn = [[math.cos(spin), -math.sin(spin), 0], [math.sin(spin), math.cos(spin), 0], [0, 0, 1]]
    tip = [[1, 0, 0], [0, math.cos(tumble), -math.sin(tumble)], [0, math.sin(tumble), math.cos(tumble)]]
    reach = min(abs(math.cos(tumble)) + abs(math.sin(tumble)), 1.3) * die.style.side / 2
    return np.array([die.x, die.y, die.floor + die.lift + reach]), np.array(turn) @ np.array(tip)


def outline_points(die: PlacedDie) -> Array:
    """World points whose hull is close to the die."""
    centre, rotation = pose(die)
    flat = max(min(1 - die.style.edge_radius / 2, math.sqrt((die.style.corner_reach**2 - 1) / 2)), 0.3)
    points = np.concatenate([CUBE_CORNERS * np.roll([1, flat, flat], axis) for axis in range(3)])
    return centre + points @ rotation.T * die.style.side / 2


def length(vectors: Array) -> Array:
    return np.sqrt((vectors * vectors).sum(0)) + 1e-9


def cast(style: DieStyle, origins: Array, rays: Array) -> tuple[Array, Array, Array]:
    """Which rays hit the die and, for those, where and with what normal."""
    inverse = 1 / np.where(np.abs(rays) < 1e-6, 1e-6, rays)
    cube_entry = (-origins * inverse - np.abs(inverse)).max(0)
    nearest = -(origins * rays).sum(0)
    chord = style.corner_reach**2 - (origins * origins).sum(0) + nearest**2
    travel = np.maximum(cube_entry, nearest - np.sqrt(np.maximum(chord, 0)))
    core = 1 - style.edge_radius
    for _ in range(NEWTON_STEPS):
        points = origins + rays * travel
        outward = points - np.clip(points, -core, core)
        distance = length(outward)
        approach = np.maximum(-(outward * rays).sum(0) / distance, 0.15)
        travel = travel + np.maximum(distance - style.edge_radius, 0) / approach
    points = origins + rays * travel
    outward = points - np.clip(points, -core, core)
    hit = (length(outward) < style.edge_radius + 0.01) & (length(points) < style.corner_reach + 0.01)
    points, outward = points[:, hit], outward[:, hit]
    radius = length(points)
    on_sphere = np.clip((radius - style.corner_reach) / 0.05 + 1, 0, 1)
    normals = outward / length(outward) * (1 - on_sphere) + points / radius * on_sphere
    return hit, points, normals / length(normals)


@dataclass(frozen=True)
class Marks:
    """What is printed at some points of a die."""

    on_top: Array
    face_value: Array
    pip: Array
    """From 0 outside a pip to 1 inside."""
    offset: Array
    """From the nearest pip's centre, in pip radii."""


@lru_cache(maxsize=256)
def _faces(top: int, style: DieStyle) -> tuple[list[int], list[Array]]:
    """The values of the faces -x, +x, -y, +y, -z, +z, and the centres of their pips as 3 x N arrays."""
    rng = np.random.default_rng(int(style.side * 1000 + style.body[0]))
    pairs = rng.permutation([low for low in (1, 2, 3) if top not in (low, 7 - low)]).tolist()
    first, second = (low if rng.random() < 0.5 else 7 - low for low in pairs)
    values = [first, 7 - first, second, 7 - second, 7 - top, top]
    centres: list[Array] = []
    for face, value in enumerate(values):
        spread = style.six_spread if value == 6 else (style.pair_spread,) * 2 if value in (2, 4) else (1, 1)
        spread = (style.two_spread or spread) if value == 2 else spread
        x, y = ((np.array(PIP_CELLS[value]) - 1) * style.pip_spacing * np.array(spread)).T
        x, y = (-y, x) if rng.random() < 0.5 else (x, y)
        centres.append(np.roll([np.zeros(value), x, y], face // 2, axis=0).astype(np.float32))
    return values, centres


def marks(die: PlacedDie, points: Array, pixel: float) -> Marks:
    """The pips at points on the surface; `pixel` is the width over which their edges fade."""
    style, columns = die.style, np.arange(len(points[0]))
    values, centres = _faces(die.value, style)
    axis = np.abs(points).argmax(0)
    face = axis * 2 + (points[axis, columns] > 0)
    offset = points.copy()
    offset[axis, columns] = 0
    for seen in np.flatnonzero(np.bincount(face)).tolist():
        on_face, pips = offset[:, face == seen], centres[seen]
        nearest = ((pips * pips).sum(0)[:, None] - 2 * pips.T @ on_face).argmin(0)
        offset[:, face == seen] = on_face - pips[:, nearest]
    face_value = np.array(values)[face]
    radius = np.where(face_value == 1, style.ace_radius or style.pip_radius, style.pip_radius).astype(
        np.float32
    )
    pip = np.clip((radius - length(offset)) / np.float32(pixel) + 0.5, 0, 1)
    for seen, value in enumerate(values):
        if value in style.emblem_faces:
            on_face = face == seen
            across, down = np.delete(points[:, on_face], seen // 2, axis=0)
            pip[on_face], offset[:, on_face] = emblem_ink(style, value, across, down), 0
    return Marks(face == 5, face_value, pip, offset / radius)

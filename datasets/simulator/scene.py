"""What the simulator draws."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from .camera import Camera
from .lamps import Lamp
from .lens import Lens
from .paint import Array, Colour


class Sprite:
    """A BGR or BGRA picture of something flat, and its width on the table."""

    def __init__(self, pixels: Array, width: float) -> None:
        self.width = width
        self.height = width * pixels.shape[0] / pixels.shape[1]
        self._levels = [pixels]

    @classmethod
    def cut(cls, picture: Array, mask: Array, width: float) -> "Sprite":
        return cls(np.dstack([picture, mask]), width)

    def at_scale(self, pixels_per_mm: float) -> Array:
        """A copy that is coarse enough to warp without aliasing."""
        level = max(int(math.log2(self._levels[0].shape[1] / self.width / pixels_per_mm) + 0.4), 0)
        while len(self._levels) <= level and min(self._levels[-1].shape[:2]) > 4:
            self._levels.append(
                cv2.resize(self._levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            )
        return self._levels[min(level, len(self._levels) - 1)]


@dataclass(frozen=True)
class Flat:
    """A sprite that lies level: a sheet, the tray, a card, a hand."""

    sprite: Sprite
    x: float
    y: float
    angle: float = 0
    """Degrees clockwise."""
    height: float = 0.3
    scale: float = 1
    covers_dice: bool = False

    def corners(self) -> Array:
        """World points, clockwise from the sprite's top left."""
        half = np.array([self.sprite.width, self.sprite.height]) * self.scale / 2
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        level = (np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * half) @ np.array([[cos, sin], [-sin, cos]])
        return np.column_stack([level + np.array([self.x, self.y]), np.full(4, self.height)])


@dataclass(frozen=True)
class DieStyle:
    """The make of a die. Lengths other than `side` are fractions of half its side."""

    name: str
    body: Colour
    pips: Colour
    side: float = 16
    edge_radius: float = 0.15
    corner_reach: float = 1.45
    """The radius of the sphere that cuts the corners off: 1.35 leaves round faces, 1.74 a whole cube."""
    pip_radius: float = 0.18
    pip_spacing: float = 0.48
    six_spread: tuple[float, float] = (1, 1)
    """Scales the spacing of the six between its two rows, and along them."""
    pair_spread: float = 1
    """Scales the spacing of the two and the four."""
    two_spread: tuple[float, float] | None = None
    """Scales the spacing of the two alone, across and down. With 0 across, its pips stand in line."""
    emblem_faces: tuple[int, ...] = ()
    """The values that show an emblem in place of pips."""
    lettered: bool = False
    """The emblems are a toy block's framed letters."""
    pip_depth: float = 0.6
    pip_gloss: float = 0.5
    ace_radius: float | None = None
    red_faces: tuple[int, ...] = ()
    gloss: float = 0.4
    shininess: float = 40
    mirroring: float = 0
    """How much of a bright ceiling or window the faces that look up reflect."""
    translucency: float = 0
    veins: Colour | None = None
    vein_frequency: float = 3
    vein_strength: float = 0.5


@dataclass(frozen=True)
class PlacedDie:
    style: DieStyle
    value: int
    x: float
    y: float
    spin: float = 0
    """Degrees around the vertical."""
    floor: float = 0
    """The height of what it lies on, or flies over."""
    lift: float = 0
    tumble: float = 0
    """Degrees tipped away from lying flat."""
    held: bool = False


@dataclass(frozen=True)
class Scene:
    surface: Sprite
    camera: Camera = field(default_factory=Camera)
    flats: tuple[Flat, ...] = ()
    """Drawn in order, so later ones lie on top."""
    dice: tuple[PlacedDie, ...] = ()
    lamp: Lamp = field(default_factory=Lamp)
    lens: Lens = field(default_factory=Lens)
    surface_angle: float = 0

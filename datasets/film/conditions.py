"""The room and the camera of a film, and how they spoil its pictures. They are the same for every game."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from ..simulator import hands, surfaces
from ..simulator.camera import Camera
from ..simulator.lamps import Lamp
from ..simulator.lens import Lens
from ..simulator.paint import Array, Rng
from ..simulator.photographed_hands import photographed_hand
from ..simulator.render import Rendering
from ..simulator.scene import Scene, Sprite
from .faults import Faults

# How far a hand-held camera sways, in picture widths and in degrees.
SWAY, SWAY_DEGREES = 0.012, 0.8
# How far a bump moves it, in those sways.
BUMP = 2.5
# The shares by which the lamp flickers, and by which the light slowly changes.
FLICKER, SLOW_LIGHT = 0.03, 0.15


@dataclass(frozen=True)
class Conditions:
    """The circumstances of a film. The defaults are a steady camera over an evenly lit wooden table."""

    width: int = 1280
    hands: bool = True
    hand_lingers: bool = False
    hand_held: bool = False
    bumped_at: float = math.inf
    """Seconds into the film at which the camera is knocked aside."""
    flicker: bool = False
    """The lamp flickers, and the light slowly changes too."""
    pauses: float = 1
    """Lengthens every rest by this factor, for someone who listens to the calls."""
    varied: bool = False
    """Another table, lamp, lens, camera angle and make of dice for each seed, rather than an easy one."""
    faults: Faults = field(default_factory=Faults)
    hand_photos: Path | None = None
    """A folder of hands that were cut out of photos. Without one, hands are painted."""

    @property
    def are_steady(self) -> bool:
        """Whether a table at rest looks the same in every frame, but for flicker."""
        return not self.hand_held and replace(self.faults, bars=0, mirrored=False) == Faults()

    def hand(self, rng: Rng, curl: float) -> Sprite:
        """From flat (`curl` 0) to a fist (1). The same `rng` state gives the same person."""
        return photographed_hand(self.hand_photos, rng, curl) if self.hand_photos else hands.hand(rng, curl)

    def sway(self, t: float) -> tuple[float, ...]:
        """How far the camera is out of place: across, down and turned, each in sways."""
        bump = BUMP * (t >= self.bumped_at)
        return tuple(
            _drift(t, axis) * self.hand_held + bump + self.faults.swing(t, axis) for axis in range(3)
        )


EASY = Conditions()


def empty_table(rng: Rng, conditions: Conditions, table_width: float, surface: Sprite | None = None) -> Scene:
    """A bare table under a lamp and a camera, which sees `table_width` millimetres of it."""
    camera = Camera(conditions.width, conditions.width * 9 // 32 * 2, conditions.width / table_width)
    if not conditions.varied:
        return Scene(surface or Sprite(surfaces.wood(np.random.default_rng(4)), 520), camera)
    lamp = Lamp(
        kelvin=1e6 / rng.uniform(150, 300),
        exposure=rng.uniform(0.75, 1.1),
        bearing=rng.uniform(0, 360),
        elevation=rng.uniform(45, 85),
        ambient=rng.uniform(0.3, 0.8),
        unevenness=rng.uniform(0, 0.15),
        seed=int(rng.integers(2**31)),
    )
    lens = Lens(blur=rng.uniform(0.4, 0.8), noise=rng.uniform(1, 4), contrast=rng.uniform(0, 0.4))
    camera = replace(
        camera, pixels_per_mm=camera.pixels_per_mm * 0.97, tilt=rng.uniform(0, 22), roll=rng.uniform(-3, 3)
    )
    # Painted even if it is not used, so that the choice of surface changes nothing else in the film.
    painted = surfaces.random_surface(rng)
    return Scene(surface or painted, camera, lamp=lamp, lens=lens, surface_angle=rng.uniform(0, 360))


def flicker_gain(t: float) -> float:
    return 1 + FLICKER * math.sin(t * 61) + SLOW_LIGHT * math.sin(t / 3)


def swayed(rendering: Rendering, sway: tuple[float, ...]) -> Rendering:
    """The picture and its labels, as a camera that is out of place sees them."""
    if not any(sway):
        return rendering
    height, width = rendering.picture.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), SWAY_DEGREES * sway[2], 1)
    matrix[:, 2] += SWAY * width * np.array(sway[:2])
    picture = cv2.warpAffine(rendering.picture, matrix, (width, height), borderMode=cv2.BORDER_REFLECT)
    return Rendering(
        picture, tuple(replace(label, box=_moved(label.box, matrix)) for label in rendering.dice)
    )


def _drift(t: float, axis: int) -> float:
    """A slow drift with a tremor on top, from -1 to 1."""
    return sum(
        share * math.sin(t * pace * (1 + axis / 5) + axis * 2)
        for share, pace in ((0.6, 1.1), (0.3, 3.7), (0.1, 17))
    )


def _moved(box: tuple[float, float, float, float], matrix: Array) -> tuple[float, float, float, float]:
    centre = np.array([box[0] + box[2], box[1] + box[3]]) / 2
    x, y = (matrix @ np.append(centre, 1) - centre).tolist()
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y

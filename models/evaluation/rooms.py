"""The rooms in which whole games are filmed: table tops, hands, and the faults of lamp and camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...datasets.dice_photos import load_picture
from ...datasets.film import Conditions
from ...datasets.film.faults import Faults
from ...datasets.simulator.scene import Sprite
from .cards import held_out_surfaces

# Millimetres of table that a picture covers before it repeats.
PICTURE_WIDTH = 500
SUFFIXES = (".jpg", ".jpeg", ".png")


@dataclass(frozen=True)
class Rooms:
    """One for each seed."""

    surfaces: Sequence[Sprite | None] = (None,)
    """Table tops that take turns. For None, the simulator paints one."""
    hand_photos: Path | None = None
    faulty: bool = False
    """Each room has two faults."""

    @classmethod
    def usual(cls, data: Path, faulty: bool) -> "Rooms":
        """With the real photos at hand, their hands and the table tops that were kept out of training."""
        if not data.is_dir():
            return cls(faulty=faulty)
        surfaces = [each for surface in held_out_surfaces(data) for each in (None, surface)]
        return cls(surfaces, data / "hands", faulty)

    def with_surfaces(self, folder: Path) -> "Rooms":
        """On the pictures in a folder. Raises a `ValueError` that names the folder or the file."""
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
        if not paths:
            raise ValueError(f"{folder} holds no JPEG or PNG picture")
        return replace(self, surfaces=[Sprite(load_picture(path), PICTURE_WIDTH) for path in paths])

    def surface(self, seed: int) -> Sprite | None:
        return self.surfaces[seed % len(self.surfaces)]

    def conditions(self, seed: int) -> Conditions:
        faults = Faults.mixed(seed) if self.faulty else Faults()
        return Conditions(flicker=True, varied=True, faults=faults, hand_photos=self.hand_photos)

"""The table tops on which whole games are filmed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...datasets.dice_photos import load_picture
from ...datasets.simulator.scene import Sprite
from .cards import held_out_surfaces

# Millimetres of table that a picture covers before it repeats.
PICTURE_WIDTH = 500
SUFFIXES = (".jpg", ".jpeg", ".png")


@dataclass(frozen=True)
class Surfaces:
    """Table tops that take turns, seed by seed. For None, the simulator paints one."""

    turns: Sequence[Sprite | None]

    @classmethod
    def usual(cls, data: Path) -> "Surfaces":
        """Painted table tops and, with the real photos at hand, those that were kept out of training."""
        held_out = held_out_surfaces(data) if data.is_dir() else []
        return cls([each for surface in held_out for each in (None, surface)] or [None])

    @classmethod
    def in_folder(cls, folder: Path) -> "Surfaces":
        """The pictures in a folder. Raises a `ValueError` that names the folder or the file."""
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
        if not paths:
            raise ValueError(f"{folder} holds no JPEG or PNG picture")
        return cls([Sprite(load_picture(path), PICTURE_WIDTH) for path in paths])

    def of(self, seed: int) -> Sprite | None:
        return self.turns[seed % len(self.turns)]

"""The photos that a command is given by name."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...vision.photos import UnreadablePhoto, load_photo, photos_in


@dataclass(frozen=True)
class Photo:
    name: str
    """As the user typed it, which is how it is reported."""
    fault: str | None = None


def photos_named(name: str) -> list[Photo]:
    """A folder stands for the photos in it."""
    if not name:
        return [Photo(name, "the file name is empty")]
    try:
        if not Path(name).is_dir():
            return [Photo(name)]
        found = [Photo(str(path)) for path in photos_in(Path(name))]
    except OSError as error:
        return [Photo(name, f"cannot be opened: {error.strerror}")]
    return found or [Photo(name, "this folder holds no photos")]


def picture_of(photo: Photo) -> NDArray[np.uint8] | UnreadablePhoto:
    try:
        return UnreadablePhoto("missing", photo.fault) if photo.fault else load_photo(Path(photo.name))
    except UnreadablePhoto as cause:
        return cause

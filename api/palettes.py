"""Stores the colours of the user's own set of dice."""

import json
import logging
from pathlib import Path

from ..engine import games
from ..vision.dice.palette import Palette
from .home import data_folder
from .store.whole_file import replace_file

FORMAT_VERSION = 1


class UnusablePalette(OSError):
    """The stored file cannot be used, and must not be written over."""


def set_colours() -> tuple[str, ...]:
    """The colours of the dice that a game is played with."""
    return next(colours for name in games.FOLDERS if (colours := games.kit_of(name).die_colours))


def palette_file() -> Path:
    return data_folder() / "dice-colours.json"


def stored_palette() -> Palette | None:
    """None if no colours were learned. Raises `UnusablePalette`."""
    try:
        stored = json.loads(palette_file().read_bytes())
        if stored["version"] > FORMAT_VERSION:
            raise UnusablePalette("it was written by a newer tableref; upgrade to use it")
        bodies = [[float(level) for level in stored["bgr"][colour]] for colour in set_colours()]
        if not all(0 <= level <= 255 for body in bodies for level in body):
            raise ValueError("a colour is out of range")
        return Palette(set_colours(), tuple((blue, green, red) for blue, green, red in bodies))
    except FileNotFoundError:
        return None
    except UnusablePalette:
        raise
    except OSError as error:
        raise UnusablePalette(f"cannot be opened: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise UnusablePalette("it is damaged; `tableref colours forget` removes it") from error


def load_palette() -> Palette | None:
    """For a game, which can go on with the usual colours if the stored ones are unusable."""
    try:
        return stored_palette()
    except UnusablePalette as cause:
        logging.getLogger(__name__).warning("%s: %s. Using the usual colours.", palette_file(), cause)
        return None


def save_palette(palette: Palette) -> None:
    """Raises `OSError`, and then leaves the stored colours as they were."""
    stored_palette()
    bodies = {colour: list(body) for colour, body in zip(palette.colours, palette.bodies, strict=True)}
    replace_file(palette_file(), json.dumps({"version": FORMAT_VERSION, "bgr": bodies}).encode())

"""Stores what was learned of each camera. A note that is lost is learned again."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .home import data_folder
from .store.whole_file import replace_file

FORMAT_VERSION = 1
DAMAGE = (ValueError, KeyError, TypeError, OverflowError, RecursionError)


@dataclass(frozen=True)
class CameraNotes:
    """One JSON file, with a value for each camera."""

    name: str

    @property
    def file(self) -> Path:
        return data_folder() / f"{self.name}.json"

    def load(self, camera: str) -> Any:
        """None if there is no note."""
        with contextlib.suppress(OSError, *DAMAGE):
            return self._stored()[_key(camera)]
        return None

    def save(self, camera: str, note: object) -> None:
        """An empty note is forgotten. A newer tableref's file is left as it is."""
        with contextlib.suppress(OSError):
            try:
                notes = self._stored()
            except (FileNotFoundError, *DAMAGE):
                notes = {}
            notes.pop(_key(camera), None)
            if note:
                notes[_key(camera)] = note
            replace_file(self.file, json.dumps({"version": FORMAT_VERSION, self.name: notes}).encode())

    def _stored(self) -> dict[str, Any]:
        stored = json.loads(self.file.read_bytes())
        if stored["version"] > FORMAT_VERSION:
            raise OSError("written by a newer tableref")
        return dict(stored[self.name])


MIRRORS = CameraNotes("mirrors")
"""True for a camera whose picture comes mirrored."""


def _key(camera: str) -> str:
    """A stream's address may hold a password."""
    return hashlib.sha256(camera.encode(errors="replace")).hexdigest()[:16]

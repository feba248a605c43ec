"""A deck's descriptors, and the file that holds them."""

import base64
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np

from ...engine.table import CARD_FACES
from ..network import MODELS, Array
from .descriptor import COLOURS_SHAPE, EDGES_SHAPE, Descriptor

BACK = "back"
SIDES = (*CARD_FACES, BACK)
"""All that a deck can show. Only the back may be missing."""
BUILT_IN = MODELS / "cards" / "beverbende.json"

FORMAT, VERSION = "tableref-deck", 1
MOST_BYTES = 200_000  # a deck takes about 42,000


class UnusableDeck(Exception):
    """A deck that cannot be used. The text names the cause, and `reason` is a code for it."""

    def __init__(self, reason: str, cause: str) -> None:
        super().__init__(cause)
        self.reason = reason


@dataclass(frozen=True, eq=False)
class Deck:
    name: str
    faces: Mapping[str, Descriptor]

    def as_bytes(self) -> bytes:
        faces = {
            face: {"edges": _packed(descriptor.edges), "colours": _packed(descriptor.colours)}
            for face, descriptor in self.faces.items()
        }
        content = {"format": FORMAT, "version": VERSION, "name": self.name, "faces": faces}
        return (json.dumps(content, indent=1) + "\n").encode()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Deck":
        if len(data) > MOST_BYTES:
            raise UnusableDeck("not-a-deck", f"too large for a deck: the limit is {MOST_BYTES // 1000} kB")
        try:
            content = _table(json.loads(data))
        except (ValueError, RecursionError):
            cause = "not a deck file, or one that is truncated" if data else "the file is empty"
            raise UnusableDeck("not-a-deck", cause) from None
        if content.get("format") != FORMAT:
            raise UnusableDeck("not-a-deck", "not a deck file")
        version, name, faces = content.get("version"), content.get("name"), _table(content.get("faces"))
        if type(version) is int and version > VERSION:
            raise UnusableDeck(
                "newer-deck", "this deck was made by a newer tableref: update, or teach it again"
            )
        if type(version) is not int or version != VERSION or not isinstance(name, str):
            raise UnusableDeck("damaged-deck", "the deck is damaged: it has no version or no name")
        if missing := [face for face in CARD_FACES if face not in faces]:
            raise UnusableDeck("damaged-deck", f"the deck is damaged: it lacks {', '.join(missing)}")
        return cls(name, {face: _descriptor(face, _table(faces[face])) for face in SIDES if face in faces})

    @classmethod
    def load(cls, path: Path) -> "Deck":
        try:
            with path.open("rb") as file:
                return cls.from_bytes(file.read(MOST_BYTES + 1))
        except FileNotFoundError:
            raise UnusableDeck("no-deck", "no such file") from None
        except OSError as error:
            raise UnusableDeck("no-deck", f"cannot be opened: {error.strerror}") from None


def _table(value: Any) -> dict[str, Any]:
    return cast("dict[str, Any]", value) if isinstance(value, dict) else {}


def _packed(values: Array) -> str:
    """Signed bytes. The scale is not kept, since matching takes no notice of it."""
    levels = np.round(values * (127 / max(float(np.abs(values).max()), 1e-9))).astype(np.int8)
    return base64.b64encode(levels.tobytes()).decode()


def _descriptor(face: str, entry: Mapping[str, Any]) -> Descriptor:
    def unpacked(text: Any, shape: tuple[int, ...]) -> Array:
        try:
            levels = np.frombuffer(base64.b64decode(text, validate=True), np.int8)
        except (TypeError, ValueError):
            levels = np.zeros(0, np.int8)
        if len(levels) != math.prod(shape) or not levels.any():
            raise UnusableDeck("damaged-deck", f"the deck is damaged in its face {face}")
        return levels.reshape(shape).astype(np.float32)

    return Descriptor(
        unpacked(entry.get("edges"), EDGES_SHAPE), unpacked(entry.get("colours"), COLOURS_SHAPE)
    )

"""What the product has to say, before it is put into a language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

Argument: TypeAlias = "str | int | float | Message | AnyOf | Series | Sequence[Argument]"
"""A nested message is worded first, and a plain list or tuple reads "a, b and c"."""


@dataclass(frozen=True)
class Message:
    """A key of the `wording/<language>.ftl` catalogues, and the values of its `$variables`."""

    key: str
    arguments: Mapping[str, Argument] = field(default_factory=dict[str, Argument], hash=False)
    short: "Message | None" = field(default=None, hash=False)
    """What is said aloud in its place, except at full detail. See `brevity.py`."""
    explains: str | None = None
    """The name of what it explains. It is said whole until a listener knows that."""


@dataclass(frozen=True)
class AnyOf:
    """Reads "a, b or c"."""

    items: Sequence[Argument]


@dataclass(frozen=True)
class Series:
    """Reads "a, b, c"."""

    items: Sequence[Argument]
    separator: str = ", "


def colour_name(colour: str) -> Message:
    """One of `DIE_COLOURS`, in lower case and uninflected."""
    return Message(f"colour-{colour}")


def face_name(face: str) -> Message | str:
    """One of `CARD_FACES`. A number needs no words."""
    return Message(f"face-{face}") if face.isalnum() and not face.isdigit() else face

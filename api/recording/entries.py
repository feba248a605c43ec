"""The entries of a recording's log, as they must be for a replay to take them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ...vision.dice.palette import Palette
from ..session import Settings

# Bytes. More than an 8K frame takes.
LARGEST_FRAME = 40_000_000

Seconds = Annotated[float, Field(ge=-1, le=10**7)]
Number = Annotated[float, Field(allow_inf_nan=False)]
Point = tuple[Number, Number]
Seat = str | None

INPUTS: dict[str, Any] = {
    "start": tuple[()],
    "finish": tuple[()],
    "command": tuple[str, Seat],
    "press": tuple[str, Seat],
    # A question goes by its place among the seat's open ones, since each process numbers them its own way.
    "answer": tuple[int, int, Seat],
    "back": tuple[int, Seat],
    "narrow": tuple[list[str], Seat],
    "correct": tuple[Point, int | None, str | None],
    "correct_card": tuple[Point, str],
    "change_rules": tuple[dict[str, str]],
    "set_memory_aid": tuple[str, bool],
    "set_scripted": tuple[()],
    "set_language": tuple[str],
    "set_detail": tuple[str],
    "set_rate": tuple[Number, Seat],
    "set_tray": tuple[list[Point] | None],
    "set_palette": tuple[Palette | None],
    "pause": tuple[()],
    "play_on": tuple[()],
}
"""The only methods of a `Session` that a recording can call, with their arguments."""


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Position(_Entry):
    settings: Settings
    moves: list[str]
    notes: dict[str, Any]
    scripted: bool
    paused: bool
    colours: Palette | None
    tray: list[Point] | None
    mirrored: bool


class GameEntry(_Entry):
    """A session begins: a new game, another camera, or a camera check."""

    kind: Literal["game"]
    live: bool
    deck: str | None
    """The text of a deck file."""
    position: Position


class PositionEntry(_Entry):
    """A cut can start here. A replay passes over it."""

    kind: Literal["position"]
    t: Seconds
    position: dict[str, Any]


class FrameEntry(_Entry):
    kind: Literal["frame"]
    t: Seconds
    file: int = Field(ge=1, le=10**4)
    at: int = Field(ge=0, le=10**12)
    length: int = Field(ge=1, le=LARGEST_FRAME)


class OutageEntry(_Entry):
    kind: Literal["outage"]
    t: Seconds
    reason: Literal["camera-lost", "camera-frozen"]


class InputEntry(_Entry):
    kind: Literal["input"]
    t: Seconds
    name: str
    arguments: list[Any]


class PhonesEntry(_Entry):
    kind: Literal["phones"]
    seats: list[str]


class SaidEntry(_Entry):
    """What the table heard, for whoever reads the log."""

    kind: Literal["said"]
    t: Seconds
    event: str
    text: str


class MarkEntry(_Entry):
    kind: Literal["mark"]
    t: Seconds


Entry = (
    GameEntry | PositionEntry | FrameEntry | OutageEntry | InputEntry | PhonesEntry | SaidEntry | MarkEntry
)
ENTRY = TypeAdapter[Entry](Annotated[Entry, Field(discriminator="kind")])

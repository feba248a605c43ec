"""Paper score sheets, as a game, the camera and the page know them: the layout, and what is in the cells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from .message import Message
from .questions import Answer, Question

SCORE_TOPIC = "paper-score"
"""Of the question by which a game asks a player for the points on their paper sheet."""
CHECK_TOPIC = "paper-check"
"""Of the questions about a sheet that was read."""
HIGHEST_NUMBER = 39  # that is read in a cell

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in millimetres from the sheet's top left corner."""

BLANK = None
CROSS = 1
Mark = int | None
"""What a cell holds: `BLANK`, a written number or, in a cell that is for crossing, `CROSS`."""


@dataclass(frozen=True)
class Cell:
    """A place on the sheet that players cross or write in."""

    area: str
    row: int
    place: int
    """Counted from 1, in the order in which the game counts the row."""
    x: float
    y: float
    """The centre, in millimetres."""
    takes_number: bool = False

    @property
    def name(self) -> str:
        return f"{self.area}-{self.row}-{self.place}"


@dataclass(frozen=True)
class Panel:
    """A printed part of the sheet that holds cells."""

    box: Box
    cells: tuple[Cell, ...]
    hue: float | None = None
    """Of its ground, in degrees from red. Grey has none."""
    scored: bool = True
    """Whether it holds points. Such a panel must be recognised; the others only have to be in the picture."""


@dataclass(frozen=True)
class SheetLayout:
    name: str
    """Names the sheet's files in `models/sheets/`."""
    width: float
    height: float
    panels: tuple[Panel, ...]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for panel in self.panels for cell in panel.cells)


@dataclass(frozen=True)
class CellReading:
    """What the camera makes of one cell, knowing no rules."""

    chances: Mapping[Mark, float]
    """They add up to 1. An illegible cell spreads them over all marks."""
    illegible: float = 0
    """The chance that it is hidden, or struck out with nothing beside it."""

    @property
    def likeliest(self) -> Mark:
        return max(self.chances, key=self.chances.__getitem__)


class ShownCell(NamedTuple):
    """A cell as the players are shown it."""

    cell: Cell
    name: Message
    printed: int | None
    """The number in a cell that is for crossing."""
    mark: Mark
    doubtful: bool
    slip: bool
    """No legal game leaves the cell so."""
    fitting: Sequence[int]
    """The numbers that the rules allow in it."""


class SheetCheck(Protocol):
    """A sheet that was read from a photo, while the players check it. It never changes."""

    @property
    def cells(self) -> Sequence[ShownCell]: ...

    @property
    def summary(self) -> Message:
        """The score, and any slips."""
        ...

    @property
    def report(self) -> Message:
        """The summary, every doubt and every mark."""
        ...

    @property
    def doubt(self) -> Question | None:
        """The first thing to ask before the score can be trusted."""
        ...

    @property
    def choices(self) -> Sequence[Answer]:
        """The ways to hear and to correct the sheet."""
        ...

    def obey(self, line: str) -> "tuple[SheetCheck, Message | None]":
        """Takes a line of `doubt` or `choices`, and gives what is said in answer."""
        ...

    def corrected(self, cell: Cell, mark: Mark) -> "tuple[SheetCheck, Message]": ...

    def score_line(self, player: str) -> str:
        """The move that enters the sheet's points."""
        ...

    def as_json(self, worded: Callable[[Message], str]) -> dict[str, object]:
        """In the form of `tableref sheet --json`."""
        ...


@dataclass(frozen=True)
class PaperKit:
    """How a game's paper sheet is read."""

    layout: SheetLayout
    check: Callable[[Mapping[Cell, CellReading], Mapping[str, str]], SheetCheck]
    """From the camera's readings and the rule options."""
    game_title: Message

"""What one game brings to the terminal, the page and the spoken menu. Its rules' side is `engine/kit.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from ..engine.events import Event
from ..engine.game import Game
from ..engine.questions import Answer

if TYPE_CHECKING:
    from fastapi import APIRouter
    from pydantic import BaseModel

    from ..datasets.film import Conditions, Film
    from .session import Announcement, Session
    from .session.play import Play
    from .session.question_steps import Seat
    from .session.told_moves import ToldMoves
    from .session.undo import Undo

_Game = TypeVar("_Game", bound=Game)

Rows = dict[str, tuple[str | None, ...]]
"""Each player's cards, with None for one that is not shown."""


class Binding(NamedTuple):
    """Keys, as browsers name them, and the command that they give."""

    keys: tuple[str, ...]
    command: str


class Order(NamedTuple):
    """One of a game's own commands as it was given, with the parts of the session that it may use."""

    words: tuple[str, ...]
    """What followed the command."""
    seat: "Seat"
    play: "Play"
    moves: "ToldMoves"
    undo: "Undo"


class Way(NamedTuple):
    """A way to play that the spoken menu offers."""

    mode: str = "camera"
    paper: bool = False
    coach: bool = False
    lesson: bool = False
    rules: Mapping[str, str] = {}


@dataclass(frozen=True)
class ApiKit:
    ways: Mapping[str, Way]
    """The usual one first. Each is worded as `kiosk-way-NAME`."""
    keys: Sequence[Binding] = ()
    """Besides those that every game has. Each command is worded as `meaning-COMMAND`."""
    commands: Mapping[str, Callable[[Order], list[Event] | None]] = field(
        default_factory=dict[str, Callable[[Order], list[Event] | None]]
    )
    """Each is typed as `command-VERB` words it. One that gives None leaves the order to shared code."""
    inquiries: "Callable[[Play, Seat], list[Answer]]" = lambda _play, _seat: []
    """The first entries of the game's menu."""
    corrections: Sequence[Answer] = ()
    """The menu's entries for what a camera has misread."""
    entry_corrections: Sequence[Answer] = ()
    """Those for what the players have entered wrongly."""
    presets: Mapping[str, Mapping[str, str]] = field(default_factory=dict[str, Mapping[str, str]])
    """Sets of rule options, each worded as `page-preset-NAME`."""
    whose_turn: "Callable[[Play], str | None]" = lambda play: (
        play.referee.game and play.referee.game.whose_turn
    )
    position: "Callable[[Play, str | None], tuple[Game, str] | None]" = lambda _play, _player: None
    """The game and player that `why` and `what` are about, where the table is ahead of the record."""
    visible_cards: "Callable[[Play, Seat], Rows]" = lambda _play, _seat: {}
    calls_picks: bool = False
    """A die is called when it is picked, and the move that enters it follows later."""


@dataclass(frozen=True)
class View(Generic[_Game]):
    """How the page draws the game. It is in the state under the game's name."""

    model: "type[BaseModel]"
    draw: "Callable[[_Game, Session, Seat], BaseModel]"
    """From the game as that device may see it."""
    tap: "Callable[[_Game, Session, Seat, str | None, str], list[Announcement]]"
    """Obeys a tap on the drawing: the player whose part it is, and the target."""
    routes: "APIRouter | None" = None


class DemoTable(Protocol):
    """What the demo's simulated players know."""

    seed: int
    conditions: "Conditions"
    opening: Game | None
    show: bool
    """They also make fouls, to show what the referee can do."""

    def game(self) -> Game | None: ...

    def waits(self) -> bool:
        """Whether a question is open that they wait for."""
        ...


@dataclass(frozen=True)
class Demo:
    film: "Callable[[DemoTable], Film[Any, Any]]"
    players: tuple[str, ...] = ()
    """Those of a demo to which nobody has brought names."""

"""What one game brings. Shared code asks a game's kit, and never tests which game it has.

What a game lacks is left out of its kit, and is then not offered.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .events import Referee
from .game import Game, Move
from .message import Message
from .paper import PaperKit
from .snapshot import Snapshot
from .table import Card

if TYPE_CHECKING:
    from .coaching.adviser import Adviser
    from .explaining.explanations import Explanations
    from .hosting.dealer import Dealer
    from .hosting.host import Host
    from .lessons.course import Lessons

_Game = TypeVar("_Game", bound=Game)


@dataclass(frozen=True)
class Dice:
    """The dice that a camera looks for."""

    colours: tuple[str, ...] = ()
    """One die of each. With none, any number of dice in any colours."""
    tray: bool = False
    """Dice are put on a tray, and on the players' sheets."""


@dataclass(frozen=True)
class Cards:
    """The cards that a camera looks for: those of a taught deck."""

    secret: Callable[[Any], Sequence[Card]]
    """From the game's referee, those on its last table that a picture must not show."""


@dataclass(frozen=True)
class UnderTheCamera(Generic[_Game]):
    """How the game is refereed at a real table."""

    pieces: Dice | Cards
    referee: Callable[[_Game | None, Mapping[str, str], Snapshot], Referee]
    """From the opening, which is None at a table without names, the rule options and the game so far."""
    fixed_rules: Mapping[str, str] = field(default_factory=dict[str, str])
    """The options that have to have these values for a camera to follow the game."""


@dataclass(frozen=True)
class Kit(Generic[_Game]):
    rules: type[_Game] | None = None
    """None where no game is kept, and throws are only called out."""
    told: Callable[[_Game, Move], Message] = lambda _, move: Message("menu-told-line", {"line": str(move)})
    """A move as a sentence, from the game before it."""
    verbs: tuple[str, ...] = ()
    """The words that can follow a player's name in a typed line."""
    camera: UnderTheCamera[_Game] | None = None
    host: "Callable[[_Game, Dealer | None, frozenset[str]], Host[_Game]] | None" = None
    """For play without a camera, from the opening, the dealer and the coach's seats."""
    score_keeper: "Callable[[_Game], Host[_Game]] | None" = None
    """For players who want only their scores kept, from the opening."""
    lessons: "Lessons[_Game] | None" = None
    explanations: "Explanations[_Game] | None" = None
    adviser: "Callable[[Any], Adviser[_Game]] | None" = None
    """The coach's judgement, from the game's learned weights if it has any."""
    coach_plays_real_pieces: bool = False
    """A person can throw and move for a seat that the coach takes."""
    on_paper: Callable[[str], Move] | None = None
    """The move by which a player says that they keep their own sheet."""
    paper: PaperKit | None = None
    """How such a sheet is read from a picture."""
    rules_of_the_deal: Callable[[bool], tuple[str, ...]] = lambda dealer: ()
    """The options that cannot change after the first move, with or without a dealer."""

    @property
    def has_secrets(self) -> bool:
        """Unless its rules say otherwise. Dice that are only called out have none."""
        return self.rules.has_secrets if self.rules else not isinstance(self.pieces, Dice)

    @property
    def pieces(self) -> Dice | Cards | None:
        return self.camera.pieces if self.camera else None

    @property
    def die_colours(self) -> tuple[str, ...]:
        """The colours by which the game tells its dice apart."""
        return self.pieces.colours if isinstance(self.pieces, Dice) else ()

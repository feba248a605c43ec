"""What a game brings to answer its players' questions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..game import Game
from ..message import Message
from ..questions import Question

_Game = TypeVar("_Game", bound=Game)


@dataclass(frozen=True)
class Explanations(Generic[_Game]):
    """Each function gets the asker's view of the game and a player's name. It may raise a `Refusal`."""

    why: Callable[[_Game, str, Sequence[str]], Message]
    """Why what these words stand for is not allowed, or that it is."""
    what: Callable[[_Game, str, Sequence[str], bool], Message]
    """What it would give. The last argument is whether the player has the memory aid."""
    score: Callable[[_Game, str], Message]
    why_menu: Callable[[str], Question]
    moves_menu: Callable[[_Game, str], Question | None]
    terms: Mapping[str, Sequence[str]]
    """The keys of the game's terms, in groups. Each is worded as `term-KEY`, with `-means` and `-also`."""
    takes_shorthand: Callable[[_Game, str], bool] = lambda _game, _line: False
    """Whether a line outside the notation, such as a move that names no card, stands for a legal move."""

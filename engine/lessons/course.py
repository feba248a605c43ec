"""A lesson as data: steps that each bring one rule, at the moment when it first matters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ..events import Event
from ..game import Game, Move
from ..hosting.dealer import Dealer
from ..hosting.robots import Robot
from ..message import Argument

_Game = TypeVar("_Game", bound=Game)


@dataclass(frozen=True)
class Moment(Generic[_Game]):
    """A gap between two of a camera's events, or without a camera between two moves."""

    game: _Game
    learners: tuple[str, ...]
    said: Event | None
    coming: Event | None
    """What a camera's referee has said after `said`."""
    resting: bool
    """The referee has no more to say or do, and the players are to act."""
    asked: frozenset[str]
    """The topics of the referee's open questions."""
    played: tuple[_Game, Move] | None
    """If `said` is a move: the state before it, and the move."""


@dataclass(frozen=True)
class Check:
    """Worded as `lesson-KEY-ask`, and for each answer `lesson-KEY-N` and `lesson-KEY-N-reply`."""

    key: str
    answers: int
    right: int
    example: bool = False
    """It names dice or cards, which only on the screen are those in play."""


@dataclass(frozen=True)
class Step(Generic[_Game]):
    """It is given once."""

    text: str | None
    """The key of what is said first."""
    check: Check | None = None
    when: Callable[[Moment[_Game]], bool] = lambda _: False
    plays: tuple[str, ...] = ()
    """The learner's lines, without the name, that the right answer stands for."""
    pause: str | None = None
    """Without a check: the key of the one answer that the lesson waits for."""
    tried_first: bool = False
    """The learner looks for the move of `plays` among the game's own answers. `pause` follows another one."""
    essential: bool = True
    """If its moment never comes, it is given at the lesson's end."""
    mistake: bool = False
    """It answers a mistake in play."""

    @property
    def name(self) -> str:
        """Tells it from the other steps of its course, in a saved game."""
        return self.text or (self.check.key if self.check else self.pause or "")


@dataclass(frozen=True)
class Course(Generic[_Game]):
    setting_up: tuple[Step[_Game], ...]
    """In order, before the referee starts."""
    steps: tuple[Step[_Game], ...]
    """Of those whose moment has come, the first goes first."""
    over: Callable[[Moment[_Game]], bool]
    farewell: str
    too_early: Callable[[_Game, Event], bool] = lambda _game, _event: False
    """What the referee is kept from saying, because its words have not been taught yet."""
    words: Mapping[str, Argument] = field(default_factory=dict[str, Argument])
    """The values of the variables in its sentences."""


@dataclass(frozen=True)
class Lessons(Generic[_Game]):
    """What a game brings to teach itself. Each function but the first is given the lesson's opening."""

    opening: Callable[[Sequence[str], bool, Mapping[str, str]], _Game]
    """From the players, whether they sit at a real table, and the rule options that they asked for.

    On the screen only the first of them takes part, and `opponent` plays any further seat.
    """
    at_the_table: Callable[[_Game], Course[_Game]]
    on_the_screen: Callable[[_Game], Course[_Game]]
    dealer: Callable[[_Game], Dealer]
    opponent: Robot | None = None


def at_rest(moment: Moment[_Game]) -> bool:
    return moment.resting


def heard(moment: Moment[_Game], kind: str) -> bool:
    return moment.said is not None and moment.said.kind == kind


FIRST_FOUL = Step[Any]("lesson-foul", when=lambda now: heard(now, "foul"), essential=False, mistake=True)

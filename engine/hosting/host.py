"""What the screen's referee needs from each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, TypeVar

from ..events import Event
from ..game import Game, Move
from ..menus import sentences
from ..message import Message, Series
from ..questions import NO_KEY, Answer, Question
from ..table import Die
from .dealer import Dealer

_Game_co = TypeVar("_Game_co", bound=Game, covariant=True)


@dataclass(frozen=True)
class Host(ABC, Generic[_Game_co]):
    """A game at one moment, with all that a table would add to it. It is immutable, as the game is."""

    offers: ClassVar[tuple[str, ...]] = ()
    """The topics of the questions that a player may turn down with `NAME done`."""

    game: _Game_co
    dealer: Dealer | None
    robots: frozenset[str]
    done: frozenset[str] = frozenset()
    """The players who have turned down what is on offer. That is no move, so the referee notes it."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """Raises a `Refusal`."""

    @abstractmethod
    def meant(self, line: str) -> Move:
        """The move that a player's line stands for, with what only the dealer knows filled in."""

    @abstractmethod
    def deciding(self) -> Sequence[str]:
        """The players who may move now."""

    @abstractmethod
    def automatic(self) -> Move | None:
        """The next move, if it is the dealer's or if nobody has a choice."""

    @abstractmethod
    def questions(self) -> list[Question]: ...

    @abstractmethod
    def opening(self) -> list[Event]:
        """Where the game stands, for a start or a resume."""

    @abstractmethod
    def announced(self, move: Move) -> list[Event]:
        """What is said when this move is made."""

    @abstractmethod
    def described(self, move: Move) -> Message:
        """The move in a sentence that everyone may hear."""

    @property
    def people(self) -> list[str]:
        return [player for player in self.game.players if player not in self.robots]

    def is_aside(self, move: Move) -> bool:
        """Whether a move is no decision in the game, as a look at a real card is not."""
        return move.private and self.dealer is None

    def amended(self, move: Move, die: Die) -> Move | None:
        """The move with this die's number in it, if it is a throw of that die which the players entered."""
        return None

    def declining(self, player: str) -> Self:
        return replace(self, done=self.done | {player})


def decline(player: str, label: Message) -> Answer:
    return Answer(label, f"{player} done", number=NO_KEY)


def standing(game: Game, before: Message | None = None) -> Event:
    """Everyone's total, and the winners once there are any."""
    totals = [
        Message("screen-total", {"player": player, "points": score.total})
        for player, score in game.scores().items()
    ]
    key = "screen-final-scores" if game.finished else "screen-scores"
    winners = game.winners() if len(game.players) > 1 else ()
    message = sentences(
        before,
        Message(key, {"totals": Series(totals)}) if totals else None,
        Message("screen-winners", {"players": winners, "count": len(winners)}) if winners else None,
    )
    return Event("score", message, reason="game-over" if game.finished else "round-over")

"""The interface that every game has. A game is an immutable state: playing a move gives a new one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from .message import AnyOf, Message
from .notation import Words, fold, player_names, quoted
from .refusal import IllegalMove, MalformedLine


class Move(ABC):
    """One line of a game. `str(move)` is its canonical form."""

    __slots__ = ()

    private: ClassVar[bool] = False
    """True for what one seat alone has seen. It is never shown to others, nor exported."""

    @abstractmethod
    def __str__(self) -> str: ...


class Score(ABC):
    __slots__ = ()

    @property
    @abstractmethod
    def total(self) -> int: ...

    @abstractmethod
    def as_json(self) -> dict[str, object]: ...

    @property
    def parts(self) -> Sequence[tuple[Message, int]]:
        """What the total is made of, each with its name."""
        return ()

    @property
    def stars(self) -> float | None:
        """The rating of a solo game, if the rules have one."""
        return None


@dataclass(frozen=True, slots=True)
class Game(ABC):
    name: ClassVar[str]
    player_counts: ClassVar[range]
    rule_choices: ClassVar[Mapping[str, tuple[str, ...]]]
    """Each rule option, and the values that it takes."""
    keywords: ClassVar[tuple[str, ...]]
    """The words that start a line in place of a player's name."""
    lowest_wins: ClassVar[bool] = False
    has_secrets: ClassVar[bool] = True
    """Only a game that sets this to False has its table's picture and its past shown freely."""

    players: tuple[str, ...]

    @classmethod
    def new(cls, players: Sequence[str], rules: Mapping[str, str] | None = None) -> Self:
        """The game before its first line. Bad names or rule options raise `MalformedLine`."""
        names = player_names(players, ("option", *cls.keywords))
        if len(names) not in cls.player_counts:
            fewest, most = cls.player_counts[0], cls.player_counts[-1]
            raise MalformedLine("player-count", fewest=fewest, most=most, count=len(names))
        chosen = {option: values[0] for option, values in cls.rule_choices.items()}
        chosen |= cls._defaults_for(len(names))
        for typed_option, typed_value in (rules or {}).items():
            option, value = fold(typed_option), fold(typed_value)
            if option not in cls.rule_choices:
                known = AnyOf(tuple(cls.rule_choices))
                raise MalformedLine("option-unknown", found=quoted(typed_option), expected=known)
            if value not in cls.rule_choices[option]:
                known = AnyOf(cls.rule_choices[option])
                raise MalformedLine("option-value", option=option, found=quoted(typed_value), expected=known)
            chosen[option] = value
        return cls._start(names, chosen)

    def parse(self, line: str) -> Move:
        """The move that a typed line means now, with anything left out filled in."""
        return self.read(Words(line))

    def parse_saved(self, line: str) -> Move:
        """The move that a saved game's line stands for, which earlier versions may have checked less."""
        return self.parse(line)

    def read(self, words: Words) -> Move:
        if words.ahead == "option":
            raise MalformedLine("option-late")
        move = self._read(words)
        words.end()
        return self._completed(move)

    def play(self, move: Move | str) -> Self:
        """The state after a line, or after a move from `options` or `parse`. Raises a `Refusal`."""
        return self._after(self.parse(move) if isinstance(move, str) else move)

    @property
    @abstractmethod
    def rules(self) -> dict[str, str]:
        """The value of every rule option."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def resumable(self) -> bool:
        """Whether the players still have something to play or to enter."""
        return not self.finished

    @property
    def secrets_are_out(self) -> bool:
        """Whether the players are now turning up all that was secret."""
        return False

    @abstractmethod
    def options(self) -> Sequence[Move]:
        """Every legal next move, of all players."""

    @abstractmethod
    def scores(self) -> Mapping[str, Score]:
        """By player, in seat order."""

    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """In seat order; empty until the game is finished."""

    @abstractmethod
    def view(self, player: str | None = None) -> Self:
        """The state with only what that player knows, or with None what the whole table knows."""

    @property
    def whose_turn(self) -> str | None:
        """None while it is nobody's, or anybody's."""
        return None

    @property
    def progress(self) -> tuple[int, int]:
        """The round that is under way, or else the last, and how many there are."""
        return 1, 1

    @property
    def paper_players(self) -> tuple[str, ...]:
        """Those who keep their own sheet."""
        return ()

    @classmethod
    def _defaults_for(cls, player_count: int) -> dict[str, str]:
        """The rule options whose default is not their first value."""
        return {}

    @classmethod
    @abstractmethod
    def _start(cls, players: tuple[str, ...], rules: Mapping[str, str]) -> Self: ...

    @abstractmethod
    def _read(self, words: Words) -> Move: ...

    def _completed(self, move: Move) -> Move:
        return move

    @abstractmethod
    def _after(self, move: Move) -> Self: ...

    def _require_unfinished(self) -> None:
        if self.finished:
            raise IllegalMove("game-over")

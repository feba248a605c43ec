"""The list of games."""

from collections.abc import Mapping, Sequence

from .beverbende.rules import Beverbende
from .clever.rules import Clever
from .game import Game
from .message import AnyOf
from .notation import fold, quoted
from .refusal import MalformedLine

GAMES: Mapping[str, type[Game]] = {game.name: game for game in (Clever, Beverbende)}


def new_game(name: str, players: Sequence[str], rules: Mapping[str, str] | None = None) -> Game:
    if fold(name) not in GAMES:
        raise MalformedLine("game-unknown", found=quoted(name), expected=AnyOf(tuple(GAMES)))
    return GAMES[fold(name)].new(players, rules)

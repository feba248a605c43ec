"""The list of games. No other shared module of the engine imports one."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from . import beverbende, clever, dice
from .game import Game
from .message import AnyOf
from .notation import fold, quoted
from .refusal import MalformedLine

if TYPE_CHECKING:
    from .kit import Kit

FOLDERS: dict[str, ModuleType] = {}
"""Each game's package by the game's name. It has `RULES`, a `kit.py` with `KIT`, and its `wording/`."""
GAMES: dict[str, type[Game]] = {}
"""The rules of those games that are kept."""


def register(folder: ModuleType) -> None:
    name = folder.__name__.rpartition(".")[2]
    FOLDERS[name] = folder
    if folder.RULES:
        GAMES[name] = folder.RULES


for _folder in (dice, clever, beverbende):
    register(_folder)

DEFAULT_GAME = next(iter(FOLDERS))
"""What a camera watches until the players choose a game."""


def kit_of(name: str) -> "Kit[Any]":
    """It is imported when first wanted, so that a command loads only the game that it needs."""
    return import_module(f"{FOLDERS[name].__name__}.kit").KIT


def new_game(name: str, players: Sequence[str], rules: Mapping[str, str] | None = None) -> Game:
    if fold(name) not in GAMES:
        raise MalformedLine("game-unknown", found=quoted(name), expected=AnyOf(tuple(GAMES)))
    return GAMES[fold(name)].new(players, rules)

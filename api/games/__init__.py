"""The list of games in the API. No other shared module of the API imports one.

A game's folder has a `kit.py`, and may have a `view.py` and a `demo.py`. Each is imported when first wanted,
so that the terminal loads neither the server's libraries nor the simulator.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from . import beverbende, clever, dice

if TYPE_CHECKING:
    from ..kit import ApiKit, Demo, View

FOLDERS: dict[str, ModuleType] = {}
"""Each game's package by the game's name, in the order of the spoken menu."""


def register(folder: ModuleType) -> None:
    FOLDERS[folder.__name__.rpartition(".")[2]] = folder


for _folder in (clever, beverbende, dice):
    register(_folder)


def api_kit_of(name: str) -> "ApiKit":
    return _part(name, "kit").KIT


def view_of(name: str) -> "View[Any] | None":
    return _part(name, "view").VIEW if _has(name, "view") else None


def demo_of(name: str) -> "Demo | None":
    return _part(name, "demo").DEMO if _has(name, "demo") else None


def _has(name: str, part: str) -> bool:
    return find_spec(f"{FOLDERS[name].__name__}.{part}") is not None


def _part(name: str, part: str) -> ModuleType:
    return import_module(f"{FOLDERS[name].__name__}.{part}")

"""What ordinary dice bring: only a referee that calls out throws."""

from ..game import Game
from ..kit import Dice, Kit, UnderTheCamera
from .referee import DiceReferee

KIT = Kit[Game](camera=UnderTheCamera(Dice(), lambda _opening, _rules, _snapshot: DiceReferee()))

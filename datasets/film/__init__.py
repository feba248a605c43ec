"""Makes labelled films of simulated play, with hands, tumbling dice and cards.

A script says what the players do, a `Film` plays it out in time, and a `FrameRenderer` draws each frame.
`dice/` and `cards/` each bring their scripts and movements. `conditions.py` has the room and the camera.
"""

from .cards.film import CardFilm
from .cards.play import CardPlay
from .conditions import Conditions
from .dice.clever_play import BY_KEY, FOULS, NO_FOULS, CleverPlay
from .dice.film import DiceFilm, clever_film, dice_film, game_film
from .dice.following_play import FollowingPlay
from .dice.game_play import KEPT_FOULS, GamePlay
from .dice.script import Call
from .film import Cue, Film

__all__ = [
    "BY_KEY",
    "FOULS",
    "KEPT_FOULS",
    "NO_FOULS",
    "Call",
    "CardFilm",
    "CardPlay",
    "CleverPlay",
    "Conditions",
    "Cue",
    "DiceFilm",
    "Film",
    "FollowingPlay",
    "GamePlay",
    "clever_film",
    "dice_film",
    "game_film",
]

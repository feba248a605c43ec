"""Animates the simulator: scripted play, with hands and tumbling dice, as labelled video."""

from .clever_play import FOULS, NO_FOULS, CleverPlay
from .dice_play import dice_play
from .filming import Conditions, Film, clever_film, dice_film
from .script import Action, Call, Cue

__all__ = [
    "FOULS",
    "NO_FOULS",
    "Action",
    "Call",
    "CleverPlay",
    "Conditions",
    "Cue",
    "Film",
    "clever_film",
    "dice_film",
    "dice_play",
]

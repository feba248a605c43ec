"""Answers to the questions of Clever's players."""

from ...explaining.explanations import Explanations
from ..rules import Clever
from . import moves, score

EXPLANATIONS = Explanations[Clever](
    why=moves.why,
    what=lambda game, player, words, _: moves.what(game, player, words),
    score=score.score,
    why_menu=moves.why_menu,
    moves_menu=moves.moves_menu,
    terms={
        "turn": ("active", "passive", "tray", "field", "pass", "round", "solo", "foul"),
        "areas": ("white", "yellow", "turquoise", "blue", "brown", "pink", "grey", "shaded"),
        "symbols": ("reroll", "joker", "extra", "fox", "bonus", "any", "track"),
    },
)

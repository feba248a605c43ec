"""Answers to the questions of Beverbende's players."""

from ...explaining.explanations import Explanations
from ..rules import Beverbende
from . import moves, score

EXPLANATIONS = Explanations[Beverbende](
    why=moves.why,
    what=moves.what,
    score=score.score,
    why_menu=moves.why_menu,
    moves_menu=moves.moves_menu,
    terms={
        "cards": ("row", "pile", "discards", "action", "spiek", "ruil", "trek2x"),
        "play": ("take", "draw", "look", "reorder", "knock", "reveal", "points", "foul"),
    },
    takes_shorthand=moves.is_legal_intent,
)

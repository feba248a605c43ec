"""What Clever brings."""

from typing import TYPE_CHECKING

from ..coaching.adviser import Adviser
from ..kit import Dice, Kit, UnderTheCamera
from . import menu
from .colours import CLEVER_COLOURS
from .explanations import EXPLANATIONS
from .host import CleverHost
from .lesson import LESSONS
from .moves import PaperSheet
from .paper.check import PAPER
from .referee import CleverReferee
from .rules import Clever

if TYPE_CHECKING:
    from .coach.network import ValueNetwork


def _adviser(network: "ValueNetwork") -> Adviser[Clever]:
    from .coach.adviser import CleverAdviser  # only the coach needs numpy

    return CleverAdviser(network)


KIT = Kit(
    rules=Clever,
    told=menu.told,
    verbs=("pick", "extra", "bonus", "reroll", "pass", "paper", "table", "done"),
    camera=UnderTheCamera[Clever](
        Dice(CLEVER_COLOURS, tray=True),
        lambda opening, _, so_far: CleverReferee(opening, so_far.moves, so_far.notes),
    ),
    host=CleverHost,
    lessons=LESSONS,
    explanations=EXPLANATIONS,
    adviser=_adviser,
    coach_plays_real_pieces=True,
    on_paper=PaperSheet,
    paper=PAPER,
)

"""What Beverbende brings."""

from ..coaching.adviser import Adviser
from ..kit import Cards, Kit, UnderTheCamera
from . import menu
from .explanations import EXPLANATIONS
from .host import host_for
from .lesson import LESSONS
from .referee import BeverbendeReferee
from .rules import Beverbende
from .score_keeper import score_keeper_for


def _adviser(_: None) -> Adviser[Beverbende]:
    from .coach.adviser import BeverbendeAdviser  # it is off until asked

    return BeverbendeAdviser()


KIT = Kit(
    rules=Beverbende,
    told=menu.told,
    verbs=("take", "draw", "knock", "reveal", "replace", "sees", "done", "look", "paper"),
    camera=UnderTheCamera[Beverbende](
        Cards(secret=lambda referee: referee.secret_cards),
        lambda opening, rules, so_far: BeverbendeReferee(opening, so_far.moves, rules, so_far.notes),
        # Whoever moves first starts the round.
        fixed_rules={"starter": "any"},
    ),
    host=host_for,
    score_keeper=score_keeper_for,
    lessons=LESSONS,
    explanations=EXPLANATIONS,
    adviser=_adviser,
    rules_of_the_deal=lambda dealer: ("cards", "deck") if dealer else ("cards",),
)

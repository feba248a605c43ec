"""Clever's entries in the numbered menu."""

from ....engine.clever.areas import AREAS, NUMBERS
from ....engine.clever.colours import CLEVER_COLOURS
from ....engine.clever.fixed_keys import COLOUR_KEYS
from ....engine.menus import phrase
from ....engine.message import Message, colour_name
from ....engine.questions import Answer, Blank
from ...session.keys import meaning
from ...session.menu import branch, items, level, where_branch
from ...session.play import Play
from ...session.question_steps import Seat
from .sheet_reading import ACTIONS

_READ_AS, _TRUE_COLOUR = (Blank(Message(f"ask-{which}-colour"), CLEVER_COLOURS) for which in ("read", "true"))
_TRUE_NUMBER = Blank(Message("ask-true-number"), NUMBERS)
CORRECTIONS = (
    Answer(meaning("correct"), "correct ? ?", (_READ_AS, _TRUE_NUMBER)),
    Answer(meaning("recolour"), "correct ? ?", (_READ_AS, _TRUE_COLOUR)),
)
_WRONG_DIE = Blank(Message("ask-wrong-die"), CLEVER_COLOURS)
ENTRY_CORRECTIONS = (Answer(meaning("correct"), "correct ? ?", (_WRONG_DIE, _TRUE_NUMBER)),)


def inquiries(play: Play, seat: Seat) -> list[Answer]:
    return [
        *items("options", "throw", "tray"),
        *([_sheets(play, seat), *items("scores")] if play.seats else []),
        *([where_branch(CLEVER_COLOURS)] if play.settings.mode == "camera" else []),
        *(items("photo") if play.settings.mode == "camera" and not play.seats else []),
    ]


def _sheets(play: Play, seat: Seat) -> Answer:
    game, own = play.referee.game, play.own_player(seat)
    kept = [player for player in play.seats if not game or player not in game.paper_players]
    others = [Answer(phrase(each), then=level(phrase(each), _parts(each))) for each in kept if each != own]
    photo = items("photo") if play.settings.mode == "camera" and len(kept) < len(play.seats) else []
    if own is None or own not in kept:
        return branch("sheet", [*others, *photo]) if others else (photo or items("sheet"))[0]
    return branch("sheet", [*_parts(own), *([branch("other-sheets", others)] if others else []), *photo])


def _parts(player: str) -> list[Answer]:
    areas = [Answer(colour_name(area), f"sheet {player} {area}", number=COLOUR_KEYS[area]) for area in AREAS]
    whole = Answer(meaning("whole-sheet"), f"sheet {player}")
    return [whole, *areas, Answer(meaning(ACTIONS), f"sheet {player} {ACTIONS}")]

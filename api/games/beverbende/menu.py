"""Beverbende's entries in the numbered menu."""

from ....engine.beverbende.cards import FACES
from ....engine.message import Message
from ....engine.questions import Answer, Blank
from ...session.keys import meaning
from ...session.menu import items
from ...session.play import Play
from ...session.question_steps import Seat

CORRECTIONS = (Answer(meaning("top"), "top ?", (Blank(Message("beverbende-top"), FACES),)),)


def inquiries(play: Play, _seat: Seat) -> list[Answer]:
    if play.settings.mode == "scores":
        return items("options", "scores", "history")
    return items("options", "discard", "scores", "knock", "row", "history")

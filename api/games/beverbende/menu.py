"""Beverbende's entries in the numbered menu."""

from ....engine.beverbende.cards import FACES
from ....engine.beverbende.rules import Beverbende
from ....engine.menus import phrase
from ....engine.message import Message
from ....engine.questions import Answer, Blank
from ...session.keys import meaning
from ...session.menu import branch, items, level
from ...session.play import Play
from ...session.question_steps import Seat

CORRECTIONS = (Answer(meaning("top"), "top ?", (Blank(Message("beverbende-top"), FACES),)),)


def inquiries(play: Play, seat: Seat) -> list[Answer]:
    if play.settings.mode == "scores":
        return items("options", "scores", "history")
    first = items("options", "discard", "scores", "knock")
    if play.settings.mode != "camera":
        return [*first, *items("row", "history")]
    return [*first, branch("memory", items("row", "history")), _where(play, seat)]


def _where(play: Play, seat: Seat) -> Answer:
    game, own = play.referee.game, play.own_player(seat)
    slots = range(1, int(game.rules["cards"]) + 1) if isinstance(game, Beverbende) else ()

    def places(*player: str) -> list[Answer]:
        return [
            Answer(
                Message("beverbende-slot", {"slot": n}),
                " ".join(("where", *player, str(n))),
                names_number=True,
            )
            for n in slots
        ]

    rows = [
        Answer(phrase(each), then=level(phrase(each), places(each))) for each in play.seats if each != own
    ]
    return branch(
        "where",
        [
            *places(),
            Answer(Message("where-draw-pile"), "where pile"),
            Answer(Message("where-discard-pile"), "where discard"),
            Answer(meaning("everything"), "where"),
            *([branch("other-rows", rows)] if rows else []),
        ],
    )

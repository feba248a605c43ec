"""What the players are told and asked about a sheet that was read, whichever device they use."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...engine.games import FOLDERS, kit_of
from ...engine.menus import sentences
from ...engine.message import Message
from ...engine.paper import CHECK_TOPIC, PaperKit, SheetCheck
from ...engine.questions import Answer, Question

ENTER, AGAIN, DONE = "enter", "again", "done"
"""The lines that end a check. `ENTER` is followed by a player's name."""
PICTURES_TO_COMPARE = 3
"""Of a live camera, unless one leaves no doubt. The first is often taken while the sheet still moves."""


def paper_kit(game: str | None = None) -> PaperKit:
    """That game's or, since a sheet can be read at any time, that of the first game that has one."""
    names = [game, *FOLDERS] if game else FOLDERS
    return next(paper for name in names if (paper := kit_of(name).paper))


def doubt_count(check: SheetCheck) -> int:
    return sum(cell.doubtful for cell in check.cells)


def first_words(check: SheetCheck, players: Sequence[str], moves: Collection[str]) -> Message:
    """The summary, with a warning if it looks as though the last player's sheet is still in view."""
    twin = next((player for player in players if check.score_line(player) in moves), None)
    return sentences(check.summary, Message("photo-same-as", {"player": twin}) if twin else None)


def next_question(check: SheetCheck, due: Sequence[str]) -> Question:
    """Each doubt in turn, and then what to do. `due` are the players whose score may be entered."""
    again = Answer(Message("photo-again"), AGAIN)
    if doubt := check.doubt:
        return replace(doubt, answers=(*doubt.answers, again))
    enter = [Answer(Message("photo-enter", {"player": player}), f"{ENTER} {player}") for player in due]
    answers = (*(enter or [Answer(Message("photo-done"), DONE)]), *check.choices, again)
    return Question(CHECK_TOPIC, Message("photo-what-next"), answers)

"""Every inquiry and setting as a numbered menu, for a pad that has only numbers. Its leaves are commands."""

from collections.abc import Iterable, Sequence

from ...engine.beverbende.cards import FACES
from ...engine.clever.areas import AREAS, NUMBERS
from ...engine.clever.rules import Clever
from ...engine.menus import paged, phrase
from ...engine.message import Message, colour_name
from ...engine.questions import Answer, Blank, Question
from ...engine.table import CLEVER_COLOURS
from ..games.clever.sheet_reading import ACTIONS
from .keys import meaning
from .play import Play
from .question_steps import Seat
from .settings import DETAILS

MENU = "menu"


def main_menu(play: Play, seat: Seat) -> Question:
    """Its numbers stay the same through a game, so that they can be learned."""
    settings = play.settings
    camera, kept = settings.mode == "camera", bool(play.seats) and settings.game != "dice"
    match settings.game:
        case "clever":
            looks = [*_items("options", "throw", "tray"), *([_sheet(play, seat), _item("scores")] * kept)]
            looks += [_where(CLEVER_COLOURS)] * camera
        case "beverbende":
            looks = _items("options", "discard", "scores", "knock", "row", "history")
        case _:
            looks = [*_items("throw", "table"), _where(tuple(map(str, NUMBERS)))]
    coach = _branch("coach", _items("hint", "why", "what", "score", "terms", "review"))
    return level(meaning(MENU), [*looks, *[coach] * kept, _mending(settings.game, camera), _more(play, seat)])


def level(message: Message, answers: Iterable[Answer]) -> Question:
    return paged(Question(MENU, Message("ask-heading", {"heading": message}), tuple(answers)))


def _item(command: str) -> Answer:
    return Answer(meaning(command), command)


def _items(*commands: str) -> list[Answer]:
    return list(map(_item, commands))


def _branch(name: str, answers: Iterable[Answer]) -> Answer:
    return Answer(meaning(name), then=level(meaning(name), answers))


def _sheet(play: Play, seat: Seat) -> Answer:
    def parts(player: str) -> list[Answer]:
        areas = [Answer(colour_name(area), f"sheet {player} {area}") for area in AREAS]
        whole = Answer(meaning("whole-sheet"), f"sheet {player}")
        return [*areas, Answer(meaning(ACTIONS), f"sheet {player} {ACTIONS}"), whole]

    game = play.referee.game
    paper = game.paper if isinstance(game, Clever) else ()
    own = play.own_player(seat)
    kept = [player for at, player in enumerate(play.seats) if at not in paper]
    others = [
        Answer(phrase(other), then=level(phrase(other), parts(other))) for other in kept if other != own
    ]
    if own not in kept:
        return _branch("sheet", others) if others else _item("sheet")
    return _branch("sheet", [*parts(own), *([_branch("other-sheets", others)] if others else [])])


def _where(dice: Sequence[str]) -> Answer:
    each = [
        Answer(colour_name(die) if die in CLEVER_COLOURS else phrase(die), f"where {die}") for die in dice
    ]
    return _branch("where", [*each, Answer(meaning("all-dice"), "where"), Answer(meaning("sit"), "sit here")])


def _mending(game: str, camera: bool) -> Answer:
    if not camera:
        return _item("undo")
    shown = Blank(Message("ask-true-number"), NUMBERS)
    if game == "dice":
        return Answer(meaning("correct"), "correct ? ?", (Blank(Message("ask-read-number"), NUMBERS), shown))
    if game == "beverbende":
        corrections = [Answer(meaning("top"), "top ?", (Blank(Message("beverbende-top"), FACES),))]
    else:
        read, colour = (Blank(Message(f"ask-{which}-colour"), CLEVER_COLOURS) for which in ("read", "true"))
        corrections = [
            Answer(meaning("correct"), "correct ? ?", (read, shown)),
            Answer(meaning("recolour"), "correct ? ?", (read, colour)),
        ]
    return _branch("mend", [*_items("undo", "overrule", "accept"), *corrections])


def _more(play: Play, seat: Seat) -> Answer:
    settings = play.settings
    levels = [Answer(Message(f"detail-{detail}"), f"detail {detail}") for detail in DETAILS]
    speech = _branch("speech", [*_items("faster", "slower"), *levels])
    owners = _branch("me", [Answer(phrase(player), f"me {player}") for player in play.people])
    aid = (
        Answer(meaning("aid-off"), "aid off")
        if play.secrecy.has_aid(seat)
        else Answer(meaning("aid-on"), "aid on")
    )
    return _branch(
        "more",
        [
            _item("repeat"),
            speech,
            _item("keys"),
            *_items("aim") * (settings.mode == "camera"),
            *_items("option") * (play.referee.game is not None),
            *[aid] * (settings.game == "beverbende"),
            *[owners] * (seat is None and len(play.people) > 1),
            *_items("new") * (seat is None),
        ],
    )

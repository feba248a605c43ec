"""Every inquiry and setting as a numbered menu, for a pad that has only numbers. Its leaves are commands."""

from collections.abc import Iterable, Sequence

from ...engine.menus import paged, phrase
from ...engine.message import Message, colour_name
from ...engine.questions import Answer, Question
from .keys import meaning
from .play import Play
from .question_steps import Seat
from .settings import DETAILS

MENU = "menu"


def main_menu(play: Play, seat: Seat) -> Question:
    """Its numbers stay the same through a game, so that they can be learned."""
    kit = play.settings.kit
    about = [
        *(["hint"] if kit.adviser else []),
        *(["why", "what", "score", "terms"] if kit.explanations else []),
    ]
    about += ["review"] if kit.adviser else []
    coach = [branch("coach", items(*about))] if about and play.seats else []
    return level(
        meaning(MENU), [*play.api_kit.inquiries(play, seat), *coach, _mending(play), _more(play, seat)]
    )


def level(message: Message, answers: Iterable[Answer]) -> Question:
    return paged(Question(MENU, Message("ask-heading", {"heading": message}), tuple(answers)))


def _item(command: str) -> Answer:
    return Answer(meaning(command), command)


def items(*commands: str) -> list[Answer]:
    return list(map(_item, commands))


def branch(name: str, answers: Iterable[Answer]) -> Answer:
    return Answer(meaning(name), then=level(meaning(name), answers))


def where_branch(dice: Sequence[str]) -> Answer:
    """`dice` are the colours or the numbers by which the game names them."""
    each = [Answer(phrase(die) if die.isdigit() else colour_name(die), f"where {die}") for die in dice]
    return branch("where", [*each, Answer(meaning("all-dice"), "where"), Answer(meaning("sit"), "sit here")])


def _mending(play: Play) -> Answer:
    corrections = [*play.api_kit.corrections, *items("wrong") * play.recording]
    if play.settings.mode != "camera":
        entered = play.api_kit.entry_corrections if play.settings.mode == "entry" else ()
        return branch("mend", [_item("undo"), *entered]) if entered else _item("undo")
    if play.settings.kit.rules is None and len(corrections) == 1:
        return corrections[0]
    return branch("mend", [*items("undo", "overrule", "accept"), *corrections])


def _levels(*player: str) -> list[Answer]:
    return [Answer(Message(f"detail-{each}"), " ".join(("detail", *player, each))) for each in DETAILS]


def _more(play: Play, seat: Seat) -> Answer:
    settings = play.settings
    each = [Answer(phrase(player), then=level(phrase(player), _levels(player))) for player in play.people]
    own = [branch("own-detail", each)] if seat is None and len(each) > 1 else []
    speech = branch("speech", [*items("faster", "slower"), *_levels(), *own])
    owners = branch("me", [Answer(phrase(player), f"me {player}") for player in play.people])
    aid = (
        Answer(meaning("aid-off"), "aid off")
        if play.secrecy.has_aid(seat)
        else Answer(meaning("aid-on"), "aid on")
    )
    return branch(
        "more",
        [
            _item("repeat"),
            speech,
            _item("keys"),
            *items("aim") * (settings.mode == "camera"),
            *items("option") * (play.referee.game is not None),
            *[aid] * (settings.kit.has_secrets and settings.mode != "scores"),
            *[owners] * (seat is None and len(play.people) > 1),
            *items("new") * (seat is None),
            *items("mirror") * (settings.mode == "camera"),
        ],
    )

"""The keys and menus of ordinary dice."""

from ....engine.message import Message
from ....engine.questions import Answer, Blank
from ...kit import ApiKit, Binding, Way
from ...session.keys import meaning
from ...session.menu import items, where_branch

_NUMBERS = range(1, 7)

KIT = ApiKit(
    ways={"table": Way()},
    keys=(Binding(("+", "t"), "throw"), Binding(("w",), "where")),
    inquiries=lambda _play, _seat: [*items("throw", "table"), where_branch([*map(str, _NUMBERS)])],
    corrections=(
        Answer(
            meaning("correct"),
            "correct ? ?",
            (Blank(Message("ask-read-number"), _NUMBERS), Blank(Message("ask-true-number"), _NUMBERS)),
        ),
    ),
)

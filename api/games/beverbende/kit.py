"""Beverbende's keys, commands, menus and ways to play."""

from ...kit import ApiKit, Binding, Way
from . import commands, directions, menu
from .visible_cards import visible_cards

_PRINTED = {"action-cards": "replace", "take-action": "no", "knock": "after-lap"}

KIT = ApiKit(
    ways={
        "scores": Way("scores"),
        "table": Way(),
        "table-lesson": Way(lesson=True),
        "entry": Way("entry"),
        "screen": Way("screen"),
        "screen-coach": Way("screen", coach=True),
        "screen-lesson": Way("screen", lesson=True),
        "children": Way("screen", lesson=True, rules={"cards": "3"}),
    },
    keys=(
        Binding(("+", "d"), "discard"),
        Binding(("o",), "options"),
        Binding(("s",), "scores"),
        Binding(("w",), "where"),
        Binding(("k",), "knock"),
        Binding(("h",), "hint"),
        Binding(("u",), "undo"),
    ),
    commands={
        **dict.fromkeys(("discard", "throw", "table"), commands.discard),
        "row": commands.rows,
        "knock": commands.knock,
        "top": commands.correct_top,
        "where": directions.where,
    },
    inquiries=menu.inquiries,
    corrections=menu.CORRECTIONS,
    presets={
        "usual": {},
        "printed": _PRINTED,
        "children": {"cards": "3"},
        "rat-a-tat-cat": {**_PRINTED, "deck": "rat-a-tat-cat"},
    },
    visible_cards=visible_cards,
)

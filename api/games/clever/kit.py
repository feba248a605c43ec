"""Clever's keys, commands, menus and ways to play."""

from ...kit import ApiKit, Binding, Way
from . import commands, menu

KIT = ApiKit(
    ways={
        "paper": Way(paper=True),
        "kept": Way(),
        "table-coach": Way(coach=True),
        "table-lesson": Way(lesson=True),
        "entry": Way("entry"),
        "screen": Way("screen"),
        "screen-coach": Way("screen", coach=True),
        "screen-lesson": Way("screen", lesson=True),
    },
    keys=(
        Binding(("+", "t"), "throw"),
        Binding(("o",), "options"),
        Binding(("y",), "tray"),
        Binding(("b",), "sheet"),
        Binding(("p",), "photo"),
        Binding(("s",), "scores"),
        Binding(("w",), "where"),
        Binding(("h",), "hint"),
        Binding(("u",), "undo"),
    ),
    commands={"throw": commands.throw, "tray": commands.tray, "sheet": commands.sheet},
    inquiries=menu.inquiries,
    corrections=menu.CORRECTIONS,
    entry_corrections=menu.ENTRY_CORRECTIONS,
    presets={
        "usual": {},
        "rulebook": {"blue-seven": "after-other"},
        "summary": {"blue-seven": "never", "joker": "free", "pass": "stuck"},
    },
    whose_turn=commands.whose_turn,
    position=commands.position,
    calls_picks=True,
)

import pytest

from tableref.api.commands import Command, parse_command


@pytest.mark.parametrize(
    ("line", "command"),
    [
        (" Repeat\r", Command("repeat")),
        ("verwerp", Command("overrule")),
        ("REPETER", Command("repeat")),
        ("zurück", Command("undo")),
        ("correct pink 5", Command("correct", "pink", new_value=5)),
        ("verbeter roze=5", Command("correct", "pink", new_value=5)),
        ("corriger rose marron", Command("correct", "pink", new_colour="brown")),
        ("correct 3 5", Command("correct", value=3, new_value=5)),
        ("correct pink 3 brown", Command("correct", "pink", 3, "brown")),
        ("korrigieren weiß 3 gelb 5", Command("correct", "white", 3, "yellow", 5)),
        ("correct pink", None),
        ("correct pink 7", None),
        ("correct 1 2 3", None),
        ("undo everything", None),
        ("\0�", None),
    ],
)
def test_commands_are_read_in_every_language(line, command):
    assert parse_command(line, ("tray", "sheet", "discard", "row", "knock", "top")) == command

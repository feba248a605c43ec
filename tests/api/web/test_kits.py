"""Shared page code asks a game's kit, and never tests which game it has."""

import re
from pathlib import Path

from tableref.api.games import FOLDERS

WEB = Path(__file__).parents[3] / "api" / "web"
# "dice" is also the name of a piece, so that game is looked for where a name is compared or imported.
NAMES_A_GAME = re.compile(
    "|".join(
        [
            *(name for name in FOLDERS if name != "dice"),
            r"game\)? [!=]== [\"'`]",
            r"games/\w+/",
        ]
    ),
    re.IGNORECASE,
)


def test_only_the_list_and_a_games_own_folder_name_a_game():
    shared = [
        path
        for path in WEB.rglob("*")
        if path.suffix in (".js", ".html") and WEB / "games" not in path.parents
    ]
    assert WEB / "main.js" in shared
    assert [
        (str(path.relative_to(WEB)), found)
        for path in shared
        for found in NAMES_A_GAME.findall(re.sub(r"^\s*(//|/?\*).*", "", path.read_text("utf-8"), flags=re.M))
    ] == []


def test_each_folder_is_listed_and_imports_no_other_game():
    folders = [path for path in (WEB / "games").iterdir() if path.is_dir()]
    listed = re.findall(r'from "\./(\w+)/kit\.js"', (WEB / "games" / "list.js").read_text("utf-8"))
    assert sorted(listed) == sorted(folder.name for folder in folders)
    for path in (WEB / "games").glob("*/*.js"):
        assert not re.findall(r'from "\.\./\w+/', path.read_text("utf-8")), path

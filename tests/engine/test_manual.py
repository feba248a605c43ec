"""The examples in the manual are true."""

import doctest
import re
from pathlib import Path

from tableref.engine.games import GAMES
from tableref.engine.transcript import replay

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_written_games_are_legal():
    page = (DOCS / "notation.md").read_text(encoding="utf-8")
    examples = re.findall(rf"```\n((?:{'|'.join(GAMES)}) .*?)```", page, re.DOTALL)
    assert [replay(example).refusal for example in examples] == [None] * len(GAMES)

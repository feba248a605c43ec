"""The examples in the manual are true."""

import doctest
import re
from pathlib import Path

from tableref.engine.games import GAMES
from tableref.engine.transcript import replay

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples_give_what_they_show():
    failed, attempted = doctest.testfile(
        str(DOCS / "reference/python-api.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, attempted > 10) == (0, True)


def test_every_link_leads_to_a_page_and_a_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    pages = [*DOCS.rglob("*.md"), *DOCS.parent.glob("*.md"), *DOCS.parent.glob("models/**/README.md")]
    broken = [
        (page.name, path, anchor)
        for page in pages
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8"))
        if not (target := page.parent / path if path else page).is_file()
        or (anchor and anchor not in anchors(target))
    ]
    assert (broken, len(pages) > 15) == ([], True)


def test_the_written_games_are_legal():
    page = (DOCS / "reference/notation.md").read_text(encoding="utf-8")
    examples = re.findall(rf"```\n((?:{'|'.join(GAMES)}) .*?)```", page, re.DOTALL)
    assert [replay(example).refusal for example in examples] == [None] * len(GAMES)

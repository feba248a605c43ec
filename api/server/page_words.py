"""The page's own words, from the same catalogues as the announcements."""

import re
from functools import cache
from pathlib import Path

from ...engine.message import Message, colour_name
from ...engine.table import DIE_COLOURS
from ..words import render

_CATALOGUE = Path(__file__).parent / "wording" / "en.ftl"


@cache
def page_words(language: str) -> dict[str, str]:
    """By key, without `page-`. A variable is left as `{name}`, for the page to fill in."""
    catalogue = _CATALOGUE.read_text(encoding="utf-8")
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", catalogue)}
    keys = re.findall(r"^page-([\w-]+) =", catalogue, re.MULTILINE)
    own = {key: render(Message(f"page-{key}", blanks), language) for key in keys}
    return own | {f"colour-{colour}": render(colour_name(colour), language) for colour in DIE_COLOURS}

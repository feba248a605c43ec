"""The page's own words, from the same catalogues as the announcements."""

import re
from functools import cache

from ...engine.message import Message, colour_name
from ...engine.table import DIE_COLOURS
from ..words import catalogue_files, render


@cache
def page_words(language: str) -> dict[str, str]:
    """By key, without `page-`. A variable is left as `{name}`, for the page to fill in."""
    catalogue = "\n".join(path.read_text(encoding="utf-8") for path in catalogue_files("en"))
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", catalogue)}
    keys = re.findall(r"^page-([\w-]+) =", catalogue, re.MULTILINE)
    own = {key: render(Message(f"page-{key}", blanks), language) for key in keys}
    return own | {f"colour-{colour}": render(colour_name(colour), language) for colour in DIE_COLOURS}

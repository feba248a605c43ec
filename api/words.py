"""Puts messages into Dutch, French, English or German, from every `wording/<language>.ftl`."""

import locale
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import engine
from ..engine.message import AnyOf, Argument, Message, Series

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("nl", "fr", "en", "de")
DEFAULT_LANGUAGE = "en"

# How Windows names them in a locale such as "Dutch_Belgium".
_WINDOWS_NAMES = {"dutch": "nl", "french": "fr", "english": "en", "german": "de"}


def render(message: Message, language: str = DEFAULT_LANGUAGE) -> str:
    """The message as text. A key or a variable that is missing is a bug, and raises `LookupError`."""
    bundle = _bundle(language)
    pattern = bundle.get_message(message.key).value if bundle.has_message(message.key) else None
    if pattern is None:
        raise LookupError(f"no wording for {message.key!r} in {language!r}")
    arguments = {name: _argument(value, language) for name, value in message.arguments.items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"wording of {message.key!r} in {language!r}: {errors[0]}")
    return str(text)


def system_language() -> str:
    """The user's language if it is one of ours, else English."""
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next((name for name in names if name), None) or locale.getlocale()[0] or ""
    spoken = name.lower().replace("-", "_").replace(".", "_").partition("_")[0]
    return spoken if spoken in LANGUAGES else _WINDOWS_NAMES.get(spoken, DEFAULT_LANGUAGE)


def catalogue_files(language: str) -> list[Path]:
    roots = (Path(engine.__file__).parent, Path(__file__).parent)
    return [path for root in roots for path in sorted(root.glob(f"**/wording/{language}.ftl"))]


@cache
def _bundle(language: str) -> "FluentBundle":
    # Imported late: a command that has nothing to say should not wait for Fluent and Babel.
    from fluent.runtime import FluentBundle, FluentResource

    if language not in LANGUAGES:
        raise LookupError(f"unknown language {language!r}; choose from {', '.join(LANGUAGES)}")
    # Isolation marks are for mixed writing directions, and speech engines stumble over them.
    bundle = FluentBundle([language], {"CAPITAL": _capital}, use_isolating=False)
    for path in catalogue_files(language):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def _capital(text: Any) -> Any:
    """`{ CAPITAL($colour) }` in a catalogue, for a variable that starts a sentence."""
    return str(text)[:1].upper() + str(text)[1:]


def _argument(value: Argument, language: str) -> str | int | float:
    from babel.lists import format_list

    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Message):
        return render(value, language)
    items = value.items if isinstance(value, AnyOf | Series) else value
    texts = [str(_argument(item, language)) for item in items]
    if isinstance(value, Series):
        return value.separator.join(texts)
    style = "or" if isinstance(value, AnyOf) else "standard"
    return format_list(texts, style, locale="en_GB" if language == "en" else language)

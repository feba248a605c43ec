"""Puts messages into Dutch, French, English or German, from every `wording/<language>.ftl`."""

import locale
import os
import re
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import engine
from ..engine.games import FOLDERS as ENGINE_FOLDERS
from ..engine.message import AnyOf, Argument, Message, Series
from .games import FOLDERS as API_FOLDERS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("nl", "fr", "en", "de")
DEFAULT_LANGUAGE = "en"

# How Windows names them in a locale such as "Dutch_Belgium".
_WINDOWS_NAMES = {"dutch": "nl", "french": "fr", "english": "en", "german": "de"}

# An entry runs on until a line starts with another key or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*(-?[a-zA-Z][\w-]*)")


def render(message: Message, language: str = DEFAULT_LANGUAGE, names: Mapping[str, str] | None = None) -> str:
    """The message as text, with each seat in `names` written as that player's name.

    A key or a variable that is missing is a bug, and raises `LookupError`.
    """
    bundle = _catalogue(language).bundle_with(message.key)
    pattern = bundle.get_message(message.key).value if bundle.has_message(message.key) else None
    if pattern is None:
        raise LookupError(f"no wording for {message.key!r} in {language!r}")
    arguments = {name: _argument(value, language, names or {}) for name, value in message.arguments.items()}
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
    """Those of the shared code, and of every listed game wherever its folders lie."""
    games = (Path(folder.__path__[0]) for folder in (*ENGINE_FOLDERS.values(), *API_FOLDERS.values()))
    shared = [Path(engine.__file__).parent, Path(__file__).parent]
    roots = shared + [game for game in games if not any(map(game.is_relative_to, shared))]
    return [path for root in roots for path in sorted(root.glob(f"**/wording/{language}.ftl"))]


class _Catalogue:
    """Parses an entry when it is first wanted. Parsing them all would take most of a second."""

    def __init__(self, language: str) -> None:
        # Imported late: a command that has nothing to say should not wait for Fluent and Babel.
        from fluent.runtime import FluentBundle

        # Isolation marks are for mixed writing directions, and speech engines stumble over them.
        self._bundle = FluentBundle([language], {"CAPITAL": _capital}, use_isolating=False)
        text = "\n".join(path.read_text(encoding="utf-8") for path in catalogue_files(language))
        self._unparsed = {entry[1]: entry[0] for entry in _ENTRY.finditer(text)}
        self._lock = threading.Lock()

    def bundle_with(self, key: str) -> "FluentBundle":
        with self._lock:
            self._parse(key)
        return self._bundle

    def _parse(self, key: str) -> None:
        if entry := self._unparsed.pop(key, None):
            from fluent.runtime import FluentResource

            self._bundle.add_resource(FluentResource(entry))
            for reference in _REFERENCE.findall(entry):
                self._parse(reference)


@cache
def _catalogue(language: str) -> _Catalogue:
    if language not in LANGUAGES:
        raise LookupError(f"unknown language {language!r}; choose from {', '.join(LANGUAGES)}")
    return _Catalogue(language)


def _capital(text: Any) -> Any:
    """`{ CAPITAL($colour) }` in a catalogue, for a variable that starts a sentence."""
    return str(text)[:1].upper() + str(text)[1:]


def _argument(value: Argument, language: str, names: Mapping[str, str]) -> str | int | float:
    from babel.lists import format_list

    if isinstance(value, str):
        return names.get(value, value)
    if isinstance(value, int | float):
        return value
    if isinstance(value, Message):
        return render(value, language, names)
    items = value.items if isinstance(value, AnyOf | Series) else value
    texts = [str(_argument(item, language, names)) for item in items]
    if isinstance(value, Series):
        return value.separator.join(filter(None, texts))
    style = "or" if isinstance(value, AnyOf) else "standard"
    return format_list(texts, style, locale="en_GB" if language == "en" else language)

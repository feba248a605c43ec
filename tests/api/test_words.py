from collections import Counter

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tableref.api import words
from tableref.engine.message import AnyOf, Message, Series, colour_name

TRANSLATIONS = [language for language in words.LANGUAGES if language != "en"]


class References(Visitor):
    def __init__(self, entry):
        self.variables = set()
        self.entries = set()
        self.visit(entry)

    def visit(self, node):
        if isinstance(node, ast.VariableReference):
            self.variables.add(node.id.name)
        elif isinstance(node, ast.MessageReference | ast.TermReference):
            self.entries.add("-" * isinstance(node, ast.TermReference) + node.id.name)
        super().visit(node)


def entries(language):
    parser = FluentParser(with_spans=False)
    for path in words.catalogue_files(language):
        for entry in parser.parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path} cannot be parsed at: {entry.content}"
            if isinstance(entry, ast.Message | ast.Term):
                yield "-" * isinstance(entry, ast.Term) + entry.id.name, References(entry)


@pytest.fixture(scope="module")
def catalogues():
    return {language: list(entries(language)) for language in words.LANGUAGES}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_language_holds_the_same_keys_and_variables(catalogues, language):
    def variables(entries):
        return {key: used.variables for key, used in entries if not key.startswith("-")}

    assert variables(catalogues[language]) == variables(catalogues["en"])


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_no_key_is_defined_twice_and_every_reference_exists(catalogues, language):
    counts = Counter(key for key, _ in catalogues[language])
    assert [key for key, count in counts.items() if count > 1] == []
    assert {name for _, used in catalogues[language] for name in used.entries} - set(counts) == set()


@pytest.mark.parametrize(
    ("value", "language", "text"),
    [
        ((colour_name("pink"), colour_name("white"), 3), "en", "pink, white and 3"),
        ([colour_name("pink"), colour_name("white")], "nl", "roze en wit"),
        (AnyOf((1, 2, 3)), "fr", "1, 2 ou 3"),
        (Series((colour_name("blue"), "Zoë")), "de", "blau, Zoë"),
    ],
)
def test_lists_are_joined_in_the_language(value, language, text):
    assert words._argument(value, language, {}) == text


def test_a_missing_key_is_named():
    with pytest.raises(LookupError, match="no-such-key"):
        words.render(Message("no-such-key"))


@pytest.mark.parametrize(
    ("setting", "language"),
    [("nl_BE.UTF-8", "nl"), ("de", "de"), ("French_Belgium", "fr"), ("C.UTF-8", "en"), ("es_ES", "en")],
)
def test_the_system_language_falls_back_to_english(monkeypatch, setting, language):
    monkeypatch.setenv("LC_ALL", setting)
    assert words.system_language() == language

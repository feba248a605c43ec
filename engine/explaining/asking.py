"""A player's questions about any game. Each answer rests on that player's own view alone."""

from dataclasses import replace

from ..game import Game
from ..games import kit_of
from ..menus import sentences
from ..message import Message
from ..notation import Words, fold, quoted
from ..questions import Question
from ..refusal import MalformedLine, Refusal
from .terms import Worded, explanations_of, find_term, terms_menu

_UNKNOWN = "explain-unknown"


def why(game: Game, player: str, text: str = "", worded: Worded | None = None) -> Message:
    """Why something is not allowed now, or that it is. `text` is a die, a cell such as `cell yellow 2 5`, a
    move or its first words, after any player's name. Without it: all that is not allowed. With `worded`, a
    term in any language may stand for its move."""
    try:
        asked_about, words = _subject(game, player, text)
        return explanations_of(game.name).why(game.view(player), asked_about, words)
    except MalformedLine as refusal:
        term = find_term(game.name, text, worded) if worded and not _has_number(text) else None
        if term is None:
            return _not_understood(text, refusal)
        answer = why(game, player, term.key)
        return term.meaning if answer.key == _UNKNOWN else answer
    except Refusal as refusal:
        return refusal.message


def what(game: Game, player: str, text: str, worded: Worded | None = None, remember: bool = False) -> Message:
    """What a move or a die would give, or what a term means: in English, or with `worded` in any language.
    Cards in a row are only named with `remember`, the memory aid."""
    term = find_term(game.name, text, worded or (lambda _: ()))
    # A bare word may be both a term and a move, as `yellow` and `reroll` are. A player is told both.
    meaning = term.meaning if term and worded and len(text.split()) == 1 else None
    try:
        asked_about, words = _subject(game, player, text)
        aided = remember and asked_about == player
        gives = explanations_of(game.name).what(game.view(player), asked_about, words, aided)
    except MalformedLine as refusal:
        return term.meaning if term else _not_understood(text, refusal)
    except Refusal as refusal:
        return meaning or refusal.message
    return sentences(meaning if meaning != gives else None, gives)


def score(game: Game, player: str) -> Message:
    """How the player's score adds up."""
    return explanations_of(game.name).score(game.view(), player)


def why_menu(game: Game, player: str) -> Question:
    """Its leaves are `why …` lines."""
    return explanations_of(game.name).why_menu(player)


def what_menu(game: Game, player: str) -> Question:
    """The player's moves as `what …` lines, or with no move open the terms."""
    moves = explanations_of(game.name).moves_menu(game.view(player), player)
    return _asking_what(moves) if moves else terms_menu(game.name)


def _asking_what(question: Question) -> Question:
    answers = tuple(
        replace(each, then=_asking_what(each.then)) if each.then else replace(each, line=f"what {each.line}")
        for each in question.answers
    )
    return replace(question, topic="what", answers=answers, pressing=False)


def _subject(game: Game, player: str, text: str) -> tuple[str, list[str]]:
    words = Words(text)
    # `why pink` asks about the die, also where someone is called Pink.
    is_die = fold(text.strip()) in kit_of(game.name).die_colours
    named = words.player(game.players) if words.ahead in map(fold, game.players) and not is_die else player
    return named, [fold(word) for word in words.rest()]


def _has_number(text: str) -> bool:
    return any(word.isdigit() for word in text.split())


def _not_understood(text: str, refusal: MalformedLine) -> Message:
    """Only what looks like a line of the notation is told where it went wrong."""
    is_line = _has_number(text) or len(text.split()) > 2
    return refusal.message if is_line else Message(_UNKNOWN, {"found": quoted(text)})

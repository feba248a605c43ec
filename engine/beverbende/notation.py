"""Reads one line of Beverbende. Only the grammar is judged here."""

from ..game import Move
from ..message import Message
from ..notation import Words
from . import moves
from .cards import FACES, row_totals

KEYWORDS = ("start",)


def read_move(words: Words, players: tuple[str, ...], slots: range) -> Move:
    if words.skip("start"):
        return moves.Start(_face(words))
    player = words.player(players, instead=KEYWORDS)
    match words.one_of("take", "draw", "knock", "reveal", "replace", "sees", "table", "paper"):
        case "take":
            return moves.Take(player, words.number(slots), _face(words, after="out"))
        case "draw":
            return _draw(words, player, players, slots)
        case "knock":
            return moves.Knock(player)
        case "reveal":
            return moves.Reveal(player, tuple(_face(words) for _ in slots))
        case "replace":
            return moves.Replace(player, words.number(slots), _face(words))
        case "sees":
            return moves.Sees(player, None if words.skip("drawn") else words.number(slots), _face(words))
        case "paper":
            words.one_of("round")
            return moves.PaperRound(player, words.number(row_totals(len(slots))))
        case _:
            top = _face(words, after="top")
            return moves.TakeTable(player, top, words.player(players) if words.skip("knocker") else None)


def _draw(words: Words, player: str, players: tuple[str, ...], slots: range) -> Move:
    match words.one_of("keep", "discard", "spiek", "ruil", "trek2x"):
        case "keep":
            return moves.Keep(player, words.number(slots), _face(words, after="out"))
        case "discard":
            return moves.Discard(player, _face(words))
        case "spiek":
            return moves.Spiek(player, words.number(slots))
        case "ruil":
            return moves.Ruil(player, words.number(slots), words.player(players), words.number(slots))
        case _:
            return moves.Trek2x(player)


def _face(words: Words, after: str | None = None) -> str:
    if after:
        words.one_of(after)
    if words.ahead not in FACES:
        raise words.unexpected(Message("beverbende-face"))
    return words.one_of(*FACES)

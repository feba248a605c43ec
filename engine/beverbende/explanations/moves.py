"""Why a move of Beverbende is not allowed, and what one would give."""

from collections.abc import Sequence

from ...game import Move
from ...menus import Route, sentences, tree
from ...message import Message, face_name
from ...questions import Answer, Question
from ...refusal import IllegalMove
from .. import menu
from .. import moves as m
from ..cards import ACTIONS, points
from ..intent import intent_line, read_intent
from ..rules import Beverbende, TurnMove

_SUBJECTS = ("take", "draw", *ACTIONS, "knock", "look", "reorder", "reveal")


def why(game: Beverbende, player: str, words: Sequence[str]) -> Message:
    """May raise the `Refusal` that is the answer."""
    match words:
        case []:
            refusals = [_refusal(game, _read(game, player, [verb])) for verb in ("draw", "take", "knock")]
            return sentences(*dict.fromkeys(each.message for each in refusals if each))
        case ["look" | "reorder" as never]:
            return Message(f"why-never-{never}")
        case _:
            move = _read(game, player, words)
            refusal = _refusal(game, move)
            return refusal.message if refusal else Message(_allowed(game, move))


def what(game: Beverbende, player: str, words: Sequence[str], remember: bool) -> Message:
    move = _read(game, player, words)
    if refusal := _refusal(game, move):
        raise refusal
    held = game.drawn_card(player)
    match move:
        case m.Take() | m.Keep():
            new = game.deal.top if isinstance(move, m.Take) else held
            old = game.known_rows(player)[player][move.slot - 1] if remember else None
            return _exchange(game, move.slot, new, old) if words[1:] else Message("term-take-means")
        case m.Discard():
            return Message("what-discard" if "discard" in words else "term-draw-means")
        case m.Spiek() | m.Ruil() | m.Trek2x() | m.Knock():
            return Message(f"term-{type(move).__name__.lower()}-means")
        case _:
            return Message("explain-allowed")


def is_legal_intent(game: Beverbende, line: str) -> bool:
    move = read_intent(game, line)
    return isinstance(move, TurnMove) and not game.why_not(move)


def why_menu(player: str) -> Question:
    answers = tuple(Answer(Message(f"term-{each}"), f"why {player} {each}") for each in _SUBJECTS)
    return Question("why", Message("why-ask"), answers, player, pressing=False)


def moves_menu(game: Beverbende, player: str) -> Question | None:
    own = [move for move in game.options() if isinstance(move, TurnMove | m.Knock) and move.player == player]
    routes = [Route(menu.route(game, move).steps, intent_line(move)) for move in own]
    return tree(routes, "what", player) if routes else None


def _read(game: Beverbende, player: str, words: Sequence[str]) -> Move:
    """A bare verb stands for any move of its kind."""
    other = next(name for name in game.players if name != player)
    completions = {"take": "1", "keep": "1", "spiek": "1", "ruil": f"1 {other} 1"}
    drawing = ["draw"] if words and words[0] in ("keep", "discard", *ACTIONS) else []
    rest = completions.get(words[-1], "") if words else ""
    return read_intent(game, " ".join((player, *drawing, *words, rest)))


def _refusal(game: Beverbende, move: Move) -> IllegalMove | None:
    if refusal := game.why_not(move):
        return refusal
    if not isinstance(move, TurnMove) or not (held := game.drawn_card(move.player)):
        return None
    if isinstance(move, m.Take):
        return IllegalMove("already-drawn")
    return None if menu.uses_of(held, move.player, [move]) else IllegalMove("other-card-drawn")


def _allowed(game: Beverbende, move: Move) -> str:
    needs_card = isinstance(move, m.Spiek | m.Ruil | m.Trek2x) and not game.drawn_card(move.player)
    return "why-only-when-drawn" if needs_card else "explain-allowed"


def _exchange(game: Beverbende, slot: int, new: str | None, old: str | None) -> Message:
    comes = Message("what-comes", {"face": face_name(new), "points": points(new)}) if new else None
    if old is None:
        mean = sum(points(face) * count for face, count in game.deck.items()) / sum(game.deck.values())
        return sentences(comes, Message("what-goes-unknown", {"slot": slot, "mean": round(mean)}))
    goes = Message("what-goes", {"slot": slot, "face": face_name(old)})
    change = points(new) - points(old) if new else 0
    key = "what-row-rises" if change > 0 else "what-row-falls"
    return sentences(comes, goes, Message(key, {"points": abs(change)}) if change else None)

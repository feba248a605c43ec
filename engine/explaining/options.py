"""The rule options in plain words, and which of them would let a refused move through."""

from collections.abc import Iterator, Sequence

from ..game import Game, Move
from ..games import kit_of
from ..message import Message
from ..refusal import AmbiguousMove, MalformedLine, Refusal


def option_title(option: str) -> Message:
    return Message(f"option-{option}")


def option_value(option: str, value: str) -> Message:
    if option == "rounds":
        return Message("option-rounds-count", {"count": int(value)})
    return Message(f"option-{option}-{value}")


def offer(option: str, value: str) -> Message:
    return Message("option-offer", {"title": option_title(option), "value": option_value(option, value)})


def other_rules(opening: Game, moves: Sequence[Move], line: str) -> list[tuple[str, str]]:
    """Each option, with its nearest other value, under which both the game so far and the line are legal.
    Empty if the line is legal as it is."""
    if _is_legal(opening, moves, line):
        return []
    found: dict[str, str] = {}
    for option, value in _other_values(opening):
        changed = opening.new(opening.players, opening.rules | {option: value})
        if option not in found and _is_legal(changed, moves, line):
            found[option] = value
    return list(found.items())


def _other_values(game: Game) -> Iterator[tuple[str, str]]:
    for option, values in game.rule_choices.items():
        at = values.index(game.rules[option])
        others = (
            values[at + 1 : at + 2] if option == "rounds" else (*reversed(values[:at]), *values[at + 1 :])
        )
        yield from ((option, value) for value in others)


def _is_legal(game: Game, moves: Sequence[Move], line: str) -> bool:
    try:
        # By their lines, since other rules may have fewer slots or rounds than a move names.
        for move in moves:
            game = game.play(str(move))
        return _takes(game, line)
    except Refusal:
        return False


def _takes(game: Game, line: str) -> bool:
    try:
        game.play(line)
    except AmbiguousMove:
        return True
    except MalformedLine:
        explanations = kit_of(game.name).explanations
        return explanations is not None and explanations.takes_shorthand(game, line)
    return True

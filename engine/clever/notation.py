"""Reads one line of Clever. Only the grammar is judged here."""

from ..game import Move
from ..message import colour_name
from ..notation import Words
from ..refusal import MalformedLine
from . import moves
from .areas import AREAS, BROWN_CELLS, NUMBERS, TURQUOISE_ROWS, YELLOW_ROWS, Where, numbers_for
from .colours import CLEVER_COLOURS as DICE
from .sheet import CleverScore
from .turn import FIELDS, HAND, ROLLS, TRAY, LyingDie, Stage

KEYWORDS = ("roll", "place", "next")

_WHERE_WORDS = {
    "yellow": ("row",),
    "turquoise": ("rows",),
    "blue": ("left", "right"),
    "brown": ("cell",),
    "pink": ("half", "times"),
}
_WHERE_NUMBERS = {"row": YELLOW_ROWS, "rows": TURQUOISE_ROWS, "cell": range(1, len(BROWN_CELLS) + 1)}
# A full pink area of sixes is worth 129, the most of any, and the sheet has six foxes.
PAPER_POINTS = range(130)
PAPER_FOXES = range(7)


def read_move(words: Words, players: tuple[str, ...], rounds: int) -> Move:
    if words.skip("roll"):
        values = _roll(words)
        return moves.Roll(tuple((die, values[die]) for die in DICE if die in values))
    if words.skip("next"):
        return moves.Next()
    if words.skip("place"):
        return moves.Place(_three_dice(words, "tray"), _three_dice(words, "fields"))
    player = words.player(players, instead=KEYWORDS)
    match words.one_of("pick", "pass", "reroll", "extra", "bonus", "paper", "table"):
        case "pick":
            return _die_entry(words, moves.Pick, player)
        case "extra":
            return _die_entry(words, moves.Extra, player)
        case "pass":
            return moves.Pass(player)
        case "reroll":
            return moves.Reroll(player)
        case "bonus":
            area = words.one_of(*AREAS)
            return moves.Bonus(player, area, words.number(numbers_for(area)), _where(words, area))
        case "paper":
            return _paper(words, player)
        case _:
            return _table(words, player, rounds)


def _die_and_value(words: Words, earlier: list[str]) -> tuple[str, int]:
    die = words.one_of(*DICE)
    if die in earlier:
        raise MalformedLine("die-twice", die=colour_name(die))
    words.one_of("=")
    return die, words.number(NUMBERS)


def _roll(words: Words) -> dict[str, int]:
    values: dict[str, int] = {}
    while words.ahead or not values:
        die, value = _die_and_value(words, list(values))
        values[die] = value
    return values


def _three_dice(words: Words, label: str) -> tuple[str, ...]:
    words.one_of(label)
    dice: list[str] = []
    for separator in "=,,":
        words.one_of(separator)
        dice.append(words.one_of(*DICE))
    return tuple(dice)


def _die_entry(words: Words, kind: type[moves.DieEntry], player: str) -> Move:
    die = area = words.one_of(*DICE)
    joker = words.number(NUMBERS) if words.skip("joker") else None
    if words.skip("as") != (die == "white"):
        raise MalformedLine("as-missing" if die == "white" else "as-misplaced")
    if die == "white":
        area = words.one_of(*AREAS)
    return kind(player, die, area, _where(words, area), joker)


def _where(words: Words, area: str) -> Where | None:
    if not words.ahead:
        return None
    word = words.one_of(*_WHERE_WORDS[area])
    if word not in _WHERE_NUMBERS:
        return Where(word)
    numbers = [words.number(_WHERE_NUMBERS[word])]
    while word == "rows" and words.ahead:
        numbers.append(words.number(TURQUOISE_ROWS))
        if numbers[-1] <= numbers[-2]:
            raise MalformedLine("rows-not-rising")
    return Where(word, tuple(numbers))


def _lying_dice(words: Words) -> tuple[LyingDie, ...]:
    dice: list[LyingDie] = []
    while words.ahead:
        die, value = _die_and_value(words, [each.die for each in dice])
        spot = TRAY if words.skip("tray") else words.number(FIELDS) if words.skip("field") else HAND
        dice.append(LyingDie(die, value, spot))
    return tuple(dice)


def _labelled_number(words: Words, label: str, allowed: range) -> int:
    words.one_of(label)
    words.one_of("=")
    return words.number(allowed)


def _paper(words: Words, player: str) -> Move:
    match words.one_of("sheet", "pick", "turn", "score"):
        case "sheet":
            return moves.PaperSheet(player)
        case "pick":
            return moves.PaperPick(player, words.one_of(*DICE))
        case "turn":
            return moves.PaperTurn(player, _lying_dice(words))
        case _ if words.skip("unknown"):
            return moves.PaperScore(player, None)
        case _:
            areas = tuple(_labelled_number(words, area, PAPER_POINTS) for area in AREAS)
            return moves.PaperScore(player, CleverScore(areas, _labelled_number(words, "foxes", PAPER_FOXES)))


def _table(words: Words, player: str, rounds: int) -> Move:
    words.one_of("round")
    round_number = words.number(range(1, rounds + 1))
    word = words.one_of("throw", "choose", "over", "passive")
    stage = Stage.PLACE if word == "passive" else Stage(word)
    roll = words.number(FIELDS) if stage in (Stage.THROW, Stage.CHOOSE) else ROLLS
    return moves.TakeTable(player, round_number, stage, roll, _lying_dice(words))

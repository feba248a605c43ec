"""Fills the network's slots from a game."""

from functools import cache, lru_cache

from ..areas import BLUE_MIDDLE, NUMBERS, TURQUOISE_ROWS, YELLOW_ROWS, Grid
from ..colours import CLEVER_COLOURS as DICE
from ..rules import ROUNDS, SOLO_TURNS_A_ROUND, Clever
from ..sheet import FREE, RuleOptions, Sheet
from ..turn import HAND, Stage, Turn
from . import slots

Position = tuple[int, ...]


def position(game: Clever, seat: int) -> Position:
    """Dice that are still to be picked from do not count: the position is the one before they fell."""
    turn = _turn_slots(game.turn, seat, seat == game.active, len(game.players), game.round)
    return (*_sheet_slots(game.sheets[seat]), *turn, len(game.players), *_rule_slots(game.variant))


def score(position: Position) -> int:
    """The seat's total so far."""
    foxes = position[slots.FOXES] * position[slots.LOWEST_POINTS]
    return sum(position[slots.POINTS : slots.LOWEST_POINTS]) + foxes


def _sheet_slots(sheet: Sheet) -> Position:
    points = sheet.score.areas
    left, right, brown = sheet.blue.left, sheet.blue.right, sheet.brown.crossed
    tracks = (sheet.reroll, sheet.extra, sheet.joker)
    return (
        *_lines(sheet.yellow.crossed, YELLOW_ROWS),
        *_lines(sheet.turquoise.crossed, TURQUOISE_ROWS),
        len(left),
        len(right),
        left[-1] if left else BLUE_MIDDLE,
        right[-1] if right else BLUE_MIDDLE,
        len(brown),
        brown[-1] if brown else 0,
        len(sheet.pink.written),
        *points,
        min(points),
        sheet.foxes,
        *[track.earned for track in tracks],
        *[track.left for track in tracks],
        *_stock_slots(sheet.joker_slots, sheet.waiting),
    )


# The moves of one position share most parts of their outcomes, hence the caches.


@lru_cache(maxsize=256)
def _stock_slots(jokers: tuple[int, ...], waiting: tuple[str, ...]) -> Position:
    printed = sum(1 << (slot - slots.FIRST_PRINTED_JOKER) for slot in jokers if slot != FREE)
    return printed, jokers.count(FREE), *map(waiting.count, slots.BONUSES)


@cache
def _rule_slots(variant: RuleOptions) -> Position:
    chosen = zip(Clever.rule_choices.values(), variant, strict=True)
    return tuple(choices.index(value) for choices, value in chosen)


@lru_cache(maxsize=256)
def _turn_slots(turn: Turn, seat: int, is_active: bool, players: int, round_number: int) -> Position:
    turns_a_round = max(players, SOLO_TURNS_A_ROUND)
    later = range(turn.number + 1, ROUNDS[players] * turns_a_round)
    active = sum(number % turns_a_round == seat for number in later)
    clock = (active, len(later) - active, round_number)
    if is_active and turn.stage is not Stage.OVER:
        return (*clock, *_roll_slots(turn))
    done = is_active or seat in turn.answered
    return (*clock, slots.DONE if done else slots.PASSIVE, 0, 0, 0, 0)


def _roll_slots(turn: Turn) -> Position:
    """From `PHASE` to `FIELD_VALUE`, for the active player before a roll."""
    hand = sum(1 << index for index, die in enumerate(DICE) if turn.spot(die) == HAND)
    lying = [turn.value(die) for die in ("white", "blue") if turn.spot(die) != HAND]
    fields = (sum(map(turn.value, turn.dice_at(field))) for field in (1, 2))
    return turn.roll, hand, lying[0] if len(lying) == 1 else 0, *fields


@lru_cache(maxsize=1024)
def _lines(crossed: Grid, rows: range) -> Position:
    across, down = [0] * len(rows), [0] * len(NUMBERS)
    for row, number in crossed:
        across[row - 1] |= 1 << (number - 1)
        down[number - 1] |= 1 << (row - 1)
    return (*across, *down)

"""Clever for one seat, some hundred times as fast as the engine. A test holds the two to each other.

A game is a row: the network's slots, then what only the rules need. It lists fewer moves than the engine:
a turquoise die makes all the crosses that it may, and a brown one takes the first cell that fits.
"""

import numpy as np

from ....engine.clever import areas, rules
from ....engine.clever.coach import slots
from ....engine.clever.coach.network import Floats
from ....engine.clever.turn import HAND, ROLLS, TRAY
from . import sheets
from .compiling import Ints, compiled
from .sheets import ANY, BLUE, BROWN, EXTRA, PINK, REROLL, TURQUOISE, YELLOW

DICE = 6
VALUE = slots.COUNT
SPOT = VALUE + DICE
EXTRAS_USED, SEAT, TURN, FINISHED, WIDTH = range(SPOT + DICE, SPOT + DICE + 5)

# Every other die is numbered one higher than its area.
WHITE_DIE, BLUE_DIE = 0, BLUE + 1
ANY_SPOT = -1
"""Where a ?-bonus counts as lying."""

LUCK = 24
"""How many random numbers a throw uses at most: another player's three rolls and three picks."""

MOST_MOVES = 512
"""Well above the 6 numbers for each of 10 ways to use a die, with their places."""

_ROUNDS = np.array([rules.ROUNDS.get(players, 0) for players in range(5)])
_ROUND_REWARDS = sheets.reward_codes(*map(rules.ROUND_REWARDS.get, range(7)))
_GREY_LINE = np.array([areas.GREY_ROW.get(number, 0) - 1 for number in range(7)])
_BROWN_CELLS = np.array((0, *areas.BROWN_CELLS))


def opening(players: int, seat: int, rule_values: tuple[int, int, int]) -> Ints:
    row = np.zeros(WIDTH, np.int16)
    row[slots.PLAYERS], row[SEAT], row[TURN] = players, seat, -1
    row[[slots.BLUE_SEVEN_RULE, slots.JOKER_RULE, slots.PASS_RULE]] = rule_values
    row[slots.BLUE_LAST : slots.BLUE_LAST + 2] = areas.BLUE_MIDDLE
    row[slots.ACTIVE_TURNS] = _ROUNDS[players]
    row[slots.PASSIVE_TURNS] = _ROUNDS[players] * max(players - 1, 1)
    _next_turn(row)
    return row


@compiled
def _next_turn(row: Ints) -> None:
    if row[slots.ACTIVE_TURNS] + row[slots.PASSIVE_TURNS] == 0:
        row[FINISHED] = 1
        return
    row[TURN] += 1
    row[EXTRAS_USED] = 0
    for die in range(DICE):
        row[SPOT + die] = HAND
    active = row[TURN] % max(row[slots.PLAYERS], 2)
    if active == 0:
        row[slots.ROUND] += 1
        sheets.earn(row, int(_ROUND_REWARDS[row[slots.ROUND]]))
    if active == row[SEAT]:
        row[slots.ACTIVE_TURNS] -= 1
        row[slots.PHASE], row[slots.HAND] = 1, 2**DICE - 1
    else:
        row[slots.PASSIVE_TURNS] -= 1
        row[slots.PHASE] = slots.PASSIVE


@compiled
def _is_waiting(row: Ints) -> bool:
    waiting = 0
    for bonus in range(ANY + 1):
        waiting += row[slots.WAITING + bonus]
    return waiting > 0


@compiled
def throw(row: Ints, luck: Floats) -> None:
    """Lets chance move, if it is due. `luck` holds numbers from 0 to 1."""
    if row[slots.PHASE] == slots.DONE or _is_waiting(row):
        return
    _roll(row, luck)
    if row[slots.PHASE] == slots.PASSIVE and row[slots.PLAYERS] == 1:
        for field in range(1, ROLLS + 1):
            row[SPOT + _ranked_die(row, DICE - field, luck[DICE + field])] = field
    elif row[slots.PHASE] == slots.PASSIVE:
        # The other player picks from the lower half of the dice, and any die of the last roll.
        for field in range(1, ROLLS + 1):
            own_luck = luck[(field - 1) * (LUCK // ROLLS) :]
            loose = _roll(row, own_luck)
            if loose:
                reach = loose if field == ROLLS else loose / 2
                _lay(row, _ranked_die(row, int(own_luck[DICE] * reach), own_luck[DICE + 1]), field)
    if row[slots.PHASE] == slots.PASSIVE:
        _clear_hand(row)


@compiled
def _roll(row: Ints, luck: Floats) -> int:
    loose = 0
    for die in range(DICE):
        if row[SPOT + die] == HAND:
            row[VALUE + die] = 1 + min(int(luck[die] * 6), 5)
            loose += 1
    return loose


@compiled
def _ranked_die(row: Ints, rank: int, luck: float) -> int:
    """The loose die that has `rank` others below it. Luck orders equal dice."""
    first = int(luck * DICE)
    for value in range(1, 7):
        for step in range(DICE):
            die = (first + step) % DICE
            if row[SPOT + die] == HAND and row[VALUE + die] == value:
                if rank == 0:
                    return die
                rank -= 1
    return -1


@compiled
def _lay(row: Ints, picked: int, field: int) -> None:
    for die in range(DICE):
        if row[SPOT + die] == HAND and row[VALUE + die] < row[VALUE + picked]:
            row[SPOT + die] = TRAY
    row[SPOT + picked] = field


@compiled
def _clear_hand(row: Ints) -> None:
    for die in range(DICE):
        if row[SPOT + die] == HAND:
            row[SPOT + die] = TRAY


@compiled
def _end_choice(row: Ints, picked: int) -> None:
    """Moves the dice after a pick, or after a pass if `picked` is -1."""
    roll, hand = row[slots.PHASE], 0
    if roll != slots.PASSIVE and picked >= 0:
        _lay(row, picked, roll)
    for die in range(DICE):
        hand |= int(row[SPOT + die] == HAND) << die
    row[slots.BLUE_PARTNER] = 0
    if roll >= ROLLS or not hand:
        _clear_hand(row)
        row[slots.PHASE], row[slots.HAND] = slots.DONE, 0
        row[slots.FIELD_VALUE] = row[slots.FIELD_VALUE + 1] = 0
        return
    row[slots.PHASE], row[slots.HAND] = roll + 1, hand
    if picked >= 0:
        row[slots.FIELD_VALUE + roll - 1] = row[VALUE + picked]
    if (hand >> WHITE_DIE & 1) != (hand >> BLUE_DIE & 1):
        row[slots.BLUE_PARTNER] = row[VALUE + (BLUE_DIE if hand >> WHITE_DIE & 1 else WHITE_DIE)]


@compiled
def copy(row: Ints, to: Ints) -> Ints:
    for slot in range(WIDTH):
        to[slot] = row[slot]
    return to


@compiled
def list_moves(row: Ints, out: Ints, end: int) -> int:
    """Writes the game after each move to `out`, from `end` on. Returns the new end."""
    phase = row[slots.PHASE]
    if _is_waiting(row):
        return _list_bonuses(row, out, end)
    if phase == slots.DONE:
        for die in range(DICE):
            if row[slots.LEFT + EXTRA] and not row[EXTRAS_USED] >> die & 1:
                end = _list_die(row, die, row[SPOT + die], out, end)[0]
        _next_turn(copy(row, out[end]))
        return end + 1
    passive, fits = phase == slots.PASSIVE, False
    for die in range(DICE):
        if row[SPOT + die] == (TRAY if passive else HAND):
            end, die_fits = _list_die(row, die, TRAY if passive else phase, out, end)
            fits |= die_fits
    for die in range(DICE):
        if passive and not fits and row[SPOT + die] != TRAY:
            end = _list_die(row, die, TRAY, out, end)[0]
    if not passive and row[slots.LEFT + REROLL]:
        copy(row, out[end])[slots.LEFT + REROLL] -= 1
        end += 1
    if passive or not (fits and row[slots.PASS_RULE]):
        _end_choice(copy(row, out[end]), -1)
        end += 1
    return end


@compiled
def _list_bonuses(row: Ints, out: Ints, end: int) -> int:
    for area in range(ANY):
        bonus = area if row[slots.WAITING + area] else ANY
        if row[slots.WAITING + bonus]:
            copy(row, out[-1])[slots.WAITING + bonus] -= 1
            for number in range(2 if area == BLUE else 1, 13 if area == BLUE else 7):
                end = _list_places(out[-1], area, number, ANY_SPOT, 1, out, end)
    return end


@compiled
def _list_die(row: Ints, die: int, spot: int, out: Ints, end: int) -> tuple[int, bool]:
    """Lists the moves of one die.

    Also tells whether the die fits without a joker. The last row of `out` is scratch space.
    """
    fits = False
    for number in range(1, 7):
        real = number == row[VALUE + die]
        if not (real or row[slots.FREE_JOKERS] or row[slots.PRINTED_JOKERS] & sheets.joker_bit(number)):
            continue
        paid, start = copy(row, out[-1]), end
        if not real:
            sheets.spend_joker(paid, number)
        if row[slots.PHASE] == slots.DONE:
            paid[slots.LEFT + EXTRA] -= 1
            paid[EXTRAS_USED] |= 1 << die
        else:
            _end_choice(paid, die)
        crosses = 1
        for other in range(DICE):
            beside = row[SPOT + other] != HAND and (row[SPOT + other] == TRAY) == (spot == TRAY)
            crosses += int(beside and other != die and row[VALUE + other] == number)
        blue = number + row[VALUE + (WHITE_DIE if die == BLUE_DIE else BLUE_DIE)]
        for area in range(ANY):
            if die == WHITE_DIE or die == area + 1:
                end = _list_places(paid, area, blue if area == BLUE else number, spot, crosses, out, end)
        fits |= real and end > start
    return end, fits


@compiled
def _list_places(row: Ints, area: int, number: int, spot: int, crosses: int, out: Ints, end: int) -> int:
    places = 0
    if area == YELLOW:
        lines = 0b111 if spot == ANY_SPOT else 1 << (_GREY_LINE[number] if spot == TRAY else spot - 1)
        places = lines & ~int(row[slots.YELLOW_COLUMN + number - 1])
    elif area == TURQUOISE:
        crossed = row[slots.TURQUOISE_COLUMN + number - 1]
        crosses = min(crosses, 5 - int(sheets.CROSSES[crossed]))
        for lines in range(1, 2**5):
            places |= int(sheets.CROSSES[lines] == crosses and not lines & crossed) << lines
    elif area == BLUE:
        places = int(sheets.blue_takes(row, 0, number)) | int(sheets.blue_takes(row, 1, number)) << 1
    elif area == BROWN:
        for cell in range(12, row[slots.BROWN_LAST], -1):
            if _BROWN_CELLS[cell] == number:
                places = 1 << cell
    elif area == PINK and row[slots.PINK_COUNT] < areas.PINK_CELLS:
        places = 0b11 if row[slots.PINK_COUNT] else 0b01
    place = 0
    while places >> place:
        if places >> place & 1:
            sheets.enter(copy(row, out[end]), area, number, place)
            end += 1
        place += 1
    return end

"""Writing on a sheet that is a row of slots. The tables are the engine's own."""

import numpy as np

from ....engine.clever import areas, sheet
from ....engine.clever.coach import slots
from .compiling import Ints, compiled

YELLOW, TURQUOISE, BLUE, BROWN, PINK, ANY = range(len(slots.BONUSES))
REROLL, EXTRA, JOKER = range(len(slots.ACTIONS))
SEVEN_ALWAYS, SEVEN_AFTER_OTHER = 0, 1

REWARDS = (*slots.BONUSES, *slots.ACTIONS, "fox", None)
FIRST_ACTION, FOX = REWARDS.index(slots.ACTIONS[0]), REWARDS.index("fox")


def reward_codes(*rewards: str | None) -> Ints:
    return np.array([REWARDS.index(reward) for reward in rewards], np.int16)


_YELLOW_REWARDS = np.array([reward_codes(*rewards) for rewards in areas.YELLOW_BONUSES.values()])
_TURQUOISE_ROW_REWARDS = reward_codes(*map(areas.TURQUOISE_ROW_BONUSES.get, areas.TURQUOISE_ROWS))
_TURQUOISE_COLUMN_REWARDS = reward_codes(*areas.TURQUOISE_COLUMN_BONUSES)
_BLUE_REWARDS = np.array([reward_codes(*map(side.get, range(7))) for side in areas.BLUE_BONUSES.values()])
_BROWN_REWARDS = reward_codes(*(areas.BROWN_BONUSES.get((cell - 1, cell)) for cell in range(13)))
_PINK = [areas.PINK_FACTOR_AND_BONUS.get(cell, (1, None)) for cell in range(13)]
_PINK_FACTORS = np.array([factor for factor, _ in _PINK])
_PINK_REWARDS = reward_codes(*(reward for _, reward in _PINK))
_TRACK_END_REWARDS = reward_codes(*map(sheet.TRACK_END_BONUSES.get, slots.ACTIONS))

CROSSES = np.array([bits.bit_count() for bits in range(2**6)])
SHADED_IN_ROW = np.array([2**count - 1 for count in areas.TURQUOISE_SHADED])
SHADED_IN_COLUMN = np.array(
    [2 ** sum(n <= count for count in areas.TURQUOISE_SHADED) - 1 for n in areas.NUMBERS]
)
_YELLOW_POINTS = np.array(areas.YELLOW_POINTS)[CROSSES]
_TURQUOISE_POINTS = np.array(areas.TURQUOISE_POINTS)[CROSSES]
_BLUE_POINTS = np.array(areas.BLUE_POINTS)
_BLUE_RARE_POINTS = np.array([areas.BLUE_RARE_POINTS * (n in areas.BLUE_RARE_NUMBERS) for n in range(13)])
_BROWN_POINTS = np.array(areas.BROWN_POINTS)
_PRINTED_JOKERS = np.array(sheet.PRINTED_JOKERS)


@compiled
def total(row: Ints) -> int:
    points = row[slots.FOXES] * row[slots.LOWEST_POINTS]
    for area in range(ANY):
        points += row[slots.POINTS + area]
    return points


@compiled
def earn(row: Ints, reward: int) -> None:
    if FIRST_ACTION <= reward < FOX:
        action = reward - FIRST_ACTION
        earned = row[slots.EARNED + action]
        if action == JOKER and (row[slots.JOKER_RULE] or _PRINTED_JOKERS[earned] == sheet.FREE):
            row[slots.FREE_JOKERS] += 1
        elif action == JOKER:
            row[slots.PRINTED_JOKERS] |= joker_bit(int(_PRINTED_JOKERS[earned]))
        row[slots.EARNED + action] += 1
        row[slots.LEFT + action] += 1
        if earned + 1 == sheet.TRACK_SLOTS:
            reward = _TRACK_END_REWARDS[action]
    if reward < FIRST_ACTION:
        row[slots.WAITING + reward] += 1
    elif reward == FOX:
        row[slots.FOXES] += 1


@compiled
def joker_bit(number: int) -> int:
    return (1 << number) >> slots.FIRST_PRINTED_JOKER


@compiled
def spend_joker(row: Ints, number: int) -> None:
    row[slots.LEFT + JOKER] -= 1
    if row[slots.PRINTED_JOKERS] & joker_bit(number):
        row[slots.PRINTED_JOKERS] -= joker_bit(number)
    else:
        row[slots.FREE_JOKERS] -= 1


@compiled
def blue_takes(row: Ints, side: int, number: int) -> bool:
    last, rule = row[slots.BLUE_LAST + side], row[slots.BLUE_SEVEN_RULE]
    if row[slots.BLUE_COUNT + side] == areas.BLUE_CELLS_A_SIDE:
        return False
    if number == areas.BLUE_MIDDLE:
        return rule == SEVEN_ALWAYS or (rule == SEVEN_AFTER_OTHER and last != number)
    return number == last + 2 * side - 1


@compiled
def enter(row: Ints, area: int, number: int, place: int) -> None:
    """Writes one entry on a sheet.

    `place` is yellow's row from 0, turquoise's rows as bits, blue's side, brown's cell, or 1 for times.
    """
    if area == YELLOW:
        gain = _enter_yellow(row, number - 1, place)
    elif area == TURQUOISE:
        gain = _enter_turquoise(row, number - 1, place)
    elif area == BLUE:
        count = row[slots.BLUE_COUNT + place] + 1
        row[slots.BLUE_COUNT + place], row[slots.BLUE_LAST + place] = count, number
        gain = _BLUE_POINTS[count] - _BLUE_POINTS[count - 1] + _BLUE_RARE_POINTS[number]
        earn(row, _BLUE_REWARDS[place, count])
    elif area == BROWN:
        if place == row[slots.BROWN_LAST] + 1:
            earn(row, _BROWN_REWARDS[place])
        count = row[slots.BROWN_COUNT] + 1
        row[slots.BROWN_COUNT], row[slots.BROWN_LAST] = count, place
        gain = _BROWN_POINTS[count] - _BROWN_POINTS[count - 1]
    else:
        row[slots.PINK_COUNT] += 1
        gain = number * _PINK_FACTORS[row[slots.PINK_COUNT]] if place else (number + 1) // 2
        if not place:
            earn(row, int(_PINK_REWARDS[row[slots.PINK_COUNT]]))
    row[slots.POINTS + area] += gain
    lowest = row[slots.POINTS]
    for each in range(1, ANY):
        lowest = min(lowest, row[slots.POINTS + each])
    row[slots.LOWEST_POINTS] = lowest
    for bonus in range(ANY):
        if row[slots.WAITING + bonus] and not _has_room(row, bonus):
            row[slots.WAITING + bonus] = 0


@compiled
def _enter_yellow(row: Ints, column: int, line: int) -> int:
    before = row[slots.YELLOW_ROW + line]
    row[slots.YELLOW_ROW + line] |= 1 << column
    row[slots.YELLOW_COLUMN + column] |= 1 << line
    for upper in range(max(line - 1, 0), min(line + 1, 2)):
        if row[slots.YELLOW_COLUMN + column] >> upper & 0b11 == 0b11:
            earn(row, _YELLOW_REWARDS[upper, column])
    return int(_YELLOW_POINTS[row[slots.YELLOW_ROW + line]] - _YELLOW_POINTS[before])


@compiled
def _enter_turquoise(row: Ints, column: int, lines: int) -> int:
    if _completes(row[slots.TURQUOISE_COLUMN + column], lines, SHADED_IN_COLUMN[column]):
        earn(row, _TURQUOISE_COLUMN_REWARDS[column])
    row[slots.TURQUOISE_COLUMN + column] |= lines
    gain = 0
    for line in range(5):
        if lines >> line & 1:
            before = row[slots.TURQUOISE_ROW + line]
            row[slots.TURQUOISE_ROW + line] |= 1 << column
            gain += _TURQUOISE_POINTS[before | 1 << column] - _TURQUOISE_POINTS[before]
            if _completes(before, 1 << column, SHADED_IN_ROW[line]):
                earn(row, _TURQUOISE_ROW_REWARDS[line])
    return int(gain)


@compiled
def _completes(before: int, added: int, shaded: int) -> bool:
    return before & shaded != shaded and (before | added) & shaded == shaded


@compiled
def _has_room(row: Ints, area: int) -> bool:
    if area == BLUE:
        room = False
        for number in range(2, 13):
            room |= blue_takes(row, 0, number) or blue_takes(row, 1, number)
        return room
    if area == YELLOW:
        return row[slots.POINTS + area] < 3 * _YELLOW_POINTS[-1]
    if area == TURQUOISE:
        return row[slots.POINTS + area] < 5 * _TURQUOISE_POINTS[-1]
    return row[slots.BROWN_LAST if area == BROWN else slots.PINK_COUNT] < 12

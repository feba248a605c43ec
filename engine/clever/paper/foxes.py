"""The foxes on a paper sheet. Four follow from the marks; those of pink and the rerolls may be asked."""

from collections.abc import Mapping

from ...paper import Cell
from ..areas import NUMBERS, PINK_FACTOR_AND_BONUS
from .layout import BLUE, BROWN, PINK, TURQUOISE, YELLOW

FOXES_TO_ASK = ("pink", "reroll")

_PLAIN_FOXES = ((YELLOW[0][5], YELLOW[1][5]), TURQUOISE[0], BLUE["right"][5:], BROWN[10:])
_PINK_FOX = PINK[8]
_REROLL_CELLS = (YELLOW[0][0], YELLOW[1][0], TURQUOISE[0][5], BLUE["right"][1], *BROWN[3:5])
_PINK_REROLLS = (PINK[1], PINK[7])
"""With the first round's, these are all seven rerolls that a game offers."""
_HALVES = {(number + 1) // 2 for number in NUMBERS}


def count_foxes(marks: Mapping[Cell, int], all_rerolls: bool | None, answers: Mapping[str, bool]) -> int:
    """A fox in doubt counts until the player denies it: few pass one over for so little."""
    plain = sum(all(cell in marks for cell in cells) for cells in _PLAIN_FOXES)
    earned = _earned(marks, all_rerolls).items()
    return plain + sum(answers.get(fox, True) if known is None else known for fox, known in earned)


def foxes_in_doubt(marks: Mapping[Cell, int], all_rerolls: bool | None) -> list[str]:
    return [fox for fox, known in _earned(marks, all_rerolls).items() if known is None]


def _earned(marks: Mapping[Cell, int], all_rerolls: bool | None) -> dict[str, bool | None]:
    """None where the sheet cannot tell, or where the reroll track says more than the marks allow."""
    rerolls_possible = all(cell in marks for cell in _REROLL_CELLS) and all(
        _is_half(marks, cell) is not False for cell in _PINK_REROLLS
    )
    reroll = all_rerolls if rerolls_possible else None if all_rerolls else False
    return {"pink": _is_half(marks, _PINK_FOX), "reroll": reroll}


def _is_half(marks: Mapping[Cell, int], cell: Cell) -> bool | None:
    """None for a pink number that may also be a multiple."""
    if marks.get(cell) not in _HALVES:
        return False
    factor, _ = PINK_FACTOR_AND_BONUS[cell.place]
    return None if marks[cell] % factor == 0 else True

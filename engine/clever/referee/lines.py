"""What the camera saw, as lines of the notation. A number that was never seen is written `?`."""

from collections.abc import Mapping, Sequence

from ..colours import CLEVER_COLOURS
from ..turn import FIELDS, ROLLS
from .layout import SOLO_TRAY
from .seating import Seating
from .state import Counted, Throw


def roll_line(throw: Throw) -> str:
    return " ".join(["roll", *map(_shown, _in_order(throw.thrown))])


def place_line(throw: Throw) -> str:
    tray, fields = (",".join(die.colour for die in dice) for dice in _shared_out(throw))
    return f"place tray={tray} fields={fields}"


def turn_line(seating: Seating, number: int) -> str:
    return f"{seating.active(number)} table round {seating.round(number)} throw 1"


def throw_table_line(seating: Seating, throw: Throw, roll: int, picks: Mapping[str, int]) -> str:
    """For a throw that does not follow from the record. `picks` gives the field that a die is known on."""
    spots = dict.fromkeys((die.colour for die in throw.thrown), "") | _fields(throw.fields, picks, roll - 1)
    return _table_line(seating, throw, f"choose {roll}", spots)


def end_table_line(seating: Seating, throw: Throw, picks: Mapping[str, int]) -> str:
    """How a turn's last throw left the dice."""
    if seating.solo and throw.number % 2:
        return _table_line(seating, throw, "passive", _fields(_shared_out(throw)[1], {}, ROLLS))
    picked = [*throw.fields, *(die for die in throw.thrown if die.colour == throw.pick)]
    return _table_line(seating, throw, "over", _fields(picked, picks, ROLLS))


def _table_line(seating: Seating, throw: Throw, stage: str, spots: Mapping[str, str]) -> str:
    dice = {die.colour: die for die in (*throw.tray, *throw.fields, *throw.thrown)}
    lying = (_shown(dice.get(each, Counted(each))) + spots.get(each, " tray") for each in CLEVER_COLOURS)
    return (
        f"{seating.active(throw.number)} table round {seating.round(throw.number)} {stage} {' '.join(lying)}"
    )


def _fields(dice: Sequence[Counted], picks: Mapping[str, int], filled: int) -> dict[str, str]:
    """Each die on its own field, else on the first that is free. Any too many count as on the tray."""
    free = list(FIELDS[:filled])
    spots: dict[str, str] = {}
    for die in sorted(dice, key=lambda die: die.colour not in picks)[:filled]:
        field = picks[die.colour] if picks.get(die.colour) in free else free[0]
        free.remove(field)
        spots[die.colour] = f" field {field}"
    return spots


def _shared_out(throw: Throw) -> tuple[Sequence[Counted], Sequence[Counted]]:
    """The solo turn's tray and fields. If they were never seen, the three lowest are the tray."""
    if throw.closed and len(throw.tray) == SOLO_TRAY:
        return _in_order(throw.tray), throw.fields
    dice = sorted(throw.thrown, key=lambda die: die.value or 0)
    return _in_order(dice[:SOLO_TRAY]), dice[SOLO_TRAY:]


def _in_order(dice: Sequence[Counted]) -> list[Counted]:
    return sorted(dice, key=lambda die: CLEVER_COLOURS.index(die.colour))


def _shown(die: Counted) -> str:
    return f"{die.colour}={die.value or '?'}"

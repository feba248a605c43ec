"""A die that was misread, or that a player corrects, is read anew in the tables that held it."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace

from ...table import Die, Table
from ..colours import CLEVER_COLOURS
from .moment import Moment
from .state import Counted, History

# Die sides. The watcher gives an untouched die exactly the same place.
UNMOVED = 0.02

# Tables kept for corrections. A turn has about twenty.
REMEMBERED = 60

Reading = tuple[str, int]


class RecentTables(deque[tuple[Moment, Table]]):
    """The last tables, each with the moment before it, so that they can be judged again."""

    def replayed(self, now: Moment, rereadings: Mapping[Reading, Reading]) -> tuple[Moment, Table]:
        """Reads those dice anew in each table since their throw, and gives the last moment and table."""
        tables: list[Table] = []
        since_thrown = dict(rereadings)
        while self and since_thrown:
            turn, serial = now.histories[0].turn, now.step.serial
            now, table = self.pop()
            for die in table.dice:
                for old in [old for old in since_thrown if old[0] == die.colour and old[1] != die.value]:
                    del since_thrown[old]
            tables.append(with_readings(table, since_thrown))
            if turn.throw_serial == serial:
                # The throw before may have shown the very number that was misread.
                since_thrown = {old: new for old, new in since_thrown.items() if old[0] not in turn.cast}
        for table in reversed(tables):
            self.append((now, table))
            now = now.then(table)
        return now, tables[0]


def clever_dice(table: Table) -> Table:
    """One die of each of the six colours, at most. A hidden one gives way to one in view."""
    dice = {die.colour: die for die in sorted(table.dice, key=lambda die: (not die.hidden, die.sure))}
    return replace(table, dice=tuple(dice[colour] for colour in CLEVER_COLOURS if colour in dice))


def rereadings_between(before: Table, now: Table, with_doubts: bool = False) -> dict[Reading, Reading]:
    def same_place(old: Die, new: Die) -> bool:
        return abs(before.view.place(old.x, old.y) - now.view.place(new.x, new.y)) < UNMOVED * new.size

    return {
        (old.colour, old.value): (new.colour, new.value)
        for old in before.dice
        for new in now.dice
        if same_place(old, new)
        and ((old.colour, old.value) != (new.colour, new.value) or (with_doubts and old.sure != new.sure))
    }


def with_readings(table: Table, rereadings: Mapping[Reading, Reading]) -> Table:
    def reread(die: Die) -> Die:
        colour, value = rereadings[die.colour, die.value]
        return replace(die, colour=colour, value=value, sure=True)

    untouched = [die for die in table.dice if (die.colour, die.value) not in rereadings]
    changed = [reread(die) for die in table.dice if die not in untouched]
    return clever_dice(replace(table, dice=(*untouched, *changed)))


def recounted(history: History, rereadings: Mapping[Reading, Reading]) -> History:
    def reread(dice: tuple[Counted, ...]) -> tuple[Counted, ...]:
        readings = ((die, rereadings.get((die.colour, die.value or 0))) for die in dice)
        return tuple(
            replace(die, colour=new[0], value=new[1], sure=True) if new else die for die, new in readings
        )

    turn = history.turn
    turn = replace(turn, thrown=reread(turn.thrown), fields=reread(turn.fields), tray=reread(turn.tray))
    return replace(history, turn=turn)

"""Random legal play of a whole game of Beverbende, with all that is no move in between."""

import itertools
from collections.abc import Callable, Generator, Iterable, Iterator
from random import Random

from ....engine.beverbende.cards import ACTIONS
from ....engine.beverbende.rules import TREK2X_DRAWS, Beverbende
from .fouls import Fouls
from .moves import Hands
from .script import Beat, Disturbance, Rest, Said
from .tabletop import Seats, Tabletop, oblong_table

# Chances: that the discard is taken, that a drawn number is kept, that an action is played, and is played
# before its card is discarded.
TAKES, KEEPS, PLAYS_ACTION, ACTS_FIRST = 0.3, 0.45, 0.8, 0.15
# Chances for each turn, with `mishaps`: of something that is no move, and that the next player is quick.
FIDGETS, HURRIES = 0.35, 0.2
MISHAPS = {"touch": 4, "nudge": 3, "phone": 3, "pause": 1, "light": 0.5, "bump": 0.3}
# Turns between two planted fouls.
FAIR_TURNS = 1
# The knock waits for the other fouls, but for no more than this many turns without one.
AT_THE_END, GIVEN_UP_AFTER = ("turn-after-end", "card-moved"), 10


class CardPlay:
    """A random game of Beverbende, as a script. `lines` holds its moves so far.

    With `knocker`, the players heed the seat that it gives once someone else has told of a knock.
    """

    def __init__(
        self,
        rng: Random,
        opening: Beverbende,
        *,
        mishaps: bool = True,
        fouls: Iterable[str] = (),
        untidy: float = 1.5,
        seating: Callable[[int], Seats] = oblong_table,
        knocker: Callable[[], int | None] | None = None,
    ) -> None:
        self.opening, self.lines = opening, list[str]()
        self.table = Tabletop(rng, seating(len(opening.players)), len(opening.slots), opening.deck, untidy)
        self._rng, self._mishaps, self._knocker = rng, mishaps, knocker
        self._hands = Hands(rng, self.table)
        self._fouls, self._to_plant = Fouls(rng, self._hands), list(fouls)
        self._seats = range(len(opening.players))
        self._fair_turns = 0
        self._taken = ""
        """The face that was last taken from the discard pile."""

    def beats(self) -> Iterator[Beat]:
        for number in range(int(self.opening.variant.rounds)):
            yield from self._deal(number % len(self._seats))
            knocker = yield from self._turns()
            yield from self._reveal(knocker)
            yield Rest(2)

    def _deal(self, dealer: int) -> Iterator[Beat]:
        table, rng = self.table, self._rng
        yield from table.shuffle(dealer)
        for seat, slot in itertools.product(self._seats, self.opening.slots):
            yield from table.deal(dealer, seat, slot)
        yield from table.draw(dealer)
        yield from table.discard(dealer)
        self.lines.append(f"start {table.discards[-1].face}")
        yield from table.withdraw(dealer, 1)
        for seat in rng.sample(self._seats, len(self._seats)):
            yield from self._hands.look(seat, 1, table.size, seconds=rng.uniform(0.3, 1))
            yield from table.withdraw(seat)
        yield Rest(0.6)

    def _turns(self) -> Generator[Beat, None, int]:
        """Plays a round's turns, and returns the knocker. The knock is told in time, late, or not at all."""
        rng, count = self._rng, len(self._seats)
        seat, last_lap = rng.choice(self._seats), count - 1
        knock_at = count + 1 if self._knocker else count + rng.randint(0, 4)
        late = rng.choice([0, 0, rng.randint(0, last_lap), count] if self._mishaps else [0])
        late *= "turn-after-end" not in self._to_plant
        self._fair_turns, knock = -count, ""
        for turn in itertools.count(1):
            yield from self._between_turns(seat)
            yield from self._turn(seat)
            knock_at += turn == knock_at and self._has_fouls_to_come()
            knock = f"{self.opening.players[seat]} knock" if turn == knock_at else knock
            hurried = self._mishaps and rng.random() < HURRIES
            yield from self.table.withdraw(seat, 0 if hurried else rng.uniform(0.5, 1.2))
            seat = (seat + 1) % count
            self.lines += [knock] * (turn == knock_at)
            heard = self._knocker() if self._knocker else None
            if turn == knock_at + late and heard is None:
                yield Said(knock)
            if turn >= knock_at + last_lap if heard is None else seat == heard:
                break
        return seat

    def _has_fouls_to_come(self) -> bool:
        impossible = {"action-from-discard"} if self.opening.variant.take_action == "no" else set[str]()
        return bool(set(self._to_plant) - {*AT_THE_END, *impossible}) and self._fair_turns < GIVEN_UP_AFTER

    def _between_turns(self, seat: int) -> Iterator[Beat]:
        self._fair_turns += 1
        if not self._has_just_handled("trek2x") and self._plants("row-out-of-turn"):
            yield from self._fouls.extra_turn("row-out-of-turn", self._hands.any_other(seat))
        elif self._plants("take-replaces-nothing"):
            yield from self._fouls.take_for_nothing(seat)
        elif self._plants("row-count"):
            yield from self._fouls.miscount(self._rng.choice(self._seats))
        elif self._mishaps and self._rng.random() < FIDGETS:
            yield from self._mishap(self._rng.choices(list(MISHAPS), list(MISHAPS.values()))[0])

    def _mishap(self, kind: str) -> Iterator[Beat]:
        table, rng, seat = self.table, self._rng, self._rng.choice(self._seats)
        if kind in ("touch", "nudge"):
            piece = rng.choice([*table.slots.values(), *table.draw_pile[-1:] * 2, table.discards[-1]])
            yield from table.touch(seat, piece, rng.uniform(0.3, 1.5), pushes=kind == "nudge")
            yield from table.withdraw(seat)
        elif kind == "phone" and not self._has_just_handled("spiek", seat):
            yield from self._hands.look(seat, self._hands.any_slot(), seconds=rng.uniform(1.5, 4))
            yield from table.withdraw(seat)
        elif kind == "light" or kind == "bump":
            yield Disturbance(kind)
        yield Rest(rng.uniform(4, 8) if kind == "pause" else 0.7)

    def _has_just_handled(self, action: str, seat: int | None = None) -> bool:
        """Whether the last move handled this action card, so that lifting or drawing would use it."""
        last = next(line for line in reversed(self.lines) if not line.endswith("knock"))
        own = seat is None or last.startswith(f"{self.opening.players[seat]} ")
        return own and (action in last or (" take " in last and action == self._taken))

    def _is_due(self, foul: str) -> bool:
        return foul in self._to_plant and self._fair_turns > FAIR_TURNS

    def _plants(self, foul: str) -> bool:
        planted = self._is_due(foul)
        if planted:
            self._to_plant.remove(foul)
            self._fair_turns = 0
        return planted

    def _turn(self, seat: int) -> Iterator[Beat]:
        table, top = self.table, self.table.discards[-1].face
        may_take = top not in ACTIONS or self.opening.variant.take_action == "yes"
        misuse = may_take and top in ACTIONS and self._plants("action-from-discard")
        if misuse or (may_take and self._rng.random() < TAKES):
            slot = self._hands.any_slot()
            table.discards[-1].known, self._taken = True, top
            yield from table.fetch(seat)
            yield from self._exchange(seat, "take", slot)
            if misuse:
                yield from table.withdraw(seat, 0.5)
                yield from self._fouls.use("action-from-discard", top, seat, slot)
            return
        draws = 1
        while draws:
            draws = yield from self._draw(seat, draws)
            if draws:
                yield from table.withdraw(seat, self._rng.uniform(0.3, 0.8))

    def _draw(self, seat: int, draws: int) -> Generator[Beat, None, int]:
        """Draws and plays one card, and returns the number of draws that are still due."""
        table, hands, rng, player = self.table, self._hands, self._rng, self.opening.players[seat]
        yield from hands.draw_and_look(seat)
        slot, wanted = hands.any_slot(), ()
        table.hand[-1].known = False
        if {"action-from-row", "action-from-discard"} & set(self._to_plant):
            wanted = [rng.choice(ACTIONS)]
        if self._is_due("action-from-row") and not table.slots[seat, slot].known:
            table.rig(table.slots[seat, slot], wanted)
        elif self._is_due("action-from-discard"):
            table.rig(table.hand[-1], wanted)
        face = table.hand[-1].face
        if table.slots[seat, slot].face in ACTIONS and self._plants("action-from-row"):
            yield from self._exchange(seat, "draw keep", slot)
            yield from table.withdraw(seat, 0.5)
            yield from self._fouls.use("action-from-row", table.discards[-1].face, seat, slot)
        elif face in ACTIONS and rng.random() < PLAYS_ACTION:
            other, theirs = hands.any_other(seat), hands.any_slot()
            spots = {"spiek": f" {slot}", "ruil": f" {slot} {self.opening.players[other]} {theirs}"}
            self.lines.append(f"{player} draw {face}{spots.get(face, '')}")
            acts_first = face != "trek2x" and rng.random() < ACTS_FIRST
            yield from () if acts_first else table.discard(seat)
            if face == "spiek":
                yield from hands.look(seat, slot, seconds=rng.uniform(0.5, 2))
            elif face == "ruil":
                yield from hands.swap(seat, (seat, slot), (other, theirs))
            yield from table.discard(seat) if acts_first else ()
            return TREK2X_DRAWS * (face == "trek2x")
        elif rng.random() < KEEPS:
            yield from self._exchange(seat, "draw keep", slot)
        else:
            self.lines.append(f"{player} draw discard {face}")
            yield from table.discard(seat)
            return draws - 1
        return 0

    def _exchange(self, seat: int, verb: str, slot: int) -> Iterator[Beat]:
        self.lines.append(
            f"{self.opening.players[seat]} {verb} {slot} out {self.table.slots[seat, slot].face}"
        )
        yield from self._hands.exchange(seat, slot)

    def _reveal(self, knocker: int) -> Iterator[Beat]:
        table, players = self.table, self.opening.players
        self._fair_turns += FAIR_TURNS + 1
        if self._plants("turn-after-end"):
            yield from self._fouls.extra_turn("turn-after-end", knocker)
        misplaced = (yield from self._fouls.misplace_known_card()) if "card-moved" in self._to_plant else None
        for seat in (*self._seats[knocker:], *self._seats[:knocker]):
            if misplaced and misplaced[0] == seat:
                self._to_plant.remove("card-moved")
                yield from self._fouls.show_misplaced(*misplaced)
            else:
                for slot in self.opening.slots:
                    yield from table.turn_up(seat, slot)
            faces = (table.slots[seat, slot].face for slot in self.opening.slots)
            self.lines.append(" ".join((players[seat], "reveal", *faces)))
            yield from table.withdraw(seat, 0.5)
        for seat, slot in sorted(table.slots) if self.opening.variant.action_cards == "replace" else ():
            while table.slots[seat, slot].face in ACTIONS:
                yield from table.draw(seat)
                self.lines.append(f"{players[seat]} replace {slot} {table.hand[-1].face}")
                yield from table.lift(seat, seat, slot)
                yield from table.discard(seat)
                yield from table.lay(seat, seat, slot, face_up=True)
                yield from table.withdraw(seat, 0.6)

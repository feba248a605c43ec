"""Whole games of Clever, in which the seats with a kept sheet play by the full rules."""

from collections import Counter
from collections.abc import Collection, Generator, Iterator, Sequence
from dataclasses import replace
from random import Random

from ....engine.clever.colours import CLEVER_COLOURS
from ....engine.clever.moves import Bonus, Extra, PaperSheet, Pass, Pick, Reroll
from ....engine.clever.rules import SOLO_TURNS_A_ROUND, Clever
from ....engine.clever.turn import ROLLS
from ....engine.game import Move
from .clever_play import FOULS, CleverPlay
from .script import Action, Call, Point, field_point, roll_call

KEPT_FOULS = ("pick-fits-nowhere", "no-reroll-left")
# How often each mishap happens where it can: about once a game each.
MISHAP_CHANCE = 0.04
# How often a seat uses an extra or a joker that it has, passes when it is passive, and stops to think.
SPENDS, DECLINES, THINKS = 0.3, 0.05, 0.05
# Seconds.
LONGEST_THOUGHT = 6.0
# Millimetres. The third and fourth seat have their sheets below the picture.
OUT_OF_VIEW = ((-60.0, 230.0), (110.0, 230.0))


def turns_of(game: Clever) -> int:
    return game.rounds * max(len(game.players), SOLO_TURNS_A_ROUND)


class GamePlay(CleverPlay):
    """Random legal play. Each move of a kept seat comes as a call of the kind `line`.

    With `planted`, every turn tries for the kind of foul that has been planted least, and counts it there.
    """

    def __init__(
        self,
        rng: Random,
        opening: Clever,
        paper: Collection[str] = (),
        no_fouls: Collection[str] = (),
        planted: Counter[str] | None = None,
    ) -> None:
        super().__init__(rng, len(opening.players), no_fouls, MISHAP_CHANCE)
        self.game, self._planted = opening, planted
        self.moves: list[Move] = []
        """The game as it was played, but for the last `next`, which the players confirm."""
        self.paper_moves = 0
        """Throws, picks and passes that a paper seat's one line stands for."""
        self._picked: dict[str, int] = {}
        for player in paper:
            self._play(PaperSheet(player))

    def actions(self) -> Iterator[Action]:
        return self.turns(self._foul_to_plant() for _ in range(turns_of(self.game)))

    @property
    def _seat(self) -> int:
        return self._turns % self._players

    @property
    def _kept(self) -> bool:
        return self._seat not in self.game.paper

    def _foul_to_plant(self) -> str | None:
        planted = self._planted
        if planted is None:
            return None
        solo_turn = self._players == 1 and self._turns % 2
        kinds = [kind for kind in FOULS if (kind == "wrong-solo-tray") == bool(solo_turn)]
        kinds += KEPT_FOULS if self._kept and not solo_turn else ()
        return min(kinds, key=lambda kind: planted[kind] + 2 * self._rng.random())

    def _plants(self, foul: str) -> bool:
        planted = super()._plants(foul)
        if planted and self._planted is not None:
            self._planted[foul] += 1
        return planted

    def _thrown(self, due: Sequence[str]) -> Iterator[Action]:
        if self._kept:
            self._play(" ".join(["roll", *(f"{name}={self._value(name)}" for name in due)]))
        self.paper_moves += 0 if self._kept else 2
        if self._rng.random() < THINKS:
            yield Action("wait", rest=self._rng.uniform(2, LONGEST_THOUGHT))

    def _rerolls(self, due: Sequence[str], roll: int) -> Iterator[Action]:
        if not self._kept:
            yield from super()._rerolls(due, roll)
            return
        player = self.game.players[self._seat]
        while Reroll(player) in self._options() and (
            self._happens("reroll") or self._foul == "no-reroll-left"
        ):
            yield self._tell(Reroll(player))
            yield from self._throw(due)
            yield from self._thrown(due)
        if roll == ROLLS and self._plants("no-reroll-left"):
            yield from self._throw_and_turn_back(due)

    def _throw_and_turn_back(self, due: Sequence[str]) -> Iterator[Action]:
        counted = {name: self._value(name) for name in due}
        dice = self._land(due)
        while len(due) == 1 and dice[due[0]].value == counted[due[0]]:
            dice = self._land(due)
        foul = Call("foul", frozenset(counted.items()), "no-reroll-left")
        yield Action("throw", dice, (roll_call(dice), foul), 1.5)
        turned = [name for name in due if dice[name].value != counted[name]]
        for name in turned:
            self._lying[name] = replace(dice[name], value=counted[name])
            calls = (Call("resolved", reason=foul.reason),) if name == turned[-1] else ()
            yield Action("carry", {name: self._lying[name]}, calls)

    def _fitting(self, due: Sequence[str]) -> list[str]:
        if not self._kept:
            return list(due)
        fitting = {pick.die for pick in self._picks()}
        return [name for name in due if name in fitting]

    def _choose(self, due: Sequence[str], roll: int) -> Generator[Action, None, str | None]:
        misfits = [name for name in due if name not in self._fitting(due)]
        if misfits and self._plants("pick-fits-nowhere"):
            name = self._rng.choice(misfits)
            pick = Call("pick", self._named(name))
            yield from self._and_back(name, self._field(roll), "pick-fits-nowhere", before=(pick,))
        choice = yield from super()._choose(due, roll)
        if choice is None and self._kept:
            if Pass(self.game.players[self._seat]) not in self._options():
                return self._rng.choice(self._fitting(due))
            yield self._tell(Pass(self.game.players[self._seat]))
        return choice

    def _enter(self, name: str, roll: int, by_key: bool) -> Iterator[Action]:
        self._picked[name] = roll
        if self._kept:
            yield self._tell(self._one_of([pick for pick in self._picks() if pick.die == name]), by_key)
            yield from self._bonuses(self._seat)
        elif by_key:
            line = f"{self.game.players[self._seat]} paper pick {name}"
            yield Action("wait", calls=(Call("key", reason=line),), rest=0)

    def _share_out(self, low: Sequence[str], high: Sequence[str]) -> None:
        self._picked = {name: field for field, name in enumerate(high, 1)}
        if self._kept:
            tray = ",".join(name for name in CLEVER_COLOURS if name in low)
            self._play(f"place tray={tray} fields={','.join(high)}")

    def _end_turn(self) -> Iterator[Action]:
        if not self._kept:
            spots = {name: f"field {field}" for name, field in self._picked.items()}
            dice = " ".join(
                f"{name}={self._value(name)} {spots.get(name, 'tray')}" for name in CLEVER_COLOURS
            )
            stage = "over" if self.game.active is not None else "passive"
            self._play(f"{self.game.players[self._seat]} table round {self.game.round} {stage} {dice}")
        self._picked = {}
        kept = [seat for seat in range(self._players) if seat not in self.game.paper]
        for seat in kept:
            options = list(self.game.options_of(seat))
            picks, passes = ([m for m in options if isinstance(m, kind)] for kind in (Pick, Pass))
            if passes:
                yield self._tell(
                    self._one_of(picks) if picks and self._rng.random() > DECLINES else passes[0]
                )
                yield from self._bonuses(seat)
            while self._rng.random() < SPENDS and (extras := [*self.game.options_of(seat)]):
                yield self._tell(self._one_of([move for move in extras if isinstance(move, Extra)]))
                yield from self._bonuses(seat)
        if self._turns + 1 < turns_of(self.game):
            self._play("next")
            for seat in kept:
                yield from self._bonuses(seat)

    def _bonuses(self, seat: int) -> Iterator[Action]:
        while bonuses := [move for move in self.game.options_of(seat) if isinstance(move, Bonus)]:
            yield self._tell(self._rng.choice(bonuses))

    def _field(self, roll: int) -> Point:
        if self._seat < 2:
            return field_point(self._seat, roll)
        x, y = OUT_OF_VIEW[self._seat - 2]
        return x + 22 * roll, y

    def _options(self) -> list[Move]:
        return list(self.game.options_of(self._seat))

    def _picks(self) -> list[Pick]:
        return [move for move in self._options() if isinstance(move, Pick)]

    def _one_of(self, entries: Sequence[Move]) -> Move:
        plain = [entry for entry in entries if not getattr(entry, "joker", None)]
        return self._rng.choice(plain if plain and self._rng.random() > SPENDS else entries)

    def _tell(self, move: Move, by_key: bool = False) -> Action:
        self._play(move)
        return Action("wait", calls=(Call("key" if by_key else "line", reason=str(move)),), rest=0)

    def _play(self, move: Move | str) -> None:
        self.moves.append(self.game.parse(move) if isinstance(move, str) else move)
        self.game = self.game.play(self.moves[-1])

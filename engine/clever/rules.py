"""Clever tot de Derde Macht: who may do what, and what follows.

Each `_why_not_…` method gives a refusal or None. Listing the options and judging a move both ask them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ..game import Game, Move
from ..message import AnyOf, Message, colour_name
from ..notation import Words
from ..refusal import AmbiguousMove, IllegalMove
from . import moves
from .areas import AREAS, NUMBERS, Reach, Where, numbers_for
from .colours import CLEVER_COLOURS as DICE
from .moves import Bonus, DieEntry, Extra, Pick
from .notation import KEYWORDS, read_move
from .paper_scores import why_not_score
from .sheet import CleverScore, RuleOptions, Sheet
from .turn import FIELDS, HAND, TRAY, Stage, Turn

ROUNDS = {1: 6, 2: 6, 3: 5, 4: 4}
ROUND_REWARDS = {1: "reroll", 2: "extra", 3: "joker", 4: "any"}
SOLO_TURNS_A_ROUND = 2


@dataclass(frozen=True, slots=True)
class Clever(Game):
    name = "clever"
    has_secrets = False
    player_counts = range(1, 5)
    keywords = KEYWORDS
    rule_choices: ClassVar = {
        "blue-seven": ("always", "after-other", "never"),
        "joker": ("printed", "free"),
        "pass": ("free", "stuck"),
    }

    variant: RuleOptions
    sheets: tuple[Sheet, ...]
    turn: Turn
    paper: frozenset[int] = frozenset()
    """The seats that keep their own sheet."""
    reported: frozenset[tuple[int, CleverScore]] = frozenset()
    """What paper seats have said that they scored."""
    withdrawn: frozenset[int] = frozenset()
    """The paper seats that have had a score withdrawn."""

    @classmethod
    def _start(cls, players: tuple[str, ...], rules: Mapping[str, str]) -> Self:
        variant = RuleOptions(*(rules[option] for option in cls.rule_choices))
        return cls(players, variant, (Sheet().earning([ROUND_REWARDS[1]], variant),) * len(players), Turn())

    @property
    def rules(self) -> dict[str, str]:
        return dict(zip(self.rule_choices, self.variant, strict=True))

    @property
    def rounds(self) -> int:
        return ROUNDS[len(self.players)]

    @property
    def round(self) -> int:
        return min(self.turn.number // self._turns_a_round + 1, self.rounds)

    @property
    def progress(self) -> tuple[int, int]:
        return self.round, self.rounds

    @property
    def whose_turn(self) -> str | None:
        return None if self.finished else self.players[self.active or 0]

    @property
    def paper_players(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in sorted(self.paper))

    @property
    def active(self) -> int | None:
        """The seat that rolls and picks; None in the solo passive turn."""
        seat = self.turn.number % self._turns_a_round
        return seat if seat < len(self.players) else None

    @property
    def finished(self) -> bool:
        return self.turn.number == self.rounds * self._turns_a_round

    @property
    def scores_due(self) -> tuple[str, ...]:
        """The players with a paper sheet whose score has not been entered."""
        return tuple(self.players[seat] for seat in sorted(self.paper - dict(self.reported).keys()))

    @property
    def resumable(self) -> bool:
        """Also after the end, once the paper scores are partly in. Many tables enter none at all."""
        return not self.finished or bool(self.scores_due and (self.reported or self.withdrawn))

    @property
    def last_turn(self) -> bool:
        return self.turn.number == self.rounds * self._turns_a_round - 1

    @property
    def _turns_a_round(self) -> int:
        return max(len(self.players), SOLO_TURNS_A_ROUND)

    def scores(self) -> dict[str, CleverScore]:
        """As if the game ended now. A paper seat is left out until it has reported."""
        kept = {seat: sheet.score for seat, sheet in enumerate(self.sheets) if seat not in self.paper}
        known = kept | dict(self.reported)
        return {player: known[seat] for seat, player in enumerate(self.players) if seat in known}

    def winners(self) -> tuple[str, ...]:
        if not self.finished or self.scores_due:
            return ()
        ranks = {player: (score.total, max(score.areas)) for player, score in self.scores().items()}
        return tuple(player for player, rank in ranks.items() if rank == max(ranks.values()))

    def view(self, player: str | None = None) -> Self:
        return self

    # Listing

    def options(self) -> list[Move]:
        """Every legal next move but those of chance, `roll` and `place`."""
        if self.finished:
            return []
        listed = [move for seat in range(len(self.players)) for move in self.options_of(seat)]
        return listed if self._why_not_next() else [*listed, moves.Next()]

    def options_of(self, seat: int) -> Iterator[Move]:
        player, sheet = self.players[seat], self.sheets[seat]
        if self.finished:
            return
        reach = Reach(self.variant.blue_seven)
        for area in filter(sheet.bonus_for, AREAS if sheet.waiting else ()):
            for number in numbers_for(area):
                for where in sheet.area(area).places(number, reach):
                    yield Bonus(player, area, number, where)
        if not self._why_not_choose(seat):
            dice = [die for die in DICE if not self._why_not_pick(seat, die)]
            if seat in self.paper:
                yield from (moves.PaperPick(player, die) for die in dice)
            else:
                yield from self._entries(Pick, seat, dice)
            if not self._why_not_reroll(seat):
                yield moves.Reroll(player)
            if not self._why_not_pass(seat):
                yield moves.Pass(player)
        if not self._why_not_extras(seat):
            yield from self._entries(Extra, seat, [die for die in DICE if not self._why_not_extra(seat, die)])

    def _entries(self, kind: type[DieEntry], seat: int, dice: Sequence[str]) -> Iterator[DieEntry]:
        player, sheet = self.players[seat], self.sheets[seat]
        for die in dice:
            jokers = (
                [n for n in NUMBERS if not self._why_not_joker(seat, die, n)] if sheet.joker_slots else []
            )
            for joker in (None, *jokers):
                for area in _areas_of(die):
                    for where in sheet.area(area).places(*self._reading(kind, seat, die, area, joker)):
                        yield kind(player, die, area, where, joker)

    def _reading(
        self, kind: type[DieEntry], seat: int, die: str, area: str, joker: int | None
    ) -> tuple[int, Reach]:
        """The number that a die enters, and what it may do given where it lies."""
        turn = self.turn
        number = joker or turn.value(die)
        if area == "blue":
            return number + turn.value("white" if die == "blue" else "blue"), Reach(self.variant.blue_seven)
        spot = turn.spot(die) if kind is Extra else turn.roll if seat == self.active else TRAY
        crosses = 1
        if area == "turquoise":
            beside = turn.dice_at(TRAY) if spot == TRAY else turn.dice_at(*FIELDS)
            crosses += sum(other != die and turn.value(other) == number for other in beside)
        return number, Reach(self.variant.blue_seven, None if spot == TRAY else spot, spot == TRAY, crosses)

    def _fitting(self, seat: int, spot: int) -> list[str]:
        """The dice lying there that the seat could pick and enter without a joker."""
        sheet = self.sheets[seat]
        return [
            die
            for die in self.turn.dice_at(spot)
            if any(sheet.area(a).places(*self._reading(Pick, seat, die, a, None)) for a in _areas_of(die))
        ]

    # Legality

    def _why_not_move(self, seat: int) -> IllegalMove | None:
        if waiting := self.sheets[seat].waiting:
            bonuses = [Message(f"clever-bonus-{bonus}") for bonus in dict.fromkeys(waiting)]
            return IllegalMove("bonus-waiting", player=self.players[seat], bonuses=bonuses)
        return None

    def _why_not_go_on(self) -> IllegalMove | None:
        return next(filter(None, map(self._why_not_move, range(len(self.players)))), None)

    def _still_due(self) -> IllegalMove:
        """What has to happen before the rolls are over."""
        if self.turn.stage is Stage.THROW:
            return IllegalMove("roll-due", dice=_names(self.turn.dice_at(HAND)))
        if self.active is None:
            return IllegalMove("place-due")
        return IllegalMove("pick-due", player=self.players[self.active])

    def _why_not_choose(self, seat: int) -> IllegalMove | None:
        """Whether it is the seat's moment to pick or pass."""
        if refusal := self._why_not_move(seat):
            return refusal
        player, stage, active = self.players[seat], self.turn.stage, self.active
        if seat == active:
            if stage is Stage.OVER:
                return IllegalMove("rolls-over", player=player)
            return None if stage is Stage.CHOOSE else self._still_due()
        if stage is not Stage.OVER:
            if active is None:
                return self._still_due()
            return IllegalMove("rolls-not-over", player=player, active=self.players[active])
        if seat in self.paper:
            return IllegalMove("sheet-on-paper", player=player)
        return IllegalMove("already-picked", player=player) if seat in self.turn.answered else None

    def _why_not_pick(self, seat: int, die: str) -> IllegalMove | None:
        spot = self.turn.spot(die)
        if seat == self.active:
            if spot == HAND:
                return None
            rolled = AnyOf(_names(self.turn.dice_at(HAND)))
            return IllegalMove("die-not-rolled", die=colour_name(die), dice=rolled)
        if spot != TRAY and (fitting := self._fitting(seat, TRAY)):
            return IllegalMove("tray-first", die=colour_name(die), dice=AnyOf(_names(fitting)))
        return None

    def _why_not_pass(self, seat: int) -> IllegalMove | None:
        must_pick = self.variant.passing == "stuck" and seat == self.active and seat not in self.paper
        if must_pick and (fitting := self._fitting(seat, HAND)):
            return IllegalMove("pass-not-stuck", dice=AnyOf(_names(fitting)))
        return None

    def _why_not_reroll(self, seat: int) -> IllegalMove | None:
        if seat != self.active:
            return IllegalMove("reroll-not-active")
        if seat not in self.paper and not self.sheets[seat].reroll.left:
            return IllegalMove("no-reroll", player=self.players[seat])
        return None

    def _why_not_extras(self, seat: int) -> IllegalMove | None:
        player = self.players[seat]
        if seat in self.paper:
            return IllegalMove("sheet-on-paper", player=player)
        if not self.sheets[seat].extra.left:
            return IllegalMove("no-extra", player=player)
        if self.turn.stage is not Stage.OVER or (seat != self.active and seat not in self.turn.answered):
            return IllegalMove("extra-too-early", player=player)
        return self._why_not_move(seat)

    def _why_not_extra(self, seat: int, die: str) -> IllegalMove | None:
        if (seat, die) in self.turn.extras:
            return IllegalMove("extra-die-used", die=colour_name(die))
        return None

    def _why_not_joker(self, seat: int, die: str, number: int) -> IllegalMove | None:
        sheet = self.sheets[seat]
        if number == self.turn.value(die):
            return IllegalMove("joker-same-number", number=number)
        if not sheet.joker_slots:
            return IllegalMove("no-joker", player=self.players[seat])
        if sheet.joker_slot(number) is None:
            return IllegalMove("joker-wrong-number", number=number, numbers=AnyOf(sheet.joker_slots))
        return None

    def _why_not_next(self) -> IllegalMove | None:
        if self.turn.stage is not Stage.OVER:
            return self._still_due()
        done = {self.active, *self.turn.answered, *self.paper}
        if late := [player for seat, player in enumerate(self.players) if seat not in done]:
            return IllegalMove("passive-due", players=late, count=len(late))
        return self._why_not_go_on()

    def judged(self, move: DieEntry | Bonus) -> tuple[int, Where]:
        """The number and the place of an entry. Raises a `Refusal` if it is not legal."""
        self._require_unfinished()
        seat = self.players.index(move.player)
        sheet = self.sheets[seat]
        if seat in self.paper:
            raise IllegalMove("sheet-on-paper", player=move.player)
        if isinstance(move, Bonus):
            if not sheet.bonus_for(move.area):
                raise self._why_not_move(seat) or IllegalMove("no-bonus", player=move.player)
            number, reach = move.number, Reach(self.variant.blue_seven)
        else:
            if isinstance(move, Extra):
                _refuse(self._why_not_extras(seat) or self._why_not_extra(seat, move.die))
            else:
                _refuse(self._why_not_choose(seat) or self._why_not_pick(seat, move.die))
            if move.joker:
                _refuse(self._why_not_joker(seat, move.die, move.joker))
            number, reach = self._reading(type(move), seat, move.die, move.area, move.joker)
        area = sheet.area(move.area)
        places = area.places(number, reach)
        if move.where is None and len(places) > 1:
            raise AmbiguousMove("where-missing", choices=AnyOf([str(place) for place in places]))
        where = move.where or next(iter(places), None)
        if where is None or where not in places:
            raise area.refusal(number, where, reach)
        return number, where

    def most_crosses(self, move: DieEntry | Bonus) -> int:
        """How many turquoise cells this die or bonus could cross, as far as they are free."""
        if isinstance(move, Bonus):
            return 1
        seat = self.players.index(move.player)
        number, reach = self._reading(type(move), seat, move.die, "turquoise", move.joker)
        return min(reach.crosses, len(self.sheets[seat].turquoise.free_rows(number)))

    # Playing

    def _read(self, words: Words) -> Move:
        return read_move(words, self.players, self.rounds)

    def parse_saved(self, line: str) -> Move:
        """A saved paper score that no sheet can give is withdrawn."""
        move = self.parse(line)
        if isinstance(move, moves.PaperScore) and move.score and why_not_score(move.score):
            return replace(move, score=None)
        return move

    def _completed(self, move: Move) -> Move:
        if isinstance(move, DieEntry | Bonus) and move.where is None:
            return replace(move, where=self.judged(move)[1])
        return move

    def _after(self, move: Move) -> Self:
        if not isinstance(move, moves.PaperScore):
            self._require_unfinished()
        match move:
            case moves.Roll():
                return self._after_roll(dict(move.values))
            case DieEntry() | Bonus():
                return self._after_entry(move)
            case moves.Next():
                _refuse(self._why_not_next())
                return self._in_turn(self.turn.number + 1)
            case moves.Pass():
                seat = self.players.index(move.player)
                _refuse(self._why_not_choose(seat) or self._why_not_pass(seat))
                return replace(
                    self, turn=self.turn.passing() if seat == self.active else self._answered(seat)
                )
            case moves.Reroll():
                seat = self.players.index(move.player)
                _refuse(self._why_not_reroll(seat) or self._why_not_choose(seat))
                sheet = self.sheets[seat] if seat in self.paper else self.sheets[seat].spending("reroll")
                return self._with(seat, sheet, replace(self.turn, stage=Stage.THROW))
            case moves.Place():
                return self._after_place(move)
            case moves.TakeTable():
                return self._after_table(move)
            case moves.PaperSheet():
                seat = self.players.index(move.player)
                return replace(self._with(seat, Sheet(), self.turn), paper=self.paper | {seat})
            case moves.PaperPick() | moves.PaperTurn() | moves.PaperScore():
                return self._after_paper(move)
            case _:
                raise TypeError(f"not a move of Clever: {move}")

    def _with(self, seat: int, sheet: Sheet, turn: Turn) -> Self:
        return replace(self, sheets=(*self.sheets[:seat], sheet, *self.sheets[seat + 1 :]), turn=turn)

    def _answered(self, seat: int) -> Turn:
        return replace(self.turn, answered=self.turn.answered | {seat})

    def _in_turn(self, number: int) -> Self:
        """At the start of a later turn, with the rewards of every round that has begun since."""
        begun = range(self.round + 1, min(number // self._turns_a_round + 1, self.rounds) + 1)
        rewards = [ROUND_REWARDS[each] for each in begun if each in ROUND_REWARDS]
        sheets = tuple(
            sheet if seat in self.paper else sheet.earning(rewards, self.variant)
            for seat, sheet in enumerate(self.sheets)
        )
        return replace(self, sheets=sheets, turn=Turn(number))

    def _after_roll(self, values: Mapping[str, int]) -> Self:
        if self.turn.stage is Stage.OVER:
            raise IllegalMove("no-roll-left")
        if self.turn.stage is not Stage.THROW:
            raise self._still_due()
        _refuse(self._why_not_go_on())
        due = self.turn.dice_at(HAND)
        if set(values) != set(due):
            raise IllegalMove("roll-wrong-dice", dice=_names(due))
        return replace(
            self, turn=self.turn.thrown(values, Stage.PLACE if self.active is None else Stage.CHOOSE)
        )

    def _after_place(self, move: moves.Place) -> Self:
        turn = self.turn
        if turn.stage is not Stage.PLACE:
            raise IllegalMove("place-not-due")
        if missing := [die for die in DICE if die not in move.tray + move.fields]:
            raise IllegalMove("place-die-missing", dice=_names(missing))
        high, low = max(move.tray, key=turn.value), min(move.fields, key=turn.value)
        if turn.value(high) > turn.value(low):
            raise IllegalMove("place-tray-higher", high=colour_name(high), low=colour_name(low))
        spots = tuple(TRAY if die in move.tray else move.fields.index(die) + 1 for die in DICE)
        return replace(self, turn=replace(turn, stage=Stage.OVER, spots=spots))

    def _after_entry(self, move: DieEntry | Bonus) -> Self:
        number, where = self.judged(move)
        seat = self.players.index(move.player)
        sheet, turn = self.sheets[seat], self.turn
        if isinstance(move, Bonus):
            sheet = sheet.spending_bonus(move.area)
        else:
            if move.joker:
                sheet = sheet.spending_joker(move.joker)
            if isinstance(move, Extra):
                sheet, turn = sheet.spending("extra"), replace(turn, extras=turn.extras | {(seat, move.die)})
            else:
                turn = turn.picking(move.die) if seat == self.active else self._answered(seat)
        return self._with(seat, sheet.entering(move.area, number, where, self.variant), turn)

    def _after_paper(self, move: moves.PaperPick | moves.PaperTurn | moves.PaperScore) -> Self:
        seat = self.players.index(move.player)
        if seat not in self.paper:
            raise IllegalMove("sheet-not-on-paper", player=move.player)
        if isinstance(move, moves.PaperScore):
            others = frozenset(each for each in self.reported if each[0] != seat)
            if move.score is None:
                return replace(self, reported=others, withdrawn=self.withdrawn | {seat})
            _refuse(why_not_score(move.score))
            return replace(self, reported=others | {(seat, move.score)})
        if isinstance(move, moves.PaperPick):
            _refuse(self._why_not_choose(seat) or self._why_not_pick(seat, move.die))
            return replace(self, turn=self.turn.picking(move.die))
        if seat != self.active or self.turn.stage is Stage.OVER:
            raise IllegalMove("paper-turn-not-due", player=move.player)
        _refuse(self._why_not_go_on())
        return replace(self, turn=self.turn.as_it_lies(Stage.OVER, self.turn.roll, move.dice))

    def _after_table(self, move: moves.TakeTable) -> Self:
        passive = move.stage is Stage.PLACE
        if passive and len(self.players) > 1:
            raise IllegalMove("place-not-due")
        number = (move.round - 1) * self._turns_a_round + self.players.index(move.player) + passive
        if number < self.turn.number:
            raise IllegalMove("table-in-the-past")
        game = self._in_turn(number) if number > self.turn.number else self
        return replace(
            game, turn=game.turn.as_it_lies(Stage.OVER if passive else move.stage, move.roll, move.dice)
        )


def _areas_of(die: str) -> Sequence[str]:
    return AREAS if die == "white" else (die,)


def _names(dice: Sequence[str]) -> list[Message]:
    return [colour_name(die) for die in dice]


def _refuse(refusal: IllegalMove | None) -> None:
    if refusal:
        raise refusal

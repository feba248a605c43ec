from dataclasses import dataclass, replace
from typing import ClassVar

from tableref.engine.game import Game, Move, Score
from tableref.engine.refusal import IllegalMove

GOAL = 12


@dataclass(frozen=True)
class Turn(Move):
    player: str
    thrown: int | None = None
    """None to hold."""

    def __str__(self):
        return f"{self.player} throws {self.thrown}" if self.thrown else f"{self.player} holds"


@dataclass(frozen=True)
class Points(Score):
    total: int = 0

    def as_json(self):
        return {"total": self.total}


@dataclass(frozen=True)
class Pig(Game):
    name = "pig"
    player_counts = range(2, 3)
    rule_choices: ClassVar = {}
    keywords = ()
    has_secrets = False

    totals: tuple[int, ...] = (0, 0)
    seat: int = 0
    at_stake: int = 0

    @property
    def rules(self):
        return {}

    @property
    def finished(self):
        return max(self.totals) >= GOAL

    @property
    def whose_turn(self):
        return None if self.finished else self.players[self.seat]

    def options(self):
        return [] if self.finished else [Turn(self.whose_turn, thrown) for thrown in (None, *range(1, 7))]

    def scores(self):
        return dict(zip(self.players, map(Points, self.totals), strict=True))

    def winners(self):
        return tuple(name for name, score in self.scores().items() if score.total >= GOAL)

    def view(self, player=None):
        return self

    @classmethod
    def _start(cls, players, rules):
        return cls(players)

    def _read(self, words):
        player = words.player(self.players)
        return Turn(
            player, words.number(range(1, 7)) if words.one_of("throws", "holds") == "throws" else None
        )

    def _after(self, move):
        self._require_unfinished()
        if move.player != self.whose_turn:
            raise IllegalMove("not-your-turn", player=self.whose_turn)
        if move.thrown not in (None, 1):
            return replace(self, at_stake=self.at_stake + move.thrown)
        kept = 0 if move.thrown else self.at_stake
        totals = tuple(total + kept * (seat == self.seat) for seat, total in enumerate(self.totals))
        return replace(self, totals=totals, seat=1 - self.seat, at_stake=0)

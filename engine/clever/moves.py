"""Clever's moves, and their canonical lines."""

from dataclasses import dataclass
from typing import ClassVar

from ..game import Move
from .areas import AREAS, Where
from .sheet import CleverScore
from .turn import LyingDie, Stage


@dataclass(frozen=True, slots=True)
class Roll(Move):
    values: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        return " ".join(("roll", *(f"{die}={value}" for die, value in self.values)))


@dataclass(frozen=True, slots=True)
class Place(Move):
    tray: tuple[str, ...]
    fields: tuple[str, ...]

    def __str__(self) -> str:
        return f"place tray={','.join(self.tray)} fields={','.join(self.fields)}"


@dataclass(frozen=True, slots=True)
class Next(Move):
    def __str__(self) -> str:
        return "next"


@dataclass(frozen=True, slots=True)
class Reroll(Move):
    player: str

    def __str__(self) -> str:
        return f"{self.player} reroll"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    player: str

    def __str__(self) -> str:
        return f"{self.player} pass"


@dataclass(frozen=True, slots=True)
class DieEntry(Move):
    verb: ClassVar[str]

    player: str
    die: str
    area: str
    where: Where | None
    """None where a person left it out."""
    joker: int | None = None

    def __str__(self) -> str:
        joker = f" joker {self.joker}" if self.joker else ""
        area = f" as {self.area}" if self.die == "white" else ""
        return f"{self.player} {self.verb} {self.die}{joker}{area} {self.where or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class Pick(DieEntry):
    verb = "pick"


@dataclass(frozen=True, slots=True)
class Extra(DieEntry):
    verb = "extra"


@dataclass(frozen=True, slots=True)
class Bonus(Move):
    player: str
    area: str
    number: int
    where: Where | None

    def __str__(self) -> str:
        return f"{self.player} bonus {self.area} {self.number} {self.where or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class PaperSheet(Move):
    """From here on the player keeps their own sheet: nobody waits for them or counts their actions."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} paper sheet"


@dataclass(frozen=True, slots=True)
class PaperPick(Move):
    player: str
    die: str

    def __str__(self) -> str:
        return f"{self.player} paper pick {self.die}"


@dataclass(frozen=True, slots=True)
class PaperTurn(Move):
    """The rest of a paper seat's rolls in one line: where they left the six dice."""

    player: str
    dice: tuple[LyingDie, ...]

    def __str__(self) -> str:
        return " ".join((self.player, "paper turn", *map(str, self.dice)))


@dataclass(frozen=True, slots=True)
class PaperScore(Move):
    player: str
    score: CleverScore | None
    """None withdraws the score, which is then asked again."""

    def __str__(self) -> str:
        if self.score is None:
            return f"{self.player} paper score unknown"
        areas = " ".join(f"{area}={points}" for area, points in zip(AREAS, self.score.areas, strict=True))
        return f"{self.player} paper score {areas} foxes={self.score.fox_count}"


@dataclass(frozen=True, slots=True)
class TakeTable(Move):
    """After missed moves: it is this player's turn in this round, and the dice lie so."""

    player: str
    round: int
    stage: Stage
    """`PLACE` stands for the solo passive turn with its dice placed."""
    roll: int
    dice: tuple[LyingDie, ...] = ()

    def __str__(self) -> str:
        stage = {Stage.OVER: "over", Stage.PLACE: "passive"}.get(self.stage, f"{self.stage} {self.roll}")
        return " ".join((f"{self.player} table round {self.round} {stage}", *map(str, self.dice)))

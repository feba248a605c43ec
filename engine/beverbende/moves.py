"""Beverbende's moves, and their canonical lines. In a listed option, a face not yet seen is None."""

from dataclasses import dataclass, field

from ..game import Move


def _written(face: str | None) -> str:
    return face or "?"


@dataclass(frozen=True, slots=True)
class Start(Move):
    face: str | None

    def __str__(self) -> str:
        return f"start {_written(self.face)}"


@dataclass(frozen=True, slots=True)
class PlayerMove(Move):
    player: str


@dataclass(frozen=True, slots=True)
class Take(PlayerMove):
    slot: int
    out: str | None

    def __str__(self) -> str:
        return f"{self.player} take {self.slot} out {_written(self.out)}"


@dataclass(frozen=True, slots=True)
class Keep(PlayerMove):
    slot: int
    out: str | None

    def __str__(self) -> str:
        return f"{self.player} draw keep {self.slot} out {_written(self.out)}"


@dataclass(frozen=True, slots=True)
class Discard(PlayerMove):
    face: str | None

    def __str__(self) -> str:
        return f"{self.player} draw discard {_written(self.face)}"


@dataclass(frozen=True, slots=True)
class Spiek(PlayerMove):
    slot: int

    def __str__(self) -> str:
        return f"{self.player} draw spiek {self.slot}"


@dataclass(frozen=True, slots=True)
class Ruil(PlayerMove):
    slot: int
    other: str
    other_slot: int

    def __str__(self) -> str:
        return f"{self.player} draw ruil {self.slot} {self.other} {self.other_slot}"


@dataclass(frozen=True, slots=True)
class Trek2x(PlayerMove):
    def __str__(self) -> str:
        return f"{self.player} draw trek2x"


@dataclass(frozen=True, slots=True)
class Knock(PlayerMove):
    def __str__(self) -> str:
        return f"{self.player} knock"


@dataclass(frozen=True, slots=True)
class Reveal(PlayerMove):
    faces: tuple[str | None, ...]

    def __str__(self) -> str:
        return " ".join((self.player, "reveal", *map(_written, self.faces)))


@dataclass(frozen=True, slots=True)
class Replace(PlayerMove):
    slot: int
    face: str | None

    def __str__(self) -> str:
        return f"{self.player} replace {self.slot} {_written(self.face)}"


@dataclass(frozen=True, slots=True)
class Sees(PlayerMove):
    private = True

    slot: int | None
    """None for the card just drawn."""
    face: str

    def __str__(self) -> str:
        return f"{self.player} sees {self.slot or 'drawn'} {self.face}"


@dataclass(frozen=True, slots=True)
class TakeTable(PlayerMove):
    """After missed moves, or on a table already dealt: it is this player's turn, with this top discard."""

    top: str
    knocker: str | None = None

    def __str__(self) -> str:
        return f"{self.player} table top {self.top}" + (f" knocker {self.knocker}" if self.knocker else "")


@dataclass(frozen=True, slots=True)
class PaperRound(PlayerMove):
    """A player's total for a round whose moves were not followed."""

    points: int | None
    faces: tuple[str, ...] = field(default=(), compare=False)
    """The row that was added up, if one was given. It is read back, and not recorded."""

    def __str__(self) -> str:
        return f"{self.player} paper round {'?' if self.points is None else self.points}"


def lacks_a_face(move: Move) -> bool:
    match move:
        case Start(face=None) | Discard(face=None) | Replace(face=None) | Take(out=None) | Keep(out=None):
            return True
        case PaperRound():
            return move.points is None
        case Reveal():
            return None in move.faces
        case _:
            return False

"""Clever's dice and kept sheets, with the cells that the open questions lead to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ....engine.clever.areas import BLUE_STEP
from ....engine.clever.colours import CLEVER_COLOURS
from ....engine.clever.moves import Bonus, DieEntry, Extra, PaperPick
from ....engine.clever.notation import read_move
from ....engine.clever.rules import Clever
from ....engine.clever.sheet import FREE, PRINTED_JOKERS, Sheet
from ....engine.clever.turn import FIELDS, HAND, TRAY, Stage
from ....engine.notation import Words
from ....engine.refusal import Refusal
from ...kit import View
from ...session import Announcement, Session, UnusableSetting
from .blank_sheet import BLANK_SHEET, CELL_IDS, BlankSheet, cell_id

Cost = Literal["nothing", "extra", "joker"]
COSTS: tuple[Cost, ...] = ("nothing", "extra", "joker")
Slot = Literal["earned", "spent"]


class LyingDie(BaseModel):
    colour: str
    value: int | None = Field(description="Null while it waits to be thrown.")
    place: Literal["loose", "field", "tray"]
    field: int | None
    open: bool = Field(description="Someone may enter it now, at no cost.")


class KeptSheet(BaseModel):
    crossed: list[str] = Field(description="Cells, by their `id` in /api/sheet.")
    written: dict[str, int]
    lost: list[str]
    open: dict[str, Cost] = Field(description="The cells that can be filled now, and what that spends.")
    tracks: dict[str, list[Slot]] = Field(description="As far as they are earned.")
    foxes: int
    waiting: list[str] = Field(description="Bonuses still to be entered.")


class CleverView(BaseModel):
    active: str | None
    roll: int
    dice: list[LyingDie]
    sheets: dict[str, KeptSheet]


class _Entry(NamedTuple):
    line: str
    player: str
    die: str | None
    cells: Sequence[str]
    cost: Cost


def clever_view(game: Clever, lines: Sequence[str]) -> CleverView:
    """`lines` are those that the open questions end in."""
    entries = list(_entries(game, lines))
    open_dice = {entry.die for entry in entries if entry.cost == "nothing"}
    return CleverView(
        active=None if game.active is None or game.finished else game.players[game.active],
        roll=game.turn.roll,
        dice=[_lying(game, colour, colour in open_dice) for colour in CLEVER_COLOURS],
        sheets={
            player: _kept(game, sheet, [entry for entry in entries if entry.player == player])
            for seat, (player, sheet) in enumerate(zip(game.players, game.sheets, strict=True))
            if seat not in game.paper
        },
    )


def cell_lines(game: Clever, lines: Sequence[str], player: str, target: str) -> list[str]:
    """What a tap on a cell or on a die can mean. It spends an extra or a joker only if it has to."""
    own = (entry for entry in _entries(game, lines) if entry.player == player)
    meant = [entry for entry in own if target == entry.die or target in entry.cells]
    return [entry.line for entry in meant if entry.cost == _cheapest(meant)]


def _cheapest(entries: Iterable[_Entry]) -> Cost:
    return COSTS[min(COSTS.index(entry.cost) for entry in entries)]


def _entries(game: Clever, lines: Sequence[str]) -> Iterator[_Entry]:
    for line in lines:
        try:
            move = read_move(Words(line), game.players, game.rounds)
            if isinstance(move, PaperPick):
                yield _Entry(line, move.player, move.die, (), "nothing")
            elif isinstance(move, Bonus):
                yield _Entry(line, move.player, None, _cells(game, move), "nothing")
            elif isinstance(move, DieEntry):
                cost = "joker" if move.joker else "extra" if isinstance(move, Extra) else "nothing"
                yield _Entry(line, move.player, move.die, _cells(game, move), cost)
        except Refusal:
            continue  # a referee's own line, or one about a throw that the record has not reached


def _cells(game: Clever, move: DieEntry | Bonus) -> list[str]:
    number, where = game.judged(move)
    sheet = game.sheets[game.players.index(move.player)]
    match move.area:
        case "blue":
            return [cell_id("blue", where.word, len(sheet.blue.written(where.word)) + 1)]
        case "brown":
            return [cell_id("brown", *where.numbers)]
        case "pink":
            return [cell_id("pink", len(sheet.pink.written) + 1)]
        case area:
            return [cell_id(area, row, number) for row in where.numbers]


def _lying(game: Clever, colour: str, is_open: bool) -> LyingDie:
    spot = game.turn.spot(colour)
    waits = spot == HAND and game.turn.stage is Stage.THROW
    return LyingDie(
        colour=colour,
        value=None if waits else game.turn.value(colour),
        place="loose" if spot == HAND else "tray" if spot == TRAY else "field",
        field=spot if spot in FIELDS else None,
        open=is_open,
    )


def _kept(game: Clever, sheet: Sheet, entries: Sequence[_Entry]) -> KeptSheet:
    brown = sheet.brown.crossed
    grids = {"yellow": sheet.yellow.crossed, "turquoise": sheet.turquoise.crossed}
    rows = {("blue", side): sheet.blue.written(side) for side in BLUE_STEP} | {("pink",): sheet.pink.written}
    cells = sorted({cell for entry in entries for cell in entry.cells})
    return KeptSheet(
        crossed=[
            *(cell_id(area, *cell) for area, crossed in grids.items() for cell in sorted(crossed)),
            *(cell_id("brown", at) for at in brown),
        ],
        written={cell_id(*row, at): n for row, numbers in rows.items() for at, n in enumerate(numbers, 1)},
        lost=[cell_id("brown", at) for at in range(1, max(brown, default=0)) if at not in brown],
        open={cell: _cheapest(entry for entry in entries if cell in entry.cells) for cell in cells},
        tracks={
            "reroll": _slots(sheet.reroll.spent, sheet.reroll.left),
            "joker": _joker_slots(sheet, printed=game.variant.joker == "printed"),
            "extra": _slots(sheet.extra.spent, sheet.extra.left),
        },
        foxes=sheet.foxes,
        waiting=list(sheet.waiting),
    )


def _slots(spent: int, left: int) -> list[Slot]:
    return ["spent" if at < spent else "earned" for at in range(spent + left)]


def _joker_slots(sheet: Sheet, printed: bool) -> list[Slot]:
    """Numbered jokers are spent in any order, free ones from the left."""
    earned = PRINTED_JOKERS[: sheet.joker.earned]
    numbered = [number for number in earned if printed and number != FREE]
    free_left = sheet.joker_slots.count(FREE)
    return [
        *("earned" if number in sheet.joker_slots else "spent" for number in numbered),
        *_slots(len(earned) - len(numbered) - free_left, free_left),
    ]


def _tap(
    game: Clever, session: Session, seat: str | None, player: str | None, target: str
) -> list[Announcement]:
    if not player or player not in game.players or target not in (*CELL_IDS, *CLEVER_COLOURS):
        raise UnusableSetting("target", "name a player of this game, and a die or a cell of /api/sheet")
    # A tap outside a half-answered question is a change of mind.
    for lines in (session.open_lines(seat), session.open_lines(seat, whole=True)):
        if meant := cell_lines(game, lines, player, target):
            return session.narrow(meant, seat)
    return session.command(
        f"why {player} cell {target}" if target in CELL_IDS else f"why {player} {target}", seat
    )


router = APIRouter()


@router.get("/sheet")
async def get_blank_sheet() -> BlankSheet:
    """What is printed on a sheet of Clever."""
    return BLANK_SHEET


VIEW = View[Clever](
    CleverView, lambda game, session, seat: clever_view(game, session.open_lines(seat)), _tap, router
)

"""Beverbende's rows and piles, as one device may see them."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from ....engine.beverbende.rules import Beverbende
from ...kit import View
from ...session import Announcement, Session

PILE, DISCARD = "pile", "discard"


class BeverbendeView(BaseModel):
    stage: str
    rows: dict[str, list[str | None]] = Field(description="Null for a card that lies face down.")
    top: str | None
    pile: int | None = Field(description="The cards left to draw, if that is known.")
    knocker: str | None
    starter: str | None = Field(description="Who starts this round or the next. Null where anyone may.")
    totals: dict[str, int] = Field(description="Those given so far for a round that was not followed.")
    drawn: str | None = Field(description="The card in this seat's own hand.")
    open: list[str] = Field(description="What a tap can play: `pile`, `discard`, or a name and a slot.")


def _draw(game: Beverbende, session: Session, seat: str | None) -> BeverbendeView:
    rows, lines = session.known_rows(seat), session.open_lines(seat)
    return BeverbendeView(
        stage=game.stage,
        rows={player: list(row) for player, row in rows.items()},
        top=game.deal.top if game.deal.discards else None,
        pile=game.deal.pile,
        knocker=None if game.knocker is None else game.players[game.knocker],
        starter=game.starter,
        totals={game.players[at]: points for at, points in sorted(game.totals)},
        drawn=next((face for _, face in game.drawn), None),
        open=sorted({target for target, _ in _targets(lines)}),
    )


def _tap(
    _: Beverbende, session: Session, seat: str | None, _player: str | None, target: str
) -> list[Announcement]:
    meant = [line for tapped, line in _targets(session.open_lines(seat)) if tapped == target]
    return session.narrow(meant, seat) if meant else session.command("why", seat)


def _targets(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A turn starts at a pile, so that a stray tap on a row plays nothing."""
    moves = [line.split() for line in lines]
    verbs = {verb for _, *words in moves for verb in words[:1]}
    at_start = {"take", "draw"} <= verbs
    for line, (player, *words) in zip(lines, moves, strict=True):
        match words:
            case ["take", slot, *_]:
                yield DISCARD if at_start else f"{player} {slot}", line
            case ["draw", *rest] if at_start or not rest:
                yield PILE, line
            case ["draw", "keep" | "spiek", slot, *_]:
                yield f"{player} {slot}", line
            case ["draw", "ruil", slot, other, theirs]:
                yield from ((f"{player} {slot}", line), (f"{other} {theirs}", line))
            case ["draw", *_]:
                yield DISCARD, line
            case _:
                pass


VIEW = View(BeverbendeView, _draw, _tap)

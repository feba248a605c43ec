"""The part of the state that comes from the game, and what a tap on its drawing means."""

from pydantic import BaseModel, Field

from ....engine.beverbende.rules import Beverbende
from ....engine.clever.rules import Clever
from ....engine.game import Game
from ....engine.table import CLEVER_COLOURS
from ...games.beverbende.view import BeverbendeView, beverbende_view, card_lines
from ...games.clever.blank_sheet import CELL_IDS
from ...games.clever.view import CleverView, cell_lines, clever_view
from ...session import Announcement, Session, UnusableSetting

_CLEVER_TARGETS = (*CELL_IDS, *CLEVER_COLOURS)


class Standing(BaseModel):
    round: int
    rounds: int
    finished: bool
    winners: list[str]
    scores: dict[str, dict[str, object]] = Field(description="As `tableref check` gives them.")


class OfferedAnswer(BaseModel):
    number: int
    text: str
    line: str = Field(description="The move, if this answer completes one.")


class OpenQuestion(BaseModel):
    id: str
    topic: str
    text: str
    player: str | None
    pressing: bool = Field(description="False for what is only on offer, such as an extra die.")
    private: bool
    answers: list[OfferedAnswer]
    entry: dict[str, int] | None = Field(description="`low` and `high` of a number, in place of answers.")
    can_go_back: bool


class PlayView(BaseModel):
    turn: str | None = None
    standing: Standing | None = Field(default=None, description="Null where no game is kept.")
    questions: list[OpenQuestion] = []
    asking: bool = Field(
        default=False, description="Digit keys answer the first question. An offer needs `/` first."
    )
    recalls: bool = Field(default=True, description="False while past moves are withheld from this seat.")
    showing: str | None = Field(
        default=None, description="Whose secrets this state holds, in a game with other people."
    )
    clever: CleverView | None = None
    beverbende: BeverbendeView | None = None


def standing_of(game: Game) -> Standing:
    assert isinstance(game, Clever | Beverbende)
    rounds = game.rounds if isinstance(game, Clever) else int(game.variant.rounds)
    return Standing(
        round=game.round if isinstance(game, Clever) else min(len(game.results) + 1, rounds),
        rounds=rounds,
        finished=game.finished,
        winners=list(game.winners()),
        scores={player: score.as_json() for player, score in game.scores().items()},
    )


def play_view(session: Session, seat: str | None) -> PlayView:
    game, lines = session.view(seat), session.open_lines(seat)
    return PlayView(
        turn=session.turn,
        standing=standing_of(game) if game else None,
        questions=[OpenQuestion.model_validate(asked.as_json()) for asked in session.questions(seat)],
        asking=session.is_asking(seat),
        recalls=not session.hides_the_past(seat),
        showing=session.showing(seat),
        clever=clever_view(game, lines) if isinstance(game, Clever) else None,
        beverbende=beverbende_view(game, session.known_rows(seat), lines)
        if isinstance(game, Beverbende)
        else None,
    )


def tap(session: Session, seat: str | None, player: str | None, target: str) -> list[Announcement]:
    """Plays what it means, asks which of several things it means, or says why it is not allowed."""
    game, lines = session.game, session.open_lines(seat)
    if isinstance(game, Beverbende):
        meant, why = card_lines(lines, target), "why"
    elif isinstance(game, Clever) and player and player in game.players and target in _CLEVER_TARGETS:
        # A tap outside a half-answered question is a change of mind.
        all_lines = session.open_lines(seat, whole=True)
        meant = cell_lines(game, lines, player, target) or cell_lines(game, all_lines, player, target)
        why = f"why {player} cell {target}" if target in CELL_IDS else f"why {player} {target}"
    else:
        raise UnusableSetting("target", "name a player of this game, and a die or a cell of /api/sheet")
    return session.narrow(meant, seat) if meant else session.command(why, seat)

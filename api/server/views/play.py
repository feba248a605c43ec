"""The part of the state that comes from the game, and what a tap on its drawing means."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, create_model

from ....engine.game import Game
from ...games import FOLDERS, view_of
from ...session import Announcement, Session, UnusableSetting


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


VIEWS = {name: view for name in FOLDERS if (view := view_of(name))}

if TYPE_CHECKING:
    Drawings = BaseModel
else:
    # One field for each game, which is null unless that game is played.
    Drawings = create_model("Drawings", **{name: (view.model | None, None) for name, view in VIEWS.items()})


class PlayView(Drawings):
    turn: str | None = None
    standing: Standing | None = Field(default=None, description="Null where no game is kept.")
    questions: list[OpenQuestion] = Field(default=[])
    asking: bool = Field(
        default=False, description="Digit keys answer the first question. An offer needs `/` first."
    )
    recalls: bool = Field(default=True, description="False while past moves are withheld from this seat.")
    showing: str | None = Field(
        default=None, description="Whose secrets this state holds, in a game with other people."
    )


def standing_of(game: Game) -> Standing:
    under_way, rounds = game.progress
    return Standing(
        round=under_way,
        rounds=rounds,
        finished=game.finished,
        winners=list(game.winners()),
        scores={player: score.as_json() for player, score in game.scores().items()},
    )


def play_view(session: Session, seat: str | None) -> PlayView:
    game, view = session.view(seat), VIEWS.get(session.settings.game)
    drawing: dict[str, Any] = {game.name: view.draw(game, session, seat)} if game and view else {}
    return PlayView(
        turn=session.turn,
        standing=standing_of(game) if game else None,
        questions=[OpenQuestion.model_validate(asked.as_json()) for asked in session.questions(seat)],
        asking=session.is_asking(seat),
        recalls=not session.hides_the_past(seat),
        showing=session.showing(seat),
        **drawing,
    )


def tap(session: Session, seat: str | None, player: str | None, target: str) -> list[Announcement]:
    """Plays what it means, asks which of several things it means, or says why it is not allowed."""
    game, view = session.game, VIEWS.get(session.settings.game)
    if game is None or view is None:
        raise UnusableSetting("target", "this game has no drawing to tap on")
    return view.tap(game, session, seat, player, target)

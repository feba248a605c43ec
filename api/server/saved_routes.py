"""Routes for the saved games: list, resume, look back on, export and delete, and the players' records."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from ..session import Settings, settings_of, unfinished
from ..session.coaching import review_of_saved
from ..session.inquiries import told_moves
from ..session.saving import listed
from ..store.player_records import player_records
from ..store.record import GameStore
from ..store.summary import Summary
from .coach_routes import PastMove, Review, worded_review
from .game_routes import GAME_FILE, TheStage, game_file, listed_offer
from .refusal import CONFLICT, Refusal
from .schemas import Order, State, Word
from .views.play import Standing

MOST_UNFINISHED = 20

router = APIRouter()


class SavedGame(BaseModel):
    id: int
    game: str
    players: list[str]
    names: list[str] = Field(description="As they were given, where `players` are the notation's.")
    mode: str
    changed: datetime
    standing: Standing
    resumable: bool
    paper: list[str]
    robots: dict[str, str]
    rules: dict[str, str]
    lesson: bool
    deck: str | None


class SavedReview(Review):
    moves: list[PastMove]


class PlayerRecord(BaseModel):
    game: str
    name: str
    played: int
    wins: int = Field(description="A shared win counts, and a solo game does not.")
    best: int


class Resumption(Order):
    id: int = Field(description="From /api/games.")
    source: Word | None = Field(None, description="With none, a camera's game goes on as `entry`.")


@router.get("/games")
def list_games(every: Annotated[bool, Query(alias="all")] = False) -> list[SavedGame]:
    """The newest saved games that can go on, or all of them. The one played last comes first."""
    games = listed(GameStore().summaries()) if every else unfinished(GameStore(), MOST_UNFINISHED)
    return [_saved_game(*each) for each in games]


@router.get("/records")
def list_records() -> list[PlayerRecord]:
    """Each player's wins and best score in each game, without lessons and the coach's seats."""
    summaries = (summary for _, summary, _ in listed(GameStore().summaries()))
    return [PlayerRecord(**each._asdict()) for each in player_records(summaries)]


@router.post("/resume")
def resume_game(stage: TheStage, order: Resumption) -> State:
    """Ends the current game and goes on with a saved one."""
    offer = None if order.source is None else listed_offer(stage, order.source)
    stage.resume(GameStore().open(order.id), offer)
    return stage.state()


@router.get("/games/{id}/review")
def review_saved_game(stage: TheStage, id: int) -> SavedReview:
    """The scores over time, the costliest decisions and the moves of a game that is over."""
    record = GameStore().open(id)
    settings = settings_of(record, stage.language)
    if not record.game.finished:
        raise Refusal(CONFLICT, "not-finished", "this game is not over; go on with it instead")
    opening = record.game.new(record.game.players, record.game.rules)
    moves = [
        PastMove(line=str(move), text=settings.worded(message))
        for move, message in told_moves(settings.kit, opening, record.moves)
    ]
    review = review_of_saved(settings, opening, record.snapshot.moves)
    judged = worded_review(review, settings) if review else Review(timeline=[], decisions={})
    return SavedReview(**dict(judged), moves=moves)


@router.get("/games/{id}/export", response_class=PlainTextResponse, responses=GAME_FILE)
def export_saved_game(id: int) -> PlainTextResponse:
    """A saved game as a file for `tableref check`, without anyone's private looks."""
    record = GameStore().open(id)
    return game_file(record.export(), f"{record.game.name}-{record.changed.astimezone():%Y-%m-%d}-{id}")


@router.delete("/games/{id}")
def delete_game(stage: TheStage, id: int) -> State:
    """Deletes a saved game for good. If it is the current one, that ends."""
    stage.delete(id)
    return stage.state()


def _saved_game(game_id: int, summary: Summary, settings: Settings) -> SavedGame:
    return SavedGame.model_validate(
        {
            "id": game_id,
            "game": summary.game,
            "players": summary.players,
            "names": settings.players,
            "mode": settings.mode,
            "changed": summary.changed,
            "standing": summary._asdict(),
            "resumable": summary.resumable,
            "paper": summary.paper_players,
            "robots": settings.robot_seats,
            "rules": summary.rules,
            "lesson": settings.lesson,
            "deck": settings.deck,
        }
    )
